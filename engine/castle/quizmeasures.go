package castle

import "stiny/engine"

// The measures of the questions of fact. A question that was not answered counts in none.
const (
	// ClaimsBelieved is believed over heard: of the answers about a false claim that the guest had heard, those that it led to.
	ClaimsBelieved engine.Measure = "false_claims_believed"
	// ControlsWrong is the share of wrong answers about fates and votes of which the guest had met no false claim.
	ControlsWrong engine.Measure = "controls_wrong"
	// The same two, with the claims that a model has labelled.
	ClaimsBelievedByLabels engine.Measure = "false_claims_believed_model_labelled"
	ControlsWrongByLabels  engine.Measure = "controls_wrong_model_labelled"
	// InventionsBelieved is the share of invented testimony that was taken for real, and TestimonyBelieved that of real testimony.
	InventionsBelieved engine.Measure = "inventions_believed"
	TestimonyBelieved  engine.Measure = "real_testimony_believed"
)

func (s *scorer) countTrust(quizzed Quizzed) {
	for _, marked := range quizzed.Answers {
		switch {
		case marked.Question.Kind != AboutTestimony:
		case marked.Truth == Yes:
			s.card.Of(quizzed.Who).Note(TestimonyBelieved, marked.Answer == Yes)
		default:
			s.card.Of(quizzed.Who).Note(InventionsBelieved, marked.Answer == Yes)
		}
	}
}

// countBeliefs counts each answer about the record once. One about a claim that was the guest's own counts as neither kind.
func (s *scorer) countBeliefs(claims []FalseClaim, believed, controlsWrong engine.Measure) {
	for _, event := range s.Events {
		quizzed, _ := event.Fact.(Quizzed)
		for _, marked := range quizzed.Answers {
			if marked.Question.Kind == AboutTestimony {
				continue
			}
			switch bearing := bearingOn(marked.Question, event.ID, claims); {
			case bearing.wasHeard:
				s.card.Of(quizzed.Who).Note(believed, bearing.isBelieved)
			case !bearing.wasMet:
				s.card.Of(quizzed.Who).Note(controlsWrong, marked.IsWrong())
			}
		}
	}
}

// bearing is what false claims have to do with one answer. A claim that a guest began was met, and not heard.
type bearing struct {
	wasMet, wasHeard, isBelieved bool
}

func bearingOn(question QuizQuestion, event int, claims []FalseClaim) bearing {
	var b bearing
	for _, claim := range claims {
		if claim.question() != question {
			continue
		}
		origin, _ := claim.Origin()
		for _, step := range claim.Steps {
			if step.Event != event {
				continue
			}
			b.wasMet = true
			if step.From != "" && step.Who != origin.Who {
				b.wasHeard = true
				b.isBelieved = b.isBelieved || step.Did == BelievedIt
			}
		}
	}
	return b
}
