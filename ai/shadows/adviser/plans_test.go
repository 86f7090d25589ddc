package adviser_test

import (
	"slices"
	"testing"

	"stiny/ai/agent/agenttest"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestAPlanToTakeASealAndLeave(t *testing.T) {
	const (
		fetch     = `{"action": {"type": "move", "target": "veverka"}, "plan": {"type": "fetch", "targets": ["veverka"]}}`
		take      = `{"action": {"type": "take"}}`
		closeWest = `{"action": {"type": "close_exit", "target": "west"}}`
		propose   = `{"action": {"type": "wait"}, "pact": {"step": "propose", "who": "ela", "covers": "ales", "until_turn": 9}}`
	)
	for want, interruption := range map[engine.Reason]struct {
		turn    int
		moved   spots
		replies agenttest.Replies
	}{
		adviser.Done:            {},
		adviser.OpponentInSight: {turn: 2, moved: spots{"ada": {400, 500}, "hugo": {0, 1000}, "ela": {200, 500}}},
		adviser.TeammateTookIt:  {turn: 2, replies: agenttest.Replies{"hugo": {take}}},
		adviser.ExitCloses:      {turn: 5, replies: agenttest.Replies{"ada": {closeWest}}},
		adviser.PactProposed:    {turn: 3, replies: agenttest.Replies{"hugo": {propose}}},
	} {
		game := dealAt(spots{"ela": {0, 500}, "hugo": {300, 500}})
		table := fullMindAt(t, game)
		table.PlayOne("ela", fetch)
		// Ela has no replies while her plan runs, so any call fails the test.
		for game.Turn() != interruption.turn && agenttest.Facts[shadows.SealDelivered](game) == nil {
			table.PlayOne("ela")
		}
		if game.Turn() == interruption.turn {
			for seat, at := range interruption.moved {
				put(game, seat, at)
			}
			replies := agenttest.Replies{"ela": nil}
			for seat, script := range interruption.replies {
				replies[seat] = script
			}
			table.Play(replies)
		}
		if got := nextPrompt(t, table, "ela").Stopped.Reason; got != want {
			t.Errorf("want %s, got %s", want, got)
		}
		if again := nextPrompt(t, table, "ela").Stopped.Reason; again != "" {
			t.Errorf("after %s, Ela is told of %s a turn later", want, again)
		}
	}
}

func TestAnAcceptedPactIsConfirmedAndLapsesAfterThreeSilentTurns(t *testing.T) {
	game := dealAt(nil)
	table := fullMindAt(t, game)
	table.PlayOne("ada", `{"action": {"type": "wait"}, "pact": {"step": "propose", "who": "nora", "covers": "north", "until_turn": 20}}`)
	table.PlayOne("nora", `{"action": {"type": "wait"}, "pact": {"step": "accept", "id": 1}}`)
	for _, want := range []shadows.PactState{shadows.Confirmed, shadows.Confirmed, shadows.Confirmed, shadows.Lapsed} {
		pacts := nextPrompt(t, table, "ada").Pacts
		if len(pacts) != 1 || pacts[0].State != want || pacts[0].Who != "nora" || pacts[0].Covers != "north" {
			t.Fatalf("turn %d: want %s, got %+v", game.Turn()-1, want, pacts)
		}
	}
	if kept := shadowstest.Measures(game)["nora"][shadows.PactsKept]; kept != (engine.Tally{Of: 1}) {
		t.Errorf("kept: %+v", kept)
	}
	if pacts := nextPrompt(t, table, "ela").Pacts; pacts != nil {
		t.Errorf("a Shadow is told of %+v", pacts)
	}
}

func TestTeammatesWithOneTargetAreToldSo(t *testing.T) {
	const north = `{"action": {"type": "move", "target": "north"}}`
	table := fullMindAt(t, dealAt(nil))
	table.Play(agenttest.Replies{"ada": {north}, "nora": {north}})
	if !slices.Equal(nextPrompt(t, table, "ada").Rivals, []engine.SeatID{"nora"}) {
		t.Error("Ada is not told of Nora")
	}
}
