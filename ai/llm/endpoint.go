package llm

import (
	"net"
	"net/url"
	"strings"
	"unicode"

	"stiny/engine"
	"stiny/engine/fault"
)

// Endpoint is where a provider is reached, and what its errors should tell the
// user to check.
type Endpoint struct {
	Provider string
	URL, Key string
	// URLName and KeyName are where the user sets them. KeyName is empty for a server that takes no key.
	URLName, KeyName string
}

// Check makes no request.
func (e Endpoint) Check() error {
	if strings.ContainsFunc(e.Key, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII }) {
		return fault.New("%s holds a space or an odd character; copy the key again", e.KeyName)
	}
	if !IsWebAddress(e.URL) {
		return fault.New("%s is not a web address; write it like http://127.0.0.1:8787", e.URLName)
	}
	return nil
}

// IsWebAddress reports whether a text is an HTTP or HTTPS address with a host.
func IsWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https")
}

// URLWithout returns the address with no final slash, and without a last part that a user may or may not have given.
func (e Endpoint) URLWithout(suffix string) string {
	address := strings.TrimSuffix(e.URL, "/")
	return strings.TrimSuffix(address, suffix)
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
	const longest = 300
	sentence := engine.Clip(strings.Join(words, " "), longest)
	return strings.TrimSuffix(sentence, ".")
}

// redacted is a response that is fit to keep: it has no key, and its labels are short.
func (e Endpoint) redacted(r Response) Response {
	const longestLabel = 200
	r.Text = e.Redact(r.Text)
	r.Reasoning = e.Redact(r.Reasoning)
	r.ModelVersion = engine.Clip(e.Redact(r.ModelVersion), longestLabel)
	r.ID = engine.Clip(e.Redact(r.ID), longestLabel)
	return r
}
