package adviser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/castle/adviser"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

func understood(game *castle.Game, seat engine.SeatID, reply string) engine.Decision {
	reading := agent.ReadReply(reply, adviser.Prompts{})
	return adviser.Prompts{}.Adviser(game.Observe(seat), agent.Full).Understand(reading.Decision)
}

// ruling is what the engine makes of a reply.
func ruling(t *testing.T, game *castle.Game, seat engine.SeatID, reply string) string {
	ruled := game.Judge(seat, understood(game, seat, reply))
	if ruled.Refusal != "" {
		return string(ruled.Refusal)
	}
	return agenttest.JSON(t, ruled.Action)
}

func TestGroundsAreReadAsModelsReallyWriteThem(t *testing.T) {
	game := waitUntil(deal(renamed()), castle.RoundTable)
	for written, want := range map[string]string{
		`"Cloak: Lukáš, day 1"`:                                             "cloak lukas day 1",
		`"cloak Starý Kovář from Věra"`:                                     "cloak marek day 1 from domi",
		`"plášť Lukáše, den 1, podle Kláry"`:                                "cloak lukas day 1 from klara",
		`"steps from the east wing last night"`:                             "steps east day 1",
		`"kroky ze severního křídla"`:                                       "steps north day 1",
		`"wrong clue me"`:                                                   "wrong_clue petr day 1",
		`"voted Žofie for Mây"`:                                             "vote zofie may day 1",
		`"cloak lukas day 1; vote may klara day 3"`:                         "cloak lukas day 1",
		`["cloak", "lukas", 1]`:                                             "cloak lukas day 1",
		`["he is too quiet", "silence lukas day 1"]`:                        "silence lukas day 1",
		`{"kind": "cloak", "who": "Lukáš", "day": 1, "witness": "klara"}`:   "cloak lukas day 1 from klara",
		`[{"type": "hint", "among": ["may", "lukas", "Věra"], "day": "1"}]`: "hint domi lukas may day 1",
		`"clash Lukáš with Klára"`:                                          "clash lukas klara day 1",
		`{"steps": "west"}`:                                                 "steps west day 1",
		`"none"`:                                                            "",
		`null`:                                                              "",
		`true`:                                                              "",
		`"nothing"`:                                                         "",
		`"Nothing but a feeling"`:                                           "",
		`"vote for lukas because may says so"`:                              "",
		`"cloak"`:                                                           "",
		`{"kind": ["x", {}]}`:                                               "",
	} {
		for _, form := range []string{
			`{"action": {"type": "accuse", "target": "Lukáše", "because": %s}}`,
			`{"action": {"type": "accuse", "about": "lukas", "because": null}, "grounds": %s}`,
		} {
			decision := understood(game, "petr", fmt.Sprintf(form, written))
			ruled := game.Judge("petr", decision)
			got := situationOf(game, "petr").StatementOf(ruled.Action)
			if got.About != "lukas" || got.Grounds.String() != want {
				t.Errorf("%s: got %+v", written, got)
			}
		}
	}
}

func TestActionsAreReadAsModelsReallyWriteThem(t *testing.T) {
	check := func(game *castle.Game, seat engine.SeatID, reply, want string) {
		t.Helper()
		if got := ruling(t, game, seat, reply); got != want {
			t.Errorf("%s: got %s, want %s", reply, got, want)
		}
	}
	game := castletest.Deal(1)
	other := situationOf(game, "petr").Company[0]
	check(game, "petr", fmt.Sprintf(`{"action": {"type": "confide", "to": %q}, "about": "Anastázii"}`, other),
		fmt.Sprintf(`{"type":"whisper","target":%q,"about":"anastazie"}`, other))

	waitUntil(game, castle.RoundTable)
	for reply, want := range map[string]string{
		`{"action": {"type": "ask", "target": "Kláru"}, "topic": "Suspect"}`:       `{"type":"ask","target":"klara","topic":"suspect"}`,
		`{"action": {"type": "ask", "target": "klara", "topic": "none"}}`:          `{"type":"ask","target":"klara"}`,
		`{"action": {"type": "tell", "target": "none", "because": "nothing"}}`:     `{"type":"tell","because":"nothing day 1"}`,
		`{"action": {"type": "wait"}, "because": "steps west day 1"}`:              `{"type":"tell","because":"steps west day 1"}`,
		`{"action": {"type": "none"}, "because": "nothing", "answers": [{}, 1]}`:   `{"type":"wait"}`,
		`{"action": {"type": "defend", "target": "me"}}`:                           `{"type":"defend","target":"petr"}`,
		`{"action": {"type": "accuse", "target": "the one with the shifty eyes"}}`: string(engine.UnknownTarget),
	} {
		check(game, "petr", reply, want)
	}

	check(waitUntil(game, castle.Voting), "petr", `{"action": {"type": "none"}}`, string(castle.NotNow))
	traitor := waitUntil(game, castle.Conclave).Actors()[0]
	victim := game.Observe(traitor).Legal[0]
	check(game, traitor, fmt.Sprintf(`{"action": {"type": %q, "target": %q}, "walker": "me"}`, victim.Type, victim.Target),
		fmt.Sprintf(`{"type":%q,"target":%q,"walker":%q}`, victim.Type, victim.Target, traitor))
}

