package shadows

import (
	"encoding/json"
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// Setup is all that a match is made from.
type Setup struct {
	District *district.District
	Rules    Rules
	Seed     engine.Seed
	Swap     bool
	Language engine.Language
}

// Game is a match of the pursuit.
type Game struct {
	Setup
	State State
	Log   engine.Log
	// Tracks holds each character's last turn, in the order of the state.
	Tracks []Track

	caches []district.PlaceID
	goals  map[engine.Team]string
}

var _ engine.Game = (*Game)(nil)

// New deals a match: the seed picks the start, and who stands where in it.
func New(setup Setup) (*Game, error) {
	if err := setup.Rules.Check(); err != nil {
		return nil, err
	}
	d := setup.District
	caches := d.PlacesThatAre(district.Cache)
	if len(caches) < setup.Rules.Caches || len(d.PlacesThatAre(district.Exit)) == 0 {
		return nil, fmt.Errorf("the district %q needs %d caches and an exit for the %s rules", d.Name, setup.Rules.Caches, setup.Rules.Name)
	}
	g := &Game{Setup: setup, goals: setup.Rules.Goals(setup.Language), State: State{Inspected: map[district.PlaceID]Inspection{}, Pacts: map[engine.Team][]Pact{}}}
	for _, cache := range caches[:setup.Rules.Caches] {
		g.caches = append(g.caches, cache.ID)
	}
	g.dealSeals()
	dice := setup.Seed.Dice("start", 0)
	g.State.Start = dice.IntN(len(d.Starts))
	var nodes []district.NodeID
	for _, team := range [][district.TeamSize]district.NodeID{d.Starts[g.State.Start].Detectives, d.Starts[g.State.Start].Shadows} {
		for _, i := range dice.Perm(len(team)) {
			nodes = append(nodes, team[i])
		}
	}
	for i, seat := range Cast(setup.Swap) {
		g.State.Characters = append(g.State.Characters, Character{
			Seat: seat, Position: district.At(nodes[i]), Sightings: map[engine.SeatID]Sighting{},
		})
	}
	g.Tracks = make([]Track, len(g.State.Characters))
	g.lookAround(0)
	return g, nil
}

func (g *Game) dealSeals() {
	hiding := g.Seed.Dice("caches", 0).Perm(len(g.caches))
	for i := range g.Rules.Seals {
		seal := Seal{ID: SealID(g.caches[i]), Site: g.caches[i], State: AtSite}
		if g.Rules.HiddenSeals {
			seal.ID, seal.Site = SealID(fmt.Sprint("seal-", i+1)), g.caches[hiding[i]]
		}
		g.State.Seals = append(g.State.Seals, seal)
	}
}

// Seats lists the cast, detectives first.
func (g *Game) Seats() []engine.Seat { return Cast(g.Swap) }

// Turn is the turn being decided.
func (g *Game) Turn() int { return g.State.Played + 1 }

// Outcome is nil until a team has won.
func (g *Game) Outcome() *engine.Outcome { return g.State.Outcome }

// Events is every event so far.
func (g *Game) Events() []engine.Event { return g.Log.Events() }

// Snapshot is the state as JSON.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(g.State) }

// Actors lists everyone who is not in custody.
func (g *Game) Actors() []engine.SeatID {
	return g.seatsWhere(func(c *Character) bool { return c.free() && g.State.Outcome == nil })
}

// Character returns a seat's character. The seat must be in the cast.
func (g *Game) Character(seat engine.SeatID) *Character {
	return &g.State.Characters[slices.IndexFunc(g.State.Characters, func(c Character) bool { return c.ID == seat })]
}

func (g *Game) seatsWhere(keep func(*Character) bool) []engine.SeatID {
	seats := make([]engine.SeatID, 0, len(g.State.Characters))
	for i := range g.State.Characters {
		if c := &g.State.Characters[i]; keep(c) {
			seats = append(seats, c.ID)
		}
	}
	return seats
}

func (g *Game) pointOf(c *Character) district.Point { return g.District.PointOf(c.Position) }

// nodeOf returns the node of a place that is known to exist.
func (g *Game) nodeOf(id district.PlaceID) district.NodeID {
	place, _ := g.District.Place(id)
	return place.Node
}

func (g *Game) tell(c *Character, fact engine.Fact) { g.Log.Add(g.Turn(), fact, c.ID) }

func (g *Game) tellTeam(team engine.Team, fact engine.Fact) {
	g.Log.Add(g.Turn(), fact, g.seatsWhere(func(c *Character) bool { return c.Team == team })...)
}

func (g *Game) tellAll(fact engine.Fact) {
	g.Log.Add(g.Turn(), fact, g.seatsWhere(func(*Character) bool { return true })...)
}
