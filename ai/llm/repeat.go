package llm

import (
	"context"
	"encoding/json"
	"slices"

	"stiny/engine"
)

// largestRepeatedContext bounds the memory that a stranger's record can have a local server set aside.
const largestRepeatedContext = 256 << 10

// Repeat is [Model.Ask], beginning in the form that an earlier call was sent in. The options stay the model's own.
func (m *Model) Repeat(ctx context.Context, prompt Prompt, earlier engine.Call) (Response, []engine.Call, error) {
	q := &question{Prompt: prompt, form: formOf(earlier)}
	if earlier.Settings != nil {
		q.exactContext = min(earlier.Settings.Context, largestRepeatedContext)
	}
	return m.answer(ctx, q)
}

// AsSent returns a prompt as a call's fallbacks left it.
func AsSent(prompt Prompt, call engine.Call) Prompt {
	return formOf(call).apply(Request{Prompt: prompt}).Prompt
}

// formOf is the form that a call was sent in.
func formOf(call engine.Call) form {
	f := form{noSystemRole: slices.Contains(call.Fallbacks, engine.NoSystemRole)}
	switch {
	case slices.Contains(call.Fallbacks, engine.PlainText):
		f.format = AnyText
	case slices.Contains(call.Fallbacks, engine.NoSchema):
		f.format = AnyJSON
	}
	f.completionCap = call.Settings != nil && call.Settings.CompletionCap
	return f
}

// Settings are the options as a call records them.
func (o Options) Settings() engine.CallSettings {
	return engine.CallSettings{Thinking: string(o.Thinking), Temperature: o.Temperature, MaxOutput: o.MaxOutput}
}

// settingsOf adds to a request's options how it was sent.
func settingsOf(request Request, response Response) *engine.CallSettings {
	settings := request.Settings()
	settings.CompletionCap = request.CompletionCap
	settings.Context = response.Context
	return &settings
}

// Encode returns the schema as a call records it, and nil for none.
func (s *Schema) Encode() json.RawMessage {
	if s == nil {
		return nil
	}
	// Plain data cannot fail to marshal.
	data, _ := json.Marshal(s)
	return data
}

// DecodeSchema is the inverse of [Schema.Encode].
func DecodeSchema(data json.RawMessage) (*Schema, error) {
	if data == nil {
		return nil, nil
	}
	var schema Schema
	if err := json.Unmarshal(data, &schema); err != nil {
		return nil, err
	}
	return &schema, schema.markOptional()
}
