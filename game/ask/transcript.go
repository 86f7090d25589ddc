package ask

import (
	"encoding/json"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/record"
	"stiny/game/session"
)

// Transcript is what a seat was given in a turn, and what it answered. It is what `stiny prompt --json` prints.
type Transcript struct {
	Place
	Player string     `json:"player"`
	Calls  []Exchange `json:"calls"`
	// NoCall says why there is none, and WouldBeGiven is then what a model would have got.
	NoCall       NoCall  `json:"no_call,omitempty"`
	WouldBeGiven *Prompt `json:"would_be_given,omitempty"`
	// Origin is set if the turn is repeated from another run.
	Origin *record.Origin `json:"origin,omitempty"`
	// Decision and Ruling are nil if the run is paused before them.
	Decision *engine.Decision `json:"decision"`
	Ruling   *engine.Ruling   `json:"ruling"`
}

// Prompt is two messages and a schema.
type Prompt struct {
	System  string          `json:"system"`
	Request string          `json:"request"`
	Schema  json.RawMessage `json:"schema"`
}

// Exchange is a call, with its messages as they were sent.
type Exchange struct {
	SecondThought bool `json:"second_thought"`
	// Rebuilt is true if the run lacks the schema and the settings, which are then made again.
	Rebuilt bool   `json:"rebuilt"`
	System  string `json:"system"`
	engine.Call
}

// NoCall is why a seat asked no model in a turn.
type NoCall string

// The reasons.
const (
	ByBot   NoCall = "bot"
	ByHuman NoCall = "human"
	// ByPlan is a step of a running plan, or the only choice that there was.
	ByPlan NoCall = "plan"
	// Repeated is a model's decision that the run took over from its origin, which has the calls.
	Repeated NoCall = "repeated"
	// NotYet is a turn that the run is paused in.
	NotYet NoCall = "not_yet"
)

// Transcript gives every call of the decision.
func (s *Situation) Transcript() (Transcript, error) {
	t := Transcript{Place: s.place(), Player: s.Player(), Calls: []Exchange{}, Decision: s.Decision}
	if s.Decision != nil {
		t.Ruling = new(s.judge(*s.Decision))
	}
	if s.Turn.IsRepeated() {
		t.Origin = s.protocol.Origin
	}
	hasReplied := false
	for _, call := range s.Calls {
		exchange, err := s.exchangeOf(call)
		if err != nil {
			return t, err
		}
		exchange.SecondThought = hasReplied
		hasReplied = hasReplied || call.Error == ""
		t.Calls = append(t.Calls, exchange)
	}
	if len(s.Calls) > 0 {
		return t, nil
	}
	t.NoCall = s.whyNoCall()
	prompt, err := s.promptOfAModel()
	t.WouldBeGiven = &Prompt{System: prompt.System, Request: prompt.User, Schema: prompt.Schema.Encode()}
	return t, err
}

func (s *Situation) exchangeOf(call engine.Call) (Exchange, error) {
	prompt, err := s.promptOf(call)
	if err != nil {
		return Exchange{}, err
	}
	sent := llm.AsSent(prompt, call)
	exchange := Exchange{Call: call, System: sent.System, Rebuilt: s.lacksSchema(call)}
	exchange.Request = sent.User
	if exchange.Rebuilt {
		exchange.Schema = sent.Schema.Encode()
		exchange.Settings = new(s.recorded.ModelOptions().Settings())
	}
	return exchange, nil
}

// lacksSchema reports whether a call is from before requests were recorded whole. An outside agent is given no schema.
func (s *Situation) lacksSchema(call engine.Call) bool {
	return call.Settings == nil && s.recorded.Kind == roster.Model
}

// promptOf is what a call asked, before any fallback changed its form.
func (s *Situation) promptOf(call engine.Call) (llm.Prompt, error) {
	prompt := llm.Prompt{System: s.Entrant.SystemPrompt, User: call.Request}
	if s.lacksSchema(call) {
		mind, err := s.mindOf(s.recorded, prompt.System)
		if err != nil {
			return prompt, err
		}
		prompt.Schema = mind.Schema(s.observe())
		return prompt, nil
	}
	schema, err := llm.DecodeSchema(call.Schema)
	if err != nil {
		return prompt, fault.New("a schema in the record of %s is damaged (%w)", s.Turn.Dir, err)
	}
	prompt.Schema = schema
	return prompt, nil
}

func (s *Situation) whyNoCall() NoCall {
	kind := roster.KindOf(s.Player())
	switch {
	case s.Decision == nil:
		return NotYet
	case kind == roster.Human:
		return ByHuman
	case kind == roster.Bot:
		return ByBot
	case s.Turn.IsRepeated() && !s.Decision.Thought.Routine:
		return Repeated
	}
	return ByPlan
}

// promptOfAModel is that of the seat's own mind, or of the full one if it had none.
func (s *Situation) promptOfAModel() (llm.Prompt, error) {
	spec := s.recorded
	instructions := s.Entrant.SystemPrompt
	if spec.Mind.Name == "" {
		spec = roster.Spec{Kind: roster.Model, Mind: agent.Full}
		var err error
		if instructions, err = session.InstructionsIn(s.protocol, s.Entrant.ID, spec); err != nil {
			return llm.Prompt{}, err
		}
	}
	return s.firstPrompt(spec, instructions)
}

// firstPrompt is what a player would be asked first.
func (s *Situation) firstPrompt(spec roster.Spec, instructions string) (llm.Prompt, error) {
	mind, err := s.mindOf(spec, instructions)
	if err != nil {
		return llm.Prompt{}, err
	}
	observation := s.observe()
	return llm.Prompt{System: instructions, User: mind.Prompt(observation), Schema: mind.Schema(observation)}, nil
}

// mindOf prompts under the run's own revision. It has no model behind it yet.
func (s *Situation) mindOf(spec roster.Spec, instructions string) (*agent.Agent, error) {
	prompts, err := session.PromptsOf(s.protocol)
	if err != nil {
		return nil, fault.New("cannot prompt as in the run %s: %w", s.Turn.Dir, err)
	}
	return spec.Agent(prompts, instructions), nil
}
