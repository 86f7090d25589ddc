package tag

import (
	"encoding/json"

	"stiny/engine"
	"stiny/engine/district"
)

// Game is one match.
type Game struct {
	Rules    Rules
	District *district.District
	State    State
	Log      engine.Log
}

// State is the whole truth of a match. No player is ever given it.
type State struct {
	Played int `json:"turns_played"`
	// Players has the chaser and then the runner.
	Players [2]Player       `json:"players"`
	Outcome *engine.Outcome `json:"outcome"`
}

// The indexes of the state's players.
const (
	chaser = 0
	runner = 1
)

// Player is one of the two.
type Player struct {
	engine.Seat
	Position district.Position `json:"position"`
}

// deal puts each player on a street corner that the seed chooses.
func deal(setup engine.Setup) (engine.Game, error) {
	if err := setup.Rules.Check(); err != nil {
		return nil, err
	}
	g := &Game{Rules: setup.Rules.(Rules), District: setup.District}
	dice := setup.Seed.Dice("corners", 0)
	for i, seat := range cast(setup.Swap) {
		node := district.NodeID(dice.IntN(len(g.District.Nodes)))
		g.State.Players[i] = Player{Seat: seat, Position: district.At(node)}
	}
	return g, nil
}

// Seats lists the chaser and the runner.
func (g *Game) Seats() []engine.Seat {
	return []engine.Seat{g.State.Players[chaser].Seat, g.State.Players[runner].Seat}
}

// Actors is both, once any head start is over.
func (g *Game) Actors() []engine.SeatID {
	switch {
	case g.State.Outcome != nil:
		return nil
	case g.Turn() <= g.Rules.HeadStart:
		return []engine.SeatID{g.State.Players[runner].ID}
	}
	return g.everyone()
}

// Turn is the turn being decided.
func (g *Game) Turn() int { return g.State.Played + 1 }

// Outcome is nil until a team has won.
func (g *Game) Outcome() *engine.Outcome { return g.State.Outcome }

// Events is every event so far.
func (g *Game) Events() []engine.Event { return g.Log.Events() }

// Snapshot is the state as JSON.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(g.State) }

// Copy needs no seed, since only the deal rolls dice.
func (g *Game) Copy(engine.Seed) engine.Game {
	copied := *g
	copied.Log = g.Log.Copy()
	return &copied
}

func (g *Game) everyone() []engine.SeatID {
	return []engine.SeatID{g.State.Players[chaser].ID, g.State.Players[runner].ID}
}

func (g *Game) player(seat engine.SeatID) Player {
	if g.State.Players[chaser].ID == seat {
		return g.State.Players[chaser]
	}
	return g.State.Players[runner]
}

func (g *Game) areaOf(player Player) district.PlaceID {
	return g.District.AreaOf(g.District.PointOf(player.Position))
}
