package main

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/ai/llm"
	"stiny/ai/llm/ollama"
	"stiny/ai/provider"
	"stiny/tools/testenv"
)

// answersOfServers has a reply in each protocol, then lists of models, a download and a refusal.
var answersOfServers = []string{
	`{"id": "a", "model": "m", "choices": [{"finish_reason": "stop", "message": {"refusal": "", "reasoning_content": "so",
		"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "hm"}]}, {"type": "text", "text": "yes"}]}}],
		"usage": {"prompt_tokens": 9, "completion_tokens": 3, "total_tokens": 12, "prompt_tokens_details": {"cached_tokens": 2},
		"cost": 0.01, "is_byok": true, "cost_details": {"upstream_inference_cost": "0.02"}}}`,
	`{"id": "a", "type": "message", "model": "m", "stop_reason": "end_turn",
		"content": [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "yes"}],
		"usage": {"input_tokens": 9, "output_tokens": 3, "cache_read_input_tokens": 2, "cache_creation_input_tokens": 1}}`,
	`{"modelVersion": "m", "promptFeedback": {"blockReason": ""}, "candidates": [{"finishReason": "STOP", "content": {"parts":
		[{"text": "hm", "thought": true}, {"text": "yes"}, {"inlineData": {"mimeType": "audio/L16;rate=24000", "data": "AAAA"}}]}}],
		"usageMetadata": {"promptTokenCount": 9, "candidatesTokenCount": 3, "thoughtsTokenCount": 1, "totalTokenCount": 13}}`,
	`{"model": "m", "message": {"content": "yes", "thinking": "hm"}, "done": true, "prompt_eval_count": 9, "eval_count": 3}`,
	`{"models": [{"name": "m", "key": "m", "inputTokenLimit": 9000, "supportedGenerationMethods": ["generateContent"],
		"loaded_instances": [{"id": "m", "config": {"context_length": 4096}}]}],
		"data": [{"id": "m", "context_length": 9000, "max_input_tokens": 9000}],
		"capabilities": ["completion"], "model_info": {"m.context_length": 4096}}`,
	`{"status": "pulling", "digest": "a", "total": 9, "completed": 3}` + "\n" + `{"status": "success"}`,
	`{"error": {"code": 429, "message": "slow down", "details": [{"retryDelay": "2s"}], "metadata": {"raw": "busy"}}}`,
}

// The input is the body of every answer, to each provider's client. A failure can be told, and nothing has a negative size or cost.
func FuzzAnswersOfAServer(f *testing.F) {
	var body atomic.Pointer[[]byte]
	var status atomic.Int32
	newShellAt(f, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(int(status.Load()))
		_, _ = w.Write(*body.Load())
	}))
	testenv.Fuzz(f, answersOfServers, func(t *testing.T, data []byte) {
		body.Store(&data)
		status.Store(http.StatusOK)
		understood := 0
		for _, p := range provider.BuiltIn() {
			if askServer(t, p) == "yes" {
				understood++
			}
			listModels(t, p)
		}
		for _, reply := range answersOfServers[:4] {
			if string(data) == reply && understood == 0 {
				t.Error("no client understands the seed")
			}
		}
		status.Store(http.StatusTooManyRequests)
		for _, p := range provider.BuiltIn() {
			if text := askServer(t, p); text != "" {
				t.Errorf("%s takes a refusal for the reply %q", p.Name, text)
			}
		}
	})
}

func askServer(t *testing.T, p provider.Provider) (reply string) {
	request := llm.Request{Model: "m", Prompt: llm.Prompt{User: "?"}, Options: llm.Options{MaxOutput: 100}}
	response, err := testenv.Must(p.Client(p.Endpoint())).Generate(t.Context(), request)
	if err != nil && strings.TrimSpace(p.Endpoint().Failed("m", err).Error()) == "" {
		t.Errorf("%s fails without a word", p.Name)
	}
	if response.Usage.Cost < 0 {
		t.Errorf("%s reports a cost of %v", p.Name, response.Usage.Cost)
	}
	return response.Text
}

func listModels(t *testing.T, p provider.Provider) {
	models, _ := p.Models(t.Context(), p.Endpoint())
	if describer, can := testenv.Must(p.Client(p.Endpoint())).(llm.Describer); can {
		described, _ := describer.Describe(t.Context(), "m")
		models = append(models, described)
	}
	for _, model := range models {
		if model.Context < 0 {
			t.Errorf("%s offers %+v", p.Name, model)
		}
	}
	_ = p.Pull(t.Context(), "m", func(ollama.Progress) {})
}
