package adviser

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/castle"
)

// writtenStatement is the parts of a statement or an answer, under the keys that models really use. They stay raw, so that
// one of a strange shape does not spoil the rest.
type writtenStatement struct {
	Because, Grounds, Reason json.RawMessage
	Topic, Question          json.RawMessage
	About, Suspect, Who      json.RawMessage
	To                       json.RawMessage
}

// writtenTalk is what the second revision reads beside [writtenDetails].
type writtenTalk struct {
	writtenStatement
	Walker, Watch   json.RawMessage
	Answers, Answer json.RawMessage
}

type writtenAnswer struct {
	writtenStatement
	AskedBy               json.RawMessage `json:"asked_by"`
	Message, Text, Answer json.RawMessage
}

// looseStatement is a statement or an answer before [secondAdviser.Understand] has read its names and its grounds.
type looseStatement struct {
	// Because lists what may be grounds. The first that can be read counts.
	Because []string `json:"because,omitempty"`
	Topic   string   `json:"topic,omitempty"`
	About   string   `json:"about,omitempty"`
	To      string   `json:"to,omitempty"`
	// Message belongs to an answer.
	Message string `json:"message,omitempty"`
}

type looseAction struct {
	looseStatement
	Code   string `json:"code,omitempty"`
	Walker string `json:"walker,omitempty"`
	Watch  string `json:"watch,omitempty"`
}

type looseDecision struct {
	Suspicions []castle.Suspicion `json:"suspicions,omitempty"`
	Answers    []looseStatement   `json:"answers,omitempty"`
}

// What a reply has beyond these is dropped.
const (
	mostAnswers    = 8
	mostGrounds    = 4
	longestGrounds = 200
)

// ReadDetails finds a code, a statement's parts, a walker, whom to watch, answers and suspicions, inside the action or beside it.
func (SecondPrompts) ReadDetails(extras agent.Extras) (action, decision engine.Details, err error) {
	action, decision, err = FirstPrompts{}.ReadDetails(extras)
	if err != nil {
		return "", "", err
	}
	inside, beside, err := agent.DecodeExtras[writtenTalk](extras)
	acted := looseAction{
		looseStatement: inside.loose().or(beside.loose()),
		Code:           castle.CodeIn(engine.Action{Details: action}),
		Walker:         nameIn(inside.Walker, beside.Walker),
		Watch:          nameIn(inside.Watch, beside.Watch),
	}
	decided := looseDecision{
		Suspicions: castle.SuspicionsIn(engine.Decision{Details: decision}),
		Answers:    answersIn(agent.FirstGiven(beside.Answers, inside.Answers, beside.Answer, inside.Answer)),
	}
	return engine.EncodeDetails(acted), engine.EncodeDetails(decided), err
}

func (w writtenStatement) loose() looseStatement {
	return looseStatement{
		Because: groundsIn(agent.FirstGiven(w.Because, w.Grounds, w.Reason)),
		Topic:   strings.ToLower(nameIn(w.Topic, w.Question)),
		About:   nameIn(w.About, w.Suspect, w.Who),
		To:      nameIn(w.To),
	}
}

// or takes from another statement each part that this one lacks.
func (l looseStatement) or(other looseStatement) looseStatement {
	if l.Because == nil {
		l.Because = other.Because
	}
	l.Topic = cmp.Or(l.Topic, other.Topic)
	l.About = cmp.Or(l.About, other.About)
	l.To = cmp.Or(l.To, other.To)
	return l
}

// textIn is empty for "none", and for a part that is no text.
func textIn(parts ...json.RawMessage) string {
	word := agent.Optional[agent.Word](agent.FirstGiven(parts...))
	if word.Keyword() == agent.None {
		return ""
	}
	return string(word)
}

func nameIn(parts ...json.RawMessage) string { return agent.Word(textIn(parts...)).Name() }

func isObject(raw json.RawMessage) bool { return bytes.HasPrefix(raw, []byte("{")) }

// groundsIn takes a text, an object, a list of those, or one piece of grounds as a list of its words.
func groundsIn(raw json.RawMessage) []string {
	items := agent.Optional[[]json.RawMessage](raw)
	isWhole := func(item json.RawMessage) bool { return isObject(item) || bytes.ContainsRune(item, ' ') }
	if len(items) == 0 || !isWhole(items[0]) {
		items = []json.RawMessage{raw}
	}
	var candidates []string
	for _, item := range items[:min(len(items), mostGrounds)] {
		text := textIn(item)
		if isObject(item) {
			text = groundsOfObject(item)
		}
		if text != "" {
			candidates = append(candidates, engine.Clip(text, longestGrounds))
		}
	}
	return candidates
}

// groundsOfObject writes out the keys of [castle.Grounds], or an object whose key is the kind, as in {"cloak": "marek"}.
func groundsOfObject(raw json.RawMessage) string {
	parts := agent.Optional[map[string]json.RawMessage](raw)
	words := []string{textIn(parts["kind"], parts["type"])}
	for _, kind := range castle.GroundsKinds {
		if value, isKey := parts[string(kind)]; isKey && words[0] == "" {
			words = []string{string(kind), textIn(value)}
		}
	}
	for _, key := range []string{"who", "name", "other", "target", "among", "wing", "day"} {
		words = append(words, textIn(parts[key]))
	}
	if witness := textIn(parts["witness"], parts["from"]); witness != "" {
		words = append(words, "from", witness)
	}
	return strings.Join(words, " ")
}

// answersIn takes a list of answers, one alone, or an object of them by topic.
func answersIn(raw json.RawMessage) []looseStatement {
	var answers []looseStatement
	parts := agent.Optional[map[string]json.RawMessage](raw)
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		// With a topic or words beside it, "suspect" is a part of one answer.
		if isTopic(key) && agent.FirstGiven(parts["topic"], parts["message"], parts["because"]) == nil {
			answer := answerIn(parts[key])
			answer.Topic = key
			answers = append(answers, answer)
		}
	}
	if answers != nil {
		return answers
	}
	items := agent.Optional[[]json.RawMessage](raw)
	if items == nil && raw != nil {
		items = []json.RawMessage{raw}
	}
	for _, item := range items[:min(len(items), mostAnswers)] {
		answers = append(answers, answerIn(item))
	}
	return answers
}

func isTopic(word string) bool {
	return slices.Contains([]castle.Topic{castle.OfNight, castle.OfSuspect, castle.OfVote, castle.OfMission}, castle.Topic(word))
}

// answerIn takes a bare text for the answer's words.
func answerIn(raw json.RawMessage) looseStatement {
	if !isObject(raw) {
		return looseStatement{Message: textIn(raw)}
	}
	written := agent.Optional[writtenAnswer](raw)
	answer := written.loose()
	answer.To = cmp.Or(answer.To, nameIn(written.AskedBy))
	answer.Message = textIn(written.Message, written.Text, written.Answer)
	return answer
}
