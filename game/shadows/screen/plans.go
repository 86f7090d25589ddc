package screen

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/shadows/draft"
	"stiny/game/shadows/streets"
)

// planKinds has the actions that the scene draws in a way of their own.
var planKinds = map[engine.ActionType]streets.PlanKind{
	shadows.SearchFor: streets.Search,
	shadows.Hide:      streets.Hide,
	shadows.Climb:     streets.Climb,
	shadows.Pass:      streets.Pass,
}

// planning is what the scene shows of the drafts. It is nil while the human is not deciding.
func (s *matchScreen) planning() *streets.Planning {
	if !s.team.Open() {
		return nil
	}
	planning := &streets.Planning{Selected: s.draft.View.Viewer, Offers: s.offers()}
	for _, d := range s.team.Drafts {
		if d.Open() {
			planning.Plans = append(planning.Plans, s.planOf(d))
		}
	}
	if tried := s.draft.Intended(); tried != s.draft {
		planning.Tried = new(s.planOf(tried))
	}
	return planning
}

func (s *matchScreen) planOf(d *draft.Draft) streets.Plan {
	route := d.Planned()
	plan := streets.Plan{Seat: d.View.Viewer, Kind: planKinds[d.Action.Type], Route: route.Route, Reach: route.Reach}
	switch {
	case shadows.Sprints(d.Action):
		plan.Kind = streets.Sprint
	case plan.Kind == streets.Climb:
		plan.Route = district.Path{*d.Me().Location, s.locationOf(d.Action.Target)}
	case plan.Kind == streets.Pass:
		plan.Receiver = engine.SeatID(d.Action.Target)
	case d.Action.Type == shadows.Diversion:
		plan.Diverted = engine.SeatID(d.Action.Target)
	}
	return plan
}

// offers lists the hideouts or landings that are being chosen among. A teammate who could catch a seal is marked
// before a pass is picked, so that the chance is noticed.
func (s *matchScreen) offers() []streets.Offer {
	d := s.draft
	var offers []streets.Offer
	verb, spots := d.Spots()
	for _, spot := range spots {
		lit := spot == d.Hovered || spot == d.Action.Target
		offers = append(offers, streets.Offer{Kind: planKinds[verb], At: s.locationOf(spot), Lit: lit})
	}
	for _, receiver := range d.Targets(shadows.Pass) {
		at := d.View.Figure(engine.SeatID(receiver)).Location
		offers = append(offers, streets.Offer{Kind: streets.Pass, At: *at, Lit: receiver == d.Hovered})
	}
	return offers
}

// locationOf takes a hideout or a landing.
func (s *matchScreen) locationOf(spot engine.Target) district.Location {
	node, _ := s.match.District.Junction(string(spot))
	return s.match.District.LocationOf(district.At(node))
}
