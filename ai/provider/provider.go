// Package provider is the one table of the servers that models are played from. A name goes in, and
// its address, its key and a client come out. A new provider is one entry in [builtIn].
package provider

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"strings"

	"stiny/ai/keys"
	"stiny/ai/llm"
	"stiny/engine/fault"
)

// Name is what stands before the colon in a player's name.
type Name string

// Provider is one server.
type Provider struct {
	Name Name
	// Title is its name in a sentence.
	Title    string
	Protocol Protocol
	// URL is its address, unless the variable URLVariable is set.
	URL, URLVariable string
	// Key names the only key that the server is sent. It is empty for a server that takes none.
	Key keys.Name
	// Free is true if the server's models cost nothing, unless the user sets a price.
	Free bool
	// Custom is true for an entry of the user's settings.
	Custom bool

	// Page is where a user gets a key, or the program.
	Page string
	// PriceList is its name on models.dev, if its prices are kept.
	PriceList string
	// Vendor is true if it makes its models, so that they cost the same through any other server.
	Vendor bool
	// Suggestions are models that it can be asked to download.
	Suggestions []Suggestion

	// dialect, if set, makes its client in place of the protocol's.
	dialect func(llm.Endpoint) llm.Client
}

// Endpoint comes from the settings, the environment and the keyring, never from a player's name or a run.
func (p Provider) Endpoint() llm.Endpoint {
	key, _ := p.Key.Find()
	e := llm.Endpoint{Provider: p.Title, URL: p.address(), Key: key, URLName: p.URLVariable, KeyName: string(p.Key)}
	if p.Custom {
		e.URLName = fmt.Sprintf("the url of %s in settings.toml", p.Name)
	}
	if p.Vendor && p.Moved() {
		e.Provider = "The server at " + p.URLVariable
	}
	return e
}

// Moved reports whether the user has given the provider an address of their own.
func (p Provider) Moved() bool { return p.Custom || p.addressInEnvironment() != "" }

func (p Provider) addressInEnvironment() string { return strings.TrimSpace(os.Getenv(p.URLVariable)) }

func (p Provider) address() string {
	address := p.addressInEnvironment()
	if address == "" {
		address = p.URL
	}
	if p.Protocol == Ollama {
		return ollamaURL(address)
	}
	return address
}

// ollamaURL reads an address as Ollama does: the scheme and the port may be left out.
func ollamaURL(address string) string {
	if strings.Contains(address, "://") {
		return address
	}
	u, err := url.Parse("http://" + address)
	if err != nil {
		return address
	}
	host, port := u.Hostname(), u.Port()
	if host == "" || host == "0.0.0.0" {
		host = "127.0.0.1"
	}
	if port == "" {
		port = "11434"
	}
	u.Host = net.JoinHostPort(host, port)
	return u.String()
}

// LacksKey reports whether the provider cannot be used until it has one. OpenAI's variable may name a server that needs none.
func (p Provider) LacksKey(e llm.Endpoint) bool {
	optional := p.Vendor && p.Protocol == OpenAI && !p.Custom && p.Moved()
	return p.Key != "" && e.Key == "" && !optional
}

// MayReportCost reports whether the server may say what a call cost. Routers and proxies do, and vendors do not.
func (p Provider) MayReportCost() bool {
	if p.Protocol != OpenAI && p.Protocol != Anthropic {
		return false
	}
	return !p.Vendor || p.Moved()
}

// MissingKey is the error of a provider that cannot be used until it has one.
type MissingKey struct {
	Provider Provider
}

func (m *MissingKey) Error() string { return m.Words().Error() }

// Words lets the error be translated.
func (m *MissingKey) Words() error {
	p := m.Provider
	return fault.New("there is no %s key; set %s, run `stiny key %s`, or use a free player such as bot:planner", p.Title, p.Key, p.Name)
}

// Client checks an endpoint's settings, and makes no request.
func (p Provider) Client(e llm.Endpoint) (llm.Client, error) {
	if err := e.Check(); err != nil {
		return nil, err
	}
	if p.LacksKey(e) {
		return nil, &MissingKey{Provider: p}
	}
	if p.dialect != nil {
		return p.dialect(e), nil
	}
	return p.Protocol.client(e)
}
