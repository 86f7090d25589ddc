package bots

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
)

// What a planner's guesses say of their targets.
const (
	// CarrierBoundFor is of an exit, and ThiefBoundFor of a cache.
	CarrierBoundFor engine.GuessKind = "carrier_bound_for"
	ThiefBoundFor   engine.GuessKind = "thief_bound_for"
	// HidesAt is of a hideout.
	HidesAt engine.GuessKind = "hides_at"
	// CutsOff is the chance of meeting a detective on the way that a Shadow has chosen, in this turn.
	CutsOff engine.GuessKind = "cuts_off"
)

// guessesShown is how many a mind shows, and leastPercentShown the least likely.
const (
	guessesShown      = 3
	leastPercentShown = 10
)

// noteGuesses keeps a detective's weightiest, for whoever looks into its mind.
func (p *planning) noteGuesses(leads []lead, suspicions []suspicion) {
	p.guesses = make([]engine.Guess, 0, len(leads)+len(suspicions))
	for _, guess := range leads {
		kind := ThiefBoundFor
		if guess.carrying {
			kind = CarrierBoundFor
		}
		p.addGuess(engine.Guess{Kind: kind, Who: guess.who, Target: engine.Target(guess.goal.ID)}, guess.weight)
	}
	for _, suspected := range suspicions {
		p.addGuess(engine.Guess{Kind: HidesAt, Who: suspected.who, Target: shadows.TargetAt(suspected.node)}, suspected.worth)
	}
	slices.SortStableFunc(p.guesses, func(a, b engine.Guess) int { return cmp.Compare(b.Percent, a.Percent) })
	p.guesses = slices.DeleteFunc(p.guesses, func(guess engine.Guess) bool { return guess.Percent < leastPercentShown })
	// The copy lets go of the long list, since a match remembers every thought.
	p.guesses = append([]engine.Guess(nil), p.guesses[:min(len(p.guesses), guessesShown)]...)
}

// addGuess adds a weight to a guess that says the same, if there is one.
func (p *planning) addGuess(guess engine.Guess, weight float64) {
	const whole = 100
	i := slices.IndexFunc(p.guesses, func(other engine.Guess) bool {
		return other.Kind == guess.Kind && other.Who == guess.Who && other.Target == guess.Target
	})
	if i < 0 {
		i = len(p.guesses)
		p.guesses = append(p.guesses, guess)
	}
	p.guesses[i].Percent = min(p.guesses[i].Percent+int(whole*weight), whole)
}
