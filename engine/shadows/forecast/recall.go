package forecast

import (
	"cmp"
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
)

// past is all in a seat's memories that says where its opponents can be.
type past struct {
	*shadows.Situation
	memories []engine.Memory
	// deeds is in the order of the situation's opponents.
	deeds [district.TeamSize]deeds
}

// deeds is what has become known of one opponent. A turn is 0 for what has not happened.
type deeds struct {
	sprintTurns []int
	// jumpTurns has each climb and each release.
	jumpTurns []int
	climbTurn int
	climbNode district.NodeID
	// releaseTurn and researchTurn are each of the latest.
	releaseTurn, researchTurn int
}

func recall(situation *shadows.Situation, memories []engine.Memory) *past {
	p := &past{Situation: situation, memories: memories}
	for _, milestone := range situation.Milestones {
		turn := milestone.Turn
		switch fact := milestone.Fact.(type) {
		case shadows.Sprinted:
			done := p.deedsOf(fact.Who)
			done.sprintTurns = append(done.sprintTurns, turn)
		case shadows.Climbed:
			done := p.deedsOf(fact.Who)
			done.jumpTurns = append(done.jumpTurns, turn)
			done.climbTurn = turn
			done.climbNode = fact.Node
		case shadows.Released:
			done := p.deedsOf(fact.Shadow)
			done.jumpTurns = append(done.jumpTurns, turn)
			done.releaseTurn = turn
		case shadows.TokenEarned:
			p.deedsOf(fact.Who).researchTurn = turn
		}
	}
	return p
}

// memoriesOf returns those of the turns from one to another.
func (p *past) memoriesOf(first, last int) []engine.Memory {
	byTurn := func(memory engine.Memory, turn int) int { return cmp.Compare(memory.Turn, turn) }
	start, _ := slices.BinarySearchFunc(p.memories, first, byTurn)
	end, _ := slices.BinarySearchFunc(p.memories, last+1, byTurn)
	return p.memories[start:end]
}

// deedsOf gives someone of the own team a record that nobody reads.
func (p *past) deedsOf(who engine.SeatID) *deeds {
	for i := range p.Opponents {
		if p.Opponents[i].ID == who {
			return &p.deeds[i]
		}
	}
	return &deeds{}
}

// opponent takes an index into the situation's.
func (p *past) opponent(index int) Opponent {
	known := &p.Opponents[index]
	o := Opponent{ID: known.ID, Powers: known.Powers, Release: known.Release}
	o.Pace = p.fastestPace(known.Talent, false)
	o.Dash = p.fastestPace(known.Talent, known.Sprints > 0 || p.maySprintInSecret(p.Turn))
	if p.opponentsCanHide() {
		o.Dash = max(o.Dash, p.Rules.HidingReach())
	}
	if known.Release > 0 {
		return o
	}
	if latest, known := p.latestSpot(index); known {
		o.Traces = append(o.Traces, latest)
	}
	o.Traces = p.addVagueTraces(o.Traces, index)
	return o
}

func (p *past) maySprintInSecret(turn int) bool { return turn >= p.firstSecretSprint() }

// firstSecretSprint is the first turn in which an opponent can have a token that nobody was told of.
func (p *past) firstSecretSprint() int {
	const turnsOfResearch = 2
	switch {
	case p.Rules.PublicTokens:
		return math.MaxInt
	case p.Rules.StartTokens > 0 || p.Rules.QuickResearch:
		return 0
	}
	return turnsOfResearch + 1
}

// traceOf dates a trace of the opponent with an index.
func (p *past) traceOf(index int, source Source, turn, tick int, origins []Origin) Trace {
	trace := Trace{Source: source, Turn: turn, Age: p.Turn - 1 - turn, Origins: origins, tick: tick}
	ticksLeft := street.Ticks - tick
	trace.Elapsed = float64(trace.Age) + float64(ticksLeft)/street.Ticks
	if ticksLeft > 0 {
		// A centimetre more allows for how a pace is shared out among the ticks.
		trace.Covered = p.paceIn(index, turn)*district.Length(ticksLeft)/street.Ticks + 1
	}
	trace.Covered += p.groundAfter(index, turn)
	if trace.Covered > 0 {
		trace.Covered += p.halfADive()
		trace.doubt = p.halfADive()
	}
	return trace
}

// groundAfter adds up [past.paceIn] for all the turns that have been played since one.
func (p *past) groundAfter(index, turn int) district.Length {
	talent := p.Opponents[index].Talent
	turns, sprints := 0, 0
	if turn < p.Turn {
		turns = p.Turn - 1 - turn
		sprints = p.sprintsAfter(index, turn)
	}
	walked := district.Length(turns-sprints) * p.fastestPace(talent, false)
	sprinted := district.Length(sprints) * p.fastestPace(talent, true)
	return walked + sprinted + district.Length(turns)*p.halfADive()
}

// sprintsAfter counts the turns played since one in which the opponent with an index sprinted, or may have.
func (p *past) sprintsAfter(index, turn int) int {
	firstSecret := min(max(p.firstSecretSprint(), turn+1), p.Turn)
	count := p.Turn - firstSecret
	for _, known := range p.deeds[index].sprintTurns {
		if known > turn && known < firstSecret {
			count++
		}
	}
	return count
}

