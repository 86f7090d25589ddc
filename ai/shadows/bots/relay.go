package bots

import (
	"math"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// as returns the planning that a member of the team would do in this bot's place, with no noise.
func (p *planning) as(member shadows.Colleague) *planning {
	known := *p.knowledge
	known.You.Colleague = member
	known.ownWalker = known.walkerOf(member)
	if member.ID != p.You.ID {
		known.You.Tokens = member.Sprints
		known.You.Safe = false
	}
	other := *p
	other.knowledge = &known
	other.skill.noise = 0
	other.ownSite = ""
	return &other
}

// asCarrier is [planning.as], once the member has been passed a seal.
func (p *planning) asCarrier(member shadows.Colleague) *planning {
	member.Carrying = new(shadows.SealID)
	return p.as(member)
}

// How a pass is priced.
const (
	// passCost is the metres that it must save.
	passCost = 42
	// shownCost is what a mark adds to its bearer's way out, for each turn that it lasts.
	shownCost = 180
)

// costOfWayOut is what a member of the team would have to face with a seal. Both ends of a pass work it out alike.
func (p *planning) costOfWayOut(member shadows.Colleague) float64 {
	carrier := p.asCarrier(member)
	carrier.planner.Seed = 0
	way := carrier.chooseRoute(p.exits)
	cost := way.cost + carrier.distance(way.goal.Node, way.end)*(p.carryingPace()/carrier.ownPace(false)-1)
	if member.MarkedUntil > 0 {
		cost += shownCost * float64(member.MarkedUntil-p.Turn+1)
	}
	return cost
}

// receiverFor returns the teammate within reach whom a carrier had better pass its seal to, and the metres that this saves.
func (p *planning) receiverFor(carrier shadows.Colleague) (receiver engine.SeatID, saving float64) {
	if !p.can(Passing) || p.deliversNow(carrier) {
		return "", 0
	}
	for _, other := range p.freeTeam {
		if other.Carrying != nil || !p.Rules.CanPass(p.District, carrier.Position, other.Position) {
			continue
		}
		if gain := p.costOfWayOut(carrier) - p.costOfWayOut(other) - passCost; gain > saving {
			receiver = other.ID
			saving = gain
		}
	}
	return receiver, saving
}

func (p *planning) deliversNow(carrier shadows.Colleague) bool {
	place, _ := p.District.Place(carrier.Where.At)
	isOpenExit := place.Is(district.Exit) && !p.Closure.Shuts(place.ID, p.Turn)
	return isOpenExit && p.as(carrier).dangerAt(place.Node, 1) < mostDangerToDeliver
}

// expectsPass reports whether a teammate would do well to pass this bot a seal now, so that it should set out as a carrier.
func (p *planning) expectsPass() bool {
	for _, teammate := range p.Teammates {
		if teammate.Carrying == nil || p.isCarrying() {
			continue
		}
		if receiver, _ := p.receiverFor(teammate); receiver == p.You.ID {
			return true
		}
	}
	return false
}

// bestPass hands the seal on, and walks on toward another seal, or toward any cache if none is left.
func (p *planning) bestPass(best route) trick {
	if !p.isCarrying() {
		return noTrick
	}
	receiver, saving := p.receiverFor(p.You.Colleague)
	if receiver == "" {
		return noTrick
	}
	unladen := p.as(p.You.Colleague)
	unladen.You.Carrying = nil
	goals := p.sealsToFetch()
	if len(goals) == 0 {
		goals = p.caches
	}
	flight := unladen.cheapestOf(unladen.routesTo(goals, false))
	pass := engine.Action{Type: shadows.Pass, Target: engine.Target(receiver)}
	if steered, ok := p.alongside(pass, p.targetAt(flight.waypoint)); ok {
		pass = steered
	}
	return trick{intent: intentTo(pass, passing), cost: best.cost - saving}
}

// When a Shadow with empty hands goes to meet a carrier.
const (
	// longestWayToMeet is in turns. With a seal of its own to fetch, a Shadow goes only so far as the second, and the courier as the third.
	longestWayToMeet     = 5.3
	longestDetourToMeet  = 1.4
	longestCourierDetour = 3.9
	// meetingLead is how far ahead of the carrier a Shadow wants to be, as a share of a pass's reach.
	meetingLead = 0.56
)

// meetingPoint is the first spot ahead of a carrier that this Shadow gets to in time. It leaves a seal of its own only
// while those that are out would win.
func (p *planning) meetingPoint(hasSealToFetch bool) (shadows.Destination, bool) {
	enoughAreOut := p.countSeals(shadows.Delivered)+p.countSeals(shadows.Carried) >= p.Rules.SealsToWin
	longest := float64(longestWayToMeet)
	switch {
	case !p.can(Passing) || hasSealToFetch && !enoughAreOut:
		return shadows.Destination{}, false
	case hasSealToFetch && p.You.Talent == shadows.Courier:
		longest = longestCourierDetour
	case hasSealToFetch:
		longest = longestDetourToMeet
	}
	var spot shadows.Destination
	soonest := math.Inf(1)
	for _, carrier := range p.Teammates {
		if carrier.Carrying == nil {
			continue
		}
		if node, turns := p.firstAheadOf(carrier); turns < soonest {
			spot = shadows.Destination{ID: district.PlaceID(carrier.ID), Node: node}
			soonest = turns
		}
	}
	return spot, soonest <= longest
}

// firstAheadOf finds where this Shadow can wait for a pass as some turn ends. With no such spot the turns are infinite.
func (p *planning) firstAheadOf(carrier shadows.Colleague) (node district.NodeID, turns float64) {
	exit := p.nearestTo(carrier.Position.To, p.exits).Node
	if place, isPlace := p.District.Place(district.PlaceID(carrier.Target)); isPlace && place.Is(district.Exit) {
		exit = place.Node
	}
	pace := p.Rules.Pace(carrier.Gait())
	position := p.District.Advance(carrier.Position, exit, fromMetres(meetingLead*inMetres(p.Rules.PassReach)))
	for turns = 1; position != district.At(exit); turns++ {
		position = p.District.Advance(position, exit, pace)
		if p.ownDistance(position.To) <= turns*p.ownPace(false) {
			return position.To, turns
		}
	}
	return exit, math.Inf(1)
}
