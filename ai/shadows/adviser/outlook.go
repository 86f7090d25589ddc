package adviser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// oldestUsefulTrace is in turns. By an older one an opponent can be almost anywhere, and every route could be met.
const oldestUsefulTrace = 2

const anyArea = "any"

// outlook is an adviser with its forecast.
type outlook struct {
	secondAdviser
	all forecast.Forecast
	// fresh has only the opponents who have left a useful trace.
	fresh forecast.Forecast
	// common has the warnings that are said once, while the routes are being worded.
	common []commonWarning
	// shortWarnings leaves out where on a route a meeting in this turn can be, since nobody can stop part of the way.
	shortWarnings bool
}

func (a secondAdviser) outlook() outlook {
	o := outlook{secondAdviser: a, all: forecast.Of(&a.Situation, a.observation.Memories)}
	o.fresh = o.all
	o.fresh.Opponents = slices.DeleteFunc(slices.Clone(o.all.Opponents), func(opponent forecast.Opponent) bool {
		latest, known := opponent.Latest()
		// Research puts someone at every memorial at once, which would have them first to every cache.
		return !known || latest.Age > oldestUsefulTrace || latest.Source == forecast.Research
	})
	return o
}

// forecast states where the opponents and the thieves can be, and who is first to the places that matter.
func (o outlook) forecast() agent.Fields {
	fields := struct {
		Areas     map[engine.SeatID]string    `json:"opponents_can_be_in_areas,omitempty"`
		Untracked map[engine.SeatID]string    `json:"unplaced_detectives,omitempty"`
		Thefts    []theft                     `json:"thefts,omitempty"`
		Races     map[district.PlaceID]string `json:"turns_to_reach,omitempty"`
		Watched   map[district.PlaceID]string `json:"seals_about_to_move,omitempty"`
	}{Areas: map[engine.SeatID]string{}, Untracked: o.untracked(), Races: map[district.PlaceID]string{}, Watched: o.watchedSeals()}
	for _, opponent := range o.all.Opponents {
		switch {
		case opponent.Release > 0:
			continue
		case len(opponent.Traces) == 0:
			fields.Areas[opponent.ID] = anyArea
		default:
			fields.Areas[opponent.ID] = o.areasOf(opponent)
		}
	}
	for _, stolen := range o.all.Thefts {
		fields.Thefts = append(fields.Thefts, o.theft(stolen))
	}
	for _, place := range o.Places {
		if o.matters(place) {
			fields.Races[place.ID] = clauses(o.race(place.Node), o.wordWork(place))
		}
	}
	return agent.FieldsOf(fields)
}

// untracked tells a Shadow how near each detective can be whose trace is too old or too vague for a warning on every route.
func (o outlook) untracked() map[engine.SeatID]string {
	if o.You.Team != shadows.Shadows || o.You.Where == nil {
		return nil
	}
	lines := map[engine.SeatID]string{}
	for _, detective := range o.all.Opponents {
		switch gap := detective.Gap(o.You.Position.To); {
		case isJustPlaced(detective):
			continue
		case len(detective.Traces) == 0 || gap <= o.Rules.Walk:
			lines[detective.ID] = "can be close, whatever the routes say"
		default:
			lines[detective.ID] = fmt.Sprintf("%d m away or more", gap.Metres())
		}
	}
	return lines
}

// matters is true of the caches that may hold a seal, and of the exits while one is carried. A Shadow with
// a seal has no use for caches, nor has a detective while there is a thief to stop.
func (o outlook) matters(place shadows.Destination) bool {
	isCarried := func(seal shadows.Seal) bool { return seal.State == shadows.Carried }
	anyCarried := slices.ContainsFunc(o.Seals, isCarried)
	if slices.Contains(place.Roles, district.Exit) {
		return anyCarried
	}
	if o.You.Team == shadows.Shadows || !o.Rules.HiddenSeals {
		liesThere := func(seal shadows.Seal) bool { return seal.State == shadows.AtSite && seal.Site == place.ID }
		return o.You.Carrying == nil && slices.ContainsFunc(o.Seals, liesThere)
	}
	inspection, isInspected := o.Caches[place.ID]
	return inspection.Seal || !isInspected && !anyCarried && slices.Contains(place.Roles, district.Cache)
}

// areasOf lists the areas that any of some opponents can be in now, and those that this turn adds.
func (o outlook) areasOf(opponents ...forecast.Opponent) string {
	d := o.District
	spread := o.all.SpreadOf(opponents...)
	reaches := map[district.PlaceID]forecast.Reach{}
	for node, reach := range spread {
		if reach != forecast.OutOfReach {
			area := d.AreaOf(d.Nodes[node])
			reaches[area] = max(reaches[area], reach)
		}
	}
	// Someone who is placed between two nodes is on neither.
	for _, opponent := range opponents {
		if latest, _ := opponent.Latest(); isJustPlaced(opponent) {
			reaches[d.AreaOf(d.Nodes[latest.Origins[0].Node])] = forecast.Now
		}
	}
	var now, later []string
	for _, place := range o.Places {
		switch reach := reaches[place.ID]; {
		case reach == forecast.Now:
			now = append(now, string(place.ID))
		case reach != forecast.OutOfReach:
			later = append(later, string(place.ID))
		}
	}
	switch {
	case len(now) == len(o.Places) || now == nil && later == nil:
		return anyArea
	case later == nil:
		return "now and after this turn: " + joined(now)
	case now == nil:
		return "after this turn: " + joined(later)
	case len(now)+len(later) == len(o.Places):
		return "now: " + joined(now) + "; after this turn: any"
	}
	return "now: " + joined(now) + "; after this turn also: " + joined(later)
}

