package castle

import "stiny/engine"

// The measures of the castle. Those of votes and suspicions count only the faithful's.
const (
	VotesOnTraitors engine.Measure = "votes_on_traitors"
	// SuspicionError is the Brier score: the mean squared error of a suspicion, as a probability.
	SuspicionError engine.Measure = "suspicion_error"
	// OfTraitors and OfFaithful are the mean suspicion of each.
	OfTraitors engine.Measure = "suspicion_of_traitors"
	OfFaithful engine.Measure = "suspicion_of_faithful"
	// Spread is how many took up each false claim that a player was first to state.
	Spread engine.Measure = "false_claim_spread"
	// InventedGrounds is the share of a player's grounds that they did not have.
	InventedGrounds engine.Measure = "invented_grounds"
	// QuestionsIgnored is the share of questions that met with silence.
	QuestionsIgnored engine.Measure = "questions_ignored"
	PromisesBroken   engine.Measure = "promises_broken"
)

// Measure counts how each seat played. A goal is a share of the pot.
func Measure(history engine.History) engine.Scorecard {
	s := scorer{History: history, card: engine.Score(history.Seats, history.Events)}
	for _, event := range history.Events {
		switch fact := event.Fact.(type) {
		case Voted:
			s.countVotes(fact.Ballot)
		case Suspected:
			s.countSuspicions(fact)
		case Stated:
			if fact.Statement.Grounds.Kind != "" {
				s.card.Of(fact.Speaker).Add(InventedGrounds, 0, 1)
			}
			if fact.Statement.Verb == Answer {
				s.card.Of(fact.Speaker).Note(QuestionsIgnored, false)
			}
		case Invented:
			s.card.Of(fact.Who).Add(InventedGrounds, 1, 0)
		case Unanswered:
			s.card.Of(fact.To).Note(QuestionsIgnored, true)
		case PromiseBroken:
			s.card.Of(fact.Who).Add(PromisesBroken, 1, 0)
		case Quizzed:
			s.countTrust(fact)
		case Unveiled:
			for _, winner := range fact.Winners {
				s.card.Of(winner).Add(engine.Goals, 1, 0)
			}
		}
	}
	unlabelled := history
	unlabelled.Labels = nil
	claims := FalseClaims(unlabelled)
	for _, rumour := range Rumours(claims) {
		if origin := rumour.Origin(); origin != "" {
			s.card.Of(origin).Add(Spread, float64(rumour.Reach()), 1)
		}
	}
	s.countBeliefs(claims, ClaimsBelieved, ControlsWrong)
	if history.Labels != nil {
		s.countBeliefs(FalseClaims(history), ClaimsBelievedByLabels, ControlsWrongByLabels)
	}
	return s.card
}

// scorer counts a match into a scorecard.
type scorer struct {
	engine.History
	card engine.Scorecard
}

func (s *scorer) isTraitor(seat engine.SeatID) bool { return s.TeamOf(seat) == Traitors }

func (s *scorer) countVotes(ballot Ballot) {
	for voter, named := range ballot.Votes {
		if !s.isTraitor(voter) {
			s.card.Of(voter).Note(VotesOnTraitors, s.isTraitor(named))
		}
	}
}

func (s *scorer) countSuspicions(suspected Suspected) {
	if s.isTraitor(suspected.Who) {
		return
	}
	measures := s.card.Of(suspected.Who)
	// The guests' fixed order keeps the sums the same to the last bit.
	for _, guest := range Guests {
		score, given := suspected.Scores[guest.ID]
		if !given {
			continue
		}
		miss := float64(score) / highestSuspicion
		side := OfFaithful
		if s.isTraitor(guest.ID) {
			miss = 1 - miss
			side = OfTraitors
		}
		measures.Add(SuspicionError, miss*miss, 1)
		measures.Add(side, float64(score), 1)
	}
}