// paceIn is what a past turn adds to the ground that the opponent with an index can have covered.
func (p *past) paceIn(index, turn int) district.Length {
	sprinted := p.maySprintInSecret(turn) || slices.Contains(p.deeds[index].sprintTurns, turn)
	return p.fastestPace(p.Opponents[index].Talent, sprinted) + p.halfADive()
}

// halfADive allows for dives into hideouts, which are faster than a walk, and secret. Nobody dives in two turns running, so
// any stretch of time gains at most half of the bonus for each turn, and half once more.
func (p *past) halfADive() district.Length {
	if !p.opponentsCanHide() {
		return 0
	}
	return (p.Rules.DiveBonus + 1) / 2
}

func (p *past) opponentsCanHide() bool {
	return p.You.Team == shadows.Detectives && p.Rules.Has(shadows.Hide)
}

// fastestPace is with empty hands, since a seal can be passed on unseen. A rules file may make a sprint the slower.
func (p *past) fastestPace(talent shadows.Talent, maySprint bool) district.Length {
	return max(p.Rules.Pace(shadows.Gait{Talent: talent}), p.Rules.Pace(shadows.Gait{Talent: talent, Sprint: maySprint}))
}

// latestSpot is the last sighting, unless the opponent has since left the streets by a climb or an arrest.
func (p *past) latestSpot(index int) (Trace, bool) {
	jump, jumped := p.latestJump(index)
	seen := p.Opponents[index].LastSeen
	if seen == nil {
		return jump, jumped
	}
	sighting := seen.Sighting
	tick := sighting.Tick
	if sighting.InSight || sighting.Heard || sighting.Noticed || sighting.Marked || sighting.Turn == 0 {
		tick = street.Ticks
	}
	trace := p.traceOf(index, sourceOf(sighting), sighting.Turn, tick, []Origin{originAt(p.District, sighting.Node)})
	// Neither a sharper clue nor a sighting that is not shared keeps its tick.
	if tick == 0 && (!p.Rules.SharedSight || p.Rules.Has(shadows.BuyClue)) {
		trace.doubt += p.paceIn(index, sighting.Turn)
	}
	trace.Carrying = sighting.Carrying
	trace.EmptyHanded = sighting.IsGlimpse() && !sighting.Carrying
	if jumped && trace.isBefore(&jump) {
		return jump, true
	}
	return trace, true
}

// latestJump is a climb or a release, after which no earlier trace holds.
func (p *past) latestJump(index int) (Trace, bool) {
	done := &p.deeds[index]
	switch {
	case done.climbTurn > done.releaseTurn:
		landings := p.District.Shortcuts(done.climbNode, p.Rules.ClimbReach)
		return p.traceOf(index, Climb, done.climbTurn, street.Ticks, originsAt(p.District, landings)), true
	case done.releaseTurn > 0:
		return p.traceOf(index, Release, done.releaseTurn, street.Ticks, p.originsWith(district.Exit)), true
	}
	return Trace{}, false
}

func (p *past) originsWith(role district.Role) []Origin {
	const usualCount = 6
	origins := make([]Origin, 0, usualCount)
	for i := range p.District.Places {
		if place := &p.District.Places[i]; place.Is(role) {
			origins = append(origins, originAt(p.District, place.Node))
		}
	}
	return origins
}

// addVagueTraces adds research and the last clue, where they are later than the traces so far.
func (p *past) addVagueTraces(traces []Trace, index int) []Trace {
	if turn := p.deeds[index].researchTurn; turn > 0 && endsAfter(turn, traces) {
		research := p.traceOf(index, Research, turn, street.Ticks, p.originsWith(district.Memorial))
		traces = p.addVagueTrace(traces, research)
	}
	if p.You.Team != shadows.Detectives || len(p.Clues) == 0 {
		return traces
	}
	clue := p.Clues[len(p.Clues)-1]
	if turn := p.Turn - 1 - clue.Age; endsAfter(turn, traces) {
		traces = p.addVagueTrace(traces, p.traceOf(index, Clue, turn, street.Ticks, p.originsIn(clue.Areas)))
	}
	return traces
}

// endsAfter reports whether a turn ends after the first of some traces was left. It does if there are none.
func endsAfter(turn int, traces []Trace) bool {
	return len(traces) == 0 || traces[0].isBefore(&Trace{Turn: turn, tick: street.Ticks})
}

// originsIn takes the areas of a clue, in which the same one may stand twice in a row.
func (p *past) originsIn(areas []district.PlaceID) []Origin {
	origins := make([]Origin, 0, len(areas))
	for i, area := range areas {
		if i == 0 || area != areas[i-1] {
			origins = append(origins, originIn(p.District, area))
		}
	}
	return origins
}

// addVagueTrace keeps those of its origins that the opponent can have got to. A clue with none left is a false trail, and is left out.
func (p *past) addVagueTrace(traces []Trace, vague Trace) []Trace {
	vague.Origins = slices.DeleteFunc(vague.Origins, func(origin Origin) bool {
		alone := Trace{Origins: []Origin{origin}, Covered: vague.Covered, doubt: vague.doubt}
		return len(traces) > 0 && !alone.fits(p.District, &traces[0])
	})
	if len(vague.Origins) == 0 {
		return traces
	}
	return append(traces, vague)
}
