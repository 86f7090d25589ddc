package bots

import (
	"cmp"
	"slices"

	"stiny/ai/castle/deduce"
	"stiny/engine"
	"stiny/engine/castle"
)

// How often a traitor makes up each kind of story, when there is one that would serve it.
const (
	inventsTrace    = 0.92
	inventsLoiterer = 0.2
	// inventsHint is for a traitor who has not won the hint. One who has always tells a false one.
	inventsHint = 0.04
)

// takeUpCover puts the testimony that a traitor has given in place of what it really has.
func (p *planning) takeUpCover() {
	p.known = slices.DeleteFunc(p.known, func(grounds castle.Grounds) bool { return grounds.Kind.IsTestimony() && grounds.Witness == "" })
	for _, h := range p.heard {
		isOwn := h.speaker == p.You.ID && h.Grounds.Kind.IsTestimony() && h.Grounds.Witness == ""
		if isOwn && !slices.Contains(p.known, h.Grounds) {
			p.known = append(p.known, h.Grounds)
		}
	}
}

// makeUpStories gives a traitor today's testimony, where it has not yet given any. It then keeps to what it says.
func (p *planning) makeUpStories() {
	if !p.Rules.HasTraces() || p.hasStories {
		return
	}
	p.hasStories = true
	if p.ownTestimony(p.Day, traceKinds...).Kind == "" {
		p.known = append(p.known, p.makeUpTrace())
	}
	if p.style != "" || p.ownTestimony(p.Day, castle.Hinted, castle.Loiterer).Kind != "" {
		return
	}
	if story := p.makeUpMission(); story.Kind != "" {
		p.known = append(p.known, story)
	}
}

func (p *planning) makeUpTrace() castle.Grounds {
	slept := castle.Grounds{Kind: castle.Nothing, Day: p.Day}
	if p.style != "" || !p.settled("inventing a trace", p.Day, inventsTrace) {
		return slept
	}
	if p.settled("blundering", p.Day, p.skill.blunders) {
		// From most beds no cloak can be seen, which a careful listener will know.
		return castle.Grounds{Kind: castle.Cloak, Day: p.Day, Who: p.scapegoat()}
	}
	stories := slices.DeleteFunc(p.Inventions(p.Day), func(story castle.Grounds) bool { return !story.Kind.IsTrace() })
	return p.mostUseful(append(stories, slept))
}

// makeUpMission says that someone slipped away, or claims the hint.
func (p *planning) makeUpMission() castle.Grounds {
	mission := p.Record.MissionOn(p.Day)
	if p.settled("inventing a loiterer", p.Day, inventsLoiterer) {
		stories := slices.DeleteFunc(p.Inventions(p.Day), func(story castle.Grounds) bool { return story.Kind != castle.Loiterer })
		if len(stories) > 0 {
			return p.mostUseful(stories)
		}
	}
	isHint := func(grounds castle.Grounds) bool { return grounds.Kind == castle.Hinted && grounds.Day == p.Day }
	hasWon := slices.ContainsFunc(p.Known(), func(grounds castle.Grounds) bool { return isHint(grounds) && grounds.Witness == "" })
	couldHaveWon := p.Rules.Hints && mission.Solved && slices.Contains(mission.Right, p.You.ID)
	if !hasWon && (!couldHaveWon || !p.settled("inventing a hint", p.Day, inventsHint)) {
		return castle.Grounds{}
	}
	innocents := p.innocents()
	if len(innocents) < castle.Hinted.Names() {
		return castle.Grounds{}
	}
	slices.SortStableFunc(innocents, func(a, b engine.SeatID) int { return cmp.Compare(p.appears().Of(b), p.appears().Of(a)) })
	return castle.HintOf(p.Day, innocents[:castle.Hinted.Names()])
}

// storyNoise keeps a traitor from always telling the one best story. It is in the units of [planning.danger].
const storyNoise = 0.02

// mostUseful returns the story after which the table would suspect the traitors least.
func (p *planning) mostUseful(stories []castle.Grounds) castle.Grounds {
	evidence := p.publicEvidence()
	evidence.Grounds = append(evidence.Grounds, castle.Grounds{})
	dice := p.seed.Dice("stories", p.Day)
	return best(stories, func(story castle.Grounds) float64 {
		story.Witness = p.You.ID
		evidence.Grounds[len(evidence.Grounds)-1] = story
		return storyNoise*dice.NormFloat64() - p.danger(evidence.Belief())
	})
}

// scapegoatWorth is how much it counts that one of the faithful looks guilty, beside the traitors' looking innocent.
const scapegoatWorth = 1.5

// danger is how bad a belief is for the traitors who are left.
func (p *planning) danger(belief *deduce.Belief) float64 {
	danger := 0.0
	for _, traitor := range p.Walkers() {
		danger += belief.Of(traitor)
	}
	innocents := p.innocents()
	// Three or four traitors can outlast all the faithful.
	if len(innocents) == 0 {
		return danger
	}
	return danger - scapegoatWorth*belief.Of(best(innocents, belief.Of))
}

// innocents lists those who are still in, and whom a traitor knows to be faithful.
func (p *planning) innocents() []engine.SeatID { return slices.DeleteFunc(p.Others(), p.isAlly) }

// scapegoat is the innocent who looks worst.
func (p *planning) scapegoat() engine.SeatID { return best(p.innocents(), p.appears().Of) }

// slander is a vote that never was, of the scapegoat for a guest who was wrongly banished. Anyone can look it up.
func (p *planning) slander() castle.Statement {
	for _, fate := range slices.Backward(p.Record.Gone) {
		vote := castle.Grounds{Kind: castle.VoteFor, Day: fate.Day, Who: p.scapegoat(), Other: fate.Who}
		if fate.How == castle.ByVote && fate.Role == castle.Faithful && p.Record.RulesOut(vote) && !p.wasCited(vote, anywhere) {
			return castle.Statement{Verb: castle.Accuse, About: vote.Who, Grounds: vote}
		}
	}
	return castle.Statement{}
}
