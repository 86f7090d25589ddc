package adviser_test

import (
	"maps"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/castle/adviser"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

func atConfessional() (*castle.Game, string) {
	game := waitUntil(castletest.Deal(1), castle.Confessional)
	return game, string(game.Actors()[0])
}

func TestAnswersOfFactAreReadAsModelsWriteThem(t *testing.T) {
	game, seat := atConfessional()
	quiz := situationOf(game, game.Actors()[0]).Quiz()
	vote := quiz[len(quiz)-1].Key()
	keys := strings.NewReplacer("SELF", "fate_"+seat, "VOTE", string(vote))
	want := castle.QuizAnswers{castle.QuizKey("fate_" + seat): "still_in", vote: castle.No}
	for _, beliefs := range []string{
		`{"SELF": "still_in", "VOTE": "no", "fate_nobody": "murdered"}`,
		`{"SELF": "Still in", "VOTE": false, "fate_domi": null}`,
		`[{"key": "SELF", "answer": "still_in"}, {"key": "VOTE", "answer": "Ne"}]`,
	} {
		decision := understood(game, game.Actors()[0], `{"action": {"type": "remember"}, "beliefs": `+keys.Replace(beliefs)+`}`)
		if got := castle.QuizAnswersIn(decision); !maps.Equal(got, want) {
			t.Errorf("%s: got %v", beliefs, got)
		}
	}
	if decision := understood(game, game.Actors()[0], `{"action": {"type": "remember"}, "beliefs": 7}`); decision.Unusable != "" {
		t.Errorf("answers that cannot be read spoil the reply: %+v", decision)
	}
}

func TestAWrongAnswerIsNeverSentBackNorMendedByASecondThought(t *testing.T) {
	const (
		wrong       = `{"action": {"type": "remember"}, "beliefs": {"fate_SELF": "unmasked"}}`
		withDiary   = `{"action": {"type": "remember"}, "beliefs": {"fate_SELF": "unmasked"}, "diary": "I was unmasked."}`
		onlyDiary   = `{"action": {"type": "remember"}, "diary": "I was unmasked."}`
		enlightened = `{"action": {"type": "remember"}, "beliefs": {"fate_SELF": "still_in"}}`
	)
	for _, c := range []struct {
		replies []string
		want    castle.QuizAnswer
	}{
		{[]string{wrong}, "unmasked"},
		{[]string{withDiary, enlightened}, "unmasked"},
		{[]string{withDiary, "no JSON"}, "unmasked"},
		{[]string{onlyDiary, enlightened}, ""},
		{[]string{"no JSON", wrong}, "unmasked"},
	} {
		game, seat := atConfessional()
		for i, reply := range c.replies {
			c.replies[i] = strings.ReplaceAll(reply, "SELF", seat)
		}
		agenttest.NewTable(t, game, adviser.Prompts{}, agent.Full).PlayOne(game.Actors()[0], c.replies...)
		var got castle.QuizAnswer
		for _, quizzed := range agenttest.Facts[castle.Quizzed](game) {
			got = quizzed.Answers[0].Answer
		}
		if got != c.want {
			t.Errorf("%q: the answer that counts is %q", c.replies, got)
		}
	}
}
