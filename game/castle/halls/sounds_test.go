package halls

import (
	"testing"

	"stiny/engine"
	"stiny/engine/castle/castletest"
	"stiny/game/sound"
)

func TestEachRevealHasASoundAndReleasesTheTensionBeforeIt(t *testing.T) {
	heard := map[Kind]sound.Cue{}
	game := castletest.Deal(2)
	dice := game.Seed.Dice("test", 0)
	for game.Outcome() == nil {
		before := game.View(engine.Spectator)
		game.Resolve(castletest.RandomDecisions(game, dice))
		beats := Beats(before, game.View(engine.Spectator))
		for i, beat := range beats {
			heard[beat.Kind] = beat.Cue()
			isReveal := beat.Kind == RoleTold || beat.Kind == EmptyChair || beat.Kind == FlameTurns
			if isReveal && beat.Tension() >= beats[i-1].Tension() {
				t.Errorf("a %s has a tension of %v, after %v", beat.Kind, beat.Tension(), beats[i-1].Tension())
			}
		}
	}
	for _, kind := range []Kind{Touch, EmptyChair, SlateTurned, RoleTold} {
		if heard[kind] == "" {
			t.Errorf("a %s is silent, or was not shown", kind)
		}
	}
}
