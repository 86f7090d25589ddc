package adviser_test

import (
	"reflect"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/castle/adviser"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

func TestCodesAndSuspicionsAreReadAsModelsReallyWriteThem(t *testing.T) {
	const (
		codeAsList   = `{"action": {"type": "submit"}, "code": [3, "5", 7]}`
		scoresByName = `{"action": {"type": "remember", "diary": "x", "suspicions": {"petr": "40%", "domi": 12.5, "may": "low"}}}`
		looseScores  = `{"action": {"type": "remember"}, "diary": "x", "suspicions": [
			{"who": "domi", "score": 13.0}, {"who": "petr", "score": "40"}, {"who": "may", "score": "NaN"}]}`
		strayBracket = `{"action": {"type": "wait"}, "suspicions": {"petr": 1}, "code": 2}}`
	)
	scored := engine.Decision{
		Action:  engine.Action{Type: castle.Remember},
		Diary:   "x",
		Details: castle.WithSuspicions(castle.Suspicion{Who: "domi", Score: 13}, castle.Suspicion{Who: "petr", Score: 40}),
	}
	for reply, want := range map[string]engine.Decision{
		codeAsList:   {Action: engine.Action{Type: castle.Submit, Details: castle.WithCode("3 5 7")}},
		scoresByName: scored,
		looseScores:  scored,
		// The code may as well be a guest's score.
		strayBracket: {Unusable: engine.Unreadable},
	} {
		if got := agent.ReadReply(reply, adviser.FirstPrompts{}); !reflect.DeepEqual(got, agent.Reading{Decision: want}) {
			t.Errorf("%s: got %+v", reply, got)
		}
	}
}

func TestASubmissionWithNoCodeIsSentBack(t *testing.T) {
	game := castletest.DealClassic(1)
	for game.State.Phase != castle.Mission || game.State.Round <= game.Rules.WorkRounds {
		game.Resolve(nil)
	}
	table := agenttest.NewTable(t, game, adviser.FirstPrompts{}, agent.Full)
	calls := table.PlayOne("petr", `{"action": {"type": "submit"}}`, agenttest.Wait)
	if doubt := doubtIn(t, calls[1]); doubt.Refusal != castle.BadCode {
		t.Errorf("got %+v", doubt)
	}
}
