package bots

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// obey is this turn's step of an order. A bot that cannot take it does what it would have done, and says why.
func (k *knowledge) obey(given order, own intent) intent {
	switch given.command {
	case stayPut:
		return k.holdPost(k.targetAt(k.nextNode()), own)
	case takeCover:
		return k.obeyHide(own)
	case searchThere:
		return k.obeySearch(given, own)
	case passSeal:
		return k.obeyPass(given.person, own)
	case meetUp, followThem:
		return k.obeyFollow(given, own)
	case divertThem:
		return k.obeyDivert(given.person, own)
	case closeThere:
		return k.obeyClose(given.place, own)
	case takeSeal:
		return k.obeyTake(given.place, own)
	case deliverSeal, goToAnExit:
		return k.obeyExit(given.command, own)
	}
	goal := k.nodeOf(given.place)
	walk := k.walkAsOrdered(goal, obeying, given.place, own)
	canGain := k.You.Tokens > 0 && k.ownDistance(goal) > k.ownPace(false)
	if given.sprint && given.turn == k.Turn-1 && walk.motive == obeying && canGain {
		walk.action = engine.Action{Type: shadows.Move, Target: k.targetAt(goal), Details: shadows.Sprinting}
	}
	return walk
}

func (k *knowledge) isExit(target engine.Target) bool {
	place, isPlace := k.District.Place(district.PlaceID(target))
	return isPlace && place.Is(district.Exit)
}

func (k *knowledge) obeyClose(exit engine.Target, own intent) intent {
	switch {
	case k.isShadow():
		return own.saying(refusingUnable, own.place)
	case !k.isExit(exit):
		return own.saying(refusingNoExit, exit)
	case !slices.Contains(k.legalTargets(shadows.CloseExit), exit):
		return own.saying(refusingNoClosure, exit)
	}
	return k.closeExit(k.place(district.PlaceID(exit)))
}

// obeyDivert acts at once or not at all, since the moment will have passed by the next turn.
func (k *knowledge) obeyDivert(detective engine.SeatID, own intent) intent {
	target := engine.Target(detective)
	switch {
	case !k.isShadow() || !k.Rules.Diversions || k.hasDiverted(k.You.ID):
		return own.saying(refusingUnable, own.place)
	case !slices.Contains(k.legalTargets(shadows.Diversion), target):
		return own.saying(refusingLost, target)
	}
	return intentTo(engine.Action{Type: shadows.Diversion, Target: target}, diverting)
}

// obeyTake fetches the seal at a cache, or with none named the nearest.
func (k *knowledge) obeyTake(cache engine.Target, own intent) intent {
	if !k.isShadow() {
		return own.saying(refusingUnable, own.place)
	}
	isElsewhere := func(site shadows.Destination) bool { return cache != "" && engine.Target(site.ID) != cache }
	sites := slices.DeleteFunc(k.sealsToFetch(), isElsewhere)
	switch {
	case k.isCarrying():
		return own.saying(refusingLaden, own.place)
	case len(sites) == 0:
		return own.saying(refusingEmpty, own.place)
	}
	site := k.nearestTo(k.nextNode(), sites)
	target := engine.Target(site.ID)
	if slices.Contains(k.legalTargets(shadows.Take), target) {
		return intentTo(engine.Action{Type: shadows.Take, Target: target}, fetching)
	}
	return k.walkAsOrdered(site.Node, fetching, target, own)
}

// obeyExit leaves the choice of exit to a carrier who is already on the way, since it knows the danger.
func (k *knowledge) obeyExit(asked command, own intent) intent {
	switch {
	case asked == deliverSeal && !k.isShadow():
		return own.saying(refusingUnable, own.place)
	case asked == deliverSeal && !k.isCarrying():
		return own.saying(refusingNoSeal, own.place)
	case own.motive == escaping || own.motive == dodging && k.isCarrying():
		return own
	}
	if delivery, isLegal := k.ifLegal(shadows.Deliver, escaping); isLegal {
		return delivery
	}
	exit := k.nearestTo(k.nextNode(), k.exits)
	return k.walkAsOrdered(exit.Node, obeying, engine.Target(exit.ID), own)
}

