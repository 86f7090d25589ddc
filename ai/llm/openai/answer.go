package openai

import (
	"cmp"
	"encoding/json"
	"net/http"

	"stiny/ai/llm"
	"stiny/engine"
)

// answer is the body of a chat completion, with the fields that compatible servers add.
type answer struct {
	ID, Model string
	Choices   []choice
	Usage     struct {
		Prompt     int64 `json:"prompt_tokens"`
		Completion int64 `json:"completion_tokens"`
		Total      int64 `json:"total_tokens"`
		OfPrompt   struct {
			Cached     int64 `json:"cached_tokens"`
			CacheWrite int64 `json:"cache_write_tokens"`
		} `json:"prompt_tokens_details"`
		OfCompletion struct {
			Reasoning int64 `json:"reasoning_tokens"`
		} `json:"completion_tokens_details"`
	}
}

type choice struct {
	FinishReason string `json:"finish_reason"`
	Message      struct {
		Content          content
		Refusal          string
		Reasoning        content
		ReasoningContent content `json:"reasoning_content"`
	}
}

// content is a string, or a list of parts of which some may be reasoning.
type content struct {
	text, reasoning, refusal string
}

type part struct {
	Type, Text, Refusal string
	Thinking            content
}

// UnmarshalJSON leaves what has another shape empty.
func (c *content) UnmarshalJSON(data []byte) error {
	var parts []part
	if json.Unmarshal(data, &c.text) != nil {
		_ = json.Unmarshal(data, &parts)
	}
	for _, p := range parts {
		switch p.Type {
		case "thinking", "reasoning", "reasoning_text":
			c.reasoning += p.Thinking.text + p.Text
		default:
			c.text += p.Text
			c.refusal += p.Refusal
		}
	}
	return nil
}

func readAnswer(body []byte) (llm.Response, error) {
	var a answer
	// A field of another type is skipped, and the rest are still read.
	_ = json.Unmarshal(body, &a)
	response := llm.Response{ModelVersion: a.Model, ID: a.ID, Usage: llm.Usage{
		Prompt: a.Usage.Prompt, Cached: a.Usage.OfPrompt.Cached, CacheWrite: a.Usage.OfPrompt.CacheWrite,
		Generated: a.Usage.Completion, Thinking: a.Usage.OfCompletion.Reasoning, Total: a.Usage.Total,
		Cost: llm.ReportedCost(body),
	}}
	var first choice
	if len(a.Choices) > 0 {
		first = a.Choices[0]
	}
	message := first.Message
	// A router reports its provider's failure in a good answer.
	if first.FinishReason == "error" || first.FinishReason == "" && message.Content.text == "" {
		return response, llm.ReadRefusal(http.StatusOK, nil, body)
	}
	response.Text = message.Content.text
	response.Reasoning = cmp.Or(message.Reasoning.text, message.ReasoningContent.text, message.Content.reasoning)
	switch {
	case first.FinishReason == "length":
		response.Unusable = engine.Truncated
	case first.FinishReason == "content_filter" || message.Refusal != "" || message.Content.refusal != "":
		response.Unusable = engine.Blocked
	}
	return response, nil
}
