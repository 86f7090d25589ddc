package bots

import (
	"math"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// intercept is a planning detective's turn.
func (p *planning) intercept() intent {
	leads := p.leads()
	suspicions := p.suspectHideouts()
	p.noteGuesses(leads, suspicions)
	own := p.ownAssignment(leads)
	chosen := p.pursue(leads, own)
	walksOrStands := chosen.action.Type == shadows.Move || chosen.action.Type == shadows.Stop
	if !walksOrStands {
		return chosen
	}
	if search, ok := p.searchInstead(chosen, own, suspicions); ok {
		return search
	}
	return chosen
}

// pursue is what a detective would do if nobody could hide.
func (p *planning) pursue(leads []lead, own assignment) intent {
	if chase, ok := p.chaseNearby(); ok {
		return chase
	}
	if exit, ok := p.exitWorthClosing(leads); ok {
		return p.closeExit(exit)
	}
	if research, ok := p.researchInstead(own); ok {
		return research
	}
	if purchase, ok := p.buyClueFor(own); ok {
		return purchase
	}
	return p.carryOut(own)
}

// When a detective runs straight at a Shadow, in metres.
const (
	longestChase = 28
	// carrierChaseBonus is how much nearer a carrier counts as being, and runnerChaseBonus anyone to the runner.
	carrierChaseBonus = 42
	runnerChaseBonus  = 16
	// longestSprintAtSuspect and longestSprintAtCarrier are the walks to a Shadow that are worth a token.
	longestSprintAtSuspect = 79
	longestSprintAtCarrier = 170
)

// chaseNearby goes straight for a Shadow who was just seen within reach.
func (p *planning) chaseNearby() (intent, bool) {
	suspect, distance := p.nearestJustSeen()
	if p.You.Talent == shadows.Runner {
		distance -= runnerChaseBonus
	}
	if distance > longestChase {
		return intent{}, false
	}
	isCarrier := p.takesForCarrier(suspect)
	// While a seal is on its way out, a mere glimpse of someone else is a distraction.
	if !isCarrier && !suspect.InSight && len(p.forecast.Thefts) > 0 {
		return intent{}, false
	}
	chase := p.goTo(suspect.LastSeen.Node, chasing)
	if chase.motive == holding {
		return intent{}, false
	}
	if p.Rules.FreeTargets {
		chase.action.Target = engine.Target(suspect.ID)
		chase.place = chase.action.Target
	}
	walk := p.ownDistance(suspect.LastSeen.Node)
	worthASprint := isCarrier && walk < longestSprintAtCarrier || suspect.InSight && walk < longestSprintAtSuspect
	chase.action.Details = shadows.SprintIf(p.canSprint() && worthASprint)
	return chase, true
}

func (p *planning) takesForCarrier(suspect shadows.Opponent) bool {
	return suspect.LastSeen.Carrying || p.isOnlySuspect(suspect.ID)
}

// nearestJustSeen passes over a Shadow who was seen where the detective now stands. With nobody, the distance is infinite.
func (p *planning) nearestJustSeen() (nearest shadows.Opponent, shortest float64) {
	shortest = math.Inf(1)
	for _, suspect := range p.Opponents {
		if !justSeen(suspect) || p.You.Position == district.At(suspect.LastSeen.Node) {
			continue
		}
		distance := p.ownDistance(suspect.LastSeen.Node)
		if p.takesForCarrier(suspect) {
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
	leastWeightToClose = 0.14
	// closureSlack is how many turns after the closure ends the nearest detective may still arrive.
	closureSlack = 0.3
)

// exitWorthClosing finds one that a carrier reaches in this turn, just ahead of the nearest detective. Closing
// it falls to the detective who is farthest from it.
func (p *planning) exitWorthClosing(leads []lead) (shadows.Destination, bool) {
	if _, legal := p.legalAction(shadows.CloseExit); !legal || !p.can(Closure) {
		return shadows.Destination{}, false
	}
	for _, exit := range p.exits {
		team := p.teamByDistance(exit.Node)
		weight := 0.0
		for i := range leads {
			guess := &leads[i]
			if guess.goal.ID != exit.ID || !guess.carrying || math.Ceil((guess.length-guess.covered)/guess.pace) != 1 {
				continue
			}
			late := p.latenessOf(team[0], guess, 0)
			if late > 0 && late <= float64(p.Rules.ClosureTurns)+closureSlack {
				weight += guess.weight
			}
		}
		if weight >= leastWeightToClose && team[len(team)-1].ID == p.You.ID {
			return exit, true
		}
	}
	return shadows.Destination{}, false
}

// The worth of an assignment that a detective will put off, to finish research or to begin it.
const (
	mostWorthToReport   = 0.6
	mostWorthToResearch = 0.39
	// mostTokensToResearch is how many are enough.
	mostTokensToResearch = 1.5
)

// researchInstead never begins research while its assignment is a carrier.
func (p *planning) researchInstead(own assignment) (intent, bool) {
	if !p.can(Research) || !p.can(Sprint) || float64(p.You.Tokens) > mostTokensToResearch {
		return intent{}, false
	}
	step, ok := p.earnTokens()
	worthFinishing := step.action.Type == shadows.Report && own.worth < mostWorthToReport
	staysAnyway := p.You.Position == district.At(own.offer.node)
	littleElseToDo := !own.isCarrier() && own.worth < mostWorthToResearch
	return step, ok && (worthFinishing || staysAnyway || littleElseToDo)
}

func (a assignment) isCarrier() bool { return a.lead != nil && a.lead.carrying }

const (
	// A clue is bought for a carrier's lead below this weight, and with the last token only below the second.
	mostWeightToBuyClue         = 0.7
	mostWeightToSpendLastOnClue = 0.35
)

// buyClueFor asks where a carrier is, once it has had a turn to get away and its exit is in doubt.
func (p *planning) buyClueFor(own assignment) (intent, bool) {
	purchase, legal := p.legalAction(shadows.BuyClue)
	if !legal || !p.can(SharperClue) || !own.isCarrier() || own.lead.elapsed < 1 {
		return intent{}, false
	}
	weight := own.lead.weight
	inDoubt := weight < mostWeightToSpendLastOnClue || weight < mostWeightToBuyClue && p.You.Tokens > 1
	// The clue costs no time only to one who is walking the right way already.
	onCourse := p.You.TurnsToGo > 1 && p.You.GoalNode == own.offer.node
	return intent{action: purchase, motive: asking, place: engine.Target(own.place.ID)}, inDoubt && onCourse
}

// carryOut walks to an assignment's node, and speaks of its place if that node is only a junction.
func (p *planning) carryOut(own assignment) intent {
	if own.place == nil {
		return p.goTo(p.nextNode(), holding)
	}
	move := p.goTo(own.offer.node, p.motiveOf(own))
	if move.motive == holding {
		return move
	}
	if _, isPlace := p.District.PlaceAt(district.At(own.offer.node)); !isPlace {
		move.place = engine.Target(own.place.ID)
	}
	move.action.Details = shadows.SprintIf(p.sprintPays(own))
	return move
}

func (p *planning) motiveOf(own assignment) motive {
	switch {
	case own.isCarrier():
		return cuttingOff
	case own.lead != nil:
		return headingOff
	case p.wantsMark(own.place.ID):
		return marking
	}
	return guarding
}

const (
	// leastWeightToSprint is how sure of a carrier's exit a detective must be to spend a token.
	leastWeightToSprint = 0.23
	// mostLateToSprint is how late a detective may still be after sprinting with every token.
	mostLateToSprint = 0.42
	// spareTokens is how many a detective keeps for a chase, unless late.
	spareTokens = 0.53
)

func (p *planning) sprintPays(own assignment) bool {
	if !p.canSprint() || !own.isCarrier() || own.lead.weight <= leastWeightToSprint {
		return false
	}
	if p.ownDistance(own.offer.node) <= p.ownPace(false) || own.offer.late == 0 && float64(p.You.Tokens) < spareTokens {
		return false
	}
	headStart := (p.ownPace(true) - p.ownPace(false)) * float64(p.You.Tokens)
	return p.latenessOf(p.You.Colleague, own.lead, headStart) < mostLateToSprint
}
