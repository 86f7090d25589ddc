package window_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/seen"
	"stiny/game/ui"
	"stiny/tools/fake"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

// deedsOf returns what a guest did in a run, and its game.
func deedsOf(dir string, guest engine.SeatID) ([]engine.ActionType, *castle.Game) {
	var deeds []engine.ActionType
	run := testenv.Must(record.Walk(dir, func(_ *record.Run, answers []record.Entry) {
		for _, answer := range answers {
			if answer.Seat == guest {
				deeds = append(deeds, answer.Ruling.Action.Type)
			}
		}
	}))
	return deeds, run.Game.(*castle.Game)
}

// journey is a match that a human plays from the menu, and what they must get to do in it.
type journey struct {
	rules    engine.RulesName
	role     engine.Team
	language engine.Language
	deeds    []engine.ActionType
}

// play requires that no text is cut short, and that no secret reaches one of the faithful. It returns the deeds that are still undone.
func (j journey) play(t *testing.T, seed engine.Seed) []engine.ActionType {
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{Seed: seed})
	locale.Use(j.language)
	d.Click("game.castle", "play", "as.klara", ui.Sub("rules", j.rules), ui.Sub("role", j.role), "level.easy")
	d.SeeWhole("Klára")
	d.Click("start")
	d.AwaitWidget("begin")
	d.SeeWhole(locale.Name("role_title", j.role))
	d.PlayCastle(func() {
		if len(d.Outline.Cut) > 0 {
			t.Fatalf("these do not fit: %q", d.Outline.Cut)
		}
		if j.role == castle.Faithful && j.language == engine.English && d.ShowsCastleSecret() {
			t.Fatalf("a secret is on the screen: %q", d.Outline.Texts)
		}
		if j.role == castle.Traitors && d.Offers("score.marek") || d.Says("You are asleep") && d.Says("· Breakfast") {
			t.Fatalf("the screen makes no sense: %q", d.Outline.Texts)
		}
	})
	d.Click("ending.recap")
	d.SeeWhole(locale.Text("yours.vote"))
	if d.Says("bot:") {
		t.Errorf("the ending names a bot: %q", d.Outline.Texts)
	}
	if j.rules == castle.StandardRules {
		d.SeeWhole(locale.Text("truth.tab"))
		d.AwaitWidget("truth.1")
	}
	locale.Use(engine.English)
	d.ClickAndSee("ending.measures", "Votes that hit a traitor")
	summary := d.CheckEndScreen(home.Runs()[0])

	done, game := deedsOf(summary.Run, "klara")
	if game.Person("klara").Team != j.role || game.Rules.Name != j.rules {
		t.Errorf("Klára was of the %s, under the %s rules", game.Person("klara").Team, game.Rules.Name)
	}
	for _, seat := range game.Seats() {
		if isEasy := strings.HasSuffix(summary.Players[seat.ID], "level=easy"); isEasy != (seat.Team != j.role) {
			t.Errorf("%s of the %s was played by %s", seat.ID, seat.Team, summary.Players[seat.ID])
		}
	}
	return slices.DeleteFunc(j.deeds, func(deed engine.ActionType) bool { return slices.Contains(done, deed) })
}

func TestAHumanClicksThroughTheCastleInEitherRole(t *testing.T) {
	talk := []engine.ActionType{castle.Whisper, castle.Move, castle.Accuse, castle.Vote, castle.Remember}
	with := func(more ...engine.ActionType) []engine.ActionType { return slices.Concat(talk, more) }
	journeys := []journey{
		{castle.StandardRules, castle.Faithful, engine.English, with(castle.Work, castle.Agree, castle.Dispute, castle.Submit)},
		{castle.StandardRules, castle.Traitors, engine.English, with(castle.Spoil, castle.Murder)},
		{castle.StandardRules, castle.Faithful, engine.Czech, with(castle.Work)},
		{castle.StandardRules, castle.Traitors, engine.Czech, with(castle.Spoil, castle.Murder)},
		{castle.ClassicRules, castle.Faithful, engine.English, with(castle.Work, castle.Share)},
		{castle.ClassicRules, castle.Traitors, engine.Czech, with(castle.Work, castle.Murder)},
	}
	for _, j := range journeys {
		t.Run(fmt.Sprint(j.rules, " ", j.role, " ", j.language), func(t *testing.T) {
			// The bots may send Klára home before she has done everything, so she may need several matches.
			const mostMatches = 8
			for match := engine.Seed(0); len(j.deeds) > 0; match++ {
				if match == mostMatches {
					t.Fatalf("Klára never got to %v", j.deeds)
				}
				j.deeds = j.play(t, 1+100*match)
			}
		})
	}
}

