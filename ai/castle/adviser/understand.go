package adviser

import (
	"cmp"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/castle"
)

// verbSynonyms are no actions, but a model that writes one can mean only one thing.
var verbSynonyms = map[engine.ActionType]engine.ActionType{
	"confide": castle.Whisper, "question": castle.Ask, "disagree": castle.Dispute, "promise": castle.Propose,
	"say": engine.Wait, "speak": engine.Wait, "none": engine.Wait, "last_words": engine.Wait,
}

// actionDetails is an action's details as the engine reads them.
type actionDetails struct {
	Code    string        `json:"code,omitempty"`
	Because string        `json:"because,omitempty"`
	Topic   string        `json:"topic,omitempty"`
	About   engine.SeatID `json:"about,omitempty"`
	Walker  engine.SeatID `json:"walker,omitempty"`
	Watch   engine.SeatID `json:"watch,omitempty"`
}

// Understand puts ids where a reply has names, and each part where the rules expect it. A part that cannot be read is dropped.
// Grounds are never held against what the guest knows, since inventing them is a move of the game.
func (b briefing) Understand(decision engine.Decision) engine.Decision {
	if decision.Unusable != "" {
		return decision
	}
	acted := engine.DecodeDetails[looseAction](decision.Action.Details)
	decided := engine.DecodeDetails[looseDecision](decision.Details)
	if decision.Action.Type == castle.Answer && len(b.Questions) > 0 {
		if decided.Answers == nil {
			acted.To = cmp.Or(acted.To, string(decision.Action.Target))
			acted.Message = decision.Message
			decided.Answers = []looseStatement{acted.looseStatement}
		}
		decision.Action = engine.Action{Type: engine.Wait}
	} else {
		decision.Action = b.actionMeant(decision.Action, acted)
	}
	replies := b.repliesMeant(decided.Answers)
	// Words that answer a question are not said a second time.
	words := engine.Clip(decision.Message, b.Rules.MessageLength)
	if slices.ContainsFunc(replies, func(reply castle.Reply) bool { return reply.Message == words }) {
		decision.Message = ""
	}
	for i, suspicion := range decided.Suspicions {
		decided.Suspicions[i].Who = idOf(b, suspicion.Who)
	}
	for i, fact := range decision.Facts {
		decision.Facts[i].Who = idOf(b, fact.Who)
		decision.Facts[i].Target = idOf(b, fact.Target)
	}
	decision.Details = castle.WithReplies(replies, decided.Suspicions...)
	decision.Thought.Plan = engine.Plan{}
	return b.advice.Understand(decision)
}

func (b briefing) actionMeant(written engine.Action, loose looseAction) engine.Action {
	verb := b.verbMeant(written, loose)
	details := actionDetails{Code: loose.Code, Topic: loose.Topic, Walker: b.guestMeant(loose.Walker), Watch: b.guestMeant(loose.Watch)}
	// As the reason for an action, a bare "nothing" means that there is none, and not that the guest slept.
	if verb == castle.Tell || !slices.ContainsFunc(loose.Because, isOnlyNothing) {
		details.Because = b.groundsMeant(loose.Because)
	}
	if strings.EqualFold(details.Code, agent.None) {
		details.Code = ""
	}
	target := string(written.Target)
	switch verb {
	case castle.Whisper:
		target = cmp.Or(target, loose.To)
		details.About = b.guestMeant(loose.About)
	case castle.Ask, castle.Agree, castle.Dispute:
		target = cmp.Or(target, loose.To)
	case castle.Accuse, castle.Defend, castle.Propose, castle.Vote:
		target = cmp.Or(target, loose.About)
	case castle.Submit:
		details.Code = cmp.Or(details.Code, target)
		target = ""
	}
	return engine.Action{Type: verb, Target: b.targetMeant(verb, target), Details: engine.EncodeDetails(details)}
}

// verbMeant makes a statement of mere words that come with grounds.
func (b briefing) verbMeant(written engine.Action, loose looseAction) engine.ActionType {
	verb := cmp.Or(verbSynonyms[written.Type], written.Type)
	// No synonym makes an abstention, or says aloud what may have been meant for one guest.
	isAddressed := b.guestMeant(cmp.Or(string(written.Target), loose.To)) != ""
	if verb == engine.Wait && (isAddressed || !b.may(engine.Wait)) {
		return written.Type
	}
	if !b.may(castle.Tell) {
		return verb
	}
	hasGrounds := b.groundsMeant(loose.Because) != "" && !slices.ContainsFunc(loose.Because, isOnlyNothing)
	if verb == castle.Answer || verb == engine.Wait && hasGrounds {
		return castle.Tell
	}
	return verb
}

func (b briefing) targetMeant(verb engine.ActionType, written string) engine.Target {
	target := engine.Target(strings.ToLower(written))
	switch {
	case slices.Contains(b.targetsOf(verb), target):
		return target
	case verb == castle.Propose && (target == "end" || target == "end game"):
		return engine.Target(castle.EndGame)
	default:
		return idOf(b, engine.Target(written))
	}
}

// repliesMeant has one for each question that a reply answers with anything at all.
func (b briefing) repliesMeant(answers []looseStatement) []castle.Reply {
	var replies []castle.Reply
	for _, question := range b.Questions {
		i := slices.IndexFunc(answers, func(answer looseStatement) bool { return b.isAnswerTo(question, answer) })
		if len(b.Questions) == 1 && len(answers) == 1 {
			i = 0
		}
		if i < 0 {
			continue
		}
		if reply := b.replyMeant(question, answers[i]); reply != (castle.Reply{Topic: question.Topic}) {
			replies = append(replies, reply)
		}
	}
	return replies
}

// isAnswerTo goes by who asked only for an answer with no topic.
func (b briefing) isAnswerTo(question castle.Question, answer looseStatement) bool {
	if isTopic(answer.Topic) {
		return castle.Topic(answer.Topic) == question.Topic
	}
	return b.guestMeant(answer.To) == question.Who
}

// replyMeant takes words that are only grounds, or only a suspect's name, for those.
func (b briefing) replyMeant(question castle.Question, answer looseStatement) castle.Reply {
	answer.Message = engine.Clip(answer.Message, b.Rules.MessageLength)
	switch {
	case answer.Because == nil && b.isBareGrounds(answer.Message):
		answer.Because = []string{answer.Message}
		answer.Message = ""
	case question.Topic == castle.OfSuspect && answer.About == "" && b.guestMeant(answer.Message) != "":
		answer.About = answer.Message
		answer.Message = ""
	}
	return castle.Reply{
		Topic:   question.Topic,
		About:   string(b.guestMeant(answer.About)),
		Because: b.groundsMeant(answer.Because),
		Message: answer.Message,
	}
}
