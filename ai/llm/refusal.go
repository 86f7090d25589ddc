package llm

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"stiny/engine/fault"
)

// NoReply describes an answer with nothing in it.
const NoReply = "the server answered with neither a reply nor a reason"

var errNoReply = fault.New(NoReply)

// Refusal is an error that a server answered with.
type Refusal struct {
	Status  int
	Message string
	// Code is the server's own name for the error, and Param the part of the request that is at fault.
	Code, Param string
	// AfterSuccess is true for an error in the body of a good answer, as a router sends once work has begun.
	AfterSuccess bool
	// Exhausted marks a daily quota or empty credit.
	Exhausted bool
	Delay     time.Duration
}

// Error leaves out the server's words, which can hold the key.
func (r *Refusal) Error() string { return fmt.Sprintf("HTTP %d", r.Status) }

var (
	saysUnpaid   = regexp.MustCompile(`(?i)insufficient_quota|billing_hard_limit|credit balance is too low|spend_limit_reached`)
	saysRationed = regexp.MustCompile(`(?i)per[ _-]?day|credit`)
	// OpenRouter answers 402 while too much of the credit is held for requests under way.
	saysHeld = regexp.MustCompile(`in_flight_budget`)
)

// errorObject is the fields that the protocols have in their "error", taken together.
type errorObject struct {
	// Code is a status or a name.
	Code                 json.RawMessage
	Type, Message, Param string
	Details              []struct{ RetryDelay string }
	// Metadata has what the provider behind a router said.
	Metadata struct{ Raw json.RawMessage }
}

// ReadRefusal reads an error of any protocol, or of a gateway in between.
// One that comes with a status of success has its own in the body.
func ReadRefusal(status int, header http.Header, body []byte) *Refusal {
	var envelope struct{ Error json.RawMessage }
	// What has another shape is skipped, and the rest is still read.
	_ = json.Unmarshal(body, &envelope)
	said := readErrorObject(envelope.Error)
	refusal := &Refusal{Status: status, Code: string(said.Code) + " " + said.Type, Param: said.Param, Delay: RetryAfter(header)}
	if status == http.StatusOK {
		ownStatus, _ := strconv.Atoi(strings.Trim(string(said.Code), `"`))
		refusal.Status = cmp.Or(ownStatus, status)
		refusal.Message = cmp.Or(said.Message, NoReply)
		refusal.AfterSuccess = true
		// The rest of a good answer may be a model's words.
		body = envelope.Error
	} else {
		statusText := http.StatusText(status)
		refusal.Message = cmp.Or(said.Message, string(body), statusText)
	}
	refusal.addUpstream(unquoted(said.Metadata.Raw))
	refusal.markExhausted(body)
	for _, detail := range said.Details {
		delay, _ := time.ParseDuration(detail.RetryDelay)
		refusal.Delay = max(refusal.Delay, delay)
	}
	return refusal
}

// addUpstream appends what the provider behind a router said, if anything.
func (r *Refusal) addUpstream(body string) {
	if body == "" {
		return
	}
	upstream := ReadRefusal(http.StatusBadRequest, nil, []byte(body))
	r.Message += ": " + upstream.Message
	r.Code += " " + upstream.Code
	r.Param += " " + upstream.Param
}

// markExhausted tells a quota or credit that is used up from a limit that will pass.
func (r *Refusal) markExhausted(body []byte) {
	if r.Status == http.StatusPaymentRequired && saysHeld.Match(body) {
		r.Status = http.StatusTooManyRequests
		return
	}
	unpaid := r.Status == http.StatusPaymentRequired || saysUnpaid.Match(body)
	rationed := r.Status == http.StatusTooManyRequests && saysRationed.Match(body)
	r.Exhausted = unpaid || rationed
}

// readErrorObject also takes a bare string, as Ollama and LM Studio send.
func readErrorObject(raw json.RawMessage) errorObject {
	var e errorObject
	if json.Unmarshal(raw, &e.Message) != nil {
		_ = json.Unmarshal(raw, &e)
	}
	return e
}

// unquoted returns the text of a JSON string, and any other value as it is written.
func unquoted(raw json.RawMessage) string {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		return string(raw)
	}
	return text
}

// RetryAfter reads that header, in seconds or as a date.
func RetryAfter(header http.Header) time.Duration {
	// mostSeconds keeps a duration from overflowing.
	const mostSeconds = 1e6
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(value, 64); err == nil {
		return time.Duration(min(seconds, mostSeconds) * float64(time.Second))
	}
	date, _ := http.ParseTime(value)
	return max(time.Until(date), 0)
}
