package llm

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"unicode"

	"stiny/engine"
)

// Endpoint is where a provider is reached, and what its errors should tell the
// user to check.
type Endpoint struct {
	Provider string
	URL, Key string
	// URLName and KeyName are the variables that set them.
	URLName, KeyName string
}

// Check makes no request.
func (e Endpoint) Check() error {
	if strings.ContainsFunc(e.Key, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII }) {
		return fmt.Errorf("%s holds a space or an odd character; copy the key again", e.KeyName)
	}
	if u, err := url.Parse(e.URL); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return fmt.Errorf("%s is not a web address; write it like http://127.0.0.1:8787, or unset it", e.URLName)
	}
	return nil
}

// Local reports whether the server is on this machine.
func (e Endpoint) Local() bool {
	u, err := url.Parse(e.URL)
	return err == nil && (u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback())
}

// Redact removes the key. A placeholder for a local server, too short to be a
// secret, could be part of any word and is left alone.
func (e Endpoint) Redact(text string) string {
	const shortestSecret = 12
	if len(e.Key) < shortestSecret {
		return text
	}
	return strings.ReplaceAll(text, e.Key, "[key]")
}

// brief makes a server's words fit in one sentence.
func (e Endpoint) brief(text string) string {
	words := strings.FieldsFunc(e.Redact(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.TrimSuffix(engine.Clip(strings.Join(words, " "), 200), ".")
}

// Failed sorts the error of a request by what can be done about it.
func (e Endpoint) Failed(model engine.ModelID, err error) *Failure {
	r, answered := errors.AsType[*Refusal](err)
	if !answered {
		if wrapped, _ := errors.AsType[*url.Error](err); wrapped != nil {
			err = wrapped.Err
		}
		op, network := errors.AsType[*net.OpError](err)
		return &Failure{Message: e.brief(err.Error()), Free: network && op.Op == "dial"}
	}
	said := fmt.Sprintf("HTTP %d, %s", r.Status, e.brief(r.Message))
	// A gateway's timeout says nothing of what happened behind it.
	f := &Failure{Message: said, Free: r.Status < http.StatusBadGateway || r.Status == http.StatusServiceUnavailable, Delay: r.Delay}
	switch {
	case r.Exhausted:
		f.Outlook, f.Message = Lasting, fmt.Sprintf("its quota or credit is used up (%s)", said)
	case r.Status < http.StatusMultipleChoices:
		f.Message, f.Free = e.brief(r.Message), false
	case r.Status == http.StatusTooManyRequests || r.Status == http.StatusRequestTimeout || r.Status >= http.StatusInternalServerError:
	case r.Status < http.StatusBadRequest:
		f.Outlook, f.Message = Fatal, fmt.Sprintf("%s answered with a redirect, which is never followed; set %s to the final address", e.Provider, e.URLName)
	case r.Status == http.StatusNotFound:
		f.Outlook, f.Message = Fatal, fmt.Sprintf("%s has no model %s (%s); check its name and %s", e.Provider, model, said, e.URLName)
	default:
		f.Outlook, f.Message = Fatal, fmt.Sprintf("%s refused the request (%s); check %s and the player's options", e.Provider, said, cmp.Or(e.KeyName, e.URLName))
	}
	return f
}

// Believable takes usage that cannot be true for none.
func Believable(t engine.Tokens) *engine.Tokens {
	// Any more could overflow a cost at the highest price that can be set.
	const most = 3_000_000
	if t.Prompt <= 0 || t.Cached > t.Prompt || min(t.Cached, t.Output, t.Thinking) < 0 || max(t.Prompt, t.Output, t.Thinking) > most {
		return nil
	}
	return &t
}
