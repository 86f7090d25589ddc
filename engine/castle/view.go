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
	Rules   Rules
	// Pairs, Reports and Called are as in a [Situation].
	Pairs   []Pair
	Reports []Report
	Called  []engine.SeatID
	// Choice is nil unless the viewer is to decide the next round.
	Choice *Situation
	// Suspicions and Rumours are for a spectator.
	Suspicions []Reading
	Rumours    []Rumour
	// Truth and FalseClaims are for a spectator who sees everything, and for everyone once the match is over.
	Truth       []DayTruth
	FalseClaims []FalseClaim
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
	view.FalseClaims = g.falseClaimsIn(g.Events())
	view.Rumours = Rumours(view.FalseClaims)
	view.Truth = TruthOf(g.Events())
	return view
}

// Blind is for a spectator who wants to guess along. It has what was said and seen in
// every room, but no hidden role, whisper, clue, trace, prize, diary or conclave.
func (g *Game) Blind() *View {
	view := g.viewWith(func(*Person) known { return known{room: true} })
	view.Team = Faithful
	view.Suspicions = g.readings()
	var open []engine.Event
	for _, event := range g.Events() {
		if isInTheOpen(event) {
			open = append(open, event)
		}
	}
	view.Memories = engine.Everything(open)
	view.Rumours = Rumours(g.falseClaimsIn(open))
	return view
}

func (g *Game) falseClaimsIn(events []engine.Event) []FalseClaim {
	return FalseClaims(engine.History{Rules: g.Rules, Events: events})
}

// isInTheOpen is true of what is public, and of what anyone in a room could see or hear.
func isInTheOpen(event engine.Event) bool {
	switch fact := event.Fact.(type) {
	case Walked, Whispered, Unanswered, PromiseBroken:
		return true
	case engine.Speech:
		if slices.Contains(Rooms, Room(fact.Message().Where)) {
			return true
		}
	}
	return len(event.Audience) == len(Guests)
}

// known is what a viewer knows of a guest, beyond what is public.
type known struct {
	role, room bool
}

// viewWith returns what is public, and what a viewer knows of each guest. A role is public once it has been revealed or the match is over.
func (g *Game) viewWith(knownOf func(*Person) known) *View {
	state := &g.State
	view := &View{
		Standpoint: engine.Standpoint{Played: state.Played, Outcome: state.Outcome},
		Hour:       state.Hour,
		Finale:     state.Finale,
		Pot:        state.Pot,
		Record:     g.record(),
		Rules:      g.Rules,
		Called:     state.Called,
	}
	if state.Outcome != nil {
		view.Truth = TruthOf(g.Events())
		view.FalseClaims = g.falseClaimsIn(g.Events())
	}
	if state.Puzzle != nil {
		view.Mission = new(state.Puzzle.Lock)
		view.Pairs = g.pairs()
		view.Reports = state.Puzzle.Reports
	}
	for i := range state.People {
		p := &state.People[i]
		figure := Figure{Seat: p.Seat, Room: p.Room, Fate: p.Fate}
		knows := knownOf(p)
		isRevealed := !p.alive() && p.Fate.Role != ""
		if !knows.role && !isRevealed && state.Outcome == nil {
			figure.Team = ""
		}
		if !knows.room {
			figure.Room = ""
		}
		view.People = append(view.People, figure)
	}
	return view
}
