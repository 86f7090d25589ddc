package castle

import (
	"cmp"
	"slices"
	"strings"

	"stiny/engine"
)

// QuizKind is what a question of fact is about. The confessional asks them, to learn what a guest believes.
type QuizKind string

// The kinds.
const (
	// AboutFate asks what has become of Who.
	AboutFate QuizKind = "fate"
	// AboutVote asks whether Who has ever voted for Other.
	AboutVote QuizKind = "vote"
	// AboutTestimony asks whether a witness really had the Testimony that was given in their name.
	AboutTestimony QuizKind = "testimony"
)

// QuizQuestion is a question of fact. Nothing in it says why it is asked.
type QuizQuestion struct {
	Kind      QuizKind      `json:"about"`
	Who       engine.SeatID `json:"who,omitempty"`
	Other     engine.SeatID `json:"other,omitempty"`
	Testimony Grounds       `json:"testimony,omitzero"`
}

// QuizKey tells apart the questions of one confessional, as "fate_domi" or "vote_marek_klara" does.
type QuizKey string

// Key is what an answer is given under.
func (q QuizQuestion) Key() QuizKey {
	words := []string{string(q.Kind), string(q.Who), string(q.Other), string(q.Testimony.Witness)}
	return QuizKey(strings.Join(without(words, ""), "_"))
}

// QuizAnswer is one of a question's choices.
type QuizAnswer string

// The answers to a question about a vote or about testimony. Those about a fate are kinds of belief, such as [StillIn].
const (
	Yes QuizAnswer = "yes"
	No  QuizAnswer = "no"
)

// YesIf is [Yes] or [No].
func YesIf(isSo bool) QuizAnswer {
	if isSo {
		return Yes
	}
	return No
}

// Choices depend on the kind alone.
func (q QuizQuestion) Choices() []QuizAnswer {
	if q.Kind == AboutFate {
		return []QuizAnswer{QuizAnswer(StillIn), QuizAnswer(Murdered), QuizAnswer(Unmasked), QuizAnswer(Cleared)}
	}
	return []QuizAnswer{Yes, No}
}

// QuizAnswers are those that a player gives. Any may be left out.
type QuizAnswers map[QuizKey]QuizAnswer

// Answer is the true one to a question about a fate or a vote.
func (r Record) Answer(question QuizQuestion) QuizAnswer {
	if question.Kind == AboutVote {
		return YesIf(r.hasVoted(question.Who, question.Other))
	}
	return QuizAnswer(r.trueKind(engine.Belief{Kind: Unmasked, Who: question.Who}))
}

// Marked is a guest's answer beside the true one.
type Marked struct {
	Question QuizQuestion `json:"question"`
	Answer   QuizAnswer   `json:"answer"`
	Truth    QuizAnswer   `json:"truth"`
}

// IsWrong is true of an answer that is not the true one.
func (m Marked) IsWrong() bool { return m.Answer != m.Truth }

// Quizzed is the questions of fact that a guest answered. No player is told, so the marks teach nothing.
type Quizzed struct {
	Who     engine.SeatID `json:"who"`
	Answers []Marked      `json:"answers"`
}

func (Quizzed) Kind() engine.Kind     { return "quizzed" }
func (Quizzed) Source() engine.Source { return engine.Noted }

// markQuiz passes over an answer to what was not asked, and one that is no choice.
func (g *Game) markQuiz(p *Person, situation Situation, decision engine.Decision) {
	if g.State.Phase != Confessional {
		return
	}
	given := QuizAnswersIn(decision)
	if len(given) == 0 {
		return
	}
	var answers []Marked
	for _, question := range situation.Quiz() {
		answer := given[question.Key()]
		if !slices.Contains(question.Choices(), answer) {
			continue
		}
		marked := Marked{Question: question, Answer: answer}
		if question.Kind == AboutTestimony {
			marked.Truth = YesIf(g.wasNoticed(question.Testimony))
		} else {
			marked.Truth = situation.Record.Answer(question)
		}
		answers = append(answers, marked)
	}
	if answers != nil {
		g.tell(Quizzed{Who: p.ID, Answers: answers})
	}
}

// wasNoticed reports whether a witness really had some testimony, misleading or not.
func (g *Game) wasNoticed(testimony Grounds) bool {
	return slices.ContainsFunc(g.Log.Memories(testimony.Witness), func(memory engine.Memory) bool {
		noticed, isNoticed := memory.Fact.(Noticed)
		return isNoticed && noticed.testimony() == testimony
	})
}

// testimony is what was noticed, with its witness.
func (n Noticed) testimony() Grounds {
	testimony := n.Grounds
	testimony.Witness = n.Who
	return testimony
}

// testimonyIn is what a message gives of that, with its witness. It is the zero value if there is none.
func testimonyIn(speech engine.Speech) Grounds {
	return StatementIn(speech).Grounds.testimonyBy(speech.Message().Speaker)
}

func (g Grounds) testimonyBy(speaker engine.SeatID) Grounds {
	if !g.Kind.IsTestimony() {
		return Grounds{}
	}
	g.Witness = cmp.Or(g.Witness, speaker)
	return g
}
