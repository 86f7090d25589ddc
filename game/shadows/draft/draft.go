// Package draft is a human's decision in the pursuit, while it is being made. A view and the human's choices go in,
// and a decision comes out. It offers what the view's options allow, and nothing else.
package draft

import (
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
)

// Draft is the decision for one turn.
type Draft struct {
	View *shadows.View
	// Choice is nil unless the human is deciding now. Only then may the draft be changed.
	Choice *shadows.Choice

	Action engine.Action
	// Pact is the step that the human has chosen, if any.
	Pact shadows.PactMove
	// Aiming is the action, other than a move, that is waiting for its target.
	Aiming engine.ActionType
	// Ordering is the teammate who is waiting to be sent to a place.
	Ordering engine.SeatID
	// Reporting is true while a report is waiting for its quotation.
	Reporting bool
	// Hovered is the target under the pointer, whose walk is previewed.
	Hovered engine.Target

	district *district.District
	rules    shadows.Rules

	// order goes out only with its very words.
	order      engine.Signal
	orderWords string

	hovered, planned knownRoute
}

// New begins with waiting, which keeps to the route.
func New(d *district.District, rules shadows.Rules, view *shadows.View) *Draft {
	return &Draft{View: view, Choice: view.Choice, Action: engine.Action{Type: engine.Wait}, district: d, rules: rules}
}

// Open reports whether the human is deciding now.
func (d *Draft) Open() bool { return d.Choice != nil }

// Close forgets all that was chosen, once it has been handed in or the human has left the seat.
func (d *Draft) Close() { *d = Draft{View: d.View, district: d.district, rules: d.rules} }

// Me is the human's character.
func (d *Draft) Me() *shadows.Figure { return d.View.Figure(d.View.Viewer) }

// Decision is the draft as it stands, with what the human has typed.
func (d *Draft) Decision(message, diary string) engine.Decision {
	decision := engine.Decision{Action: d.Action, Message: message, Diary: diary, Details: d.pactMove().Encode()}
	if message == d.orderWords {
		decision.Signal = d.order
	}
	if decision.Signal == (engine.Signal{}) && d.setsOutForSeal() {
		// The claim keeps a bot from fetching the same seal.
		decision.Signal = engine.Signal{Kind: shadows.Claimed, Target: d.Action.Target}
		decision.Message = strings.TrimSpace(message)
		if decision.Message == "" {
			decision.Message = locale.Fill("plan.claim", locale.Args{Place: d.placeName(d.Action.Target)})
		}
	}
	return decision
}

func (d *Draft) setsOutForSeal() bool {
	if d.Action.Type != shadows.Move || d.View.Team != shadows.Shadows {
		return false
	}
	for _, seal := range d.View.Seals {
		if seal.State == shadows.AtSite && engine.Target(seal.Site) == d.Action.Target {
			return true
		}
	}
	return false
}

func (d *Draft) placeName(target engine.Target) string { return story.PlaceName(d.district, target) }

// Describe words the plan, or the walk under the pointer, as a headline and a detail.
func (d *Draft) Describe() (headline, detail string) {
	if d.Ordering != "" {
		return locale.Fill("plan.aim_order", locale.Args{Who: d.View.Figure(d.Ordering).Name}), locale.Text("plan.aim_cancel")
	}
	if d.Aiming != "" {
		return locale.Name("plan", "aim_"+d.Aiming), locale.Text("plan.aim_cancel")
	}
	walk := d.Walk()
	action := d.Action
	if d.Hovered != "" {
		action = walk
	}
	id := locale.Of("plan", action.Type)
	target := action.Target
	switch {
	case walk != d.PlannedWalk():
		id = "plan.click"
	case shadows.Sprints(action):
		id = "plan.sprint"
	case action.Type == engine.Wait && walk.Target != "":
		id = "plan.keep_going"
		target = walk.Target
	}
	headline = locale.Fill(id, locale.Args{Place: d.placeName(target)})

	switch {
	case walk.Target != "":
		route := d.Preview()
		arrival := d.View.Played + route.Turns
		return headline, locale.Fill("plan.route", locale.Args{Last: route.Length.Metres(), Count: route.Turns, Turn: arrival})
	case action.Type == engine.Wait:
		return headline, locale.Text("plan.choose")
	}
	return headline, locale.Text("plan.enter")
}
