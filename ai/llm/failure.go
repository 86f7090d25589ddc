package llm

import (
	"errors"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"time"

	"stiny/engine"
	"stiny/engine/fault"
)

// Cause is why a request failed, as far as that decides what is done next.
type Cause int

// The causes of a failure.
const (
	// Passing may be over in seconds.
	Passing Cause = iota
	// Exhausted, such as a daily quota or empty credit, pauses the match.
	Exhausted
	// Filtered is a prompt that the provider will not pass to the model. It counts as a blocked reply.
	Filtered
	// FormatRefused, SystemRoleRefused and OldCapRefused are tried again in another form, while there is one.
	FormatRefused
	SystemRoleRefused
	OldCapRefused
	// ContextEnlarged is tried again, since the client will now ask the server for more room.
	ContextEnlarged
	// TooLong is a prompt that the server refused or cut.
	TooLong
	// Fatal, such as a wrong key, stops the match.
	Fatal
)

// Failure is a request that brought no reply.
type Failure struct {
	Cause   Cause
	Message string
	// Delay is how long the server asked to be left alone.
	Delay time.Duration
	// Free is true when the request is known not to have been charged.
	Free bool
	// Fits is how many bytes of both messages a prompt that is TooLong may have, or 0 if that is not known.
	Fits int

	unreachable bool
	// words is nil if the message is not one of ours.
	words error
}

// Unreachable reports whether an error is that of a server to which no connection could be made.
func Unreachable(err error) bool {
	failure, failed := errors.AsType[*Failure](err)
	return failed && failure.unreachable
}

func (f *Failure) Error() string { return f.Message }

// Words lets the error be translated.
func (f *Failure) Words() error {
	switch {
	case f.words != nil:
		return f.words
	case f.Message == NoReply:
		return errNoReply
	}
	return errors.New(f.Message)
}

// saying sets the message of a failure, and returns the failure.
func (f *Failure) saying(words error) *Failure {
	f.Message = words.Error()
	f.words = words
	return f
}

// statusOverloaded is Anthropic's own status for being too busy.
const statusOverloaded = 529

// Servers have no common codes for these, so they are told by their words.
var (
	saysFiltered = regexp.MustCompile(`(?i)content[ _]?(filter|policy|management)|ResponsibleAI|data_inspection_failed|` +
		`was flagged|requires moderation`)
	saysTooLong = regexp.MustCompile(`(?i)context[ _](length|size|window)|(prompt|input) (is )?too long|input token count|` +
		`too many (input )?tokens|reduce the length|maximum prompt length`)
	saysSystemRole = regexp.MustCompile(`(?i)system (role|message|prompt|instruction)s? (is |are )?(not|un)|support '?system|` +
		`roles are supported|roles must alternate|developer instruction is not enabled`)
	saysFormat = regexp.MustCompile(`(?i)response_format|schema|grammar|structured[ _-]output|output_config\.format|` +
		`json[ _](mode|object|output|format)|mime[ _]?type`)
	// Gemini says no more than this of a schema that is too complex.
	saysOnlyInvalid = regexp.MustCompile(`(?i)request contains an invalid argument`)
	saysNewCap      = regexp.MustCompile(`max_completion_tokens`)
	saysKey         = regexp.MustCompile(`(?i)\bkey\b|api_?key|unauthori[sz]ed|authenticat`)
)

// Failed sorts the error of a request by what can be done about it. Its message holds no key.
func (e Endpoint) Failed(model engine.ModelID, err error) *Failure {
	if failure, sorted := errors.AsType[*Failure](err); sorted {
		return failure
	}
	if refusal, answered := errors.AsType[*Refusal](err); answered {
		return e.refused(model, refusal)
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	operation, network := errors.AsType[*net.OpError](err)
	if network && operation.Op == "dial" {
		failure := &Failure{Free: true, unreachable: true}
		return failure.saying(fault.New("%s cannot be reached (%s)", e.Provider, errors.New(e.brief(err.Error()))))
	}
	return &Failure{Message: e.brief(err.Error())}
}

func (e Endpoint) refused(model engine.ModelID, r *Refusal) *Failure {
	if r.Status < http.StatusMultipleChoices {
		return &Failure{Message: e.brief(r.Message)}
	}
	said := fault.New("HTTP %d, %s", r.Status, errors.New(e.brief(r.Message)))
	f := &Failure{Cause: causeOf(r), Delay: r.Delay, Free: isFree(r)}
	switch f.Cause {
	case Passing, Filtered:
		return f.saying(said)
	case Exhausted:
		return f.saying(fault.New("its quota or credit is used up (%s)", said))
	case TooLong:
		return f.saying(fault.New("the prompt is too long for %s at %s (%s); %s", model, e.Provider, said, errMoreRoom))
	case SystemRoleRefused:
		const noRole = "the chat template of %s takes no system role (%s); give it another template, or use another model"
		return f.saying(fault.New(noRole, model, said))
	}
	return f.saying(e.explain(model, r, said))
}

// isFree is false for a gateway's error, which says nothing of what happened behind it.
func isFree(r *Refusal) bool {
	if r.AfterSuccess {
		return false
	}
	return r.Status < http.StatusBadGateway || r.Status == http.StatusServiceUnavailable || r.Status == statusOverloaded
}

func causeOf(r *Refusal) Cause {
	switch {
	case r.Exhausted:
		return Exhausted
	case r.Status < http.StatusBadRequest || r.Status == http.StatusUnauthorized:
		return Fatal
	// A gateway's words are about itself, even if they mention JSON.
	case r.Status == http.StatusTooManyRequests || r.Status == http.StatusRequestTimeout || r.Status > http.StatusInternalServerError:
		return Passing
	}
	// Local servers answer 500 to what is really a bad request.
	words := r.Code + " " + r.Param + " " + r.Message
	switch {
	case saysFiltered.MatchString(words):
		return Filtered
	case saysTooLong.MatchString(words) || r.Status == http.StatusRequestEntityTooLarge:
		return TooLong
	case saysSystemRole.MatchString(words):
		return SystemRoleRefused
	case saysFormat.MatchString(words) || saysOnlyInvalid.MatchString(words):
		return FormatRefused
	case saysNewCap.MatchString(words):
		return OldCapRefused
	case r.Status == http.StatusInternalServerError:
		return Passing
	}
	return Fatal
}

// explain blames the key only if the server does.
func (e Endpoint) explain(model engine.ModelID, r *Refusal, said error) error {
	switch {
	case r.Status < http.StatusBadRequest:
		return fault.New("%s answered with a redirect, which is never followed; set %s to the final address", e.Provider, e.URLName)
	case r.Status == http.StatusNotFound && model == "":
		return fault.New("%s has no list of models (%s); check %s", e.Provider, said, e.URLName)
	case r.Status == http.StatusNotFound:
		return fault.New("%s has no model %s (%s); check its name and %s", e.Provider, model, said, e.URLName)
	case r.Status != http.StatusUnauthorized && r.Status != http.StatusForbidden && !saysKey.MatchString(r.Message):
		return fault.New("%s refused the request (%s); check the model's name and the player's options", e.Provider, said)
	case e.KeyName == "":
		return fault.New("%s wants a key (%s); give it a [[provider]] with key_env in settings.toml", e.Provider, said)
	}
	return fault.New("%s refused the key (%s); check %s", e.Provider, said, e.KeyName)
}
