package adviser

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/castle"
)

var quizTemplates = agent.MustParseTemplates[quizData](files, "prompts/quiz")

// quizData is what the templates of the questions can name. With no question they say how to answer.
type quizData struct {
	castle.QuizQuestion
	You engine.SeatID
}

// Story is the testimony without its witness.
func (d quizData) Story() castle.Grounds {
	story := d.Testimony
	story.Witness = ""
	return story
}

type shownQuestion struct {
	Key  castle.QuizKey `json:"key"`
	Text string         `json:"question"`
}

type shownQuiz struct {
	Wanted    string          `json:"how_to_answer"`
	Questions []shownQuestion `json:"questions"`
}

// quizFields is empty in a round with no questions of fact.
func (a thirdAdviser) quizFields() agent.Fields {
	if a.quiz == nil {
		return ""
	}
	shown := shownQuiz{Wanted: oneLine(quizTemplates, a.observation.Language, quizData{})}
	for _, question := range a.quiz {
		text := oneLine(quizTemplates, a.observation.Language, quizData{QuizQuestion: question, You: a.You.ID})
		shown.Questions = append(shown.Questions, shownQuestion{Key: question.Key(), Text: text})
	}
	return agent.Keyed("questions_of_fact", shown)
}

// quizField lets a reply leave out any answer, or all of them.
func (a thirdAdviser) quizField() llm.Property {
	var answers []llm.Property
	for _, question := range a.quiz {
		answers = append(answers, agent.OptionalField(agent.ChoiceField(string(question.Key()), question.Choices()...)))
	}
	return llm.Property{Name: "beliefs", Schema: llm.Object(answers...), Optional: true}
}

type writtenQuiz struct {
	Beliefs         json.RawMessage
	QuestionsOfFact json.RawMessage `json:"questions_of_fact"`
}

// looseQuiz is a decision's details before [thirdAdviser.Understand] has read them.
type looseQuiz struct {
	looseDecision
	Beliefs castle.QuizAnswers `json:"beliefs,omitempty"`
}

// ReadDetails also finds the answers to the questions of fact.
func (Prompts) ReadDetails(extras agent.Extras) (action, decision engine.Details, err error) {
	action, decision, err = SecondPrompts{}.ReadDetails(extras)
	if err != nil {
		return "", "", err
	}
	inside, beside, err := agent.DecodeExtras[writtenQuiz](extras)
	decided := looseQuiz{
		looseDecision: engine.DecodeDetails[looseDecision](decision),
		Beliefs:       quizAnswersIn(agent.FirstGiven(beside.Beliefs, inside.Beliefs, beside.QuestionsOfFact)),
	}
	return action, engine.EncodeDetails(decided), err
}

// quizAnswersIn takes an object of answers by key, or a list of objects that each have a key and an answer.
func quizAnswersIn(raw json.RawMessage) castle.QuizAnswers {
	answers := castle.QuizAnswers{}
	byKey := agent.Optional[map[string]json.RawMessage](raw)
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		answers[castle.QuizKey(agent.Word(key).Keyword())] = quizAnswerIn(byKey[key])
	}
	for _, item := range agent.Optional[[]struct{ Key, Answer json.RawMessage }](raw) {
		answers[castle.QuizKey(strings.ToLower(nameIn(item.Key)))] = quizAnswerIn(item.Answer)
	}
	return answers
}

// answerSynonyms are no choices, but a model that writes one can mean only one thing.
var answerSynonyms = map[string]castle.QuizAnswer{"true": castle.Yes, "ano": castle.Yes, "false": castle.No, "ne": castle.No}

func quizAnswerIn(raw json.RawMessage) castle.QuizAnswer {
	word := strings.ReplaceAll(strings.ToLower(nameIn(raw)), " ", "_")
	return cmp.Or(answerSynonyms[string(raw)], answerSynonyms[word], castle.QuizAnswer(word))
}

// Understand keeps the answers to what was asked. They are no stated facts, so a wrong one is never sent back.
func (a thirdAdviser) Understand(decision engine.Decision) engine.Decision {
	written := engine.DecodeDetails[looseQuiz](decision.Details).Beliefs
	decision = a.secondAdviser.Understand(decision)
	answers := castle.QuizAnswers{}
	for _, question := range a.quiz {
		if answer := written[question.Key()]; slices.Contains(question.Choices(), answer) {
			answers[question.Key()] = answer
		}
	}
	if len(answers) > 0 {
		decision.Details = castle.WithQuizAnswers(decision.Details, answers)
	}
	return decision
}

// Reconsider keeps the answers of the first reply, since a second thought may have been told the truth.
func (a thirdAdviser) Reconsider(first, second engine.Decision) engine.Decision {
	if a.quiz != nil && first.Unusable == "" {
		second.Details = castle.WithQuizAnswers(second.Details, castle.QuizAnswersIn(first))
	}
	return second
}
