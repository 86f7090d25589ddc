// Package tagtest tells the shared tests how to play tag at random, and what its secrets are.
package tagtest

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/gametest"
	"stiny/engine/tag"
)

// Suite plays on a district.
func Suite(d *district.District) gametest.Suite[*tag.Game] {
	return gametest.Suite[*tag.Game]{
		Descriptor: tag.Descriptor,
		Setup: func(seed engine.Seed) engine.Setup {
			rules := tag.Standard()
			rules.HeadStart = int(seed % 3)
			return engine.Setup{Rules: rules, District: d, Seed: seed, Swap: seed%2 == 1}
		},
		Decide: Decide,
		Redraw: Redraw,
	}
}

// Decide returns random decisions, of which some are illegal.
func Decide(game *tag.Game, dice engine.Dice) gametest.Decisions {
	decisions := gametest.Decisions{}
	for _, seat := range game.Seats() {
		action := gametest.Pick(game.Observe(seat.ID).Legal, dice)
		action.Details = engine.EncodeDetails(tag.MoveDetails{Tiptoe: gametest.OneIn(3, dice)})
		if gametest.OneIn(10, dice) {
			action.Target = "nowhere"
		}
		decisions[seat.ID] = engine.Decision{Action: action}
	}
	return decisions
}

// Redraw puts the other player anywhere.
func Redraw(game *tag.Game, seat engine.SeatID, dice engine.Dice) *tag.Game {
	twin := *game
	twin.Log = gametest.RedrawLog(game.Events(), seat, dice)
	for i, player := range twin.State.Players {
		if player.ID != seat {
			twin.State.Players[i].Position = district.At(district.NodeID(dice.IntN(len(game.District.Nodes))))
		}
	}
	return &twin
}
