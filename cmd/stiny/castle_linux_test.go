package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// first returns the first widget whose id has a prefix.
func (d *desktop) first(prefix string) (ui.ID, bool) {
	for _, id := range slices.Sorted(maps.Keys(d.outline.Widgets)) {
		if strings.HasPrefix(string(id), prefix) {
			return id, true
		}
	}
	return "", false
}

func (d *desktop) hour() string {
	return fmt.Sprint(slices.DeleteFunc(slices.Clone(d.outline.Texts), func(s string) bool { return !strings.HasPrefix(s, "Round ") && !strings.HasPrefix(s, "Day ") }))
}

// playCastle tries each kind of action once, and otherwise takes the first choice. It shows every screen to watch.
func (d *desktop) playCastle(watch func()) {
	untried, hour := []ui.ID{"action.whisper", "action.move", "action.accuse", "action.defend"}, ""
	for {
		d.await("a round after "+hour, func() bool {
			if watch(); d.offers("skip") {
				d.xdotool("key", "k")
			}
			_, asked := d.first("action.")
			return d.offers("again") || asked && d.hour() != hour
		})
		if hour = d.hour(); d.offers("again") {
			return
		}
		if i := slices.IndexFunc(untried, d.offers); i >= 0 {
			d.click(untried[i])
			d.await("its targets", func() bool { return !d.offers("commit") })
			untried = slices.Delete(untried, i, i+1)
		}
		if target, needed := d.first("target."); needed {
			d.click(target)
		}
		d.await("the decision to be whole", func() bool { return d.offers("commit") })
		d.xdotool("key", "Return")
	}
}

func TestAHumanClicksThroughTheCastleInEitherRole(t *testing.T) {
	for _, c := range []struct {
		role  engine.Team
		seed  string
		deeds []engine.ActionType
	}{
		{castle.Faithful, "1", []engine.ActionType{castle.Whisper, castle.Move, castle.Accuse, castle.Work, castle.Vote, castle.Remember}},
		{castle.Traitors, "1", []engine.ActionType{castle.Work, castle.Vote, castle.Murder}},
	} {
		t.Run(string(c.role), func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t)
			d.open("--seed", c.seed)
			d.click("game.castle")
			d.click("play")
			d.click("as.klara")
			d.click("role." + ui.ID(c.role))
			d.click("start")
			d.whole(map[engine.Team]string{castle.Faithful: "Klára, you are faithful", castle.Traitors: "Your fellow:"}[c.role])
			slept := false
			d.playCastle(func() {
				slept = slept || d.says("· Night")
				if c.role == castle.Faithful && !d.says("Seed ") && !d.says("The traitors were") && (d.says("thinking") || d.says("bot:") || d.says("suggests") || d.says("The victim") || d.says("· traitor") && !d.says("Banished")) {
					t.Errorf("a secret is on the screen: %q", d.outline.Texts)
				}
			})
			d.plan("measures.true", "Votes that hit a traitor")
			summary, _ := d.finished()
			var done []engine.ActionType
			run := testenv.Must(record.Walk(summary.Run, func(_ *record.Run, answers []record.Entry) {
				for _, e := range answers {
					if e.Seat == "klara" {
						done = append(done, e.Ruling.Action.Type)
					}
				}
			}))
			if run.Game.(*castle.Game).Person("klara").Team != c.role || !slept || slices.ContainsFunc(c.deeds, func(deed engine.ActionType) bool { return !slices.Contains(done, deed) }) {
				t.Errorf("Klára did %v", done)
			}
		})
	}
}

func TestASpectatorHidesTheRolesAndTracesAFalseClaim(t *testing.T) {
	d := newDesktop(t)
	run := shell{t, d.home}.summary(0, "run", "--game", "castle", "--seed", "3")
	d.open("replay", run.Run)
	d.plan("pause", " · traitor")
	d.click("roles")
	d.await("the roles to go", func() bool { return !d.says("traitor") && !d.offers("inspect.lukas") })
	d.click("roles")
	d.click("timeline.spot")
	d.plan("rumours", "began it, day 2")
	d.plan("chronicle.suspicion", "on average")
	d.plan("chronicle.votes", "Whom each guest named")
}

func TestAHumanProposesAPactThatABotAcceptsAndKeeps(t *testing.T) {
	d := newDesktop(t)
	d.open("play", "--seed", "1", "--shadows", "bot:random")
	d.click("pact.propose")
	d.click("who.nora")
	d.plan("cover.north", "You will propose: Nora covers")
	d.endTurn()
	d.sees("Nora?")
	d.endTurn()
	d.sees("Nora will cover")
	d.await("the pact on the map", func() bool { return d.says("exit · Nora") && !d.says("Nora?") })
}

func TestAHumanAcceptsAModelsPactAndASpectatorReadsItsMind(t *testing.T) {
	newShell(t, func(request fake.Request) fake.Reply {
		if strings.Contains(request.User, `"second_thought"`) {
			return fake.Reply{Text: `{"action": {"type": "wait"}, "plan": {"type": "patrol", "targets": ["south"]}, "pact": {"step": "propose", "who": "ada", "covers": "west", "until_turn": 9}}`}
		}
		return fake.Reply{Text: `{"action": {"type": "wait"}, "facts": [{"kind": "in_custody", "who": "ela"}]}`}
	})
	d := newDesktop(t)
	d.open("play", "--seed", "1", "--shadows", "bot:random", "--seat", "nora="+flashLite)
	d.await("the first turn", func() bool { return d.offers("commit") })
	d.endTurn()
	d.click("pact.accept")
	d.endTurn()
	d.sees("Ada will cover")
	d.click("menu")
	d.click("hand_back")
	d.click("inspect.nora")
	d.plan("inspect.mind", "but in fact: Ela is free")
	d.sees("New plan: patrol")
}
