package roster

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"os"
	"strings"

	"stiny/ai/keys"
	"stiny/ai/llm"
	"stiny/ai/llm/gemini"
	"stiny/ai/llm/openai"
)

// KeyName is the key that a provider takes, if any.
func (k Kind) KeyName() keys.Name {
	return map[Kind]keys.Name{Gemini: keys.Gemini, OpenAI: keys.OpenAI}[k]
}

// Endpoint comes from the environment and the keyring, never from a spec or a run.
func (k Kind) Endpoint() llm.Endpoint {
	e := map[Kind]llm.Endpoint{
		Gemini: {Provider: "Gemini", URLName: "GOOGLE_GEMINI_BASE_URL", URL: "https://generativelanguage.googleapis.com/"},
		OpenAI: {Provider: "The OpenAI endpoint", URLName: "OPENAI_BASE_URL", URL: "https://api.openai.com/v1"},
		Ollama: {Provider: "Ollama", URLName: "OLLAMA_HOST", URL: "127.0.0.1"},
	}[k]
	e.URL, e.KeyName = cmp.Or(strings.TrimSpace(os.Getenv(e.URLName)), e.URL), string(k.KeyName())
	if k == Ollama {
		e.URL = ollamaURL(e.URL)
	} else {
		e.Key, _ = k.KeyName().Find()
	}
	return e
}

// ollamaURL reads OLLAMA_HOST as Ollama does: the scheme and the port may be left out.
func ollamaURL(host string) string {
	bare := !strings.Contains(host, "://")
	if bare {
		host = "http://" + host
	}
	u, err := url.Parse(host)
	if err != nil {
		return host
	}
	if name := u.Hostname(); bare {
		u.Host = net.JoinHostPort(strings.Replace(cmp.Or(name, "127.0.0.1"), "0.0.0.0", "127.0.0.1", 1), cmp.Or(u.Port(), "11434"))
	}
	u.Path = strings.TrimSuffix(strings.TrimSuffix(u.Path, "/"), "/v1") + "/v1"
	return u.String()
}

// Client checks an endpoint's settings, and makes no request.
func (k Kind) Client(e llm.Endpoint) (llm.Client, error) {
	if err := e.Check(); err != nil {
		return nil, err
	}
	switch {
	case e.Key == "" && k == Gemini:
		return nil, errors.New("there is no Gemini key; set GEMINI_API_KEY, run `stiny key gemini`, or use a free player such as bot:planner")
	case k == Gemini:
		return gemini.New(e)
	case e.Key == "" && k == OpenAI && os.Getenv(e.URLName) == "":
		return nil, errors.New("there is no OpenAI key; set OPENAI_API_KEY, run `stiny key openai`, or set OPENAI_BASE_URL to a server that needs none")
	}
	return openai.New(e), nil
}
