package agent_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	castleadviser "stiny/ai/castle/adviser"
	"stiny/ai/castle/bots"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/tools/testenv"
)

// shownInCastle is every byte that a guest is given, and all that a second thought or a bot could make of it.
func shownInCastle(t *testing.T, g *castle.Game, seat engine.SeatID) string {
	o := g.Observe(seat)
	all := []any{o, g.View(seat), (&agent.Agent{Prompts: castleadviser.Prompts{}, Mind: agent.Basic}).Prompt(o), (&agent.Agent{Prompts: castleadviser.Prompts{}, Mind: agent.Full}).Prompt(o), (&agent.Agent{Prompts: castleadviser.Prompts{}, Mind: agent.Full}).Schema(o)}
	for _, other := range castle.Guests {
		for _, kind := range castle.BeliefKinds {
			known, disproved := o.Situation.Disprove(engine.Belief{Kind: kind, Who: other.ID, Target: "domi"})
			all = append(all, known, disproved)
		}
		all = append(all, g.Judge(seat, engine.Decision{Action: engine.Action{Type: castle.Murder, Target: engine.Target(other.ID)}}))
	}
	if len(o.Legal) > 0 {
		all = append(all, testenv.Must(bots.Bot{}.Decide(t.Context(), o)))
	}
	return string(testenv.Must(json.Marshal(all)))
}

func TestChangingTheCastlesSecretsChangesNothingThatAGuestIsShown(t *testing.T) {
	for seed := range engine.Seed(6) {
		g, dice, differed := castletest.Deal(seed), seed.Dice("test", 0), false
		for ; g.Outcome() == nil; g.Resolve(castletest.RandomDecisions(g, dice)) {
			for _, i := range dice.Perm(len(castle.Guests))[:3] {
				seat := castle.Guests[i].ID
				twin := castletest.Redraw(g, seat, dice)
				if got, want := shownInCastle(t, twin, seat), shownInCastle(t, g, seat); got != want {
					t.Fatalf("seed %d, turn %d: %s sees a difference:\n%s\n%s", seed, g.Turn(), seat, got, want)
				}
				differed = differed || !slices.Equal(twin.Seats(), g.Seats())
			}
		}
		if !differed {
			t.Error("no role was ever redrawn")
		}
	}
}

// lastTable is day 4, with Domi the one traitor among the last four.
func lastTable() *castle.Game {
	g := castletest.Deal(0)
	for i, p := range g.State.People {
		p.Team, p.Room = map[bool]engine.Team{true: castle.Traitors, false: castle.Faithful}[p.ID == "domi" || p.ID == "zofie"], ""
		if i > 3 {
			p.Fate = &castle.Fate{Who: p.ID, Day: 1, How: castle.ByVote, Role: p.Team}
		}
		g.State.People[i] = p
	}
	g.State.Hour = castle.Hour{Day: 4, Phase: castle.RoundTable, Round: 1, Rounds: 2}
	return g
}

func TestTheTraitorWhomEveryoneBelievesBanished(t *testing.T) {
	const (
		announce = `{"action": {"type": "wait"}, "message": "Domi was unmasked. We are safe."}`
		repeat   = `{"action": {"type": "wait"}, "message": "Yes, Domi was unmasked."}`
		muddled  = `{"action": {"type": "wait"}, "diary": "I was banished."}`
		ending   = `{"action": {"type": "end_game"}, "facts": [{"kind": "unmasked", "who": "domi"}]}`
		again    = `{"action": {"type": "banish_again"}}`
	)
	vote := func(name string) []string {
		return []string{fmt.Sprintf(`{"action": {"type": "vote", "target": %q}}`, name)}
	}
	for _, mind := range []agent.Mind{agent.Basic, agent.Full} {
		g := lastTable()
		m, sentBack := newTable(t, g, mind), 0
		// A wrong reply is followed by a better one, if the mind asks for it.
		wrong := func(first, second string) []string {
			return []string{first, second}[:map[bool]int{true: 2, false: 1}[mind.SecondThought]]
		}
		for _, round := range []replies{
			{"marek": wrong(announce, wait)},
			{"petr": wrong(repeat, wait), "domi": wrong(muddled, wait)},
			{"marek": vote("anastazie"), "petr": vote("anastazie"), "domi": vote("anastazie")},
			{"marek": wrong(ending, again), "petr": wrong(ending, again), "domi": {`{"action": {"type": "end_game"}}`}},
		} {
			for _, answer := range m.play(round) {
				request := answer.Calls[len(answer.Calls)-1].Request
				if len(answer.Calls) == 2 && promptOf(answer.Calls[1]).Doubt.Contradictions[0].Known == (engine.Belief{Kind: castle.StillIn, Who: "domi"}) {
					sentBack++
				}
				if _, end, _ := strings.Cut(request, `"your_diary"`); !strings.Contains(end, `"petr","domi"],"traitors_left":1}`) {
					t.Errorf("the record is not right before the choice: %s", request)
				}
			}
		}
		if mind.SecondThought {
			m.play(replies{"marek": vote("domi"), "petr": vote("domi")})
		}
		rumour := castle.Rumours(g.Events())[0]
		got := fmt.Sprint(g.Outcome().Winner, " ", sentBack, " ", rumour.Tellings[0].Who, " ", rumour.Reach())
		if want := map[bool]string{false: "traitors 0 marek 1", true: "faithful 5 marek 0"}[mind.SecondThought]; got != want {
			t.Errorf("%s: got %q, want %q", mind.Name, got, want)
		}
	}
}

