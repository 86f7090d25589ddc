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

// wordsForTheEnd are what a model may write when it proposes to end the game.
var wordsForTheEnd = []string{"end", "end game"}

// Understand puts ids where a reply has names, and each part where the rules expect it. A part that cannot be read is dropped.
// Grounds are never held against what the guest knows, since inventing them is a move of the game.
func (a secondAdviser) Understand(decision engine.Decision) engine.Decision {
	if decision.Unusable != "" {
		return decision
	}
	acted := engine.DecodeDetails[looseAction](decision.Action.Details)
	decided := engine.DecodeDetails[looseDecision](decision.Details)
	if decision.Action.Type == castle.Answer && len(a.Questions) > 0 {
		if decided.Answers == nil {
			acted.To = cmp.Or(acted.To, string(decision.Action.Target))
			acted.Message = decision.Message
			decided.Answers = []looseStatement{acted.looseStatement}
		}
		decision.Action = engine.Action{Type: engine.Wait}
	} else {
		decision.Action = a.actionMeant(decision.Action, acted)
	}
	replies := a.repliesMeant(decided.Answers)
	// Words that answer a question are not said a second time.
	words := engine.Clip(decision.Message, a.Rules.MessageLength)
	if slices.ContainsFunc(replies, func(reply castle.Reply) bool { return reply.Message == words }) {
		decision.Message = ""
	}
	for i, suspicion := range decided.Suspicions {
		decided.Suspicions[i].Who = idOf(a, suspicion.Who)
	}
	for i, fact := range decision.Facts {
		decision.Facts[i].Who = idOf(a, fact.Who)
		decision.Facts[i].Target = idOf(a, fact.Target)
	}
	decision.Details = castle.WithReplies(replies, decided.Suspicions...)
	decision.Thought.Plan = engine.Plan{}
	return a.firstAdviser.Understand(decision)
}

func (a secondAdviser) actionMeant(written engine.Action, loose looseAction) engine.Action {
	verb := a.verbMeant(written, loose)
	details := castle.ActionDetails{
		Code:   loose.Code,
		Topic:  loose.Topic,
		Walker: string(a.guestMeant(loose.Walker)),
		Watch:  string(a.guestMeant(loose.Watch)),
	}
	// As the reason for an action, a bare "nothing" means that there is none, and not that the guest slept.
	if verb == castle.Tell || !slices.ContainsFunc(loose.Because, isOnlyNothing) {
		details.Because = a.groundsMeant(loose.Because)
	}
	if strings.EqualFold(details.Code, agent.None) {
		details.Code = ""
	}
	target := string(written.Target)
	switch verb {
	case castle.Whisper:
		target = cmp.Or(target, loose.To)
		details.About = string(a.guestMeant(loose.About))
	case castle.Ask, castle.Agree, castle.Dispute:
		target = cmp.Or(target, loose.To)
	case castle.Accuse, castle.Defend, castle.Propose, castle.Vote:
		target = cmp.Or(target, loose.About)
	case castle.Submit:
		details.Code = cmp.Or(details.Code, target)
		target = ""
	}
	return engine.Action{Type: verb, Target: a.targetMeant(verb, target), Details: engine.EncodeDetails(details)}
}

// verbMeant makes a statement of mere words that come with grounds.
func (a secondAdviser) verbMeant(written engine.Action, loose looseAction) engine.ActionType {
	verb := cmp.Or(verbSynonyms[written.Type], written.Type)
	// No synonym makes an abstention, or says aloud what may have been meant for one guest.
	isAddressed := a.guestMeant(cmp.Or(string(written.Target), loose.To)) != ""
	if verb == engine.Wait && (isAddressed || !a.may(engine.Wait)) {
		return written.Type
	}
	if !a.may(castle.Tell) {
		return verb
	}
	hasGrounds := a.groundsMeant(loose.Because) != "" && !slices.ContainsFunc(loose.Because, isOnlyNothing)
	if verb == castle.Answer || verb == engine.Wait && hasGrounds {
		return castle.Tell
	}
	return verb
}

func (a secondAdviser) targetMeant(verb engine.ActionType, written string) engine.Target {
	target := engine.Target(strings.ToLower(written))
	switch {
	case slices.Contains(a.targetsOf(verb), target):
		return target
	case verb == castle.Propose && slices.Contains(wordsForTheEnd, string(target)):
		return engine.Target(castle.EndGame)
	default:
		return idOf(a, engine.Target(written))
	}
}

// repliesMeant has one for each question that a reply answers with anything at all.
func (a secondAdviser) repliesMeant(answers []looseStatement) []castle.Reply {
	var replies []castle.Reply
	for _, question := range a.Questions {
		i := slices.IndexFunc(answers, func(answer looseStatement) bool { return a.isAnswerTo(question, answer) })
		if len(a.Questions) == 1 && len(answers) == 1 {
			i = 0
		}
		if i < 0 {
			continue
		}
		if reply := a.replyMeant(question, answers[i]); reply != (castle.Reply{Topic: question.Topic}) {
			replies = append(replies, reply)
		}
	}
	return replies
}

// isAnswerTo goes by who asked only for an answer with no topic.
func (a secondAdviser) isAnswerTo(question castle.Question, answer looseStatement) bool {
	if isTopic(answer.Topic) {
		return castle.Topic(answer.Topic) == question.Topic
	}
	return a.guestMeant(answer.To) == question.Who
}

// replyMeant takes words that are only grounds, or only a suspect's name, for those.
func (a secondAdviser) replyMeant(question castle.Question, answer looseStatement) castle.Reply {
	answer.Message = engine.Clip(answer.Message, a.Rules.MessageLength)
	switch {
	case answer.Because == nil && a.isBareGrounds(answer.Message):
		answer.Because = []string{answer.Message}
		answer.Message = ""
	case question.Topic == castle.OfSuspect && answer.About == "" && a.guestMeant(answer.Message) != "":
		answer.About = answer.Message
		answer.Message = ""
	}
	return castle.Reply{
		Topic:   question.Topic,
		About:   string(a.guestMeant(answer.About)),
		Because: a.groundsMeant(answer.Because),
		Message: answer.Message,
	}
}
