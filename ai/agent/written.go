package agent

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"stiny/engine"
)

// writtenReply is a decision as models really write it.
type writtenReply struct {
	Action once[writtenAction]
	movableParts
	extras engine.Details
}

type writtenAction struct {
	Type, Target once[Word]
	movableParts
	extras engine.Details
	// inList says that the action was the only one in a list.
	inList bool
}

// movableParts belong beside the action, and are also found inside it. The facts and the plan stay raw, so
// that one of another shape does not spoil the rest.
type movableParts struct {
	Message, Diary Word
	Facts, Plan    json.RawMessage
}

// sharedKeys are those that mean the same in every game. Any other is among a reply's [Extras].
var sharedKeys = []string{"action", "type", "target", "message", "diary", "facts", "plan"}

func (r *writtenReply) UnmarshalJSON(data []byte) error {
	// plain lacks this method, so decoding it does not come back here.
	type plain writtenReply
	err := json.Unmarshal(data, (*plain)(r))
	if err != nil {
		return err
	}
	r.extras, err = engine.DetailsIn(data, sharedKeys...)
	return err
}

func (a *writtenAction) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		var list []json.RawMessage
		if err := json.Unmarshal(data, &list); err != nil {
			return err
		}
		if len(list) != 1 {
			return errors.New("a list must hold exactly one action")
		}
		data = list[0]
		a.inList = true
	}
	// plain lacks this method, so decoding it does not come back here.
	type plain writtenAction
	err := json.Unmarshal(data, (*plain)(a))
	if err != nil {
		return err
	}
	a.extras, err = engine.DetailsIn(data, sharedKeys...)
	return err
}

// once refuses a key that is given again with another value. To let the last one win would be a guess.
type once[Value any] struct {
	value Value
	given bool
}

func (o *once[Value]) UnmarshalJSON(data []byte) error {
	var value Value
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	if o.given && !reflect.DeepEqual(value, o.value) {
		return errors.New("a key has two values")
	}
	o.value = value
	o.given = true
	return nil
}

// decision has the game read its own parts.
func (r writtenReply) decision(game Prompts) (engine.Decision, error) {
	action := r.Action.value
	actionDetails, decisionDetails, err := game.ReadDetails(Extras{inside: action.extras, beside: r.extras})
	if err != nil {
		return engine.Decision{}, err
	}
	return engine.Decision{
		Action: engine.Action{
			Type:    engine.ActionType(action.Type.value.Keyword()),
			Target:  engine.Target(strings.TrimSpace(string(action.Target.value))),
			Details: actionDetails,
		},
		Message: string(cmp.Or(r.Message, action.Message)),
		Diary:   string(cmp.Or(r.Diary, action.Diary)),
		Details: decisionDetails,
		Facts:   factsIn(FirstGiven(r.Facts, action.Facts)),
		Thought: engine.Thought{Plan: planIn(FirstGiven(r.Plan, action.Plan))},
	}, nil
}

// What a reply has beyond these is dropped.
const (
	mostFacts       = 12
	mostPlanTargets = 6
)

type writtenFact struct {
	Kind, Who, Target Word
}

func factsIn(raw json.RawMessage) []engine.Belief {
	written := Optional[[]writtenFact](raw)
	var facts []engine.Belief
	for _, fact := range written[:min(len(written), mostFacts)] {
		facts = append(facts, engine.Belief{
			Kind:   engine.SignalKind(fact.Kind.Keyword()),
			Who:    engine.SeatID(fact.Who.Name()),
			Target: engine.Target(fact.Target.Name()),
		})
	}
	return facts
}

// writtenPlan may have one target in place of the list.
type writtenPlan struct {
	Type, Target Word
	Targets      []Word
}

func planIn(raw json.RawMessage) engine.Plan {
	written := Optional[writtenPlan](raw)
	planType := written.Type.Keyword()
	if planType == "" || planType == None {
		return engine.Plan{}
	}
	targets := written.Targets
	if len(targets) == 0 && written.Target != "" {
		targets = []Word{written.Target}
	}
	plan := engine.Plan{Type: engine.PlanType(planType)}
	for _, target := range targets[:min(len(targets), mostPlanTargets)] {
		plan.Targets = append(plan.Targets, engine.Target(target.Name()))
	}
	return plan
}
