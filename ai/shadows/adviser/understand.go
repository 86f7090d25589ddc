package adviser

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// sprintVerb is no action, but a model that writes it can only mean a move that sprints.
const sprintVerb engine.ActionType = "sprint"

// writtenWalk is what the second revision reads beside [writtenDetails].
type writtenWalk struct {
	Toward, Towards, To, Plaque agent.Word
	// Search counts only if it is true. Of any other shape it is left out.
	Search json.RawMessage
}

// looseDetails is an action's details before [secondAdviser.Understand] has put each where it belongs.
type looseDetails struct {
	shadows.ActionDetails
	// Object is a target that was written under another key.
	Object engine.Target `json:"object,omitempty"`
	Search bool          `json:"search,omitempty"`
}

var errTwoValues = errors.New("a part of the action has two values")

// ReadDetails finds a sprint, a search, a new target for the walk, a plaque, a query, a report and a pact.
func (SecondPrompts) ReadDetails(extras agent.Extras) (action, decision engine.Details, err error) {
	details, pact, err := readDetails(extras)
	if err != nil {
		return "", "", err
	}
	inside, beside, err := agent.DecodeExtras[writtenWalk](extras)
	if err != nil {
		return "", "", err
	}
	toward, oneToward := onlyWord(inside.Toward, inside.Towards, beside.Toward, beside.Towards)
	// Beside the action, "to" may be whom the message is for.
	object, oneObject := onlyWord(inside.To, inside.Plaque, beside.Plaque)
	if !oneToward || !oneObject {
		return "", "", errTwoValues
	}
	details.Toward = toward
	search := agent.Optional[bool](inside.Search) || agent.Optional[bool](beside.Search)
	loose := looseDetails{ActionDetails: details, Object: object, Search: search}
	if loose != (looseDetails{}) {
		action = engine.EncodeDetails(loose)
	}
	return action, pact.Encode(), nil
}

// onlyWord is false if two of the words are given and differ.
func onlyWord(words ...agent.Word) (engine.Target, bool) {
	var targets []engine.Target
	for _, word := range words {
		if word.Keyword() != agent.None {
			targets = append(targets, engine.Target(strings.TrimSpace(word.Name())))
		}
	}
	return onlyTarget(targets...)
}

func onlyTarget(targets ...engine.Target) (engine.Target, bool) {
	first := cmp.Or(targets...)
	differs := func(other engine.Target) bool { return other != "" && other != first }
	return first, !slices.ContainsFunc(targets, differs)
}

// Understand puts ids where a reply has names, and each part of the action where the rules expect it. An action
// that asks for two things which exclude each other is unreadable.
func (a secondAdviser) Understand(decision engine.Decision) engine.Decision {
	if decision.Unusable != "" {
		return decision
	}
	decision = a.firstAdviser.Understand(decision)
	action, isPlain := a.understandAction(decision.Action)
	if !isPlain {
		return engine.Decision{Unusable: engine.Unreadable}
	}
	decision.Action = action
	for i, target := range decision.Thought.Plan.Targets {
		decision.Thought.Plan.Targets[i] = a.idOf(target)
	}
	return decision
}

// idOf takes the name of a person, a place or a spot. A node that is a place gets the place's id.
func (a secondAdviser) idOf(written engine.Target) engine.Target {
	if node, isSpot := a.nodeOfSpot(written); isSpot {
		return shadows.TargetAt(node)
	}
	node, isNode := a.District.Junction(string(written))
	if place, isPlace := a.District.PlaceAt(district.At(node)); isNode && isPlace {
		return engine.Target(place.ID)
	}
	return agent.IDOf(a.labels(), written)
}

func (a secondAdviser) understandAction(written engine.Action) (action engine.Action, isPlain bool) {
	loose := engine.DecodeDetails[looseDetails](written.Details)
	details := loose.ActionDetails
	details.Toward = a.idOf(details.Toward)
	verb := written.Type
	if verb == shadows.Research && a.Rules.QuickResearch {
		plaque, isPlain := a.plaqueMeant(written.Target, loose.Object, details.Source)
		return engine.Action{Type: verb, Target: plaque}, isPlain
	}
	target, isPlain := onlyTarget(a.idOf(written.Target), a.idOf(loose.Object))
	if !isPlain {
		return engine.Action{}, false
	}
	if verb == sprintVerb {
		verb = shadows.Move
		details.Sprint = true
		target = cmp.Or(target, details.Toward, a.You.Target)
	}
	if loose.Search && (verb == shadows.Move || verb == engine.Wait) && a.Rules.Has(shadows.SearchFor) {
		verb = shadows.SearchFor
	}
	switch verb {
	case shadows.SearchFor:
		details.Toward, isPlain = onlyTarget(target, details.Toward)
		isPlain = isPlain && !details.Sprint
		target = ""
	case shadows.Move:
		target = cmp.Or(target, details.Toward)
		details.Toward = ""
	case shadows.Hide, shadows.Pass, shadows.Climb:
		target = cmp.Or(a.asNodeFor(verb, target), a.onlyTargetOf(verb))
	}
	return engine.Action{Type: verb, Target: target, Details: details.Encode()}, isPlain
}

// asNodeFor turns a place into its node for a climb, which the rules aim only at nodes.
func (a secondAdviser) asNodeFor(verb engine.ActionType, target engine.Target) engine.Target {
	if place, isPlace := a.District.Place(district.PlaceID(target)); isPlace && verb == shadows.Climb {
		return shadows.TargetAt(place.Node)
	}
	return target
}

// onlyTargetOf is empty unless just one action of a type is legal.
func (a secondAdviser) onlyTargetOf(verb engine.ActionType) engine.Target {
	if targets := agent.TargetsOf(verb, a.observation.Legal); len(targets) == 1 {
		return targets[0]
	}
	return ""
}

var numberedPlaque = regexp.MustCompile(`(?i)^(?:plaque|deska)?[\s_#-]*(?:no\.?\s*)?([1-9])$`)

// plaqueMeant takes a plaque's id, number or title, under any of several keys. The memorial itself names none.
func (a secondAdviser) plaqueMeant(written ...engine.Target) (plaque engine.Target, isPlain bool) {
	var labels []agent.Label
	for _, shown := range a.Plaques {
		labels = append(labels, agent.Label{Name: shown.Title, ID: string(shown.Source)})
	}
	var meant []engine.Target
	for _, words := range written {
		if a.You.Where != nil && a.idOf(words) == engine.Target(a.You.Where.At) {
			continue
		}
		if number := numberedPlaque.FindStringSubmatch(string(words)); number != nil {
			if i := int(number[1][0] - '1'); i < len(a.Plaques) {
				words = a.Plaques[i].Source
			}
		}
		meant = append(meant, agent.IDOf(labels, words))
	}
	return onlyTarget(meant...)
}
