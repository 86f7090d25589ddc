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

// Reading is how much the faithful suspected each guest in a turn, on average.
type Reading struct {
	Turn, Day int
	Scores    map[engine.SeatID]float64
}

// Figure returns a seat's figure. The seat must be in the cast.
func (v *View) Figure(seat engine.SeatID) *Figure {
	return &v.People[slices.IndexFunc(v.People, func(f Figure) bool { return f.ID == seat })]
}

// Cast lists the guests, with their roles as far as the viewer knows them.
func (v *View) Cast() (seats []engine.Seat) {
	for _, f := range v.People {
		seats = append(seats, f.Seat)
	}
	return seats
}

// View filters the match for a seat, or for the [engine.Spectator].
func (g *Game) View(viewer engine.SeatID) *View {
	if viewer == engine.Spectator {
		v := g.view(func(*Person) (bool, bool) { return true, true })
		v.Memories, v.Suspicions, v.Rumours = engine.Everything(g.Events()), g.readings(), Rumours(g.Events())
		return v
	}
	me := g.Person(viewer)
	v := g.view(func(p *Person) (bool, bool) { return p == me || me.Team == Traitors, p.Room == me.Room })
	if v.Viewer, v.Team, v.Memories = viewer, me.Team, g.Log.Memories(viewer); g.acts(me) {
		v.Choice = new(g.situation(me))
	}
	return v
}

// Blind is for a spectator who wants to guess along. It has what was said and seen in
// every room, but no living role, whisper, clue, diary or conclave.
func (g *Game) Blind() *View {
	v := g.view(func(*Person) (bool, bool) { return false, true })
	v.Team, v.Suspicions = Faithful, g.readings()
	everything := engine.Everything(g.Events())
	var overheard []engine.Event
	for i, e := range g.Events() {
		said, speech := e.Fact.(engine.Said)
		open := len(e.Audience) == len(Guests) || e.Fact.Source() == engine.Seen || slices.Contains(Rooms, Room(said.Where))
		if open {
			v.Memories = append(v.Memories, everything[i])
		}
		if open || !speech {
			overheard = append(overheard, e)
		}
	}
	v.Rumours = spoken(Rumours(overheard))
	return v
}

func (g *Game) view(knows func(*Person) (role, room bool)) *View {
	s := &g.State
	v := &View{Standpoint: engine.Standpoint{Played: s.Played, Outcome: s.Outcome}, Hour: s.Hour, Finale: s.Finale, Pot: s.Pot, Record: g.record()}
	if s.Puzzle != nil {
		v.Mission = new(s.Puzzle.Lock)
	}
	for i := range s.People {
		p := &s.People[i]
		f := Figure{p.Seat, p.Room, p.Fate}
		role, room := knows(p)
		if !role && p.alive() && s.Outcome == nil {
			f.Team = ""
		}
		if !room {
			f.Room = ""
		}
		v.People = append(v.People, f)
	}
	return v
}

func (g *Game) readings() (readings []Reading) {
	day, counts := 1, map[engine.SeatID]float64{}
	for _, e := range g.Events() {
		if began, is := e.Fact.(Began); is {
			day = began.Day
		}
		f, is := e.Fact.(Suspected)
		if !is || g.Person(f.Who).Team == Traitors {
			continue
		}
		if len(readings) == 0 || readings[len(readings)-1].Turn != e.Turn {
			readings = append(readings, Reading{e.Turn, day, map[engine.SeatID]float64{}})
			clear(counts)
		}
		means := readings[len(readings)-1].Scores
		for seat, score := range f.Scores {
			counts[seat]++
			means[seat] += (float64(score) - means[seat]) / counts[seat]
		}
	}
	return readings
}
