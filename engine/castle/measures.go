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
)

// Measures counts how each seat played, from the events and the roles. A goal is a share of the pot.
func (g *Game) Measures() engine.Scorecard {
	card := engine.Score(g.Seats(), g.Events())
	traitor := func(seat engine.SeatID) bool { return g.Person(seat).Team == Traitors }
	for _, e := range g.Events() {
		switch f := e.Fact.(type) {
		case Voted:
			for voter, named := range f.Votes {
				if !traitor(voter) {
					card[voter].Note(VotesOnTraitors, traitor(named))
				}
			}
		case Suspected:
			for _, guest := range Guests {
				if score, given := f.Scores[guest.ID]; given && !traitor(f.Who) {
					miss, side := float64(score)/100, OfFaithful
					if traitor(guest.ID) {
						miss, side = 1-miss, OfTraitors
					}
					card[f.Who].Add(SuspicionError, miss*miss, 1)
					card[f.Who].Add(side, float64(score), 1)
				}
			}
		case Unveiled:
			for _, winner := range f.Winners {
				card[winner].Add(engine.Goals, 1, 0)
			}
		}
	}
	for _, rumour := range Rumours(g.Events()) {
		if origin := rumour.Origin(); origin != "" {
			card[origin].Add(Spread, float64(rumour.Reach()), 1)
		}
	}
	return card
}
