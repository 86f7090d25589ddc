package adviser_test

import (
	"encoding/json"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestADetectiveKeepsTwelveLongMessagesAndASmallContextLosesTheTableFirst(t *testing.T) {
	game := nightAt(nil)
	talk := withWords(act(engine.Wait, ""), strings.Repeat("ž", 170), strings.Repeat("note ", 40))
	for game.Turn() <= 20 {
		game.Resolve(turn{"nora": talk})
	}
	for ceiling, hasTable := range map[int]bool{0: true, 7000: true, 6000: false} {
		player := fullMindOf(game, "ada", engine.Czech)
		player.Context = ceiling
		text := player.Prompt(game.Observe("ada"))
		got := agenttest.Decode[struct {
			Messages []json.RawMessage `json:"team_messages"`
		}](t, text)
		if len(got.Messages) != 12 || strings.Contains(text, "walk_metres_between_places") != hasTable {
			t.Errorf("context=%d has %d messages: %s", ceiling, len(got.Messages), text)
		}
	}
}

func TestNewsWakesOnlyThoseWhomItConcerns(t *testing.T) {
	const hold = `{"action": {"type": "wait"}, "plan": {"type": "patrol", "targets": ["west"]}}`
	near, far := shadowstest.Node(200, 500), shadowstest.Node(900, 100)
	for name, test := range map[string]struct {
		seat engine.SeatID
		fact engine.Fact
		want engine.Reason
	}{
		"a trace close by":           {"ada", shadows.Heard{Hearer: "nora", Who: "ela", Node: near}, adviser.SuspectPlaced},
		"a trace beside a teammate":  {"ada", shadows.Heard{Hearer: "nora", Who: "ela", Node: far}, ""},
		"a teammate's footsteps":     {"ada", shadows.FootstepsHeard{Hearer: "nora"}, ""},
		"a theft close by":           {"ada", shadows.SealTaken{Cache: "market"}, adviser.Alarm},
		"a theft beside a teammate":  {"ada", shadows.SealTaken{Cache: "library"}, ""},
		"a teammate's arrest":        {"ela", shadows.Arrested{Shadow: "hugo", Detective: "nora"}, ""},
		"a seal that has gone back":  {"ela", shadows.SealReturned{Cache: "ales"}, adviser.Arrest},
		"a clue that names its area": {"ada", shadows.ClueGiven{Areas: []district.PlaceID{"west"}}, adviser.NewClue},
	} {
		game := nightAt(spots{test.seat: {0, 500}})
		game.Rules.LingerTurns = 0
		fullMindAt(t, game).PlayOne(test.seat, hold)
		game.Log.Add(1, test.fact, test.seat)
		if got := agenttest.Decode[prompt](t, promptOf(game, test.seat, agent.Full)).Stopped.Reason; got != test.want {
			t.Errorf("%s: want %q, got %q", name, test.want, got)
		}
	}
}

func TestOldDeedsAreSummedUpAndAGuardOnTheWayIsRecalled(t *testing.T) {
	game := nightAt(spots{"ela": {100, 500}})
	game.Rules.LingerTurns = 0
	game.Log.Add(1, shadows.SealTaken{Seal: "seal-1", Cache: "ales", By: "hugo"}, "ela")
	game.Log.Add(1, shadows.Noticed{Who: "ada", Area: "west"}, "ela")
	for range 6 {
		game.Resolve(nil)
	}
	got := agenttest.Decode[struct {
		SoFar    string `json:"so_far"`
		Recalled []agenttest.Memory
	}](t, promptOf(game, "ela", agent.Full))
	if got.SoFar != "turn 1: seal-1 taken at ales" || len(got.Recalled) != 1 || got.Recalled[0].Area != "west" {
		t.Errorf("got %+v", got)
	}
}
