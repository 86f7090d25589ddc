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
func (a secondAdviser) FollowPlan() (engine.Decision, *agent.PlanStop) {
	return a.followPlanAndSearch(a.gravestNews)
}

// followPlanAndSearch has a detective who holds a place search it.
func (a secondAdviser) followPlanAndSearch(interruption func(runningPlan) engine.Reason) (engine.Decision, *agent.PlanStop) {
	step, stop := a.followPlan(interruption)
	search := engine.Action{Type: shadows.SearchFor}
	// With a target left, a search would walk on.
	if step.Action.Type == shadows.Stop && a.You.Target == "" && a.isLegal(search) {
		step.Action = search
	}
	return step, stop
}

func (a secondAdviser) gravestNews(running runningPlan) engine.Reason {
	known := a.memoriesOfTurn(running.chosen - 1)
	stopsPlan := func(fact engine.Fact) (engine.Reason, bool) { return a.newsIn(fact, running.Plan, known) }
	found := a.reasonsSince(running.lastStep, stopsPlan)
	for _, opponent := range a.Opponents {
		if reason, stops := a.newsOf(opponent, running.Plan); stops {
			found = append(found, reason)
		}
	}
	return gravest(news, found)
}

func (a secondAdviser) memoriesOfTurn(turn int) []engine.Fact {
	var facts []engine.Fact
	for _, memory := range a.observation.Memories {
		if memory.Turn == turn {
			facts = append(facts, memory.Fact)
		}
	}
	return facts
}

// newsOf goes by the present, since a team is told of an opponent only once, though several of it may be near.
func (a secondAdviser) newsOf(opponent shadows.Opponent, plan engine.Plan) (engine.Reason, bool) {
	seen := opponent.LastSeen
	if seen == nil {
		return "", false
	}
	if isFollowed(opponent.ID, plan) {
		// One who has vanished may be hiding, and only the model can choose to search.
		return SuspectLost, seen.Age > 0 && a.Rules.Has(shadows.SearchFor)
	}
	earshot := a.Rules.EarshotOf(a.You.Team, a.You.Talent, opponent.Talent)
	isNear := a.District.PointOf(a.You.Position).Within(max(earshot, a.Rules.Sight), seen.Sighting.Point)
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
func (a secondAdviser) newsIn(fact engine.Fact, plan engine.Plan, known []engine.Fact) (engine.Reason, bool) {
	isDetective := a.You.Team == shadows.Detectives
	isNewlyPlaced := func(who engine.SeatID) bool { return !isFollowed(who, plan) && !placesOpponent(known, who) }
	switch fact := fact.(type) {
	case shadows.Sighted:
		if fact.Watcher == a.You.ID {
			return a.interruptionBy(fact, plan)
		}
		return SuspectPlaced, isNewlyPlaced(fact.Who) && !a.isTooLate(fact.Node, plan)
	case shadows.Heard:
		return SuspectPlaced, isNewlyPlaced(fact.Who) && !a.isTooLate(fact.Node, plan)
	case shadows.Shown:
		return SuspectPlaced, isNewlyPlaced(fact.Who)
	case shadows.Pinpointed:
		return SuspectPlaced, true
	case shadows.FootstepsHeard:
		// A detective may go to help a teammate. A Shadow has only its own to mind.
		return NewFootsteps, (isDetective || fact.Hearer == a.You.ID) && !a.hadHeard(fact, known)
	case shadows.Testified:
		return Testimony, isNewlyPlaced(fact.Who)
	case shadows.SealMarked:
		return SealMarked, a.isFetchingFrom(fact.Cache, plan)
	case shadows.CacheSeen:
		return SealSeen, fact.Seal
	case shadows.SealPassed:
		return SealPassed, fact.From != a.You.ID
	case shadows.SealDelivered:
		if fact.By == a.You.ID {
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
		return Lingering, isNewlyPlaced(fact.Who) && a.isInTheWay(fact.Area, plan)
	case shadows.Diverted:
		return Diverted, fact.Detective == a.You.ID
	case shadows.ClueGiven:
		return NewClue, isDetective
	case shadows.Arrived:
		return PlaquesShown, plan.Type == Patrol && a.Plaques != nil
	case engine.Said:
		return Addressed, a.isAddressedBy(fact)
	default:
		return a.interruptionBy(fact, plan)
	}
}

// isTooLate is true of a detective at a node who cannot stop a plan that delivers in this turn.
func (a secondAdviser) isTooLate(node district.NodeID, plan engine.Plan) bool {
	if plan.Type != Fetch || a.You.Where == nil {
		return false
	}
	if step, _ := a.nextAction(plan); step.Type != shadows.Deliver {
		return false
	}
	reach := a.Rules.Pace(shadows.Gait{Talent: shadows.Runner, Sprint: true}) + a.Rules.ArrestReach
	// A sighting keeps only the node ahead of someone who was between two.
	return a.District.Walk(a.You.Position, node) > reach+a.District.LongestEdge()
}

// isInTheWay is true of a place that a plan names, or that is a few turns from the seat or from its target.
func (a secondAdviser) isInTheWay(area district.PlaceID, plan engine.Plan) bool {
	const turns = 3
	place, _ := a.District.Place(area)
	isNear := a.District.Walk(a.You.Position, place.Node) <= turns*a.Rules.Walk
	isNearTarget := a.You.Target != "" && a.District.Between(place.Node, a.You.GoalNode) <= turns*a.Rules.Walk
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
func (a secondAdviser) hadHeard(now shadows.FootstepsHeard, known []engine.Fact) bool {
	return slices.ContainsFunc(known, func(fact engine.Fact) bool {
		before, isFootsteps := fact.(shadows.FootstepsHeard)
		if !isFootsteps || before.Hearer != now.Hearer {
			return false
		}
		return now.Hearer != a.You.ID || pointsBetween(now.Direction, before.Direction) <= 1
	})
}

// pointsBetween is the angle between two directions, in steps of 45°.
func pointsBetween(a, b district.Compass) int {
	points := len(district.Compasses)
	turned := (slices.Index(district.Compasses, a) - slices.Index(district.Compasses, b) + points) % points
	return min(turned, points-turned)
}

// isAddressedBy is true of a teammate's order to the seat or to the whole team, and of words that call it by name.
func (a secondAdviser) isAddressedBy(said engine.Said) bool {
	if said.Speaker == a.You.ID {
		return false
	}
	if said.Signal.Kind == shadows.Ordered && (said.Signal.Who == "" || said.Signal.Who == a.You.ID) {
		return true
	}
	name := strings.ToLower(a.You.Name)
	// The last two are the Czech vocatives, such as Noro and Viktore.
	calls := []string{string(a.You.ID), name, strings.TrimSuffix(name, "a") + "o", name + "e"}
	words := strings.FieldsFunc(strings.ToLower(said.Text), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(calls, word) })
}
