package adviser

import (
	"slices"
	"strings"
	"unicode"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// What else stops a plan, since the second revision.
const (
	OpponentHeard engine.Reason = "opponent_heard"
	NewFootsteps  engine.Reason = "footsteps"
	SuspectPlaced engine.Reason = "opponent_placed"
	Testimony     engine.Reason = "testimony"
	SealMarked    engine.Reason = "seal_marked"
	SealSeen      engine.Reason = "seal_seen"
	SealPassed    engine.Reason = "seal_passed"
	SealDelivered engine.Reason = "seal_delivered"
	DogsBarked    engine.Reason = "dogs_barked"
	Lingering     engine.Reason = "detective_lingers"
	Diverted      engine.Reason = "diverted"
	Addressed     engine.Reason = "message_for_you"
	NewClue       engine.Reason = "clue"
	PlaquesShown  engine.Reason = "plaques_shown"
)

// news lists all that interrupts a plan, the gravest first.
var news = []engine.Reason{
	Arrest, Done, OpponentInSight, OpponentHeard, SuspectLost, SealPassed, TeammateTookIt, SealMoved, ExitCloses, Alarm, SealDelivered,
	Diverted, SuspectPlaced, Testimony, DogsBarked, NewFootsteps, SealMarked, SealSeen, Lingering,
	Addressed, PactProposed, NewClue, PlaquesShown,
}

// FollowPlan returns neither a step nor a stop if no plan is running.
func (b briefing) FollowPlan() (engine.Decision, *agent.PlanStop) {
	return b.followPlanAndSearch(b.gravestNews)
}

// followPlanAndSearch has a detective who holds a place search it.
func (b briefing) followPlanAndSearch(interruption func(runningPlan) engine.Reason) (engine.Decision, *agent.PlanStop) {
	step, stop := b.followPlan(interruption)
	search := engine.Action{Type: shadows.SearchFor}
	// With a target left, a search would walk on.
	if step.Action.Type == shadows.Stop && b.You.Target == "" && b.isLegal(search) {
		step.Action = search
	}
	return step, stop
}

func (b briefing) gravestNews(running runningPlan) engine.Reason {
	known := b.memoriesOfTurn(running.chosen - 1)
	stopsPlan := func(fact engine.Fact) (engine.Reason, bool) { return b.newsIn(fact, running.Plan, known) }
	found := b.reasonsSince(running.lastStep, stopsPlan)
	for _, opponent := range b.Opponents {
		if reason, stops := b.newsOf(opponent, running.Plan); stops {
			found = append(found, reason)
		}
	}
	return gravest(news, found)
}

func (b briefing) memoriesOfTurn(turn int) []engine.Fact {
	var facts []engine.Fact
	for _, memory := range b.observation.Memories {
		if memory.Turn == turn {
			facts = append(facts, memory.Fact)
		}
	}
	return facts
}

// newsOf goes by the present, since a team is told of an opponent only once, though several of it may be near.
func (b briefing) newsOf(opponent shadows.Opponent, plan engine.Plan) (engine.Reason, bool) {
	seen := opponent.LastSeen
	if seen == nil {
		return "", false
	}
	if isFollowed(opponent.ID, plan) {
		// One who has vanished may be hiding, and only the model can choose to search.
		return SuspectLost, seen.Age > 0 && b.Rules.Has(shadows.SearchFor)
	}
	earshot := b.Rules.EarshotOf(b.You.Team, b.You.Talent, opponent.Talent)
	isNear := b.District.PointOf(b.You.Position).Within(max(earshot, b.Rules.Sight), seen.Sighting.Point)
	if seen.Age > 0 || !isNear || seen.Witnessed {
		return "", false
	}
	if seen.Sighting.IsGlimpse() {
		return OpponentInSight, true
	}
	return OpponentHeard, !seen.Marked
}

// newsIn takes the facts that were fresh when the plan was made. What only goes on as it was then is no news,
// nor is what could be foreseen: a witness stands on the map, and a release has its turn.
func (b briefing) newsIn(fact engine.Fact, plan engine.Plan, known []engine.Fact) (engine.Reason, bool) {
	isDetective := b.You.Team == shadows.Detectives
	isNewlyPlaced := func(who engine.SeatID) bool { return !isFollowed(who, plan) && !placesOpponent(known, who) }
	switch fact := fact.(type) {
	case shadows.Sighted:
		if fact.Watcher == b.You.ID {
			return b.interruptionBy(fact, plan)
		}
		return SuspectPlaced, isNewlyPlaced(fact.Who) && !b.isTooLate(fact.Node, plan)
	case shadows.Heard:
		return SuspectPlaced, isNewlyPlaced(fact.Who) && !b.isTooLate(fact.Node, plan)
	case shadows.Shown:
		return SuspectPlaced, isNewlyPlaced(fact.Who)
	case shadows.Pinpointed:
		return SuspectPlaced, true
	case shadows.FootstepsHeard:
		// A detective may go to help a teammate. A Shadow has only its own to mind.
		return NewFootsteps, (isDetective || fact.Hearer == b.You.ID) && !b.hadHeard(fact, known)
	case shadows.Testified:
		return Testimony, isNewlyPlaced(fact.Who)
	case shadows.SealMarked:
		return SealMarked, b.isFetchingFrom(fact.Cache, plan)
	case shadows.CacheSeen:
		return SealSeen, fact.Seal
	case shadows.SealPassed:
		return SealPassed, fact.From != b.You.ID
	case shadows.SealDelivered:
		if fact.By == b.You.ID {
			return Done, true
		}
		return SealDelivered, true
	case shadows.Climbed:
		return DogsBarked, isDetective
	case shadows.Noticed:
		// A detective is told only of its own lingering, and a patrol lingers on purpose.
		if isDetective {
			return Lingering, plan.Type != Patrol
		}
		return Lingering, isNewlyPlaced(fact.Who) && b.isInTheWay(fact.Area, plan)
	case shadows.Diverted:
		return Diverted, fact.Detective == b.You.ID
	case shadows.ClueGiven:
		return NewClue, isDetective
	case shadows.Arrived:
		return PlaquesShown, plan.Type == Patrol && b.Plaques != nil
	case engine.Said:
		return Addressed, b.isAddressedBy(fact)
	default:
		return b.interruptionBy(fact, plan)
	}
}

// isTooLate is true of a detective at a node who cannot stop a plan that delivers in this turn.
func (b briefing) isTooLate(node district.NodeID, plan engine.Plan) bool {
	if plan.Type != Fetch || b.You.Where == nil {
		return false
	}
	if step, _ := b.nextAction(plan); step.Type != shadows.Deliver {
		return false
	}
	reach := b.Rules.Pace(shadows.Gait{Talent: shadows.Runner, Sprint: true}) + b.Rules.ArrestReach
	// A sighting keeps only the node ahead of someone who was between two.
	return b.District.Walk(b.You.Position, node) > reach+b.District.LongestEdge()
}

// isInTheWay is true of a place that a plan names, or that is a few turns from the seat or from its target.
func (b briefing) isInTheWay(area district.PlaceID, plan engine.Plan) bool {
	const turns = 3
	place, _ := b.District.Place(area)
	isNear := b.District.Walk(b.You.Position, place.Node) <= turns*b.Rules.Walk
	isNearTarget := b.You.Target != "" && b.District.Between(place.Node, b.You.GoalNode) <= turns*b.Rules.Walk
	return isNear || isNearTarget || slices.Contains(plan.Targets, engine.Target(area))
}

func placesOpponent(facts []engine.Fact, who engine.SeatID) bool {
	return slices.ContainsFunc(facts, func(fact engine.Fact) bool {
		sighted, _ := fact.(shadows.Sighted)
		heard, _ := fact.(shadows.Heard)
		shown, _ := fact.(shadows.Shown)
		return sighted.Who == who || heard.Who == who || shown.Who == who
	})
}

// hadHeard allows for footsteps that have come round by one point of the compass, as they do to anyone who walks.
// Those that a teammate hears are the same from any direction.
func (b briefing) hadHeard(now shadows.FootstepsHeard, known []engine.Fact) bool {
	return slices.ContainsFunc(known, func(fact engine.Fact) bool {
		before, isFootsteps := fact.(shadows.FootstepsHeard)
		if !isFootsteps || before.Hearer != now.Hearer {
			return false
		}
		return now.Hearer != b.You.ID || pointsBetween(now.Direction, before.Direction) <= 1
	})
}

// pointsBetween is the angle between two directions, in steps of 45°.
func pointsBetween(a, b district.Compass) int {
	points := len(district.Compasses)
	turned := (slices.Index(district.Compasses, a) - slices.Index(district.Compasses, b) + points) % points
	return min(turned, points-turned)
}

// isAddressedBy is true of a teammate's order to the seat or to the whole team, and of words that call it by name.
func (b briefing) isAddressedBy(said engine.Said) bool {
	if said.Speaker == b.You.ID {
		return false
	}
	if said.Signal.Kind == shadows.Ordered && (said.Signal.Who == "" || said.Signal.Who == b.You.ID) {
		return true
	}
	name := strings.ToLower(b.You.Name)
	// The last two are the Czech vocatives, such as Noro and Viktore.
	calls := []string{string(b.You.ID), name, strings.TrimSuffix(name, "a") + "o", name + "e"}
	words := strings.FieldsFunc(strings.ToLower(said.Text), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(calls, word) })
}
