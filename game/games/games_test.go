package games

import (
	"slices"
	"testing"

	enginegames "stiny/engine/games"
	"stiny/game/shot"
)

func TestEveryGameIsListedAndNoOther(t *testing.T) {
	for _, rules := range enginegames.All {
		if _, err := Find(rules.ID); err != nil {
			t.Error(err)
		}
	}
	if _, err := Find("chess"); err == nil {
		t.Error("it finds chess")
	}
}

func TestAGameWithShotsHasAnOverview(t *testing.T) {
	isOverview := func(view shot.View) bool { return view.Name == shot.Overview }
	for _, game := range All {
		if len(game.Shots) > 0 && !slices.ContainsFunc(game.Shots, isOverview) {
			t.Errorf("%s has none", game.Game)
		}
	}
}
