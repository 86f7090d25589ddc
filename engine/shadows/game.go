package shadows

import (
	"encoding/json"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// Game is a match of the pursuit.
type Game struct {
	Setup
	State State
	Log   engine.Log
	// Tracks holds each character's last turn, in the order of the state. A track ends with an arrest,
	// and is empty for a turn spent in custody.
	Tracks []street.Track

	caches    []district.PlaceID
	hideouts  []district.Hideout
	witnesses []district.NodeID
	goals     map[engine.Team]string
}

var _ engine.Game = (*Game)(nil)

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
func (g *Game) Character(seat engine.SeatID) *Character { return &g.State.Characters[g.indexOf(seat)] }

// indexOf returns a seat's index among the characters, or -1.
func (g *Game) indexOf(seat engine.SeatID) int {
	for i := range g.State.Characters {
		if g.State.Characters[i].ID == seat {
			return i
		}
	}
	return -1
}

func (g *Game) detectives() []Character { return g.State.Characters[:district.TeamSize] }

func (g *Game) shadows() []Character { return g.State.Characters[district.TeamSize:] }

func (g *Game) everyone() []engine.SeatID { return g.seatsWhere(func(*Character) bool { return true }) }

func (g *Game) membersOf(team engine.Team) []engine.SeatID {
	return g.seatsWhere(func(c *Character) bool { return c.Team == team })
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

func (g *Game) teamOf(c *Character) []Character {
	if c.Team == Detectives {
		return g.detectives()
	}
	return g.shadows()
}

// gaitOf is how a character walks now.
func (g *Game) gaitOf(c *Character) Gait { return Gait{Talent: c.Talent, Carrying: g.isCarrying(c)} }

func (g *Game) pointOf(c *Character) district.Point { return g.District.PointOf(c.Position) }

func (g *Game) spotOf(c *Character) street.Spot { return street.SpotAt(g.District, c.Position) }

// nodeOf returns the node of a place that is known to exist.
func (g *Game) nodeOf(id district.PlaceID) district.NodeID {
	place, _ := g.District.Place(id)
	return place.Node
}

// spotOfPlace returns the spot of a place that is known to exist.
func (g *Game) spotOfPlace(id district.PlaceID) street.Spot {
	return g.spotOfNode(g.nodeOf(id))
}

func (g *Game) spotOfNode(node district.NodeID) street.Spot {
	return street.SpotAt(g.District, district.At(node))
}

// isCache is false for a cache of the district that these rules do not use.
func (g *Game) isCache(id district.PlaceID) bool { return slices.Contains(g.caches, id) }

func (g *Game) tell(c *Character, fact engine.Fact) { g.Log.Add(g.Turn(), fact, c.ID) }

func (g *Game) tellTeam(team engine.Team, fact engine.Fact) {
	g.Log.Add(g.Turn(), fact, g.membersOf(team)...)
}

func (g *Game) tellShadowsAnd(detective *Character, fact engine.Fact) {
	audience := g.seatsWhere(func(c *Character) bool { return c.Team == Shadows || c == detective })
	g.Log.Add(g.Turn(), fact, audience...)
}

func (g *Game) tellAll(fact engine.Fact) { g.Log.Add(g.Turn(), fact, g.everyone()...) }
