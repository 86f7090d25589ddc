package castle

import (
	"cmp"
	"slices"
	"strings"

	"stiny/engine"
)

// Topic is what a question asks.
type Topic string

// The topics.
const (
	// OfNight asks what a guest noticed last night, and OfSuspect whom they suspect.
	OfNight   Topic = "night"
	OfSuspect Topic = "suspect"
	// OfVote asks why they voted as they last did, and OfMission what befell them at the last mission.
	OfVote    Topic = "vote"
	OfMission Topic = "mission"
)

// Question waits for its answer in the next round. Several on one topic to one guest count as the first of them.
type Question struct {
	Who   engine.SeatID `json:"asked_by"`
	To    engine.SeatID `json:"to"`
	Topic Topic         `json:"topic"`
}

// Reply is an answer as a player gives it, beside their action. Each part but the topic may be left out.
type Reply struct {
	Topic Topic `json:"topic"`
	// About is whom the guest suspects.
	About string `json:"about,omitempty"`
	// Because is written grounds.
	Because string `json:"because,omitempty"`
	Message string `json:"message,omitempty"`
}

// ReplyOf returns the reply that makes a statement, in some words.
func ReplyOf(statement Statement, message string) Reply {
	return Reply{Topic: statement.Topic, About: string(statement.About), Because: statement.Grounds.String(), Message: message}
}

// Topics lists what a guest can be asked, the usual question first.
func (s Situation) Topics(asked engine.SeatID) []Topic {
	var topics []Topic
	if s.Rules.HasTraces() {
		topics = append(topics, OfNight)
	}
	topics = append(topics, OfSuspect)
	if s.Record.LastVoteOf(asked).Kind != "" {
		topics = append(topics, OfVote)
	}
	if len(s.Record.Missions) > 0 {
		topics = append(topics, OfMission)
	}
	return topics
}

// topicFor is the topic that a player wrote, or else the usual one.
func (s Situation) topicFor(asked engine.SeatID, written string) Topic {
	topics := s.Topics(asked)
	if topic := Topic(strings.ToLower(written)); slices.Contains(topics, topic) {
		return topic
	}
	return topics[0]
}

// AnswerOf returns the statement that a reply to a question makes. Only whom one suspects is a statement about somebody.
func (s Situation) AnswerOf(question Question, reply Reply) Statement {
	answer := Statement{Verb: Answer, To: question.Who, Topic: question.Topic, Grounds: s.ReadGrounds(reply.Because)}
	if question.Topic == OfSuspect {
		answer.About = s.otherStillIn(reply.About)
	}
	return answer
}

// answerQuestions passes on a guest's answers, to those who heard the questions. One that is passed over is noticed.
func (g *Game) answerQuestions(p *Person, situation Situation, decision engine.Decision) {
	for _, question := range situation.Questions {
		replies := RepliesIn(decision)
		i := slices.IndexFunc(replies, func(reply Reply) bool { return strings.EqualFold(string(reply.Topic), string(question.Topic)) })
		if i >= 0 {
			said := engine.Said{Speaker: p.ID, Text: engine.Clip(replies[i].Message, g.Rules.MessageLength)}
			g.state(p, situation, Stated{Said: said, Statement: situation.AnswerOf(question, replies[i])})
		} else if !situation.mayAnswer(question, decision) {
			_, hearers := g.earshot(p)
			g.tell(Unanswered{Question: question}, hearers...)
		}
	}
}

// mayAnswer reports whether a decision with no reply to a question could still answer it: by words alone, which the
// rules cannot judge, or by a statement that gives what was asked for.
func (s Situation) mayAnswer(question Question, decision engine.Decision) bool {
	statement := s.StatementOf(s.Judge(decision).Action)
	switch {
	case decision.Action.Type == Whisper:
		return false
	case statement.Verb == "":
		return decision.Message != ""
	case question.Topic == OfSuspect:
		return statement.Against() != ""
	case question.Topic == OfNight:
		return statement.Grounds.Kind.IsTrace() && statement.Grounds.Witness == ""
	}
	return statement.To == question.Who
}

// noteQuestions replaces the questions of the last round with those of this one.
func (g *Game) noteQuestions(orders []order) {
	var questions []Question
	for _, o := range orders {
		asked := Question{Who: o.actor.ID, To: o.statement.To, Topic: o.statement.Topic}
		isSame := func(earlier Question) bool { return earlier.To == asked.To && earlier.Topic == asked.Topic }
		if o.statement.Verb == Ask && !slices.ContainsFunc(questions, isSame) {
			questions = append(questions, asked)
		}
	}
	g.State.Questions = questions
}

func (g *Game) questionsTo(seat engine.SeatID) []Question {
	var questions []Question
	for _, question := range g.State.Questions {
		if question.To == seat {
			questions = append(questions, question)
		}
	}
	return questions
}

// closeTable calls on those who are to answer, if there are any, and else on all to vote.
func (g *Game) closeTable() {
	accused := g.mostAccused()
	called := g.seatsWhere(func(p *Person) bool { return slices.Contains(accused, p.ID) || len(g.questionsTo(p.ID)) > 0 })
	if len(called) == 0 {
		g.begin(Voting)
		return
	}
	g.enter(Answers)
	g.State.Called = called
	g.announcePhase()
}

// mostAccused lists those whom most guests have spoken against at this table. The seed settles a tie.
func (g *Game) mostAccused() []engine.SeatID {
	accusers := map[engine.SeatID][]engine.SeatID{}
	for _, event := range slices.Backward(g.Events()) {
		if _, isBeginning := event.Fact.(Began); isBeginning {
			break
		}
		stated, _ := event.Fact.(Stated)
		if against := stated.Statement.Against(); against != "" && !slices.Contains(accusers[against], stated.Speaker) {
			accusers[against] = append(accusers[against], stated.Speaker)
		}
	}
	var accused []engine.SeatID
	for _, p := range g.shuffledLiving("accused", g.Turn()) {
		if len(accusers[p.ID]) > 0 {
			accused = append(accused, p.ID)
		}
	}
	slices.SortStableFunc(accused, func(a, b engine.SeatID) int { return cmp.Compare(len(accusers[b]), len(accusers[a])) })
	return accused[:min(len(accused), g.Rules.Accused)]
}
