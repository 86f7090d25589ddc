package llm

import "stiny/engine"

// Format is how a reply is asked for.
type Format int

// The formats, the strictest first.
const (
	BySchema Format = iota
	AnyJSON
	AnyText
)

// form is the shape of request that a server has been found to take. The zero value is the usual one.
type form struct {
	format        Format
	noSystemRole  bool
	completionCap bool
}

// without returns the form that avoids what a server complained of, and false if there is none left.
func (f form) without(cause Cause, prompt Prompt) (form, bool) {
	next := f
	switch cause {
	case FormatRefused:
		next.format = min(f.formatFor(prompt)+1, AnyText)
	case SystemRoleRefused:
		next.noSystemRole = true
	case OldCapRefused:
		next.completionCap = true
	}
	return next, next != f
}

func (f form) formatFor(prompt Prompt) Format {
	if prompt.Schema == nil {
		return max(f.format, AnyJSON)
	}
	return f.format
}

// apply puts a request in this form.
func (f form) apply(request Request) Request {
	request.Format = f.formatFor(request.Prompt)
	request.CompletionCap = f.completionCap
	if request.Format != BySchema {
		request.Schema = nil
	}
	if f.noSystemRole {
		request.User = request.System + "\n\n" + request.User
		request.System = ""
	}
	return request
}

// fallbacks lists what a model loses by this form.
func (f form) fallbacks() []engine.Fallback {
	var fallbacks []engine.Fallback
	switch f.format {
	case AnyJSON:
		fallbacks = append(fallbacks, engine.NoSchema)
	case AnyText:
		fallbacks = append(fallbacks, engine.PlainText)
	}
	if f.noSystemRole {
		fallbacks = append(fallbacks, engine.NoSystemRole)
	}
	return fallbacks
}
