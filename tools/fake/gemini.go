package fake

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"
)

type gemini struct{}

type content struct {
	Role  string `json:"role"`
	Parts []part `json:"parts"`
}

type part struct {
	Text    string `json:"text"`
	Thought bool   `json:"thought,omitempty"`
}

func (gemini) read(r *http.Request) (Request, bool) {
	var body struct {
		Contents          []content
		SystemInstruction content
		GenerationConfig  struct {
			MaxOutputTokens    int
			Temperature        json.Number
			ResponseJSONSchema json.RawMessage
			ThinkingConfig     struct{ ThinkingLevel string }
		}
	}
	call, versioned := strings.CutPrefix(r.URL.Path, "/v1beta/models/")
	model, generates := strings.CutSuffix(call, ":generateContent")
	if !versioned || !generates || json.NewDecoder(r.Body).Decode(&body) != nil || len(body.Contents) != 1 || len(body.Contents[0].Parts) != 1 {
		return Request{}, false
	}
	config := body.GenerationConfig
	request := Request{
		Model: model, Key: r.Header.Get("X-Goog-Api-Key"), User: body.Contents[0].Parts[0].Text, MaxOutput: config.MaxOutputTokens,
		ThinkingLevel: strings.ToLower(config.ThinkingConfig.ThinkingLevel), Temperature: string(config.Temperature),
		Schema: string(config.ResponseJSONSchema),
	}
	for _, p := range body.SystemInstruction.Parts {
		request.System += p.Text
	}
	return request, true
}

func (gemini) reply(w http.ResponseWriter, a answer) {
	type candidate struct {
		Content      content `json:"content"`
		FinishReason string  `json:"finishReason"`
	}
	var body struct {
		Candidates     []candidate       `json:"candidates,omitempty"`
		PromptFeedback map[string]string `json:"promptFeedback,omitempty"`
		UsageMetadata  map[string]int    `json:"usageMetadata,omitempty"`
		ModelVersion   string            `json:"modelVersion"`
		ResponseID     string            `json:"responseId"`
	}
	body.ModelVersion, body.ResponseID = Version+a.Revision, a.id
	if a.Blocked {
		body.PromptFeedback = map[string]string{"blockReason": "SAFETY"}
	} else {
		parts := []part{{Text: a.Reasoning, Thought: true}, {Text: a.Text}}
		body.Candidates = []candidate{{content{"model", parts}, cmp.Or(a.Finish, "STOP")}}
	}
	if !a.NoUsage {
		body.UsageMetadata = map[string]int{
			"promptTokenCount": a.prompt, "cachedContentTokenCount": a.Cached, "candidatesTokenCount": a.output, "thoughtsTokenCount": ThinkingTokens,
		}
	}
	_ = json.NewEncoder(w).Encode(body)
}

func (gemini) refuse(w http.ResponseWriter, reply Reply) {
	type detail struct {
		Type       string              `json:"@type"`
		RetryDelay string              `json:"retryDelay,omitempty"`
		Violations []map[string]string `json:"violations,omitempty"`
	}
	var body struct {
		Error struct {
			Code    int      `json:"code"`
			Message string   `json:"message"`
			Details []detail `json:"details,omitempty"`
		} `json:"error"`
	}
	e := &body.Error
	e.Code, e.Message = reply.Status, cmp.Or(reply.Text, http.StatusText(reply.Status))
	if reply.QuotaID != "" {
		e.Details = append(e.Details, detail{Type: "type.googleapis.com/google.rpc.QuotaFailure", Violations: []map[string]string{{"quotaId": reply.QuotaID}}})
	}
	if reply.RetryDelay != "" {
		e.Details = append(e.Details, detail{Type: "type.googleapis.com/google.rpc.RetryInfo", RetryDelay: reply.RetryDelay})
	}
	w.WriteHeader(reply.Status)
	_ = json.NewEncoder(w).Encode(body)
}