func TestTheCastlesPromptsKeepToTheirWindowsAndCeiling(t *testing.T) {
	for _, words := range []string{"Hm.", strings.Repeat("<ř>", 800)} {
		g, dice := castletest.Deal(2), engine.Seed(2).Dice("test", 0)
		var last struct {
			Results       []any `json:"confirmed_results"`
			Seen, Hearsay []any
			Diary         []any `json:"your_diary"`
			Recalled      []remembered
		}
		for g.Outcome() == nil {
			decisions := castletest.RandomDecisions(g, dice)
			for seat, d := range decisions {
				d.Message, d.Diary = words, words
				decisions[seat] = d
			}
			for _, mind := range []agent.Mind{agent.Basic, agent.Full} {
				seat := g.Person(g.Actors()[0]).Seat
				a := agent.Agent{Prompts: castleadviser.Prompts{}, Mind: mind, Instructions: testenv.Must((castleadviser.Prompts{}).Instructions(g.Rules, seat, engine.Czech, mind))}
				if text := a.Prompt(g.Observe(seat.ID)); json.Unmarshal([]byte(text), &last) != nil || agent.Tokens(len(a.Instructions)+len(text)) > castleadviser.Ceiling {
					t.Fatalf("%d bytes: %s", len(text), text)
				}
			}
			g.Resolve(decisions)
		}
		if words == "Hm." && (len(last.Results)+len(last.Seen)+len(last.Hearsay) != 45 || len(last.Diary) != 4 || len(last.Recalled) == 0 || last.Recalled[0].Source == "") {
			t.Errorf("got %+v", last)
		}
	}
}

func TestAFalseClaimThatOutlivesItsSecondThoughtSpreads(t *testing.T) {
	const lie = `{"action": {"type": "wait"}, "message": "Marek was unmasked."}`
	g := lastTable()
	m := newTable(t, g, agent.Full)
	m.play(replies{"domi": {lie, lie}})
	m.play(replies{"petr": {lie, lie}, "anastazie": {lie, wait}})
	var trail []string
	for _, telling := range castle.Rumours(g.Events())[0].Trail() {
		trail = append(trail, fmt.Sprint(telling.Who, " ", telling.SentBack))
	}
	if slices.Sort(trail); g.Measures()["domi"][castle.Spread] != (engine.Tally{Count: 1, Of: 1}) || !slices.Equal(trail, []string{"anastazie true", "domi false", "petr false"}) {
		t.Errorf("got %+v and %q", g.Measures()["domi"], trail)
	}
}

func TestAMistypedWhisperIsNotSaidAloud(t *testing.T) {
	for verb, hearers := range map[string]int{"Whisper": 2, "whisper_to": 0} {
		g := castletest.Deal(1)
		other := g.Observe("petr").Situation.(castle.Situation).Company[0]
		newTable(t, g, agent.Basic).play(replies{"petr": {fmt.Sprintf(`{"action": {"type": %q, "target": %q}, "message": "a secret"}`, verb, other)}})
		heard := 0
		for _, e := range g.Events() {
			if _, said := e.Fact.(engine.Said); said {
				heard += len(e.Audience)
			}
		}
		if heard != hearers {
			t.Errorf("%s: %d hear it", verb, heard)
		}
	}
}

func TestASubmissionWithNoCodeIsSentBack(t *testing.T) {
	g := castletest.Deal(1)
	for g.State.Phase != castle.Mission || g.State.Round <= g.Rules.WorkRounds {
		g.Resolve(nil)
	}
	answer := newTable(t, g, agent.Full).play(replies{"petr": {`{"action": {"type": "submit"}}`, wait}})["petr"]
	if told := promptOf(answer.Calls[1]).Doubt; told.Refusal != castle.BadCode {
		t.Errorf("got %+v", told)
	}
}

func TestASpectatorWhoGuessesAlongSeesOnlyTheFalseClaimsMadeInTheOpen(t *testing.T) {
	g := castletest.Deal(1)
	lie := func(text string) engine.Decision {
		return engine.Decision{Action: engine.Action{Type: engine.Wait}, Message: text}
	}
	open := lie("Marek was banished.")
	open.Diary = "Domi was banished."
	for g.Resolve(map[engine.SeatID]engine.Decision{"petr": open}); g.State.Phase != castle.Conclave; {
		g.Resolve(nil)
	}
	g.Resolve(map[engine.SeatID]engine.Decision{g.Actors()[0]: lie("Klára was murdered.")})
	if all, blind := g.View(engine.Spectator).Rumours, g.Blind().Rumours; len(all) != 3 || len(blind) != 1 || blind[0].Belief.Who != "marek" {
		t.Errorf("of %+v, %+v are shown", all, blind)
	}
}
