package adviser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/bot"
	"stiny/ai/castle/adviser"
	"stiny/ai/castle/bots"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/tools/testenv"
)

// rulingsAndBot is what becomes of a murder of each guest, and what a bot would decide.
func rulingsAndBot(t *testing.T, game *castle.Game, seat engine.SeatID) string {
	var shown strings.Builder
	for _, victim := range castle.Guests {
		murder := engine.Decision{Action: engine.Action{Type: castle.Murder, Target: engine.Target(victim.ID)}}
		fmt.Fprintln(&shown, game.Judge(seat, murder))
	}
	if observation := game.Observe(seat); len(observation.Legal) > 0 {
		planner := bots.PlannerKind.New(bot.Settings{Level: bot.Hard})
		answer := testenv.Must(planner.Decide(t.Context(), observation))
		fmt.Fprintln(&shown, agenttest.JSON(t, answer))
	}
	return shown.String()
}

// secret is a sort of thing that a guest may not know.
type secret string

const (
	role       secret = "another's role"
	trace      secret = "another's trace"
	hint       secret = "another's hint"
	shield     secret = "who has the shield"
	hiddenRole secret = "the role of one who left on the last day"
)

// leaks returns, for each secret that a match now keeps from a seat, a change that would give it away.
func leaks(game *castle.Game, seat engine.SeatID) map[secret]func(*castle.Game) {
	found := map[secret]func(*castle.Game){}
	for _, noticed := range agenttest.Facts[castle.Noticed](game) {
		tell := func(leaky *castle.Game) { leaky.Log.Add(leaky.Turn(), noticed, seat) }
		switch kind := noticed.Grounds.Kind; {
		case noticed.Who == seat:
		case kind == castle.Hinted:
			found[hint] = tell
		case kind == castle.Shielded:
			found[shield] = tell
		case kind.IsTrace() && kind != castle.Nothing:
			found[trace] = tell
		}
	}
	for _, person := range game.State.People {
		if person.Fate != nil && person.Fate.Role == "" && person.ID != seat {
			found[hiddenRole] = func(leaky *castle.Game) { leaky.Person(person.ID).Fate.Role = person.Team }
		}
	}
	return found
}

// secrecyCheck notes which secrets its twins have put to the test.
type secrecyCheck struct {
	t      *testing.T
	tested map[secret]bool
}

// redraw also shows, once for each secret, that a prompt would differ if the secret got out.
func (c secrecyCheck) redraw(game *castle.Game, seat engine.SeatID, dice engine.Dice) *castle.Game {
	for kept, leak := range leaks(game, seat) {
		if c.tested[kept] {
			continue
		}
		c.tested[kept] = true
		leaky := castletest.Redraw(game, seat, game.Seed.Dice("leak", 0))
		leak(leaky)
		if fullMind.Prompt(leaky.Observe(seat)) == fullMind.Prompt(game.Observe(seat)) {
			c.t.Errorf("a leak of %s would go unnoticed", kept)
		}
	}
	twin := castletest.Redraw(game, seat, dice)
	if !slices.Equal(twin.Seats(), game.Seats()) {
		c.tested[role] = true
	}
	return twin
}

func (c secrecyCheck) play(prompts agent.Prompts, game *castle.Game) {
	subject := agenttest.Subject[*castle.Game]{
		Prompts: prompts,
		Decide:  castletest.RandomDecisions,
		Beliefs: func(game *castle.Game) []engine.Belief {
			return agenttest.BeliefsAbout(game.Seats(), castle.BeliefKinds, "domi")
		},
		Redraw:       c.redraw,
		AlsoShown:    func(game *castle.Game, seat engine.SeatID) string { return rulingsAndBot(c.t, game, seat) },
		SeatsPerTurn: 2,
	}
	subject.CheckSecrecy(c.t, game, game.Seed)
}

