package aftermath

import (
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/game/locale"
)

func played(seed engine.Seed) *castle.Game {
	g := castletest.Deal(seed)
	dice := seed.Dice("test", 0)
	for g.Outcome() == nil {
		g.Resolve(castletest.RandomDecisions(g, dice))
	}
	return g
}

func countDeceits(truth castle.DayTruth) int {
	count := len(truth.Spoiled) + len(truth.Inventions)
	for _, sighting := range truth.Sightings {
		if sighting.Misleading {
			count++
		}
	}
	return count
}

func TestEveryDayNamesItsWalkerAndEachDeceit(t *testing.T) {
	defer locale.Use(engine.English)
	for seed := range engine.Seed(6) {
		locale.Use(locale.Languages[seed%2])
		view := played(seed).View("klara")
		days := Days(view)
		if len(days) == 0 || len(days) != len(view.Truth) {
			t.Fatalf("seed %d: %d days are told", seed, len(days))
		}
		for i, day := range days {
			truth := view.Truth[i]
			deceits := slices.DeleteFunc(slices.Clone(day.Notes), func(note Note) bool { return note.Kind != Deceit })
			if !strings.Contains(day.Notes[0].Text, castle.GuestOf(truth.Night.Walker).Name) || len(deceits) != countDeceits(truth) {
				t.Errorf("seed %d: %+v is told as %+v", seed, truth, day)
			}
			if i := slices.IndexFunc(day.Notes, func(note Note) bool { return strings.Contains(note.Text, "truth.") }); i >= 0 {
				t.Errorf("%s has no text", day.Notes[i].Text)
			}
		}
	}
}

func TestDistrustIsLaidAtThoseWhoCalledForAnotherBanishment(t *testing.T) {
	view := castletest.Deal(1).View(engine.Spectator)
	view.Outcome = &engine.Outcome{Winner: castle.Traitors, Reason: castle.Distrust}
	for _, again := range []engine.SeatID{"marek", "klara"} {
		view.Memories = append(view.Memories, engine.Memory{Fact: castle.FireVoted{Again: []engine.SeatID{again}}})
	}
	if why := Why(view); !strings.HasSuffix(why, "came from Klára.") {
		t.Errorf("it says %q", why)
	}
}

func TestALieIsTracedToWhoeverPassesItOn(t *testing.T) {
	lie := castle.Grounds{Kind: castle.Cloak, Day: 2, Who: "petr"}
	hearsay := lie
	hearsay.Witness = "marek"
	passedOn := castle.Stated{Said: engine.Said{Speaker: "domi"}, Statement: castle.Statement{Verb: castle.Tell, Grounds: hearsay}}
	told := castle.Stated{Said: engine.Said{Speaker: "marek"}, Statement: castle.Statement{Verb: castle.Tell, Grounds: lie}}
	var log engine.Log
	for turn, fact := range []engine.Fact{told, castle.Began{Day: 3}, told, passedOn, passedOn} {
		log.Add(turn, fact, "marek", "domi")
	}
	view := &castle.View{FalseClaims: castle.FalseClaims(engine.History{Events: log.Events()})}
	want := []castle.Telling{{Day: 1, Who: "marek"}, {Turn: 3, Day: 3, Who: "domi", From: "marek"}}
	if lies := Lies(view); len(lies) != 1 || !slices.Equal(lies[0].Trail, want) {
		t.Errorf("the lies are %+v", lies)
	}
}
