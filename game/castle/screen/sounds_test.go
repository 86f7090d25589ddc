package screen

import (
	"testing"

	"stiny/engine"
	"stiny/engine/castle/castletest"
	"stiny/game/castle/halls"
	"stiny/game/sound"
)

func TestEachRevealHasASoundAndReleasesTheTensionBeforeIt(t *testing.T) {
	heard := map[halls.Kind]sound.Cue{}
	game := castletest.Deal(2)
	dice := game.Seed.Dice("test", 0)
	for game.Outcome() == nil {
		before := game.View(engine.Spectator)
		game.Resolve(castletest.RandomDecisions(game, dice))
		beats := halls.Beats(before, game.View(engine.Spectator))
		for i, beat := range beats {
			heard[beat.Kind] = cueOf(beat)
			isReveal := beat.Kind == halls.RoleTold || beat.Kind == halls.EmptyChair || beat.Kind == halls.FlameTurns
			if isReveal && tensionOf(beat) >= tensionOf(beats[i-1]) {
				t.Errorf("a %s has a tension of %v, after %v", beat.Kind, tensionOf(beat), tensionOf(beats[i-1]))
			}
		}
	}
	for _, kind := range []halls.Kind{halls.Touch, halls.EmptyChair, halls.SlateTurned, halls.RoleTold} {
		if heard[kind] == "" {
			t.Errorf("a %s is silent, or was not shown", kind)
		}
	}
}
