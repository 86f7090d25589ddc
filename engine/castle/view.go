package castle

import (
	"slices"

	"stiny/engine"
)

// View is all that a screen is given: the round just played and the state after it,
// filtered for one viewer. Later turns do not change it.
type View struct {
	engine.Standpoint
	Hour
	// Finale is true once the fire has been lit.
	Finale bool
	// People has a role or a room only where the viewer knows it.
	People  []Figure
	Pot     int
	Mission *Lock
	Record  Record
	// Choice is nil unless the viewer is to decide the next round.
	Choice *Situation
	// Suspicions and Rumours are for a spectator.
	Suspicions []Reading
	Rumours    []Rumour
}

// Figure is one guest as the viewer knows them.
type Figure struct {
	engine.Seat
	Room Room
	Fate *Fate
}

// Figure returns a seat's figure. The seat must be in the cast.
func (v *View) Figure(seat engine.SeatID) *Figure {
	i := slices.IndexFunc(v.People, func(figure Figure) bool { return figure.ID == seat })
	return &v.People[i]
}

// Cast lists the guests, with their roles as far as the viewer knows them.
func (v *View) Cast() []engine.Seat {
	var seats []engine.Seat
	for _, figure := range v.People {
		seats = append(seats, figure.Seat)
	}
	return seats
}

// View filters the match for a seat, or for the [engine.Spectator].
func (g *Game) View(viewer engine.SeatID) *View {
	if viewer == engine.Spectator {
		return g.spectatorView()
	}
	self := g.Person(viewer)
	view := g.viewWith(func(p *Person) known {
		return known{role: p == self || self.Team == Traitors, room: p.Room == self.Room}
	})
	view.Viewer = viewer
	view.Team = self.Team
	view.Memories = g.Log.Memories(viewer)
	if g.acts(self) {
		view.Choice = new(g.situation(self))
	}
	return view
}

func (g *Game) spectatorView() *View {
	view := g.viewWith(func(*Person) known { return known{role: true, room: true} })
	view.Memories = engine.Everything(g.Events())
	view.Suspicions = g.readings()
	view.Rumours = Rumours(g.Events())
	return view
}

// Blind is for a spectator who wants to guess along. It has what was said and seen in
// every room, but no living role, whisper, clue, diary or conclave.
func (g *Game) Blind() *View {
	view := g.viewWith(func(*Person) known { return known{room: true} })
	view.Team = Faithful
	view.Suspicions = g.readings()
	var withoutPrivateSpeech []engine.Event
	for _, event := range g.Events() {
		open := isInTheOpen(event)
		if open {
			view.Memories = append(view.Memories, event.AsMemory())
		}
		if _, isSpeech := event.Fact.(engine.Said); open || !isSpeech {
			withoutPrivateSpeech = append(withoutPrivateSpeech, event)
		}
	}
	view.Rumours = spokenAloud(Rumours(withoutPrivateSpeech))
	return view
}

// isInTheOpen is true of what is public, and of what anyone in a room could see or hear.
func isInTheOpen(event engine.Event) bool {
	said, _ := event.Fact.(engine.Said)
	return len(event.Audience) == len(Guests) || event.Fact.Source() == engine.Seen || slices.Contains(Rooms, Room(said.Where))
}

// known is what a viewer knows of a guest, beyond what is public.
type known struct {
	role, room bool
}

// viewWith returns what is public, and what a viewer knows of each guest. A role is public once its guest has left or the match is over.
func (g *Game) viewWith(knownOf func(*Person) known) *View {
	state := &g.State
	view := &View{
		Standpoint: engine.Standpoint{Played: state.Played, Outcome: state.Outcome},
		Hour:       state.Hour,
		Finale:     state.Finale,
		Pot:        state.Pot,
		Record:     g.record(),
	}
	if state.Puzzle != nil {
		view.Mission = new(state.Puzzle.Lock)
	}
	for i := range state.People {
		p := &state.People[i]
		figure := Figure{Seat: p.Seat, Room: p.Room, Fate: p.Fate}
		knows := knownOf(p)
		if !knows.role && p.alive() && state.Outcome == nil {
			figure.Team = ""
		}
		if !knows.room {
			figure.Room = ""
		}
		view.People = append(view.People, figure)
	}
	return view
}
