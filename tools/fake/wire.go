package fake

import (
	"cmp"
	"encoding/json"
	"net/http"
)

// ThinkingTokens is the thinking that every reply reports. Other counts are a
// token for each four bytes.
const ThinkingTokens = 20

func writeReply(w http.ResponseWriter, id string, request Request, reply Reply) {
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
	body.ModelVersion, body.ResponseID = Version, id
	if reply.Blocked {
		body.PromptFeedback = map[string]string{"blockReason": "SAFETY"}
	} else {
		body.Candidates = []candidate{{content{"model", []part{{reply.Text}}}, cmp.Or(reply.Finish, "STOP")}}
	}
	if !reply.NoUsage {
		body.UsageMetadata = map[string]int{
			"promptTokenCount":     (len(request.System) + len(request.User) + 3) / 4,
			"candidatesTokenCount": (len(reply.Text) + 3) / 4,
			"thoughtsTokenCount":   ThinkingTokens,
		}
	}
	_ = json.NewEncoder(w).Encode(body)
}

func writeError(w http.ResponseWriter, reply Reply) {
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
