package bots

import (
	"math"
	"slices"

	"stiny/ai/castle/deduce"
	"stiny/ai/castle/voice"
	"stiny/engine"
	"stiny/engine/castle"
)

// What a guest's word against another counts for, beside a bare accusation.
const (
	reasonedWord = 1.6
	promisedWord = 2
)

// pressureOn adds up what the other guests last said today for and against one. It counts a word more if it came with
// grounds that bear on them, or with a promise.
func (p *planning) pressureOn(seat engine.SeatID) float64 {
	if seat == "" {
		return 0
	}
	var words [deduce.Chairs]float64
	for _, h := range p.talk() {
		chair := castle.ChairOf(h.speaker)
		weight := 1.0
		if h.About == seat && math.Abs(deduce.Bearing(&p.Record, h.Grounds, seat)) > leastForce {
			weight = reasonedWord
		}
		switch {
		case h.speaker == p.You.ID || h.speaker == seat || p.Record.FateOf(h.speaker) != nil:
		case h.Promised() == seat:
			words[chair] = promisedWord
		case h.Against() == seat:
			words[chair] = max(words[chair], weight)
		case h.For() == seat:
			words[chair] = -weight
		case h.Promised() != "":
			words[chair] = min(words[chair], 0)
		}
	}
	pressure := 0.0
	for chair, word := range words {
		if word != 0 {
			pressure += word * (1 - p.believes().Of(castle.Guests[chair].ID))
		}
	}
	return pressure
}

// promise is whom the guest has last promised to vote for, unless that vote is over.
func (p *planning) promise() engine.SeatID {
	for _, h := range slices.Backward(p.today()) {
		if promised := h.Promised(); h.speaker == p.You.ID && promised != "" && p.Record.FateOf(promised) == nil {
			return promised
		}
	}
	return ""
}

const (
	// keepingWord is what its own promise adds to a guest's wish, in log odds.
	keepingWord = 0.9
	// loyalty is how much worse than any innocent a fellow must look before a traitor gives them up.
	loyalty = 0.4
	// traitorFollows is in place of the habit's, since a traitor's vote is worth most where others' go.
	traitorFollows = 0.5
)

// wishToBanish is the log odds that a guest is a traitor, and more if others are against them too.
func (p *planning) wishToBanish(seat engine.SeatID) float64 {
	wish := logOdds(p.believes().Of(seat))
	follows := p.habit.follows
	if p.isTraitor() {
		follows = traitorFollows
	}
	wish += follows * p.pressureOn(seat)
	if seat == p.promise() {
		wish += keepingWord
	}
	if p.isAlly(seat) {
		wish -= loyalty
		// Once the traitors are as many as the rest, a vote for a fellow buys nothing.
		if 2*len(p.Walkers()) >= len(p.Record.StillIn)-1 {
			wish = math.Inf(-1)
		}
	}
	return wish
}

// surest is the chance that counts as a certainty.
const surest = 0.999

func logOdds(chance float64) float64 {
	chance = min(max(chance, 1-surest), surest)
	return math.Log(chance / (1 - chance))
}

func (p *planning) vote() engine.Decision {
	score := p.wishToBanish
	if p.style == Silent || p.style == Meek {
		score = func(seat engine.SeatID) float64 { return p.pressureOn(seat) + p.appears().Of(seat) }
	}
	named := best(p.targetsOf(castle.Vote), score)
	decision := engine.Decision{Action: aimedAt(castle.Vote, named)}
	if p.style == "" && p.owesReason(named) {
		decision.Message = p.speaker.Statement(p.accusation(named))
	}
	return decision
}

// explainers is how many guests give a reason with their slate, beside those who have changed their mind.
const explainers = 1.5

// owesReason is true for a vote that the guest's own words at the table have not prepared.
func (p *planning) owesReason(named engine.SeatID) bool {
	if p.Tied != nil || p.hasSpokenAgainst(named) {
		return false
	}
	hasChangedMind := p.hasSaid(func(said castle.Statement) bool { return said.Against() != "" })
	return hasChangedMind || p.roll(explainers/float64(len(p.Record.StillIn)))
}

// sitAtFire says in the first round what the guest means to do, and does it in the last.
func (p *planning) sitAtFire() engine.Decision {
	goesOn := p.goesOn()
	switch {
	case p.Round == p.Rounds && goesOn:
		return p.remark(engine.Action{Type: castle.BanishAgain}, voice.GoingOn, "")
	case p.Round == p.Rounds:
		return p.remark(engine.Action{Type: castle.EndGame}, voice.Ending, "")
	case p.style == Silent || p.style == Meek:
		return keepingQuiet
	case goesOn:
		proposal := p.accusation(p.suspect())
		proposal.Verb = castle.Propose
		return p.say(proposal)
	}
	// The reason to end is whatever named the one who has just been banished.
	banished := p.Record.Gone[len(p.Record.Gone)-1].Who
	grounds := p.argument(banished, against)
	if !slices.Contains(grounds.Named(), banished) || !p.roll(explainers/float64(len(p.Record.StillIn))) {
		grounds = castle.Grounds{}
	}
	return p.say(castle.Statement{Verb: castle.Propose, Grounds: grounds})
}

const (
	// cautionAtFire is how much more a guest fears to be robbed than to be wrong. Those who believe stories underrate the risk.
	cautionAtFire = 1.6
	// swayAtFire is what each other guest's proposal adds to the log odds that it is right.
	swayAtFire = 0.3
)

// goesOn weighs the chance of catching a traitor who is left against the chance that none is.
func (p *planning) goesOn() bool {
	if !p.Rules.BlindFinale {
		// A traitor goes on too while one is known to be left, so as not to stand out.
		return p.Record.TraitorsLeft > 0
	}
	remains := p.believes().OfAny(p.Others())
	if p.isTraitor() {
		return remains > surest
	}
	catches := cautionAtFire * p.believes().Of(p.suspect())
	swayOfOne := swayAtFire * p.habit.follows / habits[castle.Trusting].follows
	sway := 0.0
	for _, stance := range p.Stances() {
		if stance.Verb == castle.Propose && stance.About == "" {
			sway -= swayOfOne
		} else if stance.Verb != castle.Defend && stance.About != p.You.ID {
			sway += swayOfOne
		}
	}
	return catches*math.Exp(sway) > 1-remains
}
