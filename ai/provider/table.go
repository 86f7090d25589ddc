package provider

import (
	"slices"
	"strings"

	"stiny/ai/llm"
	"stiny/ai/llm/openai"
	"stiny/engine"
	"stiny/engine/fault"
)

// Suggestion is a local model that is small enough for most machines.
type Suggestion struct {
	Model     engine.ModelID
	Size      Size
	Gigabytes float64
}

// Size is how much a local model asks of a machine.
type Size string

// The sizes.
const (
	Small  Size = "small"
	Medium Size = "medium"
	Large  Size = "large"
)

var builtIn = Table{
	{
		Name: "gemini", Title: "Gemini", Protocol: Gemini, Vendor: true, PriceList: "google",
		URL: "https://generativelanguage.googleapis.com/", URLVariable: "GOOGLE_GEMINI_BASE_URL",
		Key: "GEMINI_API_KEY", Page: "aistudio.google.com/apikey",
	},
	{
		Name: "openai", Title: "OpenAI", Protocol: OpenAI, Vendor: true, PriceList: "openai",
		URL: "https://api.openai.com/v1", URLVariable: "OPENAI_BASE_URL",
		Key: "OPENAI_API_KEY", Page: "platform.openai.com/api-keys",
	},
	{
		Name: "anthropic", Title: "Anthropic", Protocol: Anthropic, Vendor: true, PriceList: "anthropic",
		URL: "https://api.anthropic.com", URLVariable: "ANTHROPIC_BASE_URL",
		Key: "ANTHROPIC_API_KEY", Page: "platform.claude.com",
	},
	{
		Name: "openrouter", Title: "OpenRouter", Protocol: OpenAI, PriceList: "openrouter",
		URL: "https://openrouter.ai/api/v1", URLVariable: "OPENROUTER_BASE_URL",
		Key: "OPENROUTER_API_KEY", Page: "openrouter.ai/keys",
		dialect: func(e llm.Endpoint) llm.Client { return openai.OpenRouter{Client: openai.New(e)} },
	},
	{
		Name: "ollama", Title: "Ollama", Protocol: Ollama, Free: true,
		URL: "127.0.0.1", URLVariable: "OLLAMA_HOST", Page: "ollama.com",
		Suggestions: []Suggestion{
			{Model: "qwen3.5:2b-q4_K_M", Size: Small, Gigabytes: 1.9},
			{Model: "qwen3.5:4b", Size: Medium, Gigabytes: 3.4},
			{Model: "qwen3.5:9b", Size: Large, Gigabytes: 6.6},
		},
	},
	{
		Name: "lmstudio", Title: "LM Studio", Protocol: OpenAI, Free: true,
		URL: "http://127.0.0.1:1234/v1", URLVariable: "LMSTUDIO_BASE_URL", Page: "lmstudio.ai",
		dialect: func(e llm.Endpoint) llm.Client { return openai.LMStudio{Client: openai.New(e)} },
	},
}

// Table is providers, in the order that they are shown in.
type Table []Provider

// BuiltIn returns those that need no settings.
func BuiltIn() Table { return slices.Clone(builtIn) }

func (t Table) index(name Name) int {
	return slices.IndexFunc(t, func(p Provider) bool { return strings.EqualFold(string(p.Name), string(name)) })
}

// Find returns the provider of a name, in any letter case.
func (t Table) Find(name Name) (Provider, error) {
	if i := t.index(name); i >= 0 {
		return t[i], nil
	}
	var names []string
	for _, p := range t {
		names = append(names, string(p.Name))
	}
	choices := strings.Join(names, ", ")
	return Provider{}, fault.New("there is no provider %q; use %s, or add it to settings.toml as a [[provider]]", name, choices)
}

// Split takes the provider off a model's name, if it begins with one of the table's.
func (t Table) Split(name engine.ModelID) (Name, engine.ModelID) {
	head, _, _ := strings.Cut(strings.TrimSpace(string(name)), "?")
	prefix, model, _ := strings.Cut(head, ":")
	if i := t.index(Name(prefix)); i >= 0 && model != "" {
		return t[i].Name, engine.ModelID(model)
	}
	return "", engine.ModelID(head)
}