// walkAsOrdered refuses to take a Shadow into a detective's arms. A detective who had reason to search does so on the way.
func (k *knowledge) walkAsOrdered(goal district.NodeID, why motive, about engine.Target, own intent) intent {
	move := k.goTo(goal, why)
	if move.motive == holding {
		return k.holdPost(move.place, own)
	}
	if k.isShadow() && k.detectiveOnTheWayTo(goal) {
		return own.saying(refusingGuarded, move.place)
	}
	if own.motive == searching {
		move.action = k.searchAlong(move.action)
	}
	return move.saying(why, about)
}

// holdPost stands still, and uses the turn for a search or for research if either makes sense.
func (k *knowledge) holdPost(post engine.Target, own intent) intent {
	if own.motive == searching && k.You.Target == "" {
		return intent{action: engine.Action{Type: shadows.SearchFor}, motive: searching, place: post}
	}
	if research, ok := k.earnTokens(); ok {
		return research
	}
	return intent{action: engine.Action{Type: shadows.Stop}, motive: holding, place: post}
}

// searchAlong turns a move into a search on the same way. Where a search cannot be steered, the move has to set the way first.
func (k *knowledge) searchAlong(move engine.Action) engine.Action {
	switch {
	case move.Target == k.You.Target:
		return engine.Action{Type: shadows.SearchFor}
	case k.Rules.Steers(shadows.SearchFor):
		return engine.Action{Type: shadows.SearchFor, Details: shadows.ActionDetails{Toward: move.Target}.Encode()}
	}
	return move
}

// onTheWayDetour is the longest detour by which a detective still counts as being on a route.
const onTheWayDetour = 50

// detectiveOnTheWayTo goes only by sightings from the turn just played.
func (k *knowledge) detectiveOnTheWayTo(goal district.NodeID) bool {
	for _, seen := range k.sightings(ownEyesAndRadio) {
		if seen.age > 0 {
			continue
		}
		detour := k.ownDistance(seen.node) + k.distance(seen.node, goal) - k.ownDistance(goal)
		if detour < onTheWayDetour {
			return true
		}
	}
	return false
}

// obeyHide takes the nearest hideout, and walks toward it if it is out of reach.
func (k *knowledge) obeyHide(own intent) intent {
	if !k.isShadow() || len(k.Hideouts) == 0 {
		return own.saying(refusingUnable, own.place)
	}
	if k.You.Hidden {
		return k.lieLow()
	}
	nearest := k.nearestHideout(k.Hideouts)
	target := shadows.TargetAt(nearest)
	if slices.Contains(k.legalTargets(shadows.Hide), target) {
		return intentTo(engine.Action{Type: shadows.Hide, Target: target}, hiding)
	}
	return k.walkAsOrdered(nearest, hiding, target, own)
}

func (k *knowledge) nearestHideout(hideouts []district.Hideout) district.NodeID {
	byWalk := func(a, b district.Hideout) int { return cmp.Compare(k.ownDistance(a.Node), k.ownDistance(b.Node)) }
	return slices.MinFunc(hideouts, byWalk).Node
}

// searchRadius is how far from a place the hideouts are that an order to search it means.
const searchRadius = 100

// hideoutsToSearch lists those around an order's place that nobody has searched since it was given.
func (k *knowledge) hideoutsToSearch(given order) []district.Hideout {
	centre := k.nodeOf(given.place)
	return slices.DeleteFunc(slices.Clone(k.Hideouts), func(hideout district.Hideout) bool {
		cameNear := func(done shadows.Searched) bool { return slices.Contains(done.Hideouts, hideout.Node) }
		return k.apart(centre, hideout.Node) > searchRadius || happenedAfter(k, given.turn, cameNear)
	})
}

// obeySearch goes from hideout to hideout around a place. With no place, it searches on its way for one turn.
func (k *knowledge) obeySearch(given order, own intent) intent {
	searchHere := engine.Action{Type: shadows.SearchFor}
	switch {
	case k.isShadow() || !k.Rules.Has(shadows.SearchFor):
		return own.saying(refusingUnable, own.place)
	case given.place == "":
		return intent{action: searchHere, motive: searching, place: k.targetAt(k.nextNode())}
	}
	goal := k.nodeOf(given.place)
	if left := k.hideoutsToSearch(given); len(left) > 0 {
		goal = k.nearestHideout(left)
	}
	move := k.goTo(goal, combing)
	if move.motive == holding {
		move.action = searchHere
	} else if k.ownDistance(goal) <= k.ownPace(false)+inMetres(k.Rules.SearchReachOf(k.You.Talent)) {
		move.action = k.searchAlong(move.action)
	}
	return move.saying(combing, given.place)
}

