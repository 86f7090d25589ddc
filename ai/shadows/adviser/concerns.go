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
func (a thirdAdviser) FollowPlan() (engine.Decision, *agent.PlanStop) {
	return a.followPlanAndSearch(a.gravestConcern)
}

func (a thirdAdviser) gravestConcern(running runningPlan) engine.Reason {
	known := a.memoriesOfTurn(running.chosen - 1)
	stopsPlan := func(fact engine.Fact) (engine.Reason, bool) {
		if _, isReturn := fact.(shadows.SealReturned); isReturn {
			return Arrest, running.Type != Fetch
		}
		reason, isNews := a.newsIn(fact, running.Plan, known)
		return reason, isNews && a.concerns(fact, running.Plan)
	}
	found := a.reasonsSince(running.lastStep, stopsPlan)
	for _, opponent := range a.Opponents {
		reason, isNews := a.newsOf(opponent, running.Plan)
		if reason == OpponentHeard && a.You.Team == shadows.Detectives {
			// One who knew of this Shadow, and planned something else, is not asked again until it is seen.
			isNews = isNews && !placesOpponent(known, opponent.ID) && a.isConcernedWith(opponent.ID, opponent.LastSeen.Node)
		}
		if isNews {
			found = append(found, reason)
		}
	}
	return gravest(news, found)
}

// concerns is false of news that is a teammate's to deal with.
func (a thirdAdviser) concerns(fact engine.Fact, plan engine.Plan) bool {
	isDetective := a.You.Team == shadows.Detectives
	switch fact := fact.(type) {
	case shadows.Arrested:
		return fact.Shadow == a.You.ID || isFollowed(fact.Shadow, plan)
	case shadows.SealTaken:
		return !isDetective || a.isNeededAfterTheftAt(fact.Cache)
	case shadows.SealDelivered:
		return isDetective || fact.By == a.You.ID
	case shadows.Sighted:
		return fact.Watcher == a.You.ID || a.isConcernedWith(fact.Who, fact.Node)
	case shadows.Heard:
		return a.isConcernedWith(fact.Who, fact.Node)
	case shadows.Shown:
		return a.isConcernedWith(fact.Who, fact.Node)
	case shadows.Testified:
		return a.isConcernedWith(fact.Who, fact.Corner)
	case shadows.Climbed:
		return a.isConcernedWith(fact.Who, fact.Node)
	case shadows.Noticed:
		return isDetective || a.canBeMetBy(fact.Who)
	case shadows.FootstepsHeard:
		return fact.Hearer == a.You.ID && (isDetective || !a.isWalkingAwayFrom(fact.Direction))
	case shadows.ClueGiven:
		return a.You.Where != nil && slices.Contains(fact.Areas, a.You.Where.Area)
	default:
		return true
	}
}

// isConcernedWith is true, for a detective, of a Shadow at a node close by who may be a thief, or whom no teammate is nearer to.
// For a Shadow it is true of a detective who is close by, or can meet it.
func (a thirdAdviser) isConcernedWith(who engine.SeatID, node district.NodeID) bool {
	walk := a.District.Walk(a.You.Position, node)
	if a.You.Team == shadows.Shadows {
		return walk <= dangerTurns*a.Rules.Walk || a.canBeMetBy(who)
	}
	return walk <= huntingTurns*a.Rules.Walk && (a.isNearestTo(node) || a.mayBeAThief(who))
}

func (a thirdAdviser) mayBeAThief(who engine.SeatID) bool {
	isThem := func(suspect forecast.Opponent) bool { return suspect.ID == who }
	return slices.ContainsFunc(a.outlook().all.Thefts, func(stolen forecast.Theft) bool {
		return slices.ContainsFunc(stolen.Suspects, isThem)
	})
}

// canBeMetBy goes by the forecast's worst case, for the seat's present walk.
func (a thirdAdviser) canBeMetBy(who engine.SeatID) bool {
	o := a.outlook()
	detective := o.all.Opponent(who)
	if a.You.Where == nil || detective == nil {
		return false
	}
	goal := a.You.Position.To
	if a.You.Target != "" {
		goal = a.You.GoalNode
	}
	meeting, met := o.meetingWith(*detective, goal, a.You.Gait())
	return met && meeting.Turns <= dangerTurns
}

// isWalkingAwayFrom is true if this turn's walk leads at least 135° from a direction.
func (a thirdAdviser) isWalkingAwayFrom(direction district.Compass) bool {
	if a.You.Target == "" || a.You.Position == district.At(a.You.GoalNode) {
		return false
	}
	next := a.District.Advance(a.You.Position, a.You.GoalNode, a.Rules.Pace(a.You.Gait()))
	return pointsBetween(a.directionTo(a.District.PointOf(next)), direction) >= 3
}

// isNeededAfterTheftAt is true of the detective who is nearest to a cache, or to either of the two exits that are nearest to it.
func (a thirdAdviser) isNeededAfterTheftAt(id district.PlaceID) bool {
	const likelyExits = 2
	cache, _ := a.District.Place(id)
	var exits []district.NodeID
	for _, place := range a.Places {
		if slices.Contains(place.Roles, district.Exit) {
			exits = append(exits, place.Node)
		}
	}
	slices.SortStableFunc(exits, func(x, y district.NodeID) int {
		return cmp.Compare(a.District.Between(cache.Node, x), a.District.Between(cache.Node, y))
	})
	return a.isNearestTo(cache.Node) || slices.ContainsFunc(exits[:min(len(exits), likelyExits)], a.isNearestTo)
}

func (a thirdAdviser) isNearestTo(node district.NodeID) bool {
	walk := a.District.Walk(a.You.Position, node)
	isNearer := func(teammate shadows.Colleague) bool { return a.District.Walk(teammate.Position, node) < walk }
	return !slices.ContainsFunc(a.Teammates, isNearer)
}
