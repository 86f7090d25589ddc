package adviser

import (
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

// interruptions lists the events that stop a plan, the gravest first.
var interruptions = []engine.Reason{Arrest, Done, OpponentInSight, TeammateTookIt, SealMoved, ExitCloses, Alarm, PactProposed}

// runningPlan is the plan of a seat's latest thought that was not itself a step of one.
type runningPlan struct {
	engine.Plan
	// chosen is the turn of that thought, and lastStep the turn of the seat's latest.
	chosen, lastStep int
}

func (a firstAdviser) runningPlan() runningPlan {
	lastStep := 0
	for _, memory := range slices.Backward(a.observation.Memories) {
		thought, isThought := memory.Fact.(engine.Reflected)
		if !isThought || thought.Who != a.You.ID {
			continue
		}
		lastStep = max(lastStep, memory.Turn)
		if !thought.Routine {
			return runningPlan{Plan: thought.Plan, chosen: memory.Turn, lastStep: lastStep}
		}
	}
	return runningPlan{}
}

// FollowPlan returns neither a step nor a stop if no plan is running.
func (a firstAdviser) FollowPlan() (engine.Decision, *agent.PlanStop) {
	return a.followPlan(a.gravestInterruption)
}

// followPlan takes a revision's own idea of what interrupts a plan.
func (a firstAdviser) followPlan(interruption func(runningPlan) engine.Reason) (engine.Decision, *agent.PlanStop) {
	running := a.runningPlan()
	if running.Type == "" || !a.mind.Plans {
		return engine.Decision{}, nil
	}
	action, stop := a.continuePlan(running, interruption(running))
	if stop != "" {
		return engine.Decision{}, &agent.PlanStop{Plan: running.Plan, Reason: stop}
	}
	step := engine.Decision{Action: action, Thought: engine.Thought{Routine: true}}
	for _, pact := range a.Pacts {
		// A pact lapses in silence, and a plan for its place counts as word that it stands.
		if pact.State == shadows.Confirmed && pact.Who == a.You.ID && slices.Contains(running.Targets, pact.Covers) {
			step.Details = shadows.PactMove{Step: shadows.Accept, ID: pact.ID}.Encode()
		}
	}
	return step, nil
}

// continuePlan returns the next action, or the first reason that applies for stopping.
func (a firstAdviser) continuePlan(running runningPlan, interruption engine.Reason) (engine.Action, engine.Reason) {
	if interruption != "" {
		return engine.Action{}, interruption
	}
	action, stop := a.nextAction(running.Plan)
	if stop != "" {
		return engine.Action{}, stop
	}
	// After a gap in the steps, a human has had the seat.
	hadGap := running.lastStep < a.Turn-1
	if hadGap || a.Turn-running.chosen >= PlanTurns {
		return engine.Action{}, TooLong
	}
	if !a.isLegal(action) {
		return engine.Action{}, Impossible
	}
	return action, ""
}

func (a firstAdviser) isLegal(action engine.Action) bool {
	return a.Judge(engine.Decision{Action: action}).Refusal == ""
}

func (a firstAdviser) gravestInterruption(running runningPlan) engine.Reason {
	stopsPlan := func(fact engine.Fact) (engine.Reason, bool) { return a.interruptionBy(fact, running.Plan) }
	return gravest(interruptions, a.reasonsSince(running.lastStep, stopsPlan))
}

// reasonsSince asks of all that has happened since a turn began whether it stops a plan.
func (a firstAdviser) reasonsSince(turn int, stopsPlan func(engine.Fact) (engine.Reason, bool)) []engine.Reason {
	var found []engine.Reason
	for _, memory := range slices.Backward(a.observation.Memories) {
		if memory.Turn < turn {
			break
		}
		if reason, stops := stopsPlan(memory.Fact); stops {
			found = append(found, reason)
		}
	}
	return found
}

// gravest is the first of an order that was found, if any was.
func gravest(order, found []engine.Reason) engine.Reason {
	for _, reason := range order {
		if slices.Contains(found, reason) {
			return reason
		}
	}
	return ""
}

// interruptionBy returns the reason that a fact could stop a plan for, and whether it stops this one.
func (a firstAdviser) interruptionBy(fact engine.Fact, plan engine.Plan) (engine.Reason, bool) {
	switch fact := fact.(type) {
	case shadows.Arrested:
		return Arrest, true
	case shadows.Sighted:
		return OpponentInSight, !isFollowed(fact.Who, plan)
	case shadows.SealTaken:
		if a.You.Team == shadows.Detectives {
			return Alarm, true
		}
		return TeammateTookIt, a.isFetchingFrom(fact.Cache, plan)
	case shadows.SealMoved:
		return SealMoved, a.isFetchingFrom(fact.From, plan)
	case shadows.SealDelivered:
		return Done, fact.By == a.You.ID
	case shadows.ExitClosing:
		return ExitCloses, plan.Type == Fetch
	case shadows.PactChanged:
		return PactProposed, a.mind.Pacts && fact.State == shadows.Proposed && fact.Who == a.You.ID
	default:
		return "", false
	}
}

func (a firstAdviser) isFetchingFrom(cache district.PlaceID, plan engine.Plan) bool {
	return plan.Type == Fetch && a.You.Carrying == nil && slices.Contains(plan.Targets, engine.Target(cache))
}

func isFollowed(who engine.SeatID, plan engine.Plan) bool {
	return plan.Type == Follow && slices.Contains(plan.Targets, engine.Target(who))
}
