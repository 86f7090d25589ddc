package deduce

import "stiny/engine/castle"

// How much likelier something is from a traitor than from one of the faithful.
const (
	lying           = 7
	keepingSilent   = 2.4
	breakingPromise = 1.6
)

// How much likelier something is between two traitors than between any two guests.
const (
	votingForFellow    = 0.55
	accusingFellow     = 0.75
	defendingFellow    = 1.5
	whisperingToFellow = 1.3
)

const (
	// faithfulAim is how much likelier one of the faithful is to speak against a traitor, for reasons that they have not given.
	faithfulAim = 1.06
	// silencing is how much likelier the traitors are to murder a guest who has just voted for one of them.
	silencing = 1.25
)

// weighConduct weighs what guests were seen to do.
func (e Evidence) weighConduct(b *Belief) {
	for i := range e.Grounds {
		grounds := &e.Grounds[i]
		if grounds.Kind.IsTestimony() || grounds.Kind == castle.TrueClue {
			continue
		}
		who, other := GroupOf(grounds.Who), GroupOf(grounds.Other)
		switch grounds.Kind {
		case castle.Lie:
			b.scaleIfAll(who, lying)
		case castle.Clash:
			// It is known in both directions, and counts once.
			if who < other {
				b.scaleIfNone(who|other, misclaims)
			}
		case castle.Silence:
			b.scaleIfAll(who, keepingSilent)
		case castle.BrokenPromise:
			b.scaleIfAll(who, breakingPromise)
		case castle.WrongClue:
			if !e.Rules.WorksInPairs() {
				b.scaleIfAll(who, lieAboutClue)
			}
		case castle.VoteFor:
			b.scaleIfAll(who|other, votingForFellow)
			if e.Record.VictimOn(grounds.Day+1) == grounds.Who {
				b.scaleIfAll(other, silencing)
			}
		case castle.Accusation:
			if grounds.Who != e.Self {
				b.scaleIfAll(other, faithfulAim)
				b.scaleIfAll(who|other, accusingFellow)
			}
		case castle.Defence:
			b.scaleIfAll(who|other, defendingFellow)
		case castle.Whispering:
			b.scaleIfAll(who|other, whisperingToFellow)
		}
	}
}
