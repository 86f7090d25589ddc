package provider

import (
	"stiny/ai/llm"
	"stiny/ai/llm/anthropic"
	"stiny/ai/llm/gemini"
	"stiny/ai/llm/ollama"
	"stiny/ai/llm/openai"
	"stiny/engine/fault"
)

// Protocol is how a server is spoken to. The settings call it a provider's kind.
type Protocol string

// The protocols.
const (
	OpenAI    Protocol = "openai"
	Anthropic Protocol = "anthropic"
	Gemini    Protocol = "gemini"
	Ollama    Protocol = "ollama"
)

// Protocols lists them.
var Protocols = []Protocol{OpenAI, Anthropic, Gemini, Ollama}

func (p Protocol) client(e llm.Endpoint) (llm.Client, error) {
	switch p {
	case OpenAI:
		return openai.New(e), nil
	case Anthropic:
		return anthropic.New(e), nil
	case Gemini:
		return gemini.New(e)
	case Ollama:
		return ollama.New(e), nil
	}
	return nil, fault.New("there is no kind of provider called %q", p)
}
