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

// lastTable is day 4, with Domi the one traitor among the last four.
func lastTable() *castle.Game {
	const stillIn = 4
	game := castletest.DealClassic(0)
	for i := range game.State.People {
		person := &game.State.People[i]
		person.Room = ""
		person.Team = castle.Faithful
		if person.ID == "domi" || person.ID == "zofie" {
			person.Team = castle.Traitors
		}
		if i >= stillIn {
			person.Fate = &castle.Fate{Who: person.ID, Day: 1, How: castle.ByVote, Role: person.Team}
		}
	}
	game.State.Hour = castle.Hour{Day: 4, Phase: castle.RoundTable, Round: 1, Rounds: 2}
	return game
}

// doubtIn returns why a reply was sent back.
func doubtIn(t *testing.T, call engine.Call) engine.Doubt {
	type prompt struct {
		Doubt engine.Doubt `json:"second_thought"`
	}
	return agenttest.Decode[prompt](t, call.Request).Doubt
}

func voteFor(seat engine.SeatID) []string {
	return []string{fmt.Sprintf(`{"action": {"type": "vote", "target": %q}}`, seat)}
}

// believingDomiBanished scripts the last day. Each wrong reply is followed by a better one, if the mind asks for it.
func believingDomiBanished(mind agent.Mind) []agenttest.Replies {
	const (
		announce = `{"action": {"type": "wait"}, "message": "Domi was unmasked. We are safe."}`
		repeat   = `{"action": {"type": "wait"}, "message": "Yes, Domi was unmasked."}`
		muddled  = `{"action": {"type": "wait"}, "diary": "I was banished."}`
		ending   = `{"action": {"type": "end_game"}, "facts": [{"kind": "unmasked", "who": "domi"}]}`
		again    = `{"action": {"type": "banish_again"}}`
	)
	wrong := func(first, better string) []string {
		if mind.SecondThought {
			return []string{first, better}
		}
		return []string{first}
	}
	return []agenttest.Replies{
		{"marek": wrong(announce, agenttest.Wait)},
		{"petr": wrong(repeat, agenttest.Wait), "domi": wrong(muddled, agenttest.Wait)},
		{"marek": voteFor("anastazie"), "petr": voteFor("anastazie"), "domi": voteFor("anastazie")},
		{"marek": wrong(ending, again), "petr": wrong(ending, again), "domi": {`{"action": {"type": "end_game"}}`}},
	}
}

func TestTheTraitorWhomEveryoneBelievesBanished(t *testing.T) {
	type result struct {
		winner      engine.Team
		sentBack    int
		firstTeller engine.SeatID
		reach       int
	}
	domiIsStillIn := engine.Belief{Kind: castle.StillIn, Who: "domi"}
	for mind, want := range map[agent.Mind]result{
		agent.Basic: {winner: castle.Traitors, sentBack: 0, firstTeller: "marek", reach: 1},
		agent.Full:  {winner: castle.Faithful, sentBack: 5, firstTeller: "marek", reach: 0},
	} {
		game := lastTable()
		table := agenttest.NewTable(t, game, adviser.Prompts{}, mind)
		sentBack := 0
		for _, round := range believingDomiBanished(mind) {
			for _, answer := range table.Play(round) {
				last := answer.Calls[len(answer.Calls)-1]
				if len(answer.Calls) == 2 && doubtIn(t, last).Contradictions[0].Known == domiIsStillIn {
					sentBack++
				}
				_, afterMemories, _ := strings.Cut(last.Request, `"your_diary"`)
				if !strings.Contains(afterMemories, `"petr","domi"],"traitors_left":1}`) {
					t.Errorf("the record is not right before the choice: %s", last.Request)
				}
			}
		}
		if mind.SecondThought {
			table.Play(agenttest.Replies{"marek": voteFor("domi"), "petr": voteFor("domi")})
		}
		rumour := game.View(engine.Spectator).Rumours[0]
		got := result{winner: game.Outcome().Winner, sentBack: sentBack, firstTeller: rumour.Tellings[0].Who, reach: rumour.Reach()}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", mind.Name, got, want)
		}
	}
}

func TestAFalseClaimThatOutlivesItsSecondThoughtSpreads(t *testing.T) {
	const lie = `{"action": {"type": "wait"}, "message": "Marek was unmasked."}`
	game := lastTable()
	table := agenttest.NewTable(t, game, adviser.Prompts{}, agent.Full)
	table.PlayOne("domi", lie, lie)
	table.Play(agenttest.Replies{"petr": {lie, lie}, "anastazie": {lie, agenttest.Wait}})
	var trail []string
	for _, telling := range game.View(engine.Spectator).Rumours[0].Trail() {
		trail = append(trail, fmt.Sprint(telling.Who, " ", telling.SentBack))
	}
	slices.Sort(trail)
	if !slices.Equal(trail, []string{"anastazie true", "domi false", "petr false"}) {
		t.Errorf("the tellers, and whether each was sent back: %q", trail)
	}
	if spread := castletest.Measures(game)["domi"][castle.Spread]; spread != (engine.Tally{Count: 1, Of: 1}) {
		t.Errorf("Domi's lies spread %+v", spread)
	}
}