// freeTeammate returns false for an opponent, and for a teammate in custody.
func (k *knowledge) freeTeammate(id engine.SeatID) (shadows.Colleague, bool) {
	for _, teammate := range k.Teammates {
		if teammate.ID == id {
			return teammate, teammate.Where != nil
		}
	}
	return shadows.Colleague{}, false
}

// nextStopOf is about where a teammate will end this turn.
func (k *knowledge) nextStopOf(teammate shadows.Colleague) district.NodeID {
	if teammate.Target == "" {
		return teammate.Position.To
	}
	return k.District.Advance(teammate.Position, teammate.GoalNode, k.Rules.Pace(teammate.Gait())).To
}

// obeyPass brings the seal within reach first, if it must.
func (k *knowledge) obeyPass(to engine.SeatID, own intent) intent {
	who := engine.Target(to)
	receiver, isFree := k.freeTeammate(to)
	_, isOpponent := k.opponent(who)
	switch {
	case !k.isShadow() || isOpponent || !k.Rules.Has(shadows.Pass):
		return own.saying(refusingUnable, own.place)
	case !k.isCarrying():
		return own.saying(refusingNoSeal, who)
	case !isFree:
		return own.saying(refusingLost, who)
	case receiver.Carrying != nil:
		return own.saying(refusingHandsFull, who)
	case k.Rules.CanPass(k.District, k.You.Position, receiver.Position):
		return intentTo(engine.Action{Type: shadows.Pass, Target: who}, passing)
	}
	return k.walkAsOrdered(k.nextStopOf(receiver), bringing, who, own)
}

// meetingReach is how near to a teammate counts as having met, where no seal can be passed.
const meetingReach = 60

// obeyFollow keeps up with a teammate, or has a detective go after a Shadow. A meeting ends with one turn side by side.
func (k *knowledge) obeyFollow(given order, own intent) intent {
	who := engine.Target(given.person)
	if suspect, isOpponent := k.opponent(who); isOpponent {
		return k.goAfter(suspect, own)
	}
	teammate, isFree := k.freeTeammate(given.person)
	if !isFree {
		return own.saying(refusingLost, who)
	}
	if given.command == followThem {
		return k.walkAsOrdered(k.nextStopOf(teammate), following, who, own)
	}
	canPass := k.isShadow() && k.Rules.CanPass(k.District, k.You.Position, teammate.Position)
	if canPass || k.apart(k.nextNode(), teammate.Position.To) <= meetingReach {
		return intent{action: engine.Action{Type: shadows.Stop}, motive: joined, place: who}
	}
	return k.walkAsOrdered(k.nextStopOf(teammate), joining, who, own)
}

// warmTrailTurns is the oldest sighting around which a follower searches, since the suspect may have hidden there.
const warmTrailTurns = 2

// searchAtTrailEnd is false until the follower has got there, and once the trail is cold or the hideouts are searched.
func (k *knowledge) searchAtTrailEnd(suspect shadows.Opponent, own intent) (intent, bool) {
	seen := suspect.LastSeen
	if seen == nil || suspect.Release != 0 || suspect.InSight || seen.Age > warmTrailTurns || !k.Rules.Has(shadows.SearchFor) {
		return intent{}, false
	}
	around := order{command: searchThere, place: k.targetAt(seen.Node), turn: seen.Sighting.Turn}
	hasBegun := happenedAfter(k, around.turn, func(done shadows.Searched) bool { return done.Who == k.You.ID })
	if !hasBegun && !k.isAt(around.place) || len(k.hideoutsToSearch(around)) == 0 {
		return intent{}, false
	}
	return k.obeySearch(around, own), true
}

// goAfter searches where the trail ends, and then gives up.
func (k *knowledge) goAfter(suspect shadows.Opponent, own intent) intent {
	who := engine.Target(suspect.ID)
	if k.isShadow() {
		return own.saying(refusingUnable, own.place)
	}
	if search, isWarm := k.searchAtTrailEnd(suspect, own); isWarm {
		return search
	}
	if suspect.LastSeen == nil || suspect.Release != 0 || k.isAt(k.targetAt(suspect.LastSeen.Node)) {
		return own.saying(refusingLost, who)
	}
	pursuit := k.walkAsOrdered(suspect.LastSeen.Node, following, who, own)
	if k.Rules.FreeTargets && pursuit.action.Type == shadows.Move {
		// A walk toward a person follows each new sighting within the turn.
		pursuit.action.Target = who
	}
	return pursuit
}
