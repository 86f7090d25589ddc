package agent

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strconv"
	"strings"

	"stiny/engine"
)

// reply is a decision as models really write it. A part may stand beside the action or inside it.
type reply struct {
	parts
	Action once[replyAction]
	extras engine.Details
}

func (r *reply) UnmarshalJSON(data []byte) error {
	// fields lacks this method, so decoding it does not come back here.
	type fields reply
	err := json.Unmarshal(data, (*fields)(r))
	if err != nil {
		return err
	}
	r.extras, err = engine.DetailsIn(data, sharedKeys...)
	return err
}

type replyAction struct {
	Type, Target once[Word]
	parts
	extras engine.Details
	// listed says that the action was the only one in a list.
	listed bool
}

func (a *replyAction) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		var list []json.RawMessage
		if err := json.Unmarshal(data, &list); err != nil {
			return err
		}
		if len(list) != 1 {
			return errors.New("a list must hold exactly one action")
		}
		data = list[0]
		a.listed = true
	}
	// fields lacks this method, so decoding it does not come back here.
	type fields replyAction
	err := json.Unmarshal(data, (*fields)(a))
	if err != nil {
		return err
	}
	a.extras, err = engine.DetailsIn(data, sharedKeys...)
	return err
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
	Message, Diary Word
	Facts, Plan    json.RawMessage
}

// sharedKeys are those that mean the same in every game. Any other is among a reply's [Extras].
var sharedKeys = []string{"action", "type", "target", "message", "diary", "facts", "plan"}

// Word is a string, a number, or a list of those, which is joined by spaces.
type Word string

func (w *Word) UnmarshalJSON(data []byte) (err error) {
	switch data[0] {
	case '[':
		var words []Word
		err = json.Unmarshal(data, &words)
		texts := make([]string, len(words))
		for i, each := range words {
			texts[i] = string(each)
		}
		*w = Word(strings.Join(texts, " "))
	case '"', 'n':
		err = json.Unmarshal(data, (*string)(w))
	default:
		err = json.Unmarshal(data, (*json.Number)(w))
	}
	return err
}

// Keyword is one of the game's own words, in whatever case.
func (w Word) Keyword() string { return strings.ToLower(w.Name()) }

// Name is a word that stands for a person or a place, cut to a length that any id has.
func (w Word) Name() string {
	const longest = 40
	return engine.Clip(string(w), longest)
}

// Whole is false for what is no number.
func (w Word) Whole() (int, bool) {
	const largest = 1e6
	n, err := strconv.ParseFloat(strings.Trim(string(w), "% "), 64)
	if err != nil || !(math.Abs(n) <= largest) {
		return 0, false
	}
	return int(math.Round(n)), true
}

// decision also has the game read its own parts.
func (r reply) decision(game Prompts) (engine.Decision, error) {
	action := r.Action.value
	inside, beside := action.parts, r.parts
	actionDetails, decisionDetails, err := game.ReadDetails(Extras{inside: action.extras, beside: r.extras})
	return engine.Decision{
		Action: engine.Action{
			Type:    engine.ActionType(action.Type.value.Keyword()),
			Target:  engine.Target(strings.TrimSpace(string(action.Target.value))),
			Details: actionDetails,
		},
		Message: string(cmp.Or(beside.Message, inside.Message)),
		Diary:   string(cmp.Or(beside.Diary, inside.Diary)),
		Details: decisionDetails,
		Facts:   factsIn(FirstGiven(beside.Facts, inside.Facts)),
		Thought: engine.Thought{Plan: planOf(FirstGiven(beside.Plan, inside.Plan))},
	}, err
}

func factsIn(raw json.RawMessage) (facts []engine.Belief) {
	const most = 12
	stated := Optional[[]struct{ Kind, Who, Target Word }](raw)
	for _, f := range stated[:min(len(stated), most)] {
		facts = append(facts, engine.Belief{Kind: engine.SignalKind(f.Kind.Keyword()), Who: engine.SeatID(f.Who.Name()), Target: engine.Target(f.Target.Name())})
	}
	return facts
}

func planOf(raw json.RawMessage) (plan engine.Plan) {
	const mostTargets = 6
	p := Optional[struct {
		Type, Target Word
		Targets      []Word
	}](raw)
	if kind := p.Type.Keyword(); kind == "" || kind == None {
		return plan
	}
	if plan.Type = engine.PlanType(p.Type.Keyword()); len(p.Targets) == 0 && p.Target != "" {
		p.Targets = []Word{p.Target}
	}
	for _, target := range p.Targets[:min(len(p.Targets), mostTargets)] {
		plan.Targets = append(plan.Targets, engine.Target(target.Name()))
	}
	return plan
}
