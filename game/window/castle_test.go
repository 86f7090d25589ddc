package window_test

import (
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

// deedsOf returns what a guest did in a run, and their role.
func deedsOf(dir string, guest engine.SeatID) ([]engine.ActionType, engine.Team) {
	var deeds []engine.ActionType
	run := testenv.Must(record.Walk(dir, func(_ *record.Run, answers []record.Entry) {
		for _, answer := range answers {
			if answer.Seat == guest {
				deeds = append(deeds, answer.Ruling.Action.Type)
			}
		}
	}))
	return deeds, run.Game.(*castle.Game).Person(guest).Team
}

func TestAHumanClicksThroughTheCastleInEitherRole(t *testing.T) {
	cases := []struct {
		role     engine.Team
		greeting string
		deeds    []engine.ActionType
	}{
		{
			role:     castle.Faithful,
			greeting: "Klára, you are faithful",
			deeds:    []engine.ActionType{castle.Whisper, castle.Move, castle.Accuse, castle.Work, castle.Vote, castle.Remember},
		},
		{role: castle.Traitors, greeting: "Your fellow:", deeds: []engine.ActionType{castle.Work, castle.Vote, castle.Murder}},
	}
	for _, c := range cases {
		t.Run(string(c.role), func(t *testing.T) {
			home := newHome(t)
			d := home.OpenMenu(windowtest.Match{Seed: 1})
			d.Click("game.castle", "play", "as.klara", ui.Sub("role", c.role), "start")
			d.SeeWhole(c.greeting)
			sawNight := false
			d.PlayCastle(func() {
				sawNight = sawNight || d.Says("· Night")
				if c.role == castle.Faithful && d.ShowsCastleSecret() {
					t.Errorf("a secret is on the screen: %q", d.Outline.Texts)
				}
			})
			d.ClickAndSee("measures.true", "Votes that hit a traitor")
			summary := d.CheckEndScreen(home.Runs()[0])

			done, role := deedsOf(summary.Run, "klara")
			if role != c.role || !sawNight {
				t.Errorf("Klára was of the %s, and saw a night: %v", role, sawNight)
			}
			for _, deed := range c.deeds {
				if !slices.Contains(done, deed) {
					t.Errorf("Klára did %v, and no %s", done, deed)
				}
			}
		})
	}
}

func TestAPlayerWhoFailsByNightIsNotNamedToTheFaithful(t *testing.T) {
	home := windowtest.NewHome(t, &fake.Server{Script: func(request fake.Request) fake.Reply {
		if strings.Contains(request.User, `"phase":"conclave"`) {
			return fake.Reply{Status: 401}
		}
		return fake.Play(request)
	}})
	d := home.OpenMenu(windowtest.Match{Game: castle.ID, Seed: 1, Players: map[string]string{"traitors": flashLite}})
	d.Click("play", "as.klara", "role.faithful", "start")
	d.PlayCastle(func() {})
	if !d.Says(locale.Text("ending.player_failed")) || d.Says("gemini") || d.Says("GEMINI") || d.Says("Seed ") {
		t.Errorf("the screen says %q", d.Outline.Texts)
	}
}

func TestASpectatorHidesTheRolesAndTracesAFalseClaim(t *testing.T) {
	home := newHome(t)
	run := home.Record(windowtest.Match{Game: castle.ID, Seed: 3}).Run
	d := home.OpenReplay(run)
	d.ClickAndSee("pause", " · traitor")
	d.Click("roles")
	d.Await("the roles to go", func() bool { return !d.Says("traitor") && !d.Offers("inspect.lukas") })
	d.Click("roles", "timeline.spot")
	d.ClickAndSee("rumours", "began it, day ")
	d.ClickAndSee("chronicle.suspicion", "on average")
	d.ClickAndSee("chronicle.votes", "Whom each guest named")
}
