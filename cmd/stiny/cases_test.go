package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/cases"
	"stiny/game/games"
	"stiny/game/session"
	"stiny/tools/testenv"
)

func TestCasesAreListedWithTheStarsOfTheRecord(t *testing.T) {
	sh, _ := newShell(t, nil)
	home := content.Home(sh.home)
	first := games.CasesOf(shadows.ID).All()[0]
	usual := session.Options{Home: home, Profile: testenv.Must(session.OpenProfile(home))}
	live := testenv.Must(session.New(first.Options(usual))).Start()
	for update := live.First; update.Outcome == nil; update = <-live.Updates {
		live.Commit(first.Seats[0], engine.Decision{Action: engine.Action{Type: shadows.Move, Target: "south"}})
	}
	live.Stop()

	listed := printed[casesResult](sh, 0, "cases").Cases
	if len(listed) != 11 || listed[0].Stars != 2 || listed[1].Stars != 0 || listed[10].Name != cases.Daily {
		t.Errorf("got %+v", listed)
	}
	if r := sh.run("cases", "--lang", "cs"); !strings.Contains(r.stdout, "2/3") || !strings.Contains(r.stdout, "Poslední tramvaj") {
		t.Errorf("got %+v", r)
	}
	if r := sh.run("story", live.Dir); r.status != 0 {
		t.Errorf("the story of a case: %+v", r)
	}
}

func TestPlayRefusesWhatContradictsACaseOrALeader(t *testing.T) {
	sh, _ := newShell(t, nil)
	future := string(cases.DailyID(time.Now().AddDate(0, 0, 2)))
	for args, want := range map[string]string{
		"--case nonsense":                   "use last-tram, rain,",
		"--case=":                           "there is no case",
		"--case daily-2027-13-01":           "there is no case",
		"--case " + future:                  "not open before its day",
		"--case rain --seed 1":              "leave out --seed",
		"--case daily --as ela":             "leave out --as",
		"--case rain --shadows bot:greedy":  "leave out --shadows",
		"--case rain --game castle":         "has no cases",
		"--as shadows --shadows bot:greedy": "leave out one of them",
		"--as shadows --seat ada=human":     "only one team",
		"--as traitors --game castle":       "use --role traitor",
	} {
		if r := sh.run(append([]string{"play"}, strings.Fields(args)...)...); r.status != exitFailed || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: %+v", args, r)
		}
	}
}

func TestPlayAsATeamLeadsTheSeatsThatAreNotGivenAway(t *testing.T) {
	command := playCommand{As: "Shadows"}
	given := session.Options{Rules: shadows.Night(), Seats: map[engine.SeatID]roster.Spec{"hugo": roster.Default}}
	options := testenv.Must(command.seatHuman(given))
	var led []engine.SeatID
	for _, seat := range options.Cast() {
		if options.SpecOf(seat).Kind == roster.Human {
			led = append(led, seat.ID)
		}
	}
	if !options.LeadsTeam || !slices.Equal(led, []engine.SeatID{"ela", "oskar"}) {
		t.Errorf("the human has %v, and leads: %v", led, options.LeadsTeam)
	}
}
