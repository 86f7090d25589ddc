package agent

import (
	"slices"

	"stiny/ai/llm"
	"stiny/engine"
)

// verbatim is the [Interpreter] of an adviser that uses the engine's own words.
type verbatim struct {
	fields map[engine.ActionType][]engine.Field
}

func (verbatim) NameOf(target engine.Target) engine.Target { return target }

func (v verbatim) ActionFields(verb engine.ActionType) []llm.Property {
	var fields []llm.Property
	for _, detail := range v.fields[verb] {
		fields = append(fields, DetailField(detail))
	}
	return fields
}

func interpreterOf(adviser Adviser, observation engine.Observation) Interpreter {
	if interpreter, is := adviser.(Interpreter); is {
		return interpreter
	}
	return verbatim{fields: observation.Fields}
}

// namedActions leaves out an action whose new name is that of an earlier one.
func namedActions(interpreter Interpreter, actions []engine.Action) []engine.Action {
	named := actions[:0:0]
	for _, action := range actions {
		original := action.Target
		action.Target = interpreter.NameOf(original)
		if action.Target == original || !slices.Contains(named, action) {
			named = append(named, action)
		}
	}
	return named
}

// namedBy returns a copy, since the record keeps the engine's words.
func (o occasion) namedBy(interpreter Interpreter) occasion {
	if o.PlanStop != nil {
		stop := *o.PlanStop
		stop.Plan.Targets = slices.Clone(stop.Plan.Targets)
		for i, target := range stop.Plan.Targets {
			stop.Plan.Targets[i] = interpreter.NameOf(target)
		}
		o.PlanStop = &stop
	}
	if o.Doubt != nil {
		doubt := *o.Doubt
		doubt.Action.Target = interpreter.NameOf(doubt.Action.Target)
		o.Doubt = &doubt
	}
	return o
}
