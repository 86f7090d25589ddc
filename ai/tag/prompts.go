package tag

import (
	_ "embed"
	"strings"
	"text/template"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	rules "stiny/engine/tag"
)

//go:embed prompt.tmpl
var instructionsText string

var instructions = template.Must(template.New("instructions").Parse(instructionsText))

// prompts is the first revision of the game's.
type prompts struct{}

// instructionsData is what the template can name.
type instructionsData struct {
	Rules engine.Rules
	You   engine.Seat
}

// Instructions returns a seat's system message, which is in English for any language.
func (prompts) Instructions(numbers engine.Rules, seat engine.Seat, _ engine.Language, _ agent.Mind) (string, error) {
	var text strings.Builder
	err := instructions.Execute(&text, instructionsData{Rules: numbers, You: seat})
	return text.String(), err
}

// ReadDetails finds a tiptoe inside the action or beside it.
func (prompts) ReadDetails(extras agent.Extras) (action, decision engine.Details, err error) {
	inside, beside, err := agent.DecodeExtras[rules.MoveDetails](extras)
	return engine.EncodeDetails(rules.MoveDetails{Tiptoe: inside.Tiptoe || beside.Tiptoe}), "", err
}

// Adviser advises on one turn.
func (prompts) Adviser(o engine.Observation, _ agent.Mind) agent.Adviser {
	return adviser{situation: o.Situation.(rules.Situation)}
}

// adviser is the same for every mind.
type adviser struct {
	situation rules.Situation
}

// Brief is the situation and the latest memories.
func (a adviser) Brief() agent.Brief {
	sections := []agent.Section{{Key: "confirmed_results", Source: engine.Confirmed}, {Key: "seen", Source: engine.Seen}}
	return agent.Brief{Opening: []agent.Fields{agent.FieldsOf(a.situation)}, Windows: []agent.Window{{Count: 6, Sections: sections}}}
}

// FollowPlan has nothing to do, since the game has no routines.
func (adviser) FollowPlan() (engine.Decision, *agent.PlanStop) { return engine.Decision{}, nil }

// Understand takes a reply as it is.
func (adviser) Understand(d engine.Decision) engine.Decision { return d }

// ReplyFields is empty, since a reply is only its action.
func (adviser) ReplyFields() []llm.Property { return nil }
