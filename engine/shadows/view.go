package shadows

import (
	"maps"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// View is all that a screen is given: the turn just played and the state after
// it, filtered for one viewer. Later turns do not change it.
type View struct {
	engine.Standpoint
	Figures []Figure
	Seals   []Seal
	Closure *Closure
	Catches int
	// Caches lists those in play. Inspected is what a detective knows of them.
	Caches    []district.PlaceID
	Inspected map[district.PlaceID]Inspection
	Clues     []AgedClue
	// Pacts are those of the viewer's team, or of both.
	Pacts []Pact
	// Choice is nil unless the viewer is to decide the next turn.
	Choice *Choice
}

// Figure is one character as the viewer knows it.
type Figure struct {
	engine.Seat
	// Track has an entry for each tick of the turn just played: nil where the
	// viewer did not know the character's position.
	Track [Ticks + 1]*district.Point
	// Point is nil unless the viewer knows where the character is now.
	Point *district.Point
	// LastSeen is set for an opponent who was seen and is out of sight.
	LastSeen *Sighting
	Carrying bool
	Target   engine.Target
	// Noticed is true of a detective whom the Shadows are being shown.
	Noticed bool
	Route   []district.Point
	// Custody has no exit in a detective's view.
	Custody *Custody
}

// Choice is what the viewer needs in order to decide.
type Choice struct {
	Position  district.Position
	Tokens    int
	Options   []Option
	Results   []Result
	Sightings map[engine.SeatID]Sighting
}

// Figure returns a seat's figure. The seat must be in the cast.
func (v *View) Figure(seat engine.SeatID) *Figure {
	return &v.Figures[slices.IndexFunc(v.Figures, func(f Figure) bool { return f.ID == seat })]
}

// View filters the match for a seat, or for the [engine.Spectator].
func (g *Game) View(viewer engine.SeatID) *View {
	v := &View{
		Standpoint: engine.Standpoint{Viewer: viewer, Played: g.State.Played, Outcome: g.State.Outcome},
		Closure:    g.State.Closure, Catches: g.State.Catches, Caches: g.caches, Clues: g.recentClues(),
	}
	watcher := slices.IndexFunc(g.State.Characters, func(c Character) bool { return c.ID == viewer })
	for i, c := range g.State.Characters {
		if viewer == engine.Spectator || c.Team == g.State.Characters[watcher].Team {
			v.Figures = append(v.Figures, g.openFigure(i))
		} else {
			v.Figures = append(v.Figures, g.glimpsedFigure(i, watcher))
		}
	}
	if viewer == engine.Spectator {
		v.Seals, v.Memories, v.Pacts = slices.Clone(g.State.Seals), engine.Everything(g.Events()), append(g.pactsOf(Detectives), g.pactsOf(Shadows)...)
		return v
	}
	c := g.Character(viewer)
	v.Team, v.Pacts = c.Team, g.pactsOf(c.Team)
	v.Seals, v.Inspected, v.Memories = g.sealsKnownTo(c.Team), g.inspectedBy(c.Team), g.Log.Memories(viewer)
	if c.free() && v.Outcome == nil {
		v.Choice = &Choice{Position: c.Position, Tokens: c.Tokens, Options: g.options(c), Sightings: maps.Clone(c.Sightings)}
		if c.Research != nil {
			v.Choice.Results = c.Research.Results
		}
	}
	return v
}

func (g *Game) openFigure(i int) Figure {
	c := &g.State.Characters[i]
	f := Figure{Seat: c.Seat, Carrying: g.isCarrying(c), Target: c.Target, Custody: c.Custody, Noticed: c.Noticed}
	for tick, step := range g.Tracks[i] {
		f.Track[tick] = new(step.Point)
	}
	if c.free() {
		f.Point = new(g.pointOf(c))
	}
	if c.Target != "" {
		f.Route = g.District.Route(c.Position, c.Goal, district.Unreachable)
	}
	return f
}

// glimpsedFigure builds an opponent from the watcher's own sightings.
func (g *Game) glimpsedFigure(i, watcher int) Figure {
	c := &g.State.Characters[i]
	f := Figure{Seat: c.Seat, Noticed: c.Noticed}
	for tick, step := range g.Tracks[i] {
		if step.Watchers.Has(watcher) {
			f.Track[tick] = new(step.Point)
		}
	}
	if !c.free() {
		f.Custody = &Custody{Release: c.Custody.Release}
	}
	switch s, seen := g.State.Characters[watcher].Sightings[c.ID]; {
	case s.InSight:
		f.Point, f.Carrying = &s.Point, s.Carrying
	case seen:
		f.LastSeen = &s
	}
	return f
}
