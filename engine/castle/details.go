package castle

import "stiny/engine"

// ActionDetails is what an action of the castle may carry beside its type and its target.
type ActionDetails struct {
	// Code is what is submitted, or the value that a shared clue is said to have.
	Code string `json:"code,omitempty"`
	// Because is the written grounds of a statement, Topic that of a question, and About whom a whisper warns of.
	Because string `json:"because,omitempty"`
	Topic   string `json:"topic,omitempty"`
	About   string `json:"about,omitempty"`
	// Walker is the traitor who is to go to the victim.
	Walker string `json:"walker,omitempty"`
	// Watch is the guest on whom a worker keeps an eye.
	Watch string `json:"watch,omitempty"`
}

// classicFields and statementFields are the fields of [ActionDetails], as they are offered to a player.
var (
	classicFields = map[engine.ActionType][]engine.Field{
		Submit: {{Name: "code"}},
		Share:  {{Name: "code"}},
	}
	statementFields = map[engine.ActionType][]engine.Field{
		Submit:  {{Name: "code"}},
		Share:   {{Name: "code"}},
		Work:    {{Name: "watch"}},
		Accuse:  {{Name: "because"}},
		Defend:  {{Name: "because"}},
		Tell:    {{Name: "because"}},
		Ask:     {{Name: "topic"}},
		Agree:   {{Name: "because"}},
		Dispute: {{Name: "because"}},
		Propose: {{Name: "because"}},
		Whisper: {{Name: "about"}, {Name: "because"}},
		Suggest: {{Name: "walker"}},
		Murder:  {{Name: "walker"}},
	}
)

func (r Rules) actionFields() map[engine.ActionType][]engine.Field {
	if r.Statements {
		return statementFields
	}
	return classicFields
}

// WithWalker returns the details of an action that names the traitor who goes.
func WithWalker(walker engine.SeatID) engine.Details {
	return engine.EncodeDetails(ActionDetails{Walker: string(walker)})
}

// WalkerIn returns the traitor whom an accepted action sends, if it names one.
func WalkerIn(action engine.Action) engine.SeatID {
	return engine.SeatID(engine.DecodeDetails[ActionDetails](action.Details).Walker)
}

// WithWatch returns the details of work during which one guest is watched.
func WithWatch(watched engine.SeatID) engine.Details {
	return engine.EncodeDetails(ActionDetails{Watch: string(watched)})
}

// WatchIn returns the guest whom an accepted action watches, if it names one.
func WatchIn(action engine.Action) engine.SeatID {
	return engine.SeatID(engine.DecodeDetails[ActionDetails](action.Details).Watch)
}

// WithCode returns the details of an action that names a code, or one sign of it.
func WithCode[Text ~string](code Text) engine.Details {
	return engine.EncodeDetails(ActionDetails{Code: string(code)})
}

// CodeIn returns the code of an action as it was written, or nothing.
func CodeIn(action engine.Action) string {
	return engine.DecodeDetails[ActionDetails](action.Details).Code
}

// highestSuspicion is the score of certainty.
const highestSuspicion = 100

// Suspicion is how likely a player thinks it that another is a traitor, from 0 to 100.
type Suspicion struct {
	Who   engine.SeatID `json:"who"`
	Score int           `json:"score"`
}

// decisionDetails is what a decision of the castle may carry beside its action and its words.
type decisionDetails struct {
	Suspicions []Suspicion `json:"suspicions,omitempty"`
	Replies    []Reply     `json:"answers,omitempty"`
	Quiz       QuizAnswers `json:"beliefs,omitempty"`
}

// WithQuizAnswers returns a decision's details with other answers to the questions of fact.
func WithQuizAnswers(details engine.Details, answers QuizAnswers) engine.Details {
	decided := engine.DecodeDetails[decisionDetails](details)
	decided.Quiz = answers
	return engine.EncodeDetails(decided)
}

// QuizAnswersIn returns those that a decision gives.
func QuizAnswersIn(decision engine.Decision) QuizAnswers {
	return engine.DecodeDetails[decisionDetails](decision.Details).Quiz
}

// WithReplies returns the details of a decision that answers questions, and may state suspicions too.
func WithReplies(replies []Reply, suspicions ...Suspicion) engine.Details {
	return engine.EncodeDetails(decisionDetails{Suspicions: suspicions, Replies: replies})
}

// RepliesIn returns those that a decision gives.
func RepliesIn(decision engine.Decision) []Reply {
	return engine.DecodeDetails[decisionDetails](decision.Details).Replies
}

// WithSuspicions returns the details of a decision that states some.
func WithSuspicions(suspicions ...Suspicion) engine.Details {
	return WithReplies(nil, suspicions...)
}

// SuspicionsIn returns those that a decision states.
func SuspicionsIn(decision engine.Decision) []Suspicion {
	return engine.DecodeDetails[decisionDetails](decision.Details).Suspicions
}