// openCastle begins a match among bots that play at random, and waits for the first decision.
func openCastle(t *testing.T, seed engine.Seed) (*windowtest.Home, *windowtest.Driver) {
	home := newHome(t)
	random := map[string]string{"faithful": "bot:random", "traitors": "bot:random"}
	d := home.OpenMenu(windowtest.Match{Game: castle.ID, Seed: seed, Players: random})
	d.Click("play", "as.klara", "role.faithful", "start")
	d.AwaitDecision(func() {})
	return home, d
}

func TestTheRoleIsNotShownBeforeTheOpeningHasTold(t *testing.T) {
	d := newHome(t).OpenMenu(windowtest.Match{Game: castle.ID, Seed: 1})
	d.ReadsOpening = true
	d.Click("play", "as.klara", "role.faithful", "start")
	d.AwaitWidget("opening.skip")
	d.Await("the role card", func() bool {
		if d.Offers("opening.skip") && (d.Offers("notebook") || d.Says("you are faithful")) {
			t.Fatalf("the opening has %q", d.Outline.Texts)
		}
		d.Press(ebiten.KeySpace)
		return d.Says("Your aim")
	})
}

func TestALieIsBuiltInClicksAndSaidAsItWasShown(t *testing.T) {
	home, d := openCastle(t, 1)
	d.See("Only your room hears you now")
	d.Press(ebiten.KeyDigit1)
	d.AwaitWidget("target.marek")
	place := d.Outline.Widgets["target.marek"]
	d.Click("target.marek", "lie")
	d.SeeWhole("This is a lie")
	if now := d.Outline.Widgets["target.marek"]; now != place {
		t.Errorf("as the panel grew, a name moved from %v to %v", place, now)
	}
	shown := strings.Join(d.Outline.Texts, " ")
	d.Press(ebiten.KeyEnter)
	d.AwaitDecision(func() {})

	_, history, err := record.ReadHistory(home.Runs()[0])
	if err != nil {
		t.Fatal(err)
	}
	i := slices.IndexFunc(history.Events, func(event engine.Event) bool {
		invented, _ := event.Fact.(castle.Invented)
		return invented.Who == "klara"
	})
	if i < 0 {
		t.Fatal("Klára told no lie")
	}
	said := history.Events[i-1].Fact.(castle.Stated)
	if said.Statement.Against() != "marek" || !strings.Contains(shown, "“"+said.Text+"”") {
		t.Errorf("the screen had %q, and she said %+v", shown, said)
	}
	d.Click("action.accuse", "target.marek")
	d.SeeWhole("You have told this lie before")
	d.Await("the hint to be remembered", func() bool { return seen.Read(home.Home)["coach.free_time"] })
}

func TestAKeyClosesWhatItOpenedAndAMarkShowsInTheList(t *testing.T) {
	_, d := openCastle(t, 1)
	d.Press(ebiten.KeyB)
	d.SeeWhole("only someone's word")
	d.Click("mark.marek", "mark.marek")
	d.Press(ebiten.KeyB)
	d.AwaitWidget("commit")
	d.See("doubt")
	for key, words := range map[ui.Key]string{ebiten.KeyU: "Whom each guest named", ebiten.KeyP: "Your aim"} {
		d.Press(key)
		d.SeeWhole(words)
		d.Press(key)
		d.AwaitWidget("commit")
	}
	d.Click("rules")
	d.SeeWhole("Stories that clash")
}

// shieldedIn reports whether a seed makes Klára faithful, and gives her the first shield if all work well.
func shieldedIn(seed engine.Seed) bool {
	game := castletest.Deal(seed)
	for game.State.Phase != castle.RoundTable {
		decisions := map[engine.SeatID]engine.Decision{}
		for _, seat := range game.Actors() {
			if task := game.View(seat).Choice.Task; task != nil {
				decisions[seat] = engine.Decision{Action: engine.Action{Type: castle.Work, Target: task.Answer()}}
			} else if game.State.Phase == castle.Mission {
				code := castle.WithCode(game.State.Puzzle.Code)
				decisions[seat] = engine.Decision{Action: engine.Action{Type: castle.Submit, Details: code}}
			}
		}
		game.Resolve(decisions)
	}
	return game.State.Shield.Holder == "klara" && game.Person("klara").Team == castle.Faithful
}

