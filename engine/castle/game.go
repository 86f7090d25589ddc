package castle

import (
	"encoding/json"
	"slices"

	"stiny/engine"
)

// Setup is all that a match is made from.
type Setup struct {
	Rules Rules
	Seed  engine.Seed
	// Swap gives each role to whoever sits opposite.
	Swap     bool
	Language engine.Language
}

// Game is a match in the castle.
type Game struct {
	Setup
	State State
	Log   engine.Log
}

var _ engine.Game = (*Game)(nil)

// New deals the roles.
func New(setup Setup) (*Game, error) {
	if err := setup.Rules.Check(); err != nil {
		return nil, err
	}
	g := &Game{Setup: setup}
	for _, seat := range setup.Rules.Guests.Cast() {
		seat.Team = Faithful
		g.State.People = append(g.State.People, Person{Seat: seat})
	}
	drawn := setup.Seed.Dice("roles", 0).Perm(len(Guests))
	for _, i := range drawn[:setup.Rules.Traitors] {
		if setup.Swap {
			i = (i + len(Guests)/2) % len(Guests)
		}
		g.State.People[i].Team = Traitors
	}
	g.State.Day = 1
	if setup.Rules.HasTraces() {
		g.lodge()
	}
	g.enter(g.firstPhaseOfDay())
	return g, nil
}

// Seats lists the guests with their roles, which are secrets.
func (g *Game) Seats() []engine.Seat {
	seats := make([]engine.Seat, 0, len(g.State.People))
	for _, p := range g.State.People {
		seats = append(seats, p.Seat)
	}
	return seats
}

// Turn is the round being decided, counted through the match.
func (g *Game) Turn() int { return g.State.Played + 1 }

// Outcome is nil until a team has won.
func (g *Game) Outcome() *engine.Outcome { return g.State.Outcome }

// Events is every event so far.
func (g *Game) Events() []engine.Event { return g.Log.Events() }

// Snapshot is the state as JSON.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(g.State) }

// Actors lists the living, or those of them whom the round is for.
func (g *Game) Actors() []engine.SeatID { return g.seatsWhere(g.acts) }

func (g *Game) acts(p *Person) bool {
	state := &g.State
	switch {
	case !p.alive() || state.Outcome != nil:
		return false
	case state.Called != nil:
		return slices.Contains(state.Called, p.ID)
	case state.Phase == Conclave:
		return p.Team == Traitors
	case state.Phase == Mission:
		return p.Station != nil
	}
	return true
}

// Person returns a seat's person. The seat must be in the cast.
func (g *Game) Person(seat engine.SeatID) *Person {
	return &g.State.People[ChairOf(seat)]
}

func (g *Game) seatsWhere(keep func(*Person) bool) []engine.SeatID {
	seats := make([]engine.SeatID, 0, len(g.State.People))
	for i := range g.State.People {
		if p := &g.State.People[i]; keep(p) {
			seats = append(seats, p.ID)
		}
	}
	return seats
}

func (g *Game) living() []engine.SeatID { return g.seatsWhere((*Person).alive) }

// shuffledLiving lists the living in an order that has nothing to do with their roles. The occasion is a day or a turn.
func (g *Game) shuffledLiving(purpose string, occasion int) []*Person {
	living := make([]*Person, 0, len(g.State.People))
	dice := g.Seed.Dice(purpose, occasion)
	for _, i := range dice.Perm(len(g.State.People)) {
		if p := &g.State.People[i]; p.alive() {
			living = append(living, p)
		}
	}
	return living
}

func (g *Game) livingTraitors() []engine.SeatID {
	return g.seatsWhere(func(p *Person) bool { return p.alive() && p.Team == Traitors })
}

func (g *Game) inRoom(rooms ...Room) []engine.SeatID {
	return g.seatsWhere(func(p *Person) bool { return slices.Contains(rooms, p.Room) })
}

func (g *Game) tell(fact engine.Fact, audience ...engine.SeatID) {
	g.Log.Add(g.Turn(), fact, audience...)
}

// everyone includes those who have left, who still follow what is public.
func (g *Game) everyone() []engine.SeatID { return g.seatsWhere(func(*Person) bool { return true }) }

func (g *Game) tellAll(fact engine.Fact) { g.tell(fact, g.everyone()...) }
