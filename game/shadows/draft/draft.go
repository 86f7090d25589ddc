// Package draft is a human's decisions in the pursuit, while they are being made. Views and the human's choices go in,
// and decisions come out. It offers what the views' options allow, and nothing else.
//
// A [Draft] is one character's turn. A [Team] has one for each character that the human plays, and says whether
// the turn needs them at all.
package draft

import (
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/game/locale"
	"stiny/game/story"
)

// Draft is one character's decision for one turn.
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
	// Reporting is true while a report is waiting for its quotation, and Reading while a memorial's plaques are shown.
	Reporting, Reading bool
	// Hovered is the target under the pointer, whose walk is previewed.
	Hovered engine.Target

	district *district.District
	rules    shadows.Rules

	// touched is true once the human has chosen anything for this turn.
	touched bool
	// destination is where the human has chosen to walk in this turn. It outlasts a change of action.
	destination engine.Target
	// sprinting may be switched on before there is anywhere to sprint to.
	sprinting bool
	// catchesSeal is true if another of the human's characters passes one to this one.
	catchesSeal bool
	// diverted are the detectives whom the human's characters hold up in this turn.
	diverted []engine.SeatID
	// searched is true of a closed draft that was handed in as a search.
	searched bool

	// order goes out only with its very words.
	order      engine.Signal
	orderWords string

	cache *cache
}

// cache has what follows from the view alone. A draft shares it with its copies.
type cache struct {
	routes   map[routeKey]*shadows.Preview
	forecast *forecast.Forecast
}

// New begins with waiting, which keeps to the route.
func New(d *district.District, rules shadows.Rules, view *shadows.View) *Draft {
	return &Draft{
		View:     view,
		Choice:   view.Choice,
		Action:   engine.Action{Type: engine.Wait},
		district: d,
		rules:    rules,
		cache:    &cache{routes: map[routeKey]*shadows.Preview{}},
	}
}

// Open reports whether the human is deciding now.
func (d *Draft) Open() bool { return d.Choice != nil }

// Close forgets all that was chosen, once it has been handed in or the human has left the seat.
func (d *Draft) Close() {
	*d = Draft{View: d.View, district: d.district, rules: d.rules, cache: d.cache, searched: d.Action.Type == shadows.SearchFor}
}

// Me is the draft's character.
func (d *Draft) Me() *shadows.Figure { return d.View.Figure(d.View.Viewer) }

// Forecast is that of the character's knowledge. It is nil in a view of everything.
func (d *Draft) Forecast() *forecast.Forecast {
	if d.cache.forecast == nil && d.View.Situation != nil {
		d.cache.forecast = new(forecast.Of(d.View.Situation, d.View.Memories))
	}
	return d.cache.forecast
}

// Touched reports whether the human has chosen anything for this turn.
func (d *Draft) Touched() bool { return d.touched }

// NeedsOrder is true of a character who would stand idle in the street without having been told to.
func (d *Draft) NeedsOrder() bool {
	return d.Open() && !d.touched && d.Me().Target == "" && !d.Me().Hidden
}

// Decision is the draft as it stands, with what the human has typed.
func (d *Draft) Decision(message, diary string) engine.Decision {
	decision := engine.Decision{Action: d.Action, Message: message, Diary: diary, Details: d.pactMove().Encode()}
	if message == d.orderWords {
		decision.Signal = d.order
	}
	if decision.Signal == (engine.Signal{}) && d.setsOutForSeal() {
		// The claim keeps a bot from fetching the same seal.
		decision.Signal = engine.Signal{Kind: shadows.Claimed, Target: d.destination}
		decision.Message = strings.TrimSpace(message)
		if decision.Message == "" {
			decision.Message = locale.Fill("plan.claim", locale.Args{Place: d.placeName(d.destination)})
		}
	}
	return decision
}

func (d *Draft) setsOutForSeal() bool {
	return d.View.Team == shadows.Shadows && d.Heading() == d.destination && d.hasSeal(d.destination)
}

// hasSeal reports whether a seal is known to lie at a target.
func (d *Draft) hasSeal(target engine.Target) bool {
	for _, seal := range d.View.Seals {
		if seal.State == shadows.AtSite && target != "" && engine.Target(seal.Site) == target {
			return true
		}
	}
	return false
}

func (d *Draft) placeName(target engine.Target) string { return story.PlaceName(d.district, target) }