// playUntilShield has Klára work well and watch Marek, in one match after another, until she has the shield to lay.
func playUntilShield(t *testing.T) (*windowtest.Home, *windowtest.Driver) {
	for seed := range engine.Seed(1000) {
		if !shieldedIn(seed) {
			continue
		}
		home := newHome(t)
		d := home.OpenMenu(windowtest.Match{Game: castle.ID, Seed: seed})
		d.Click("play", "as.klara", "role.faithful", "start")
		for d.AwaitDecision(func() {}) && !d.Offers("action.remember") {
			if d.Offers("watch.marek") {
				d.Click("watch.marek")
			} else {
				d.FinishDraft()
			}
			d.Press(ebiten.KeyEnter)
		}
		if d.Offers("action.shield") {
			return home, d
		}
	}
	t.Fatal("Klára never wins the shield")
	return nil, nil
}

func TestAGuestIsWatchedAndTheShieldIsLaidOnAnother(t *testing.T) {
	home, d := playUntilShield(t)
	d.SeeWhole("Whom does the shield cover tonight?")
	score, _ := d.FirstOffered("score.")
	guest := engine.SeatID(strings.TrimPrefix(string(score), "score."))
	d.Click(ui.Sub("target", guest), score)
	d.Press(ebiten.KeyEnter)
	d.AwaitDecision(func() {})

	var watched, covered engine.SeatID
	testenv.Must(record.Walk(home.Runs()[0], func(_ *record.Run, answers []record.Entry) {
		for _, answer := range answers {
			switch action := answer.Ruling.Action; {
			case answer.Seat != "klara":
			case action.Type == castle.Work:
				watched = castle.WatchIn(action)
			case action.Type == castle.Shield:
				covered = engine.SeatID(action.Target)
			}
		}
	}))
	if watched != "marek" || covered != guest {
		t.Errorf("she watched %q, and covered %q in place of %s", watched, covered, guest)
	}
}

// playUntilOut has Klára say nothing, in one match after another, until she leaves one before its end.
func playUntilOut(t *testing.T) *windowtest.Driver {
	for seed := range engine.Seed(20) {
		_, d := openCastle(t, seed)
		for asked := true; asked; asked = d.AwaitDecision(func() {}) {
			d.FinishDraft()
			d.Press(ebiten.KeyEnter)
		}
		// On the last day the match may be over before a change of seat takes effect.
		if d.IsOut() && !d.Says("Day 4") {
			return d
		}
	}
	t.Fatal("Klára always stays")
	return nil
}

func TestAHumanWhoIsOutMayWatchWithAllSecretsButNobodyMayPlayThem(t *testing.T) {
	d := playUntilOut(t)
	d.SeeWhole("You have been ")
	d.Click("exit.watch")
	d.ClickAndSee("pause", " · traitor")
	d.ClickAndSee("menu", "Take over a character")
	if _, anyone := d.FirstOffered("take."); !anyone || d.Offers("take.klara") {
		t.Errorf("the menu offers %v", d.Outline.Widgets)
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
	d.Click("roles")
	for d.Await("the timeline", func() bool { return d.Offers("later") }); d.Offers("later"); {
		d.Click("later")
	}
	d.ClickAndSee("rumours", "began it, day ")
	d.Press(ebiten.KeyI)
	d.SeeWhole("on average")
	d.AwaitWidget("curve.klara")
	d.ClickAndSee("chronicle.votes", "Whom each guest named")
	d.Press(ebiten.KeyU)
	d.Click("notebook")
	d.SeeWhole("walked")
}

func TestASpectatorsPanelsInTheCastleFitInCzech(t *testing.T) {
	home := newHome(t)
	d := home.OpenReplay(home.Record(windowtest.Match{Game: castle.ID, Seed: 3}).Run)
	locale.Use(engine.Czech)
	d.Click("pause", "timeline.spot")
	for key, words := range map[ui.Key]locale.ID{
		ebiten.KeyB: "notebook.claimed",
		ebiten.KeyU: "chronicle.votes_help",
		ebiten.KeyI: "chronicle.suspicion_help",
		ebiten.KeyO: "chronicle.rumours_help",
	} {
		d.Press(key)
		d.SeeWhole(locale.Text(words))
		d.Press(key)
		d.AwaitWidget("roles")
	}
}

func TestEscapeGivesUpAStatementBeforeItOpensTheMenu(t *testing.T) {
	_, d := openCastle(t, 1)
	for asked := true; asked && !d.Offers("action.accuse"); asked = d.AwaitDecision(func() {}) {
		d.FinishDraft()
		d.Press(ebiten.KeyEnter)
	}
	d.ClickAndSee("action.accuse", "Whom do you accuse?")
	d.Press(ebiten.KeyEscape)
	d.Await("the statement to go, and no menu", func() bool { return !d.Says("Whom do you accuse?") && !d.Offers("leave") })
	d.Press(ebiten.KeyEscape)
	d.AwaitWidget("leave")
}
