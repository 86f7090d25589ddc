package adviser

import (
	"cmp"
	"slices"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// An opponent is a seat's concern within so many turns of it.
const (
	huntingTurns = 3
	dangerTurns  = 2
)

// FollowPlan wakes a seat only for the news that concerns it. Whoever is woken can still call a teammate by name.
func (b bulletin) FollowPlan() (engine.Decision, *agent.PlanStop) {
	return b.followPlanAndSearch(b.gravestConcern)
}

func (b bulletin) gravestConcern(running runningPlan) engine.Reason {
	known := b.memoriesOfTurn(running.chosen - 1)
	stopsPlan := func(fact engine.Fact) (engine.Reason, bool) {
		if _, isReturn := fact.(shadows.SealReturned); isReturn {
			return Arrest, running.Type != Fetch
		}
		reason, isNews := b.newsIn(fact, running.Plan, known)
		return reason, isNews && b.concerns(fact, running.Plan)
	}
	found := b.reasonsSince(running.lastStep, stopsPlan)
	for _, opponent := range b.Opponents {
		reason, isNews := b.newsOf(opponent, running.Plan)
		if reason == OpponentHeard && b.You.Team == shadows.Detectives {
			// One who knew of this Shadow, and planned something else, is not asked again until it is seen.
			isNews = isNews && !placesOpponent(known, opponent.ID) && b.isConcernedWith(opponent.ID, opponent.LastSeen.Node)
		}
		if isNews {
			found = append(found, reason)
		}
	}
	return gravest(news, found)
}

// concerns is false of news that is a teammate's to deal with.
func (b bulletin) concerns(fact engine.Fact, plan engine.Plan) bool {
	isDetective := b.You.Team == shadows.Detectives
	switch fact := fact.(type) {
	case shadows.Arrested:
		return fact.Shadow == b.You.ID || isFollowed(fact.Shadow, plan)
	case shadows.SealTaken:
		return !isDetective || b.isNeededAfterTheftAt(fact.Cache)
	case shadows.SealDelivered:
		return isDetective || fact.By == b.You.ID
	case shadows.Sighted:
		return fact.Watcher == b.You.ID || b.isConcernedWith(fact.Who, fact.Node)
	case shadows.Heard:
		return b.isConcernedWith(fact.Who, fact.Node)
	case shadows.Shown:
		return b.isConcernedWith(fact.Who, fact.Node)
	case shadows.Testified:
		return b.isConcernedWith(fact.Who, fact.Corner)
	case shadows.Climbed:
		return b.isConcernedWith(fact.Who, fact.Node)
	case shadows.Noticed:
		return isDetective || b.canBeMetBy(fact.Who)
	case shadows.FootstepsHeard:
		return fact.Hearer == b.You.ID && (isDetective || !b.isWalkingAwayFrom(fact.Direction))
	case shadows.ClueGiven:
		return b.You.Where != nil && slices.Contains(fact.Areas, b.You.Where.Area)
	default:
		return true
	}
}

// isConcernedWith is true, for a detective, of a Shadow at a node close by who may be a thief, or whom no teammate is nearer to.
// For a Shadow it is true of a detective who is close by, or can meet it.
func (b bulletin) isConcernedWith(who engine.SeatID, node district.NodeID) bool {
	walk := b.District.Walk(b.You.Position, node)
	if b.You.Team == shadows.Shadows {
		return walk <= dangerTurns*b.Rules.Walk || b.canBeMetBy(who)
	}
	return walk <= huntingTurns*b.Rules.Walk && (b.isNearestTo(node) || b.mayBeAThief(who))
}

func (b bulletin) mayBeAThief(who engine.SeatID) bool {
	isThem := func(suspect forecast.Opponent) bool { return suspect.ID == who }
	return slices.ContainsFunc(b.outlook().all.Thefts, func(stolen forecast.Theft) bool {
		return slices.ContainsFunc(stolen.Suspects, isThem)
	})
}

// canBeMetBy goes by the forecast's worst case, for the seat's present walk.
func (b bulletin) canBeMetBy(who engine.SeatID) bool {
	o := b.outlook()
	detective := o.all.Opponent(who)
	if b.You.Where == nil || detective == nil {
		return false
	}
	goal := b.You.Position.To
	if b.You.Target != "" {
		goal = b.You.GoalNode
	}
	meeting, met := o.meetingWith(*detective, goal, b.You.Gait())
	return met && meeting.Turns <= dangerTurns
}

// isWalkingAwayFrom is true if this turn's walk leads at least 135° from a direction.
func (b bulletin) isWalkingAwayFrom(direction district.Compass) bool {
	if b.You.Target == "" || b.You.Position == district.At(b.You.GoalNode) {
		return false
	}
	next := b.District.Advance(b.You.Position, b.You.GoalNode, b.Rules.Pace(b.You.Gait()))
	return pointsBetween(b.directionTo(b.District.PointOf(next)), direction) >= 3
}

// isNeededAfterTheftAt is true of the detective who is nearest to a cache, or to either of the two exits that are nearest to it.
func (b bulletin) isNeededAfterTheftAt(id district.PlaceID) bool {
	const likelyExits = 2
	cache, _ := b.District.Place(id)
	var exits []district.NodeID
	for _, place := range b.Places {
		if slices.Contains(place.Roles, district.Exit) {
			exits = append(exits, place.Node)
		}
	}
	slices.SortStableFunc(exits, func(x, y district.NodeID) int {
		return cmp.Compare(b.District.Between(cache.Node, x), b.District.Between(cache.Node, y))
	})
	return b.isNearestTo(cache.Node) || slices.ContainsFunc(exits[:min(len(exits), likelyExits)], b.isNearestTo)
}

func (b bulletin) isNearestTo(node district.NodeID) bool {
	walk := b.District.Walk(b.You.Position, node)
	isNearer := func(teammate shadows.Colleague) bool { return b.District.Walk(teammate.Position, node) < walk }
	return !slices.ContainsFunc(b.Teammates, isNearer)
}