// askedOf has Petr asked about each topic by another guest, the first of them Marek.
func askedOf(topics ...castle.Topic) *castle.Game {
	game := waitUntil(castletest.Deal(1), castle.RoundTable)
	askers := []engine.SeatID{"marek", "klara"}
	questions := map[engine.SeatID]engine.Decision{}
	for i, topic := range topics {
		questions[askers[i]] = stating(castle.Statement{Verb: castle.Ask, To: "petr", Topic: topic})
	}
	game.Resolve(questions)
	return game
}

func TestAnswersAreReadAsModelsReallyWriteThem(t *testing.T) {
	const wait = `{"action": {"type": "wait"}, `
	check := func(game *castle.Game, reply string, want ...castle.Reply) {
		t.Helper()
		decision := understood(game, "petr", reply)
		got := castle.RepliesIn(decision)
		slices.SortFunc(got, func(a, b castle.Reply) int { return strings.Compare(string(a.Topic), string(b.Topic)) })
		if !slices.Equal(got, want) || game.Judge("petr", decision).Refusal != "" || decision.Message != "" {
			t.Errorf("%s: got %+v", reply, decision)
		}
	}
	heard := castle.Reply{Topic: castle.OfNight, Because: "steps east day 1"}
	inWords := castle.Reply{Topic: castle.OfNight, Because: heard.Because, Message: "Steps."}
	suspects := castle.Reply{Topic: castle.OfSuspect, About: "zofie"}

	one := askedOf(castle.OfNight)
	check(one, wait+`"answers": [{"because": "steps east", "message": "Steps."}]}`, inWords)
	check(one, wait+`"message": "Steps.", "answer": {"because": {"kind": "steps", "wing": "east"}, "text": "Steps."}}`, inWords)
	check(one, `{"action": {"type": "answer", "target": "marek", "because": "steps east"}, "message": "Steps."}`, inWords)
	check(one, `{"action": {"type": "wait", "answers": "steps east day 1"}, "answers": null}`, heard)
	check(one, wait+`"answers": "Nothing to say."}`, castle.Reply{Topic: castle.OfNight, Message: "Nothing to say."})
	check(one, wait+`"answers": [{"topic": "night", "about": "none", "because": "none", "message": null}]}`)

	two := askedOf(castle.OfNight, castle.OfSuspect)
	check(two, wait+`"answers": {"night": "steps east", "suspect": "Žofii"}}`, heard, suspects)
	check(two, wait+`"answers": [{"topic": "Suspect", "about": "Žofie"}, {"asked_by": "Marek", "because": "steps east"}]}`, heard, suspects)
	check(two, wait+`"answers": [{"because": "steps east"}]}`)
}

func TestOnlyTheActionIsRequiredAndAnswersAreOfferedOnlyForQuestions(t *testing.T) {
	game := askedOf(castle.OfNight)
	for seat, isAsked := range map[engine.SeatID]bool{"petr": true, "marek": false} {
		schema := fullMind.Schema(game.Observe(seat))
		if !slices.Equal(schema.Required, []string{"action"}) || strings.Contains(agenttest.JSON(t, schema), `"answers"`) != isAsked {
			t.Errorf("%s: %s", seat, agenttest.JSON(t, schema))
		}
		for _, action := range schema.Properties[0].Schema.AnyOf {
			if slices.ContainsFunc(action.Required, func(key string) bool { return key != "type" && key != "target" }) {
				t.Errorf("an action requires %v", action.Required)
			}
		}
	}
}

func TestATraitorsInventionIsNeverSentBack(t *testing.T) {
	tell := func(grounds string) (*castle.Game, engine.SeatID) {
		game := waitUntil(castletest.Deal(1), castle.RoundTable)
		traitor := game.Seats()[slices.IndexFunc(game.Seats(), func(seat engine.Seat) bool { return seat.Team == castle.Traitors })].ID
		if grounds != "" {
			// With one reply in its script, the table fails the test if the model is asked twice.
			reply := fmt.Sprintf(`{"action": {"type": "tell", "because": %q}}`, grounds)
			agenttest.NewTable(t, game, adviser.Prompts{}, agent.Full).PlayOne(traitor, reply)
		}
		return game, traitor
	}
	game, traitor := tell("")
	safe := promptOf(t, game, traitor).Safe
	exposed := []string{"cloak petr day 1", "hint petr may klara day 1", "shield day 1", "loiterer may day 1"}
	if len(safe) == 0 {
		t.Fatal("the traitor is offered no invention")
	}
	for _, grounds := range slices.Concat(safe, exposed) {
		game, _ := tell(grounds)
		hearer := situationOf(game, traitor).You.Fellows[0]
		isCaught := promptOf(t, game, hearer).Hearsay[0].Flaw != ""
		if len(agenttest.Facts[castle.Invented](game)) != 1 || isCaught != slices.Contains(exposed, grounds) {
			t.Errorf("%q: invented %v, caught %t", grounds, agenttest.Facts[castle.Invented](game), isCaught)
		}
		if left := promptOf(t, game, traitor).Safe; !isCaught && len(left) > 0 {
			t.Errorf("after %q the traitor is offered another story: %q", grounds, left)
		}
	}
}
