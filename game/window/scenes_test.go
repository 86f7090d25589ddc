package window_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/shadows"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/streets"
	"stiny/game/sound"
	"stiny/tools/windowtest"
)

func cutOn(home *windowtest.Home) (streets.Cut, bool) {
	cut, isCut := home.Scene().(streets.Cut)
	return cut, isCut
}

func titleOf(cut streets.Cut) string {
	return moments.Turn{District: cut.District, Before: cut.Before, View: cut.View}.Title(cut.Scene.Moment)
}

func TestTheDirectorStagesMomentsEachUnderItsOwnTitleAndWithItsOwnSpeakers(t *testing.T) {
	home := newHome(t)
	home.Voiced = true
	d := home.OpenReplay(home.Record(windowtest.Match{Seed: 3}).Run)
	var staged []moment.Moment
	title := "no title yet"
	d.Await("a theft, after other scenes", func() bool {
		cut, isCut := cutOn(home)
		if isCut {
			title = titleOf(cut)
		}
		if d.Says(title) != isCut {
			t.Fatalf("%q is shown: %v, in a scene: %v", title, d.Says(title), isCut)
		}
		if isCut && cut.Speaker != "" && !cut.Scene.Shows(cut.Speaker) {
			t.Fatalf("%s speaks in %+v", cut.Speaker, cut.Scene.Moment)
		}
		if isCut && !slices.Contains(staged, cut.Scene.Moment) {
			staged = append(staged, cut.Scene.Moment)
		}
		return isCut && len(staged) > 1 && cut.Scene.Kind == moments.Theft && cut.Second > cut.Scene.Peak
	})
	if !slices.Contains(home.Heard().Cues, sound.Theft) || !d.Says("walk from") {
		t.Errorf("the theft has no stakes, or no sound among %v", home.Heard().Cues)
	}

	d.Click("pause")
	paused, _ := cutOn(home)
	d.See("Paused")
	if later, _ := cutOn(home); later.Second != paused.Second {
		t.Error("the scene goes on in a pause")
	}
	d.Press(ebiten.KeySpace)
	d.Press(ebiten.KeyK)
	d.Await("the map", func() bool { return !d.Says(title) })
}

func TestAPlayerGetsOnlyTheirOwnScenesAndHearsOnlyTheirTeam(t *testing.T) {
	home := newHome(t)
	home.Voiced = true
	d := home.OpenMatch(windowtest.Match{Seed: 3, Human: "ela"})
	d.Click("action.hide", "commit")
	var last streets.Cut
	d.Await("a scene", func() bool {
		cut, isCut := cutOn(home)
		last = cut
		return isCut
	})
	if last.Scene.Kind != moments.Hiding || last.Scene.Who != "ela" {
		t.Errorf("she is shown %+v", last.Scene.Moment)
	}
	heard := home.Heard()
	for _, line := range slices.Concat(heard.Said, heard.Mouthed, heard.Prepared) {
		if last.View.Figure(line.Speaker).Team != shadows.Shadows {
			t.Errorf("she hears %+v", line)
		}
	}
	if len(heard.Said) == 0 {
		t.Error("her teammates said nothing")
	}
}

func TestASceneAndTheEndScreenSayWhatIsComingBeforeTheirFirstFrames(t *testing.T) {
	home := newHome(t)
	d := home.OpenMatch(windowtest.Match{Seed: 3, Human: "ela"})
	d.Click("action.hide")
	home.StallScenes(true)
	d.Click("commit")
	d.Await("a scene's title", func() bool {
		cut, isCut := cutOn(home)
		return isCut && d.Says(titleOf(cut))
	})
	home.StallScenes(false)

	d = home.OpenMenu(windowtest.Match{})
	d.Click("cases", "case.last-tram", "start")
	d.AwaitWidget("commit")
	home.StallScenes(true)
	d.EndAllTurns()
	d.See("Everyone is gathering")
	home.StallScenes(false)
	d.Await("the people", func() bool { return !d.Says("Everyone is gathering") })
}