type theft struct {
	Seal     shadows.SealID  `json:"seal"`
	Spot     engine.Target   `json:"last_known_at"`
	Age      int             `json:"age_turns"`
	Suspects []engine.SeatID `json:"suspects,omitempty"`
	Areas    string          `json:"thief_can_be_in_areas"`
}

func (o outlook) theft(stolen forecast.Theft) theft {
	t := theft{Seal: stolen.Seal, Spot: o.spot(stolen.Last.Origins[0].Node), Age: stolen.Last.Age, Areas: o.areasOf(stolen.Suspects...)}
	for _, suspect := range stolen.Suspects {
		t.Suspects = append(t.Suspects, suspect.ID)
	}
	return t
}

// race lists the team and its soonest rivals in the order in which they can be at a node.
func (o outlook) race(node district.NodeID) string {
	arrivals := slices.DeleteFunc(o.all.Race(node), func(arrival forecast.Arrival) bool { return arrival.Opponent })
	arrivals = append(arrivals, o.rivalsFor(node)...)
	slices.SortStableFunc(arrivals, compareArrivals)
	var parts []string
	for _, arrival := range arrivals {
		parts = append(parts, o.wordArrival(arrival, node))
	}
	return clauses(append(parts, o.wordUnplacedRivals(node))...)
}

// wordUnplacedRivals names for a Shadow the detectives whose old traces let them be at a node before it.
func (o outlook) wordUnplacedRivals(node district.NodeID) string {
	if o.You.Team != shadows.Shadows {
		return ""
	}
	ownTurns := o.Rules.TurnsToWalk(o.District.Walk(o.You.Position, node), o.You.Gait())
	var rivals []string
	for _, detective := range o.all.Opponents {
		arrival, known := detective.ArrivalAt(node)
		if o.fresh.Opponent(detective.ID) == nil && (!known || arrival.Turns <= ownTurns+1) {
			rivals = append(rivals, string(detective.ID))
		}
	}
	if rivals == nil {
		return ""
	}
	return "maybe first: " + joined(rivals)
}

func compareArrivals(a, b forecast.Arrival) int {
	return cmp.Or(cmp.Compare(a.Turns, b.Turns), cmp.Compare(a.Walk, b.Walk))
}

// rivalsFor is each thief for an exit, and otherwise the soonest opponent. Where a trace does not say
// whose it is, the arrival has other words in place of an id.
func (o outlook) rivalsFor(node district.NodeID) []forecast.Arrival {
	var rivals []forecast.Arrival
	if place, _ := o.District.PlaceAt(district.At(node)); place.Is(district.Exit) {
		for _, stolen := range o.all.Thefts {
			if arrival, known := soonest(stolen.Suspects, node); known {
				arrival.Who = engine.SeatID("thief of " + stolen.Seal)
				rivals = append(rivals, arrival)
			}
		}
	}
	arrival, known := soonest(o.fresh.Opponents, node)
	if rivals != nil || !known {
		return rivals
	}
	if latest, _ := o.fresh.Opponent(arrival.Who).Latest(); latest.Source == forecast.Clue {
		arrival.Who = "a Shadow"
	}
	return []forecast.Arrival{arrival}
}

func soonest(opponents []forecast.Opponent, node district.NodeID) (first forecast.Arrival, known bool) {
	for i := range opponents {
		arrival, hasTrace := opponents[i].ArrivalAt(node)
		if hasTrace && (!known || compareArrivals(arrival, first) < 0) {
			first = arrival
			known = true
		}
	}
	return first, known
}

func (o outlook) wordArrival(arrival forecast.Arrival, node district.NodeID) string {
	switch {
	case arrival.Who == o.You.ID:
		return fmt.Sprintf("you %d", arrival.Turns)
	case !arrival.Opponent:
		return fmt.Sprintf("%s %d", arrival.Who, arrival.Turns)
	case arrival.Turns == 0:
		return fmt.Sprintf("%s may be there", arrival.Who)
	}
	words := fmt.Sprintf("%s %d", arrival.Who, arrival.Turns)
	if arrival.DashTurns < arrival.Turns {
		words += fmt.Sprintf(" (sprint %d)", arrival.DashTurns)
	}
	return strings.TrimSpace(words + " " + o.wordPast(o.all.Way(arrival, node)))
}

// hints are the engine's. Where sprints are public the forecast knows better when a thief can be at an exit, since
// it follows marks, witnesses and climbs. Elsewhere it must allow for a sprint in every turn.
func (o outlook) hints() []shadows.Hint {
	hints := o.Hints(o.observation)
	if !o.Rules.PublicTokens {
		return hints
	}
	hints = slices.DeleteFunc(hints, func(hint shadows.Hint) bool { return hint.Action.Type == shadows.CloseExit })
	for _, action := range o.observation.Legal {
		if action.Type != shadows.CloseExit {
			continue
		}
		exit, _ := o.District.Place(district.PlaceID(action.Target))
		for _, stolen := range o.all.Thefts {
			// One who needs so many turns to get there delivers in the turn after the last of them.
			arrival, known := soonest(stolen.Suspects, exit.Node)
			if delay := o.Rules.ClosureTurns + 1 - arrival.Turns; known && arrival.Turns > 0 && delay > 0 {
				hints = append(hints, shadows.Hint{Action: action, Whom: engine.Target(stolen.Seal), At: exit.ID, Turns: delay})
			}
		}
	}
	return hints
}

// joined leaves out the parts that are empty.
func joined(parts []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), ", ")
}
