package llm

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"time"
)

// Refusal is an error that a server answered with.
type Refusal struct {
	Status  int
	Message string
	// Param is the part of the request that is at fault, if the server names it.
	Param string
	// Exhausted marks a daily quota or empty credit.
	Exhausted bool
	Delay     time.Duration
}

// Error leaves out the server's words, which can hold the key.
func (r *Refusal) Error() string { return fmt.Sprintf("HTTP %d", r.Status) }

var (
	unpaid   = regexp.MustCompile(`insufficient_quota|billing_hard_limit`)
	rationed = regexp.MustCompile(`(?i)per[ _-]?day|credit`)
)

// ReadRefusal reads an error of either protocol, or of a gateway in between.
// One that comes with a status of success has its own in the body.
func ReadRefusal(status int, header http.Header, body []byte) *Refusal {
	var parsed struct {
		Error struct {
			Code           int
			Message, Param string
			Details        []struct{ RetryDelay string }
		}
	}
	// A field of another type is skipped, and the rest are still read.
	_ = json.Unmarshal(body, &parsed)
	e := parsed.Error
	r := &Refusal{Status: status, Message: cmp.Or(e.Message, string(body), http.StatusText(status)), Param: e.Param, Delay: RetryAfter(header)}
	if status == http.StatusOK {
		r.Status, r.Message = cmp.Or(e.Code, status), cmp.Or(e.Message, NoReply)
	}
	r.Exhausted = r.Status == http.StatusPaymentRequired || status != http.StatusOK && unpaid.Match(body) || r.Status == http.StatusTooManyRequests && rationed.Match(body)
	for _, detail := range e.Details {
		delay, _ := time.ParseDuration(detail.RetryDelay)
		r.Delay = max(r.Delay, delay)
	}
	return r
}

// RetryAfter reads that header, in seconds or as a date.
func RetryAfter(header http.Header) time.Duration {
	if seconds, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil {
		return time.Duration(min(seconds, 1e6) * float64(time.Second))
	}
	date, _ := http.ParseTime(header.Get("Retry-After"))
	return max(time.Until(date), 0)
}
