package adviser

import (
	"cmp"
	"slices"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// The plans of the pursuit.
const (
	// Fetch takes the seal at a cache, and leaves by a named exit or else the nearest free one.
	Fetch engine.PlanType = "fetch"
	// Patrol walks between places in turn, or holds the only one.
	Patrol engine.PlanType = "patrol"
	// Follow keeps after a suspect.
	Follow engine.PlanType = "follow"
)

// PlanTurns is the longest that a plan runs unasked.
const PlanTurns = 8

// Why a plan stops.
const (
	Done            engine.Reason = "plan_done"
	Impossible      engine.Reason = "plan_impossible"
	TooLong         engine.Reason = "too_many_turns"
	OpponentInSight engine.Reason = "opponent_in_sight"
	TeammateTookIt  engine.Reason = "seal_taken_by_teammate"
	SealMoved       engine.Reason = "seal_moved"
	ExitCloses      engine.Reason = "exit_closes"
	Arrest          engine.Reason = "arrest"
	Alarm           engine.Reason = "alarm"
	PactProposed    engine.Reason = "pact_proposed"
	SuspectLost     engine.Reason = "suspect_lost"
)

// planIn returns the plan that a seat's latest thoughts follow, the turn in which it was
// chosen, and the turn of the last of those thoughts.
func planIn(memories []engine.Memory, seat engine.SeatID) (plan engine.Plan, chosen, last int) {
	for _, m := range slices.Backward(memories) {
		if thought, is := m.Fact.(engine.Reflected); is && thought.Who == seat {
			if last = max(last, m.Turn); !thought.Routine {
				return thought.Plan, m.Turn, last
			}
		}
	}
	return plan, 0, 0
}

func (p pursuit) FollowPlan() (engine.Decision, *agent.PlanStop) {
	plan, chosen, last := planIn(p.o.Memories, p.You.ID)
	if plan.Type == "" || !p.mind.Plans {
		return engine.Decision{}, nil
	}
	reason := p.interruption(plan, last)
	action, end := p.step(plan)
	// After a gap, a human has had the seat.
	if p.Turn-chosen >= PlanTurns || last < p.Turn-1 {
		end = cmp.Or(end, TooLong)
	}
	d := engine.Decision{Action: action, Thought: engine.Thought{Routine: true}}
	if p.Judge(d).Refusal != "" {
		end = cmp.Or(end, Impossible)
	}
	if reason = cmp.Or(reason, end); reason != "" {
		return engine.Decision{}, &agent.PlanStop{Plan: plan, Reason: reason}
	}
	for _, pact := range p.Pacts {
		// The plan is its maker's word that the pact stands.
		if pact.State == shadows.Confirmed && pact.Who == p.You.ID && slices.Contains(plan.Targets, pact.Covers) {
			d.Details = shadows.PactMove{Step: shadows.Accept, ID: pact.ID}.Encode()
		}
	}
	return d, nil
}

// interruption is the gravest thing that has happened since a turn began.
func (p pursuit) interruption(plan engine.Plan, since int) engine.Reason {
	var found []engine.Reason
	for _, m := range slices.Backward(p.o.Memories) {
		if m.Turn < since {
			break
		}
		found = append(found, p.disturbance(plan, m.Fact))
	}
	for _, reason := range []engine.Reason{Arrest, Done, OpponentInSight, TeammateTookIt, SealMoved, ExitCloses, Alarm, PactProposed} {
		if slices.Contains(found, reason) {
			return reason
		}
	}
	return ""
}

func (p pursuit) disturbance(plan engine.Plan, fact engine.Fact) engine.Reason {
	wanted := func(cache district.PlaceID) bool {
		return plan.Type == Fetch && p.You.Carrying == nil && slices.Contains(plan.Targets, engine.Target(cache))
	}
	when := func(met bool, reason engine.Reason) engine.Reason { return map[bool]engine.Reason{true: reason}[met] }
	switch f := fact.(type) {
	case shadows.Arrested:
		return Arrest
	case shadows.Sighted:
		return when(plan.Type != Follow || !slices.Contains(plan.Targets, engine.Target(f.Who)), OpponentInSight)
	case shadows.SealTaken:
		return cmp.Or(when(p.You.Team == shadows.Detectives, Alarm), when(wanted(f.Cache), TeammateTookIt))
	case shadows.SealMoved:
		return when(wanted(f.From), SealMoved)
	case shadows.SealDelivered:
		return when(f.By == p.You.ID, Done)
	case shadows.ExitClosing:
		return when(plan.Type == Fetch, ExitCloses)
	case shadows.PactChanged:
		return when(p.mind.Pacts && f.State == shadows.Proposed && f.Who == p.You.ID, PactProposed)
	}
	return ""
}

func (p pursuit) step(plan engine.Plan) (engine.Action, engine.Reason) {
	if len(plan.Targets) == 0 {
		return engine.Action{}, Impossible
	}
	first, here := plan.Targets[0], engine.Target(p.You.Where.At)
	switch plan.Type {
	case Fetch:
		if p.You.Carrying != nil {
			return p.workAt(p.freeExit(plan), shadows.Deliver), ""
		}
		if slices.ContainsFunc(p.Seals, func(s shadows.Seal) bool { return engine.Target(s.Site) == first && s.State == shadows.AtSite }) {
			return p.workAt(first, shadows.Take), ""
		}
	case Patrol:
		if slices.Contains(plan.Targets, p.You.Target) {
			return p.workAt(p.You.Target, engine.Wait), ""
		}
		at := slices.IndexFunc(plan.Targets, func(t engine.Target) bool {
			node, junction := p.District.Junction(string(t))
			return t == here || junction && p.You.Position == district.At(node)
		})
		if at >= 0 && len(plan.Targets) == 1 {
			return engine.Action{Type: shadows.Stop}, ""
		}
		return p.workAt(plan.Targets[(at+1)%len(plan.Targets)], engine.Wait), ""
	case Follow:
		return p.pursue(engine.SeatID(first))
	}
	return engine.Action{}, Impossible
}

// workAt walks to a place, and there does something.
func (p pursuit) workAt(place engine.Target, work engine.ActionType) engine.Action {
	switch place {
	case engine.Target(p.You.Where.At):
		return engine.Action{Type: work, Target: place}
	case p.You.Target:
		return engine.Action{Type: engine.Wait}
	}
	return engine.Action{Type: shadows.Move, Target: place}
}

// freeExit is the one that the plan names, or else the soonest that is open and where no
// detective was lately known to be.
func (p pursuit) freeExit(plan engine.Plan) engine.Target {
	best, soonest := engine.Target(""), 0
	for _, exit := range p.Places {
		if !slices.Contains(exit.Roles, district.Exit) {
			continue
		}
		if slices.Contains(plan.Targets, engine.Target(exit.ID)) {
			return engine.Target(exit.ID)
		}
		metres := exit.Metres
		if p.Closure.Shuts(exit.ID, p.Turn+exit.Turns) || slices.ContainsFunc(p.Opponents, func(o shadows.Opponent) bool {
			return o.LastSeen != nil && o.LastSeen.Age <= 2 && o.LastSeen.Area == exit.ID
		}) {
			metres += district.LargestArea.Metres()
		}
		if best == "" || metres < soonest {
			best, soonest = engine.Target(exit.ID), metres
		}
	}
	return best
}

func (p pursuit) pursue(suspect engine.SeatID) (engine.Action, engine.Reason) {
	i := slices.IndexFunc(p.Opponents, func(o shadows.Opponent) bool { return o.ID == suspect })
	if i < 0 {
		return engine.Action{}, Impossible
	}
	seen, move := p.Opponents[i].LastSeen, engine.Action{Type: shadows.Move, Target: engine.Target(suspect)}
	if seen != nil && !p.Rules.FreeTargets {
		move.Target = engine.Target(seen.Area)
	}
	if seen == nil || seen.Age > 1 || p.Judge(engine.Decision{Action: move}).Refusal != "" {
		return move, SuspectLost
	}
	return move, ""
}
