package gemini

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"
	"unicode"

	"google.golang.org/genai"

	"stiny/ai/llm"
	"stiny/engine"
)

// failure sorts an error of the SDK by what can be done about it.
func (c *Client) failure(err error) *llm.Failure {
	api, answered := errors.AsType[genai.APIError](err)
	if !answered {
		op, network := errors.AsType[*net.OpError](err)
		return &llm.Failure{Message: c.brief(err.Error()), Free: network && op.Op == "dial"}
	}
	said := fmt.Sprintf("HTTP %d, %s", api.Code, c.brief(api.Message))
	// A gateway's timeout says nothing of what happened behind it.
	f := &llm.Failure{Message: said, Free: api.Code != http.StatusGatewayTimeout && api.Code != http.StatusBadGateway}
	details := fmt.Sprint(api.Details)
	switch {
	case api.Code == http.StatusPaymentRequired || strings.Contains(details, "PerDay"):
		f.Outlook, f.Message = llm.Lasting, fmt.Sprintf("its quota or credit is used up (%s)", said)
	case api.Code == 0:
		// The SDK takes the status from the body, and a gateway's may have none.
		f.Message, f.Free = c.brief(api.Message), false
	case api.Code == http.StatusTooManyRequests || api.Code == http.StatusRequestTimeout || api.Code >= http.StatusInternalServerError:
		f.Delay = retryDelay(api)
	case api.Code == http.StatusNotFound:
		f.Outlook, f.Message = llm.Fatal, fmt.Sprintf("Gemini has no model %s (%s); check its name and GOOGLE_GEMINI_BASE_URL", c.config.Model, said)
	default:
		f.Outlook, f.Message = llm.Fatal, fmt.Sprintf("Gemini refused the request (%s); check GEMINI_API_KEY and the player's options", said)
	}
	return f
}

func retryDelay(api genai.APIError) time.Duration {
	for _, detail := range api.Details {
		if text, ok := detail["retryDelay"].(string); ok {
			delay, _ := time.ParseDuration(text)
			return delay
		}
	}
	return 0
}

// brief makes a server's words fit in one sentence.
func (c *Client) brief(text string) string {
	words := strings.FieldsFunc(c.redact(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.TrimSuffix(engine.Clip(strings.Join(words, " "), 200), ".")
}
