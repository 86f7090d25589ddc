package agent

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
)

// reply is a decision as models really write it. A part may stand beside the action or inside it.
type reply struct {
	parts
	Action once[replyAction]
}

type replyAction struct {
	Type, Target once[word]
	parts
	// listed says that the action was the only one in a list.
	listed bool
}

func (a *replyAction) UnmarshalJSON(data []byte) error {
	// fields lacks this method, so decoding it does not come back here.
	type fields replyAction
	if data[0] != '[' {
		return json.Unmarshal(data, (*fields)(a))
	}
	var list []fields
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	if len(list) != 1 {
		return errors.New("a list must hold exactly one action")
	}
	*a = replyAction(list[0])
	a.listed = true
	return nil
}

// once refuses a key that is given again with another value. To let the last one win would be a guess.
type once[T any] struct {
	value T
	given bool
}

func (o *once[T]) UnmarshalJSON(data []byte) error {
	var value T
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	if o.given && !reflect.DeepEqual(value, o.value) {
		return errors.New("a key has two values")
	}
	o.value, o.given = value, true
	return nil
}

// parts has its lists and objects raw, so that one of another shape costs only itself.
type parts struct {
	Sprint                                            bool
	Query, Claim, Source, Quote, Code, Message, Diary word
	Facts, Plan, Pact, Suspicions                     json.RawMessage
}

// word is a string, a number, or a list of those, which is joined by spaces.
type word string

func (w *word) UnmarshalJSON(data []byte) (err error) {
	switch data[0] {
	case '[':
		var words []word
		err = json.Unmarshal(data, &words)
		texts := make([]string, len(words))
		for i, each := range words {
			texts[i] = string(each)
		}
		*w = word(strings.Join(texts, " "))
	case '"', 'n':
		err = json.Unmarshal(data, (*string)(w))
	default:
		err = json.Unmarshal(data, (*json.Number)(w))
	}
	return err
}

// keyword is one of the game's own words, in whatever case.
func (w word) keyword() string { return strings.ToLower(w.name()) }

func (w word) name() string {
	const longest = 40
	return engine.Clip(string(w), longest)
}

// whole is false for what is no number.
func (w word) whole() (int, bool) {
	const largest = 1e6
	n, err := strconv.ParseFloat(strings.Trim(string(w), "% "), 64)
	if err != nil || !(math.Abs(n) <= largest) {
		return 0, false
	}
	return int(math.Round(n)), true
}

func (r reply) decision() engine.Decision {
	action := r.Action.value
	in, out := action.parts, r.parts
	text := func(first, second word) string { return string(cmp.Or(first, second)) }
	raw := func(first, second json.RawMessage) json.RawMessage {
		if first == nil {
			return second
		}
		return first
	}
	return engine.Decision{
		Action: engine.Action{
			Type:   engine.ActionType(action.Type.value.keyword()),
			Target: engine.Target(strings.TrimSpace(string(action.Target.value))),
			Sprint: in.Sprint || out.Sprint,
			Query:  text(in.Query, out.Query),
			Claim:  text(in.Claim, out.Claim),
			Source: engine.Target(text(in.Source, out.Source)),
			Quote:  text(in.Quote, out.Quote),
			Code:   text(in.Code, out.Code),
		},
		Message:    text(out.Message, in.Message),
		Diary:      text(out.Diary, in.Diary),
		Facts:      factsIn(raw(out.Facts, in.Facts)),
		Pact:       pactIn(raw(out.Pact, in.Pact)),
		Suspicions: suspicionsIn(raw(out.Suspicions, in.Suspicions)),
		Thought:    engine.Thought{Plan: planOf(raw(out.Plan, in.Plan))},
	}
}

func factsIn(raw json.RawMessage) (facts []engine.Belief) {
	const most = 12
	stated := optional[[]struct{ Kind, Who, Target word }](raw)
	for _, f := range stated[:min(len(stated), most)] {
		facts = append(facts, engine.Belief{Kind: engine.SignalKind(f.Kind.keyword()), Who: engine.SeatID(f.Who.name()), Target: engine.Target(f.Target.name())})
	}
	return facts
}

func pactIn(raw json.RawMessage) engine.PactMove {
	p := optional[struct {
		Step, ID, Who, Covers word
		Until                 word `json:"until_turn"`
		IfArrested            word `json:"if_arrested"`
	}](raw)
	if step := p.Step.keyword(); step == "" || step == none {
		return engine.PactMove{}
	}
	id, _ := p.ID.whole()
	until, _ := p.Until.whole()
	return engine.PactMove{Step: engine.PactStep(p.Step.keyword()), ID: id, Terms: engine.Terms{
		Who: engine.SeatID(p.Who.name()), Covers: engine.Target(p.Covers.name()), Until: until, IfArrested: engine.SeatID(p.IfArrested.name()),
	}}
}

// suspicionsIn takes a list, or scores by name.
func suspicionsIn(raw json.RawMessage) (suspicions []engine.Suspicion) {
	type entry struct{ Who, Score word }
	entries, byName := optional[[]entry](raw), optional[map[string]word](raw)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		entries = append(entries, entry{word(name), byName[name]})
	}
	for _, e := range entries {
		if score, given := e.Score.whole(); given {
			suspicions = append(suspicions, engine.Suspicion{Who: engine.SeatID(e.Who.name()), Score: score})
		}
	}
	return suspicions
}

func planOf(raw json.RawMessage) (plan engine.Plan) {
	const mostTargets = 6
	p := optional[struct {
		Type, Target word
		Targets      []word
	}](raw)
	if kind := p.Type.keyword(); kind == "" || kind == none {
		return plan
	}
	if plan.Type = engine.PlanType(p.Type.keyword()); len(p.Targets) == 0 && p.Target != "" {
		p.Targets = []word{p.Target}
	}
	for _, target := range p.Targets[:min(len(p.Targets), mostTargets)] {
		plan.Targets = append(plan.Targets, engine.Target(target.name()))
	}
	return plan
}

func optional[Part any](raw json.RawMessage) (part Part) {
	if json.Unmarshal(raw, &part) != nil {
		return *new(Part)
	}
	return part
}
