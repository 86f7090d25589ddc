package adviser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// How a warning of a meeting can end.
const (
	bySprinting     = " by sprinting"
	unlessYouSprint = " unless you sprint"
)

// commonWarning is a meeting in this turn on the routes to all of some goals.
type commonWarning struct {
	who   engine.SeatID
	goals []district.NodeID
	words string
}

// commonWarnings has one for each detective who can meet a Shadow in this turn, whichever place it walks to.
func (o outlook) commonWarnings(junctions []district.NodeID) []commonWarning {
	if o.You.Team != shadows.Shadows {
		return nil
	}
	var places []district.NodeID
	for _, place := range o.Places {
		if o.You.Position != district.At(place.Node) {
			places = append(places, place.Node)
		}
	}
	var warnings []commonWarning
	for _, detective := range o.fresh.Opponents {
		if !isJustPlaced(detective) {
			continue
		}
		warning, isCommon := o.warningFor(detective, slices.Concat(places, junctions), "every route")
		if !isCommon {
			warning, isCommon = o.warningFor(detective, places, "every route to a place")
		}
		if isCommon {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

// warningFor is false if the route to any of the goals is safe from a detective in this turn.
func (o outlook) warningFor(detective forecast.Opponent, goals []district.NodeID, routes string) (commonWarning, bool) {
	endings := []string{bySprinting, unlessYouSprint}
	for _, goal := range goals {
		words := o.wordMeeting(detective, goal, 1)
		if words == "" {
			return commonWarning{}, false
		}
		endings = slices.DeleteFunc(endings, func(ending string) bool { return !strings.Contains(words, ending) })
	}
	words := fmt.Sprintf("%s can meet you this turn on %s%s", detective.ID, routes, strings.Join(endings, ""))
	return commonWarning{who: detective.ID, goals: goals, words: words}, true
}

// isSaidOnce is true of a route's warning that a common one covers. A way out that only this route has is still told.
func (o outlook) isSaidOnce(who engine.SeatID, goal district.NodeID, words string) bool {
	return slices.ContainsFunc(o.common, func(common commonWarning) bool {
		isAlike := func(ending string) bool {
			return strings.Contains(words, ending) == strings.Contains(common.words, ending)
		}
		return common.who == who && slices.Contains(common.goals, goal) && isAlike(bySprinting) && isAlike(unlessYouSprint)
	})
}

// wordWork tells a Shadow whether it can be done at a cache or an exit in time. To be there first is not enough:
// the work takes a further turn, in which arrests come first.
func (o outlook) wordWork(place shadows.Destination) string {
	isExit := slices.Contains(place.Roles, district.Exit)
	if o.You.Team != shadows.Shadows || o.You.Where == nil || isExit != (o.You.Carrying != nil) {
		return ""
	}
	verb := shadows.Take
	if isExit {
		verb = shadows.Deliver
	}
	gait := o.You.Gait()
	walk := o.District.Walk(o.You.Position, place.Node)
	turn := o.Turn + o.Rules.TurnsToWalk(walk, gait)
	work := fmt.Sprintf("you would %s in turn %d", verb, turn)
	if o.Closure.Shuts(place.ID, turn) {
		return work + ", but it is closed then"
	}
	if threats := o.threatsTo(o.fresh, place.Node, gait); threats != nil {
		work += ", but " + joined(threats) + " can arrest you first"
		gait.Sprint = true
		if o.You.Tokens > 0 && o.threatsTo(o.fresh, place.Node, gait) == nil {
			work += unlessYouSprint
		}
		return work
	}
	isUntraced := func(detective forecast.Opponent) bool { return len(detective.Traces) == 0 }
	if o.threatsTo(o.all, place.Node, gait) != nil || slices.ContainsFunc(o.all.Opponents, isUntraced) {
		return work + ", and only an unplaced detective can stop you"
	}
	return work + ", before anyone can stop you"
}

// threatsTo names those of a forecast who can meet the seat before its work at a goal is done.
func (o outlook) threatsTo(known forecast.Forecast, goal district.NodeID, gait shadows.Gait) []string {
	var names []string
	for _, meeting := range known.Meetings(o.You.Position, goal, gait) {
		names = append(names, string(meeting.Who))
	}
	return names
}

// watchedSeals warns detectives of each known seal that their staying near will move. The engine's count is secret, and
// a seat does not remember where its teammates stood, so the turn that it gives is the latest.
func (a secondAdviser) watchedSeals() map[district.PlaceID]string {
	if a.You.Team != shadows.Detectives || a.Rules.WatchTurns == 0 {
		return nil
	}
	lines := map[district.PlaceID]string{}
	for _, place := range a.Places {
		if !a.Caches[place.ID].Seal {
			continue
		}
		var watchers []string
		for _, member := range slices.Concat([]shadows.Colleague{a.You.Colleague}, a.Teammates) {
			if a.District.PointOf(member.Position).Within(a.Rules.Near, a.District.Nodes[place.Node]) {
				watchers = append(watchers, string(member.ID))
			}
		}
		if watchers != nil {
			since := a.watchedSince(place.ID)
			const words = "%s within %d m: if every turn from %d on ends so, it moves to another cache by the end of turn %d"
			lines[place.ID] = fmt.Sprintf(words, joined(watchers), a.Rules.Near.Metres(), since, since+a.Rules.WatchTurns-1)
		}
	}
	return lines
}

// watchedSince is the turn in which a cache's seal was lately marked, or else the turn just played.
func (a secondAdviser) watchedSince(cache district.PlaceID) int {
	for _, memory := range a.observation.Memories {
		marked, isMark := memory.Fact.(shadows.SealMarked)
		if isMark && marked.Cache == cache && memory.Turn+a.Rules.WatchTurns > a.Turn {
			return memory.Turn
		}
	}
	return max(a.Turn-1, 1)
}

// memoriesUpTo ends with the latest turn in which the seat learned a fact, which it returns too.
func memoriesUpTo[Fact comparable](memories []engine.Memory, fact Fact) (earlier []engine.Memory, turn int) {
	for _, memory := range memories {
		if known, isAlike := memory.Fact.(Fact); isAlike && known == fact {
			turn = memory.Turn
		}
	}
	return slices.DeleteFunc(slices.Clone(memories), func(memory engine.Memory) bool { return memory.Turn > turn }), turn
}

// whyEmpty explains a seal that has gone from its cache with no alarm.
func (a secondAdviser) whyEmpty(seen shadows.CacheSeen) string {
	if seen.Seal || a.Rules.WatchTurns == 0 {
		return ""
	}
	memories, _ := memoriesUpTo(a.observation.Memories, seen)
	wasFull := false
	for _, memory := range memories {
		switch fact := memory.Fact.(type) {
		case shadows.CacheSeen:
			wasFull = wasFull || fact.Cache == seen.Cache && fact.Seal
		case shadows.SealTaken:
			wasFull = wasFull && fact.Cache != seen.Cache
		}
	}
	if !wasFull {
		return ""
	}
	return fmt.Sprintf("not stolen: detectives stayed near for %d turns, so the seal moved to another cache", a.Rules.WatchTurns)
}

// whyArrested explains the arrest of a Shadow whom the seat knows to have been hidden, which only a search can bring about.
func (a secondAdviser) whyArrested(arrest shadows.Arrested) string {
	memories, turn := memoriesUpTo(a.observation.Memories, arrest)
	hidIn := 0
	for _, memory := range memories {
		if hid, isHiding := memory.Fact.(shadows.Hid); isHiding && hid.Who == arrest.Shadow {
			hidIn = memory.Turn
		}
	}
	hasLeft := slices.ContainsFunc(memories, func(memory engine.Memory) bool {
		moved, _ := memory.Fact.(shadows.Moved)
		released, _ := memory.Fact.(shadows.Released)
		return memory.Turn > hidIn && (moved.Who == arrest.Shadow || released.Shadow == arrest.Shadow)
	})
	// A seat remembers only its own walks, and one who sets out can be arrested before the first step.
	hasStayed := arrest.Shadow == a.You.ID && !hasLeft && arrest.Tick > 0
	if hidIn > 0 && (hidIn == turn || hasStayed) {
		return "found in hiding by a search"
	}
	return ""
}

// hideoutsAtTrailEnds lists for a detective the unsearched ones nearest to where a Shadow has lately vanished close by.
func (o outlook) hideoutsAtTrailEnds() map[engine.Target]string {
	const most = 5
	lines := map[engine.Target]string{}
	for _, suspect := range o.Opponents {
		seen := suspect.LastSeen
		if seen == nil || suspect.InSight || suspect.Release > 0 || seen.Age > oldestUsefulTrace {
			continue
		}
		isStillHeard := seen.Age == 0 && seen.Heard
		if isStillHeard || o.District.Walk(o.You.Position, seen.Node) > 2*o.Rules.Walk {
			continue
		}
		gap := func(hideout district.Hideout) district.Length { return o.District.Between(seen.Node, hideout.Node) }
		near := slices.DeleteFunc(slices.Clone(o.Hideouts), func(hideout district.Hideout) bool {
			return gap(hideout) > o.Rules.HidingReach() || o.wasSearchedAfter(seen.Sighting.Turn, hideout.Node)
		})
		slices.SortStableFunc(near, func(a, b district.Hideout) int { return cmp.Compare(gap(a), gap(b)) })
		for _, hideout := range near[:min(len(near), most)] {
			const words = "%s; %d m from where %s's trail ends"
			lines[o.spot(hideout.Node)] = fmt.Sprintf(words, o.wordBearing(hideout.Node), gap(hideout).Metres(), suspect.ID)
		}
	}
	return lines
}

func (a secondAdviser) wasSearchedAfter(turn int, hideout district.NodeID) bool {
	return slices.ContainsFunc(a.observation.Memories, func(memory engine.Memory) bool {
		search, _ := memory.Fact.(shadows.Searched)
		return memory.Turn > turn && slices.Contains(search.Hideouts, hideout)
	})
}
