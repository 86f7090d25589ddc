package account

import (
	"fmt"
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/brief"
	"stiny/game/story"
)

func TestTheMomentsOfOneTurnAreInTheirOrderOfTime(t *testing.T) {
	var log engine.Log
	log.Add(2, shadows.Arrested{Detective: "ada", Shadow: "ela", Tick: 30})
	log.Add(2, shadows.Climbed{Who: "hugo"})
	history := engine.History{Rules: shadows.Night(), District: shadowstest.Grid(), Seats: shadows.Cast(false), Played: 2}
	history.Events = log.Events()
	got := brief.Of(record.Transcript{History: history}, brief.Options{Account: Of}).Moments
	if len(got) != 2 || got[0].Seats[0] != "hugo" {
		t.Errorf("got %+v", got)
	}
}

func TestASwingTellsWalksReleasesAndArrestsAsTheyWere(t *testing.T) {
	spot := shadowstest.Spot
	var log engine.Log
	log.Add(2, shadows.Arrested{Detective: "ada", Shadow: "ela", Area: "ales"})
	log.Add(2, shadows.Arrested{Detective: "ada", Shadow: "hugo", Area: "ales"})
	log.Add(2, shadows.ReleaseSet{Shadow: "hugo", Exit: "north"})
	log.Add(4, shadows.Released{Shadow: "hugo"})
	log.Add(6, shadows.Acted{Who: "hugo", Action: shadows.Move, Target: "j1", Area: "north"})
	log.Add(6, shadows.Moved{Who: "hugo", From: spot(500, 1000), To: spot(500, 800)})
	log.Add(7, shadows.Acted{Who: "hugo", Action: shadows.Move, Target: "j2", Area: "north"})
	log.Add(7, shadows.Moved{Who: "hugo", From: spot(500, 800), To: spot(500, 900)})
	history := engine.History{Rules: shadows.Night(), District: shadowstest.Grid(), Seats: shadows.Cast(false), Played: 7}
	history.Events = log.Events()
	for turn, want := range map[int]string{
		2: "Ada arrested Ela and Hugo, who were empty-handed, near Alšovy sady [2 1]",
		5: "Hugo was back in play after being released at North [4 3]",
		6: "Hugo set out for a spot near North [5]",
		7: "Hugo set out toward North [7]",
	} {
		swing := brief.Swing{Turns: story.Turns{First: turn, Last: turn}, Team: shadows.Shadows, Before: 0.5, After: 0.9}
		told := brief.SwingsTold(history, Of, &brief.Chances{Swings: []brief.Swing{swing}})[0]
		if got := fmt.Sprint(told.Headline, " ", told.Records); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
