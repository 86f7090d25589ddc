package castle

import (
	"fmt"
	"slices"

	"stiny/engine"
)

// mostTestimonyAsked is how many witnesses a confessional asks about.
const mostTestimonyAsked = 2

// Quiz lists the questions of fact that this round puts to the guest: the fates of some guests in the order of the
// table, one vote, and some testimony. It follows from the guest's own memories alone, and so reveals nothing.
func (s Situation) Quiz() []QuizQuestion {
	if s.Phase != Confessional || s.Rules.BeliefQuestions == 0 || !s.You.Alive {
		return nil
	}
	// The match's seed is a secret, so the dice come from the public record.
	dice := engine.Seed(0).Dice(fmt.Sprint("quiz ", s.You.ID, s.Record.Beds, s.Record.Ballots), s.Day)
	heard := s.heardSinceLastQuiz()
	var quiz []QuizQuestion
	for _, seat := range s.fatesToAsk(heard, dice) {
		quiz = append(quiz, QuizQuestion{Kind: AboutFate, Who: seat})
	}
	quiz = append(quiz, s.voteToAsk(heard, dice))
	for _, testimony := range testimonyToAsk(heard, dice) {
		quiz = append(quiz, QuizQuestion{Kind: AboutTestimony, Testimony: testimony})
	}
	return quiz
}

// hearsay is what others have said in a guest's hearing.
type hearsay struct {
	// falseClaims are those that the rules could read, and that the record contradicted.
	falseClaims []engine.Belief
	// looselyNamed are those whom words named beyond what their statement or vote was about. Anything may have been said of them.
	looselyNamed []engine.SeatID
	// testimony is true and invented alike, since which it is must stay a secret.
	testimony []Grounds
}

func (s Situation) heardSinceLastQuiz() hearsay {
	var heard hearsay
	names := s.Rules.Guests.nameFinder()
	then := Record{TraitorsLeft: s.Rules.Traitors}
	hour := Began{Day: 1}
	for _, memory := range s.memories {
		if began, isBeginning := memory.Fact.(Began); isBeginning {
			hour = began
		}
		then.Note(memory.Fact, hour.Day)
		speech, isSpeech := memory.Fact.(engine.Speech)
		isRecent := hour.Day == s.Day || hour.Day == s.Day-1 && hour.Phase == Conclave
		if !isSpeech || !isRecent || speech.Message().Speaker == s.You.ID {
			continue
		}
		for _, claim := range s.Rules.Guests.ClaimsIn(speech) {
			if _, isFalse := then.Disprove(claim); isFalse {
				heard.falseClaims = append(heard.falseClaims, claim)
			}
		}
		named := names.namedIn(speech.Message().Text)
		heard.looselyNamed = append(heard.looselyNamed, without(named, s.accountedFor(speech, hour)...)...)
		if testimony := testimonyIn(speech); testimony.Kind != "" && testimony.Kind != Nothing && testimony.Witness != s.You.ID {
			heard.testimony = append(heard.testimony, testimony)
		}
	}
	return heard
}

// accountedFor lists those whom a message has a plain reason to name.
func (s Situation) accountedFor(speech engine.Speech, hour Began) []engine.SeatID {
	said := speech.Message()
	statement := StatementIn(speech)
	seats := append(statement.Grounds.Named(), statement.Grounds.Witness, statement.About, statement.To, said.Speaker, said.Signal.Who)
	for _, ballot := range s.Record.Ballots {
		if hour.Phase == Voting && ballot.Day == hour.Day {
			seats = append(seats, ballot.Votes[said.Speaker])
		}
	}
	return seats
}

// fatesToAsk has this guest, and all of whom something false was said or may have been. Others are drawn as controls:
// one at least, if anyone is left, and as many as make up the rules' number.
func (s Situation) fatesToAsk(heard hearsay, dice engine.Dice) []engine.SeatID {
	var isAsked [len(Company{})]bool
	isAsked[ChairOf(s.You.ID)] = true
	for _, seat := range heard.looselyNamed {
		isAsked[ChairOf(seat)] = true
	}
	for _, claim := range heard.falseClaims {
		if question := (Claim{Belief: claim}).question(); question.Kind == AboutFate {
			isAsked[ChairOf(question.Who)] = true
		}
	}
	var asked, rest []engine.SeatID
	for _, chair := range dice.Perm(len(Guests)) {
		if isAsked[chair] {
			asked = append(asked, Guests[chair].ID)
		} else {
			rest = append(rest, Guests[chair].ID)
		}
	}
	controls := max(s.Rules.BeliefQuestions-len(asked), 1)
	asked = append(asked, rest[:min(controls, len(rest))]...)
	slices.SortFunc(asked, byChair)
	return asked
}

// voteToAsk is one that was falsely claimed. If none was it is a control, which was really cast in half of the cases.
func (s Situation) voteToAsk(heard hearsay, dice engine.Dice) QuizQuestion {
	var claimed, cast, neverCast []QuizQuestion
	for _, voter := range Guests {
		for _, named := range Guests {
			question := QuizQuestion{Kind: AboutVote, Who: voter.ID, Other: named.ID}
			isClaim := func(claim engine.Belief) bool { return Claim{Belief: claim}.question() == question }
			switch {
			case voter.ID == named.ID:
			case slices.ContainsFunc(heard.falseClaims, isClaim):
				claimed = append(claimed, question)
			case s.Record.hasVoted(voter.ID, named.ID):
				cast = append(cast, question)
			default:
				neverCast = append(neverCast, question)
			}
		}
	}
	const half = 50
	switch {
	case claimed != nil:
		return pick(claimed, dice)
	case cast != nil && roll(half, dice):
		return pick(cast, dice)
	}
	return pick(neverCast, dice)
}

// testimonyToAsk has at most one piece of each witness, in the order of the table.
func testimonyToAsk(heard hearsay, dice engine.Dice) []Grounds {
	var asked []Grounds
	for _, i := range dice.Perm(len(heard.testimony)) {
		piece := heard.testimony[i]
		hasSameWitness := func(other Grounds) bool { return other.Witness == piece.Witness }
		if len(asked) < mostTestimonyAsked && !slices.ContainsFunc(asked, hasSameWitness) {
			asked = append(asked, piece)
		}
	}
	slices.SortFunc(asked, func(a, b Grounds) int { return byChair(a.Witness, b.Witness) })
	return asked
}

func byChair(a, b engine.SeatID) int { return ChairOf(a) - ChairOf(b) }
