package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/game"
	"stiny/game/games"
	"stiny/game/shot"
)

func TestAViewIsLookedForInTheChosenGameFirst(t *testing.T) {
	tests := []struct {
		chosen, owner engine.GameID
		view          shot.ViewName
	}{
		{chosen: "shadows", view: "overview", owner: "shadows"},
		{chosen: "castle", view: "overview", owner: "castle"},
		{chosen: "shadows", view: "fire", owner: "castle"},
		{chosen: "castle", view: "chase", owner: "shadows"},
	}
	for _, test := range tests {
		owner, view, err := findView(test.chosen, test.view)
		if err != nil || owner != test.owner || view.Name != test.view {
			t.Errorf("%+v: got the %s of %s, and %v", test, view.Name, owner, err)
		}
	}
}

func TestAGameThatShowsNothingHasAPlainStoryAndSaysThatItHasNoPictures(t *testing.T) {
	whole := games.All
	defer func() { games.All = whole }()
	games.All = slices.Clone(whole)
	games.All[1] = game.Descriptor{Game: whole[1].Game}
	bare := string(whole[1].Game)

	sh, _ := newShell(t, nil)
	run := sh.summary(0, "run", "--seed", "2", "--game", bare).Run
	if r := sh.run("story", run); r.status != 0 || !strings.Contains(r.stdout, "## Turn 1\n") {
		t.Errorf("story: %+v", r)
	}
	for _, command := range [][]string{{"film", run}, {"shot", "--game", bare, "--out", filepath.Join(sh.home, "a.png")}} {
		if r := sh.run(command...); r.status != exitFailed || !strings.Contains(r.stderr, "the game "+bare+" has no scenes") {
			t.Errorf("%s: %+v", command[0], r)
		}
	}
}
