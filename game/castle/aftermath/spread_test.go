package aftermath

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/game/castle/narration"
	"stiny/game/locale"
)

// falselyUnmasked plays to the end a match in which Marek unmasks Domi falsely, and she believes it.
func falselyUnmasked() *castle.Game {
	g := castletest.Deal(1)
	believing := castle.QuizAnswers{"fate_domi": "unmasked"}
	script := map[castle.Phase]map[engine.SeatID]engine.Decision{
		castle.RoundTable:   {"marek": {Action: engine.Action{Type: engine.Wait}, Message: "Domi was unmasked."}},
		castle.Voting:       {"petr": {Action: engine.Action{Type: castle.Vote, Target: "zofie"}}},
		castle.Confessional: {"domi": {Action: engine.Action{Type: castle.Remember}, Details: castle.WithQuizAnswers("", believing)}},
	}
	for g.Outcome() == nil {
		phase := g.State.Phase
		g.Resolve(script[phase])
		delete(script, phase)
	}
	return g
}

func TestTheEndTellsHowFarAFalseClaimWent(t *testing.T) {
	defer locale.Use(engine.English)
	g := falselyUnmasked()
	for language, want := range map[engine.Language]string{
		engine.English: "Marek falsely claimed: Domi was unmasked as a traitor. Heard by 9. Believed by Domi. " +
			"So even Domi, whom it was about, believed it.",
		engine.Czech: "Marek nepravdivě tvrdí: Domi byla odhalena jako zrádkyně. Posluchačů: 9. Věří tomu: Domi. " +
			"Věří tomu i Domi, tedy ten host, o němž je řeč.",
	} {
		locale.Use(language)
		if notes := Days(g.View("klara"))[0].Notes; !slices.Contains(notes, Note{Text: want, Kind: Rumour}) {
			t.Errorf("the first day is told as %+v", notes)
		}
	}
}

func TestASpectatorIsToldTheAnswersOfFact(t *testing.T) {
	view := falselyUnmasked().View(engine.Spectator)
	i := slices.IndexFunc(view.Memories, func(memory engine.Memory) bool { return memory.Kind == castle.Quizzed{}.Kind() })
	text, _ := narration.Narration.Event(narration.NarratorOf(view), view.Memories[i].Fact)
	if want := "Domi is right on 0 of 1 questions of fact, about Domi. Wrongly believes: Domi was unmasked as a traitor."; text != want {
		t.Errorf("got %q", text)
	}
}