func TestChangingTheCastlesSecretsChangesNothingThatAGuestIsShown(t *testing.T) {
	const fewestSeeds, mostSeeds = 3, 12
	all := []secret{role, trace, hint, shield, hiddenRole}
	check := secrecyCheck{t: t, tested: map[secret]bool{}}
	for seed := engine.Seed(0); seed < fewestSeeds || len(check.tested) < len(all); seed++ {
		if seed == mostSeeds {
			t.Fatalf("only these secrets were tested: %v", check.tested)
		}
		check.play(adviser.Prompts{}, castletest.Deal(seed))
	}
	check.play(adviser.Prompts{}, castletest.DealClassic(0))
	check.play(adviser.FirstPrompts{}, castletest.DealClassic(1))
}

// A twin keeps whatever the engine has told a seat, so this test goes by whom each secret belongs to.
func TestAPromptHasOnlyItsOwnGuestsTracesAndPrizesAndNoRoleOfTheLastDay(t *testing.T) {
	hidden := 0
	for seed := engine.Seed(0); seed < 2 || hidden == 0; seed++ {
		game := castletest.Deal(seed)
		dice := seed.Dice("test", 0)
		for game.Outcome() == nil {
			seat := game.Actors()[game.Turn()%len(game.Actors())]
			var own []string
			for _, noticed := range agenttest.Facts[castle.Noticed](game) {
				if noticed.Who == seat {
					own = append(own, noticed.Grounds.String())
				}
			}
			text := fullMind.Prompt(game.Observe(seat))
			shown := agenttest.Decode[prompt](t, text)
			knowsOfTraitors := shown.Nights != nil || shown.Safe != nil || strings.Contains(text, `"spoiled"`)
			switch {
			case !slices.Equal(shown.Noticed, own), shown.Shield != (game.State.Shield.Holder == seat):
				t.Fatalf("%s noticed %q: %s", seat, own, text)
			case knowsOfTraitors != (game.Person(seat).Team == castle.Traitors), strings.Contains(text, "traitors_left"):
				t.Fatalf("%s is told too much or too little: %s", seat, text)
			}
			for _, fate := range shown.Record.Gone {
				if strings.Contains(fate, fmt.Sprint("banished on day ", game.Rules.Days)) {
					hidden++
					if !strings.HasSuffix(fate, "role hidden") {
						t.Fatalf("%s is told %q", seat, fate)
					}
				}
			}
			game.Resolve(castletest.RandomDecisions(game, dice))
		}
	}
}

func TestAMistypedWhisperIsNotSaidAloud(t *testing.T) {
	for verb, want := range map[string]int{"Whisper": 2, "confide": 2, "whisper_to": 0, "say": 0} {
		game := castletest.Deal(1)
		other := game.Observe("petr").Situation.(castle.Situation).Company[0]
		table := agenttest.NewTable(t, game, adviser.Prompts{}, agent.Basic)
		table.PlayOne("petr", fmt.Sprintf(`{"action": {"type": %q, "target": %q}, "message": "a secret"}`, verb, other))
		hearers := 0
		for _, event := range game.Events() {
			if _, isMessage := engine.SaidIn(event.Fact); isMessage {
				hearers += len(event.Audience)
			}
		}
		if hearers != want {
			t.Errorf("%s: %d hear it", verb, hearers)
		}
	}
}

func TestASpectatorWhoGuessesAlongSeesOnlyTheFalseClaimsMadeInTheOpen(t *testing.T) {
	waiting := engine.Action{Type: engine.Wait}
	game := castletest.DealClassic(1)
	game.Resolve(map[engine.SeatID]engine.Decision{"petr": {Action: waiting, Message: "Marek was banished.", Diary: "Domi was banished."}})
	for game.State.Phase != castle.Conclave {
		game.Resolve(nil)
	}
	traitor := game.Actors()[0]
	game.Resolve(map[engine.SeatID]engine.Decision{traitor: {Action: waiting, Message: "Klára was murdered."}})
	all := game.View(engine.Spectator).Rumours
	shown := game.Blind().Rumours
	if len(all) != 3 || len(shown) != 1 || shown[0].Belief.Who != "marek" {
		t.Errorf("of %+v, %+v are shown", all, shown)
	}
}
