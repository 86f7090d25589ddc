package account

import (
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/brief"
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
