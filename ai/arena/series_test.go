package arena_test

import (
	"reflect"
	"testing"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestAPairingIsTheSameEveryTimeAndEverySeedIsAnotherGame(t *testing.T) {
	const seeds = 60
	night := engine.Setup{District: shadowstest.Grid(), Rules: shadows.Night()}
	planner := testenv.Must(roster.Parse("bot:planner"))
	players := arena.Players{shadows.Detectives: planner, shadows.Shadows: planner}
	first := testenv.Must(arena.Series(t.Context(), night, players, seeds))
	again := testenv.Must(arena.Series(t.Context(), night, players, seeds))
	if !reflect.DeepEqual(first, again) {
		t.Errorf("%+v, and then %+v", first, again)
	}
	endings := map[engine.Hash]bool{}
	for i, result := range first {
		setup := night
		setup.Seed = engine.Seed(i)
		game := testenv.Must(arena.Play(t.Context(), setup, players.Of))
		state := testenv.Must(game.Snapshot())
		endings[engine.HashOf(state)] = true
		if game.Outcome().Winner != result.Winner {
			t.Errorf("seed %d was counted for the wrong team", i)
		}
	}
	if len(endings) != seeds {
		t.Errorf("%d seeds gave %d games", seeds, len(endings))
	}
}
