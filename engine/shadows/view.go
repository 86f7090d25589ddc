package shadows

import (
	"maps"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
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
	// Witnesses has when each was asked only in a view that has the detectives' knowledge.
	Witnesses []Witness
	// Footsteps is what the viewer's team hears now and cannot place.
	Footsteps []FootstepsHeard
	Hideouts  []district.Hideout
	// Situation is what the viewer's forecast is made from. It is nil in a view of everything.
	Situation *Situation
	// Choice is nil unless the viewer is to decide the next turn.
	Choice *Choice
}

// Figure is one character as the viewer knows it.
type Figure struct {
	engine.Seat
	Powers
	// Track has an entry for each tick of the turn just played: nil where the
	// viewer did not know the character's position.
	Track [street.Ticks + 1]*street.Spot
	// Location is nil unless the viewer knows where the character is now.
	Location *district.Location
	// LastSeen is set for an opponent who was seen and is out of sight.
	LastSeen *Sighting
	Carrying bool
	Target   engine.Target
	// Noticed is true of a detective whom the Shadows are being shown.
	Noticed bool
	// Hidden, Silent, MarkedUntil and Climbed are known to the own team. Climbed is true if the track leads across a block.
	Hidden, Silent bool
	MarkedUntil    int
	Climbed        bool
	Route          district.Path
	// Custody has no exit in a detective's view.
	Custody *Custody
}

// setSpot lets the ticks in which a character stands share one spot, since a replay keeps the views of all its turns.
func (f *Figure) setSpot(tick int, spot street.Spot) {
	if tick > 0 && f.Track[tick-1] != nil && *f.Track[tick-1] == spot {
		f.Track[tick] = f.Track[tick-1]
		return
	}
	f.Track[tick] = new(spot)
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
	i := slices.IndexFunc(v.Figures, func(figure Figure) bool { return figure.ID == seat })
	return &v.Figures[i]
}

// View filters the match for a seat, or for the [engine.Spectator].
func (g *Game) View(viewer engine.SeatID) *View {
	view := &View{
		Standpoint: engine.Standpoint{Viewer: viewer, Played: g.State.Played, Outcome: g.State.Outcome},
		Figures:    make([]Figure, 0, len(g.State.Characters)),
		Closure:    g.State.Closure,
		Catches:    g.State.Catches,
		Caches:     g.caches,
		Clues:      g.recentClues(),
		Hideouts:   g.hideouts,
	}
	if viewer == engine.Spectator {
		g.addEverything(view)
	} else {
		g.addKnowledgeOf(g.Character(viewer), view)
	}
	return view
}

func (g *Game) addEverything(view *View) {
	for i := range g.State.Characters {
		view.Figures = append(view.Figures, g.openFigure(i))
	}
	view.Seals = slices.Clone(g.State.Seals)
	view.Witnesses = g.witnessesKnownTo(Detectives)
	view.Memories = g.Log.Everything()
	view.Pacts = append(g.pactsOf(Detectives), g.pactsOf(Shadows)...)
}

func (g *Game) addKnowledgeOf(viewer *Character, view *View) {
	for i, c := range g.State.Characters {
		if c.Team == viewer.Team {
			view.Figures = append(view.Figures, g.openFigure(i))
		} else {
			view.Figures = append(view.Figures, g.glimpsedFigure(i, viewer))
		}
	}
	view.Team = viewer.Team
	view.Situation = new(g.situation(viewer))
	view.Witnesses = view.Situation.Witnesses
	view.Footsteps = view.Situation.Footsteps
	view.Seals = g.sealsKnownTo(viewer.Team)
	view.Inspected = g.inspectedBy(viewer.Team)
	view.Memories = g.Log.Memories(viewer.ID)
	view.Pacts = g.pactsOf(viewer.Team)
	if viewer.free() && view.Outcome == nil {
		view.Choice = g.choiceOf(viewer)
	}
}

func (g *Game) choiceOf(c *Character) *Choice {
	choice := &Choice{Position: c.Position, Tokens: c.Tokens, Options: g.options(c), Sightings: maps.Clone(c.Sightings)}
	if c.Research != nil {
		choice.Results = c.Research.Results
	}
	return choice
}

// openFigure shows all of the character with an index.
func (g *Game) openFigure(index int) Figure {
	c := &g.State.Characters[index]
	figure := Figure{Seat: c.Seat, Carrying: g.isCarrying(c), Target: c.Target, Custody: c.Custody, Noticed: c.Noticed}
	figure.Powers = g.powersOf(c)
	figure.Hidden = c.Hidden
	figure.Silent = g.isSilent(c)
	figure.Climbed = c.ClimbTurn > 0 && c.ClimbTurn == g.State.Played
	if c.MarkedUntil >= g.Turn() {
		figure.MarkedUntil = c.MarkedUntil
	}
	for tick, step := range g.Tracks[index] {
		figure.setSpot(tick, step.Spot)
	}
	if c.free() {
		figure.Location = new(g.District.LocationOf(c.Position))
	}
	if c.Target != "" {
		figure.Route = g.District.PathTo(c.Position, c.Goal, district.Unreachable)
	}
	return figure
}

// glimpsedFigure builds the opponent with an index from the viewer's own sightings.
func (g *Game) glimpsedFigure(index int, viewer *Character) Figure {
	c := &g.State.Characters[index]
	figure := Figure{Seat: c.Seat, Powers: g.powersOf(c), Noticed: c.Noticed}
	viewerIndex := g.indexOf(viewer.ID)
	for tick, step := range g.Tracks[index] {
		if step.Watchers.Has(viewerIndex) {
			figure.setSpot(tick, step.Spot)
		}
	}
	if !c.free() {
		figure.Custody = &Custody{Release: c.Custody.Release}
	}
	sighting, seen := viewer.Sightings[c.ID]
	if sighting.InSight {
		figure.Location = new(sighting.Location())
		figure.Carrying = sighting.Carrying
	} else if seen {
		figure.LastSeen = &sighting
	}
	return figure
}
