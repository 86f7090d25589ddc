package bots

import (
	"cmp"
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// leastWorthToFollow is the worth of an assignment below which a detective patrols instead.
const leastWorthToFollow = 0.022

// intercept is a planning detective's turn.
func (p *planning) intercept() intent {
	if chase, ok := p.chaseNearby(); ok {
		return chase
	}
	leads := p.leads()
	if exit, ok := p.exitWorthClosing(leads); ok {
		return p.closeExit(exit)
	}
	own := p.ownAssignment(leads)
	if research, ok := p.researchInstead(own); ok {
		return research
	}
	if purchase, ok := p.buyClueFor(own); ok {
		return purchase
	}
	if own.worth < leastWorthToFollow {
		return p.patrol()
	}
	return p.cutOff(own)
}

// When a detective runs straight at a Shadow, in metres.
const (
	longestChase = 140
	// carrierChaseBonus is how much nearer a carrier counts as being.
	carrierChaseBonus = 53
	// longestSprintAtSuspect is for a Shadow in sight who has no seal. A carrier is always worth a sprint.
	longestSprintAtSuspect = 75
)

// chaseNearby goes straight for a Shadow who was just seen within reach.
func (p *planning) chaseNearby() (intent, bool) {
	suspect, distance := p.nearestJustSeen()
	if distance > longestChase {
		return intent{}, false
	}
	isCarrier := suspect.LastSeen.Carrying
	// While a seal is on its way out, a mere glimpse of someone else is a distraction.
	if !isCarrier && !suspect.InSight && len(p.sealSites(shadows.Carried)) > 0 {
		return intent{}, false
	}
	chase := p.goTo(suspect.LastSeen.Node, chasing)
	if chase.motive == holding {
		return intent{}, false
	}
	if p.Rules.FreeTargets {
		chase.action.Target = engine.Target(suspect.ID)
	}
	worthASprint := isCarrier || suspect.InSight && distance < longestSprintAtSuspect
	chase.action.Details = shadows.SprintIf(p.canSprint() && worthASprint)
	return chase, true
}

// nearestJustSeen passes over a Shadow who was seen where the detective now stands. With nobody, the distance is infinite.
func (p *planning) nearestJustSeen() (nearest shadows.Opponent, shortest float64) {
	shortest = math.Inf(1)
	for _, suspect := range p.Opponents {
		if !justSeen(suspect) || p.You.Position == district.At(suspect.LastSeen.Node) {
			continue
		}
		distance := p.ownDistance(suspect.LastSeen.Node)
		if suspect.LastSeen.Carrying {
			distance -= carrierChaseBonus
		}
		if distance < shortest {
			nearest = suspect
			shortest = distance
		}
	}
	return nearest, shortest
}

const (
	// leastWeightToClose is how sure of a carrier's exit the team must be to use its one closure.
	leastWeightToClose = 0.31
	// closureSlack is how many turns after the closure ends the nearest detective may still arrive.
	closureSlack = 0.5
)

// exitWorthClosing finds one that a carrier reaches in this turn, just ahead of the nearest detective. Closing
// it falls to the detective who is farthest from it.
func (p *planning) exitWorthClosing(leads []lead) (shadows.Destination, bool) {
	if _, legal := p.legalAction(shadows.CloseExit); !legal || !p.can(Closure) {
		return shadows.Destination{}, false
	}
	for _, guess := range leads {
		if !guess.carrying || guess.weight < leastWeightToClose {
			continue
		}
		metresLeft := p.distance(guess.goal.Node, guess.from) - guess.covered
		if math.Ceil(metresLeft/guess.pace) != 1 {
			continue
		}
		team := p.teamByDistance(guess.goal.Node)
		late := p.interceptionOf(team[0], guess, 0).late
		closureHelps := late > 0 && late <= float64(p.Rules.ClosureTurns)+closureSlack
		if closureHelps && team[len(team)-1].ID == p.You.ID {
			return guess.goal, true
		}
	}
	return shadows.Destination{}, false
}

// The worth of an assignment that a detective with no tokens will put off, to finish research or to begin it.
const (
	mostWorthToReport   = 0.6
	mostWorthToResearch = 0.2
)

// researchInstead never begins research while its assignment is a carrier.
func (p *planning) researchInstead(own assignment) (intent, bool) {
	if !p.can(Research) || p.You.Tokens > 0 {
		return intent{}, false
	}
	step, ok := p.earnTokens()
	worthFinishing := step.action.Type == shadows.Report && own.worth < mostWorthToReport
	littleElseToDo := !own.lead.carrying && own.worth < mostWorthToResearch
	return step, ok && (worthFinishing || littleElseToDo)
}

const (
	// A clue is bought for a carrier's lead below this weight, and with the last token only below the second.
	mostWeightToBuyClue         = 0.7
	mostWeightToSpendLastOnClue = 0.35
	// onCourseDistance is how near to the interception the detective's present target must lie.
	onCourseDistance = 150
)

// buyClueFor asks where a carrier is, once it has had a turn to get away and its exit is in doubt.
func (p *planning) buyClueFor(own assignment) (intent, bool) {
	purchase, legal := p.legalAction(shadows.BuyClue)
	guess := own.lead
	if !legal || !p.can(SharperClue) || !guess.carrying || guess.covered < guess.pace {
		return intent{}, false
	}
	inDoubt := guess.weight < mostWeightToSpendLastOnClue || guess.weight < mostWeightToBuyClue && p.You.Tokens > 1
	// The clue costs no time only to one who is walking the right way already.
	if !inDoubt || !p.isOnCourseFor(own.interception.node) {
		return intent{}, false
	}
	return intent{action: purchase, motive: asking, place: engine.Target(guess.goal.ID)}, true
}

func (p *planning) isOnCourseFor(node district.NodeID) bool {
	if p.You.Target == "" || p.You.TurnsToGo <= 1 {
		return false
	}
	heading := p.nextNode()
	if _, isPerson := p.opponent(p.You.Target); !isPerson {
		heading = p.nodeOf(p.You.Target)
	}
	return p.distance(node, heading) < onCourseDistance
}

// cutOff walks to an assignment's interception, and speaks of the Shadow's goal.
func (p *planning) cutOff(own assignment) intent {
	why := headingOff
	if own.lead.carrying {
		why = cuttingOff
	}
	move := p.goTo(own.interception.node, why)
	if move.motive == holding {
		return move
	}
	move.place = engine.Target(own.lead.goal.ID)
	move.action.Details = shadows.SprintIf(p.sprintPays(own))
	return move
}

const (
	// leastWeightToSprint is how sure of a carrier's exit a detective must be to spend a token.
	leastWeightToSprint = 0.35
	// mostLateToSprint is how late a detective may still be after sprinting with every token.
	mostLateToSprint = 0.5
)

func (p *planning) sprintPays(own assignment) bool {
	if !p.canSprint() || !own.lead.carrying || own.interception.turns <= 1 || own.lead.weight <= leastWeightToSprint {
		return false
	}
	headStart := (p.sprintingPace() - p.walkingPace()) * float64(p.You.Tokens)
	return p.interceptionOf(p.You.Colleague, own.lead, headStart).late < mostLateToSprint
}

// patrol looks in on the most promising cache.
func (p *planning) patrol() intent {
	cache := slices.MaxFunc(p.placesWith(district.Cache), func(a, b shadows.Destination) int {
		return cmp.Compare(p.patrolScore(a), p.patrolScore(b))
	})
	return p.goTo(cache.Node, guarding)
}

// What makes a cache worth a patrol.
const (
	// patrolBaseChance is added to the chance of a seal, so that a cache that was empty is visited again in the end.
	patrolBaseChance = 0.05
	// patrolHalfLife is the distance that halves the score.
	patrolHalfLife = 400
	// A cache is a teammate's if they are bound for it, or have less than this share of this bot's walk to it.
	teammateNearerShare = 0.6

	// The shares of the score that are lost for a teammate's cache, and for the one where this bot has been noticed.
	teammatesCachePenalty float64 = 0.8
	noticedHerePenalty    float64 = 0.9
)

func (p *planning) patrolScore(cache shadows.Destination) float64 {
	distance := float64(cache.Metres)
	score := p.chanceOfSeal(cache.ID) + patrolBaseChance
	score *= decay(distance, patrolHalfLife)
	score *= 1 + p.bias(cache.Node)
	isTeammates := slices.ContainsFunc(p.Teammates, func(teammate shadows.Colleague) bool {
		return teammate.Target == engine.Target(cache.ID) || p.distanceFor(teammate, cache.Node) < teammateNearerShare*distance
	})
	if isTeammates {
		score *= 1 - teammatesCachePenalty
	}
	if p.You.Noticed && cache.Metres == 0 {
		score *= 1 - noticedHerePenalty
	}
	return score
}
