package bots

import (
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// capture is what an arrest costs, in metres of detour. Like the planner's other
// weights, it was fitted by self-play.
func (p *planning) capture() float64 {
	if p.You.Carrying != nil {
		return 5100
	}
	return 960
}

// course is a way to a goal through a waypoint, with what it costs in metres.
type course struct {
	via, goal node
	sprint    bool
	cost      float64
	// danger is the chance of an arrest in this turn, and guard who would make it.
	danger float64
	guard  engine.SeatID
}

// evade is a Shadow's turn.
func (p *planning) evade() intent {
	if action, legal := p.legal(shadows.Deliver); legal && (p.dangerAt(p.You.Position.To, 1) < 0.55 || p.lastSeal()) {
		return intent{action, delivering, action.Target}
	}
	goals, why := p.goals()
	best := p.bestCourse(goals, false)
	if work, can := p.workHere(); can {
		return work
	}
	if dash := p.bestCourse(goals, p.canSprint()); dash.cost+p.tokenWorth(dash) < best.cost {
		best = dash
	}
	going := p.goTo(best.via, why)
	if going.action.Details = shadows.SprintIf(best.sprint); going.motive == why {
		if going.place = p.targetAt(best.goal); best.via != best.goal {
			going.motive = dodging
		}
	}
	// A Shadow can spare the turns for a token only while there is no seal to fetch.
	if study, can := p.study(); can && p.can(Research) && why == standingBy && p.dangerAt(p.You.Position.To, 2) < 0.1 {
		return study
	}
	if divert, can := p.divert(best); can {
		return divert
	}
	if trail, can := p.mislead(best, going); can {
		return trail
	}
	return going
}

func (p *planning) lastSeal() bool {
	delivered := 0
	for _, seal := range p.Seals {
		delivered += int(truth(seal.State == shadows.Delivered))
	}
	return delivered+1 >= p.Rules.SealsToWin
}

// tokenWorth keeps a token for the flight.
func (p *planning) tokenWorth(c course) float64 {
	if p.You.Carrying != nil && p.walk(p.You.Colleague, c.goal) < 3*p.pace(false, true) {
		return 0
	}
	return 190
}

// goals are the exits for a carrier, and else the seal that falls to this Shadow.
func (p *planning) goals() ([]shadows.Destination, motive) {
	if p.You.Carrying != nil {
		return p.placesThatAre(district.Exit), escaping
	}
	thieves := slices.DeleteFunc(p.team(), func(c shadows.Colleague) bool { return c.Carrying != nil })
	if sites := p.sites(shadows.AtSite); len(sites) > 0 {
		p.own = p.share(thieves, sites).ID
		return sites, fetching
	}
	return []shadows.Destination{p.share(thieves, p.sites(shadows.Carried))}, standingBy
}

// workHere takes the seal, unless a detective would get there first.
func (p *planning) workHere() (intent, bool) {
	here := p.You.Position.To
	take, can := p.legal(shadows.Take)
	if !can || p.dangerAt(here, 1) > 0.22 {
		return intent{}, false
	}
	return intent{take, taking, take.Target}, true
}

// dangerAt is the chance that a detective gets to a node within some turns.
func (p *planning) dangerAt(at node, turns float64) float64 {
	danger, _ := p.threatTo(at, turns, "")
	return danger
}

func (p *planning) threatTo(at node, turns float64, except engine.SeatID) (danger float64, guard engine.SeatID) {
	if p.You.Safe && turns <= 1 {
		return 0, ""
	}
	for _, seen := range p.seen {
		if seen.age > 3 || seen.who == except {
			continue
		}
		// The older a sighting, the farther the detective may be, and the less likely at any one spot.
		reach, likely := 29+p.pace(false, false)*(turns+0.43*float64(seen.age)), fading(float64(seen.age), 0.8)
		if seen.standing && seen.age == 0 {
			reach = 36 + 0.67*p.pace(false, false)*turns
		}
		far := p.metres(seen.at, at)
		if d := likely * fading(far-reach, 14) * (1 - min(0.4, 0.95)*min(far/reach, 1)); d > danger {
			danger, guard = d, seen.who
		}
	}
	return danger, guard
}

func (p *planning) bestCourse(goals []shadows.Destination, sprint bool) course {
	best := course{cost: math.Inf(1)}
	var vias []node
	if p.Rules.FreeTargets && slices.ContainsFunc(p.seen, func(s sighting) bool { return s.age <= 3 }) {
		vias = slices.Concat(p.District.Nearby(p.You.Position.To, p.Rules.Walk), p.District.Nearby(p.You.Position.To, 2*p.Rules.Walk))
	} else if !p.Rules.FreeTargets {
		for _, place := range p.Places {
			vias = append(vias, place.Node)
		}
	}
	for _, goal := range goals {
		vias = append(vias, goal.Node)
	}
	for _, via := range vias {
		c, end, walked := p.tryLeg(via, sprint)
		for _, goal := range goals {
			if slices.ContainsFunc(goals, func(other shadows.Destination) bool { return other.Node == via && other.ID != goal.ID }) {
				continue
			}
			c.goal, c.cost = goal.Node, (p.capture()*c.danger+p.onward(end, via, goal)+38*truth(via != goal.Node)+0.098*(p.pace(sprint, false)-walked))*p.whim()
			if c.cost < best.cost {
				best = c
			}
		}
	}
	return best
}

// tryLeg walks one turn toward a waypoint in thought.
func (p *planning) tryLeg(via node, sprint bool) (c course, end node, walked float64) {
	c, end = course{via: via, sprint: sprint}, p.You.Position.To
	pace := p.pace(sprint, p.You.Carrying != nil)
	for {
		walked = p.walk(p.You.Colleague, end)
		done := end == via || walked >= pace
		if danger, guard := p.threatTo(end, max(walked/pace, truth(done)), ""); danger > c.danger {
			c.danger, c.guard = danger, guard
		}
		if done {
			return c, end, min(walked, pace)
		}
		end = p.District.Next(end, via)
	}
}

// onward is the cost of the rest of the way, past whoever stands on it.
func (p *planning) onward(from, via node, goal shadows.Destination) float64 {
	rest, pace := p.metres(via, from)+p.metres(goal.Node, via), p.pace(false, p.You.Carrying != nil)
	cost := rest
	if p.own != "" && goal.ID != p.own {
		cost += 820
	}
	if p.You.Carrying != nil {
		cost += 290 * p.liking(goal.Node)
		for turn := p.Turn + 1 + int(math.Ceil(rest/pace)); p.Closure.Shuts(goal.ID, turn); turn++ {
			cost += 1.5 * pace
		}
	}
	for _, seen := range p.seen {
		aside := min(p.metres(seen.at, from)+p.metres(seen.at, via)-p.metres(via, from), p.metres(seen.at, via)+p.metres(seen.at, goal.Node)-p.metres(goal.Node, via))
		// Only a guard who is ahead can block the way.
		if seen.age <= 3 && p.metres(seen.at, goal.Node) < rest+72 {
			cost += 0.49 * p.capture() * fading(float64(seen.age), 1) * fading(aside-30, 49)
		}
	}
	return cost
}

// divert walks on past a guard, if every other way is worse.
func (p *planning) divert(best course) (intent, bool) {
	if p.You.Target == "" || !p.can(Diversion) || best.danger < 0.25 && best.via == best.goal {
		return intent{}, false
	}
	for _, action := range p.observation.Legal {
		if action.Type != shadows.Diversion {
			continue
		}
		blind := *p
		blind.seen = slices.DeleteFunc(slices.Clone(p.seen), func(s sighting) bool { return s.who == engine.SeatID(action.Target) })
		route := p.nodeOf(p.You.Target)
		c, end, _ := blind.tryLeg(route, false)
		for _, seen := range p.seen {
			// The guard wakes after this turn, and must then be behind.
			left := seen.who == engine.SeatID(action.Target) && p.metres(seen.at, end) > 35
			if left && p.capture()*c.danger+p.onward(end, route, p.place(district.PlaceID(p.targetAt(best.goal))))+110 < best.cost {
				return intent{action, diverting, action.Target}, true
			}
		}
	}
	return intent{}, false
}

// mislead puts a carrier's next clue on the way to another exit.
func (p *planning) mislead(best course, going intent) (intent, bool) {
	trail, legal := p.legal(shadows.FalseTrail)
	if !legal || !p.can(FalseTrail) || shadows.Sprints(going.action) || going.action.Target != p.You.Target || p.Turn%p.Rules.ClueEvery != 0 || p.You.Carrying == nil {
		return intent{}, false
	}
	cache, turn := p.theft(*p.You.Carrying)
	from := p.place(cache).Node
	others := slices.DeleteFunc(p.placesThatAre(district.Exit), func(exit shadows.Destination) bool { return exit.Node == best.goal })
	if len(others) == 0 {
		return intent{}, false
	}
	decoy := slices.MinFunc(others, func(a, b shadows.Destination) int { return int(p.metres(a.Node, from) - p.metres(b.Node, from)) })
	feigned := p.District.Advance(district.At(from), decoy.Node, district.Length(p.Turn-turn)*p.Rules.Pace(false, true))
	trail.Target = engine.Target(p.District.AreaOf(p.District.PointOf(feigned)))
	return intent{trail, misleading, trail.Target}, true
}
