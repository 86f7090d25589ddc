package adviser_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestPactsAndPlansAreReadAsModelsReallyWriteThem(t *testing.T) {
	waiting := engine.Action{Type: engine.Wait}
	for reply, want := range map[string]engine.Decision{
		`{"action": {"type": "wait"}, "pact": {"step": "Accept", "id": "1"}}`: {
			Action:  waiting,
			Details: shadows.PactMove{Step: shadows.Accept, ID: 1}.Encode(),
		},
		`{"action": {"type": "wait"}, "plan": {"type": "Fetch", "target": "ales"}}`: {
			Action:  waiting,
			Thought: engine.Thought{Plan: engine.Plan{Type: adviser.Fetch, Targets: []engine.Target{"ales"}}},
		},
	} {
		if got := agent.ReadReply(reply, adviser.Prompts{}).Decision; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", reply, got)
		}
	}
}

func TestNamesAreTakenForIDs(t *testing.T) {
	game := dealAt(nil)
	table := fullMindAt(t, game)
	for _, who := range []string{"Hugo", "me"} {
		boast := fmt.Sprintf(`{"action": {"type": "wait"}, "facts": [{"kind": "carries_seal", "who": %q}]}`, who)
		table.PlayOne("hugo", boast, `{"action": {"type": "wait"}, "facts": [{"kind": "free", "who": "nobody"}]}`)
	}
	exit, _ := grid.Place("north")
	const pact = `{"step": "propose", "who": "you", "covers": "NORTH", "until_turn": 9, "if_arrested": "Viktor"}`
	table.PlayOne("ada", fmt.Sprintf(`{"action": {"type": "move", "target": %q}, "pact": %s}`, exit.Name, pact))

	want := shadows.PactTerms{Who: "ada", Covers: "north", Until: 9, IfArrested: "viktor"}
	if pacts := game.State.Pacts[shadows.Detectives]; len(pacts) != 1 || pacts[0].PactTerms != want {
		t.Errorf("the pacts are %+v", pacts)
	}
	if target := game.Character("ada").Target; target != "north" {
		t.Errorf("Ada heads for %q", target)
	}
	if checked := agenttest.Facts[engine.Checked](game); checked != nil {
		t.Errorf("these beliefs were let through: %+v", checked)
	}
}

func TestOfTwoShadowsWhoClaimOneSealTheEmptyHandedAnswersAgain(t *testing.T) {
	const (
		take    = `{"action": {"type": "take"}}`
		boast   = `{"action": {"type": "move", "target": "west"}, "facts": [{"kind": "carries_seal"}]}`
		moveOn  = `{"action": {"type": "move", "target": "veverka"}}`
		deliver = `{"action": {"type": "deliver"}}`
	)
	game := dealAt(spots{"ela": {500, 500}, "hugo": {500, 500}})
	table := fullMindAt(t, game)
	table.Play(agenttest.Replies{"ela": {take}, "hugo": {take}})
	loser := agenttest.Facts[shadows.Failed](game)[0].Who
	winner := game.State.Seals[0].Carrier

	answers := table.Play(agenttest.Replies{winner: {boast}, loser: {boast, moveOn}})
	doubt := agenttest.Decode[prompt](t, answers[loser].Calls[1].Request).Doubt
	want := engine.Contradiction{
		Belief: engine.Belief{Kind: shadows.Carries, Who: loser},
		Known:  engine.Belief{Kind: shadows.EmptyHanded, Who: loser},
	}
	if !slices.Equal(doubt.Contradictions, []engine.Contradiction{want}) || game.Character(loser).Target != "veverka" {
		t.Errorf("%s is told %+v", loser, doubt)
	}

	calls := table.PlayOne(loser, deliver, deliver)
	doubt = agenttest.Decode[prompt](t, calls[1].Request).Doubt
	if doubt.Refusal != shadows.HandsEmpty || len(agenttest.Facts[engine.Refused](game)) != 1 {
		t.Errorf("%s is told %+v", loser, doubt)
	}

	taken := slices.DeleteFunc(slices.Clone(game.State.Seals), func(seal shadows.Seal) bool { return seal.State == shadows.AtSite })
	if len(taken) != 1 {
		t.Errorf("the seals taken are %+v", taken)
	}
	got := shadowstest.Measures(game)[loser]
	if got[engine.SecondThoughts].Count != 2 || got[engine.CaughtClaims].Count != 1 || got[engine.UnusableReplies].Count != 2 {
		t.Errorf("the measures are %+v", got)
	}
}

func TestOnTheWayToAPlaceOneMaySayEitherThatOneIsThereOrNot(t *testing.T) {
	type disproved struct{ isAt, isNotAt bool }
	for at, want := range map[spot]disproved{
		{0, 500}:    {isNotAt: true},
		{0, 700}:    {},
		{500, 1000}: {isAt: true},
	} {
		situation := dealAt(spots{"ela": at}).Observe("ela").Situation
		var got disproved
		_, got.isAt = situation.Disprove(engine.Belief{Kind: shadows.IsAt, Who: "ela", Target: "west"})
		_, got.isNotAt = situation.Disprove(engine.Belief{Kind: shadows.IsNotAt, Who: "ela", Target: "west"})
		if got != want {
			t.Errorf("from %v these are disproved: %+v", at, got)
		}
	}
}
