package narration

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/story"
)

// newFootsteps is all that a team began to hear in one turn, which is told in one line.
type newFootsteps []shadows.FootstepsHeard

func (newFootsteps) Kind() engine.Kind     { return shadows.FootstepsHeard{}.Kind() }
func (newFootsteps) Source() engine.Source { return engine.Seen }

// vanished is the sighting of a Shadow who was gone as soon as the turn began, as one is who hides.
type vanished struct{ shadows.Sighted }

// thread is something that can go on for turns, such as a sighting of one opponent. It is told as it begins, and then left to the map.
type thread struct {
	kind     engine.Kind
	who      engine.SeatID
	carrying bool
}

// digester goes through memories in their order.
type digester struct {
	narrator
	kept []engine.Memory
	// lastTurns has the latest turn in which each thread went on.
	lastTurns map[thread]int
	// posts has where each detective last lingered.
	posts map[engine.SeatID]district.PlaceID
}

func digest(shared story.Narrator) []engine.Memory {
	d := digester{narrator: narrator{shared}, lastTurns: map[thread]int{}, posts: map[engine.SeatID]district.PlaceID{}}
	d.kept = make([]engine.Memory, 0, len(shared.Memories))
	for _, memory := range shared.Memories {
		d.add(memory)
	}
	return d.kept
}

func (d *digester) add(memory engine.Memory) {
	switch fact := memory.Fact.(type) {
	case shadows.FootstepsHeard:
		d.addFootsteps(memory, fact)
	case shadows.Sighted:
		// Whoever is heard just after being seen is no news.
		d.lastTurns[thread{kind: shadows.Heard{}.Kind(), who: fact.Who}] = memory.Turn
		d.addSighting(memory, fact)
	case shadows.Noticed:
		// A guard who paces about is noticed again and again.
		if d.posts[fact.Who] != fact.Area {
			d.kept = append(d.kept, memory)
		}
		d.posts[fact.Who] = fact.Area
	case shadows.Heard:
		d.addIfNew(memory, thread{who: fact.Who})
	case shadows.Shown:
		d.addIfNew(memory, thread{who: fact.Who})
	case shadows.Witnessed:
		// Whoever knows both sides reads of it in the testimony.
		if !d.knowsBothSides() {
			d.addIfNew(memory, thread{who: fact.Who})
		}
	case shadows.Searched:
		d.addSearch(memory, fact)
	case shadows.Testified:
		// Whoever sees everyone anyway is told only as a trail begins.
		if d.knowsBothSides() {
			d.addIfNew(memory, thread{who: fact.Who})
		} else {
			d.addTestimony(memory, fact)
		}
	default:
		d.kept = append(d.kept, memory)
	}
}

// startOfTurn is the index of the first memory that has been kept of a turn, which must be the latest.
func (d *digester) startOfTurn(turn int) int {
	start := len(d.kept)
	for start > 0 && d.kept[start-1].Turn == turn {
		start--
	}
	return start
}

// keptOf is what has been kept of the latest turn.
func (d *digester) keptOf(turn int) []engine.Memory { return d.kept[d.startOfTurn(turn):] }

// addIfNew gives the thread the kind of the memory.
func (d *digester) addIfNew(memory engine.Memory, t thread) {
	t.kind = memory.Fact.Kind()
	last, known := d.lastTurns[t]
	d.lastTurns[t] = memory.Turn
	if !known || last < memory.Turn-1 {
		d.kept = append(d.kept, memory)
	}
}

// addSearch does not say that nobody was hiding, after an arrest in the open.
func (d *digester) addSearch(memory engine.Memory, search shadows.Searched) {
	isOwnArrest := func(earlier engine.Memory) bool {
		arrest, _ := earlier.Fact.(shadows.Arrested)
		return arrest.Detective == search.Who
	}
	switch {
	case !search.Found && slices.ContainsFunc(d.keptOf(memory.Turn), isOwnArrest):
	case search.Found || search.Who == d.Viewer:
		d.kept = append(d.kept, memory)
	default:
		d.addIfNew(memory, thread{who: search.Who})
	}
}

// addSighting always tells of a vanishing, since it is why no arrest may follow.
func (d *digester) addSighting(memory engine.Memory, sighted shadows.Sighted) {
	rules, _ := d.Rules.(shadows.Rules)
	couldHide := d.Team == shadows.Detectives && rules.SharedSight && rules.HideoutSpacing > 0
	isArrest := func(earlier engine.Memory) bool {
		arrest, isArrest := earlier.Fact.(shadows.Arrested)
		return isArrest && arrest.Shadow == sighted.Who
	}
	if !couldHide || memory.Turn == shadows.OpeningTurn || sighted.Tick > 0 || slices.ContainsFunc(d.keptOf(memory.Turn), isArrest) {
		d.addIfNew(memory, thread{who: sighted.Who, carrying: sighted.Carrying})
		return
	}
	memory.Fact = vanished{sighted}
	d.kept = append(d.kept, memory)
}

// addFootsteps leaves them out for whoever sees everyone anyway.
func (d *digester) addFootsteps(memory engine.Memory, steps shadows.FootstepsHeard) {
	if d.knowsBothSides() {
		return
	}
	t := thread{kind: steps.Kind(), who: steps.Hearer}
	last, known := d.lastTurns[t]
	d.lastTurns[t] = memory.Turn

	var line newFootsteps
	if end := len(d.kept) - 1; end >= 0 && d.kept[end].Turn == memory.Turn {
		line, _ = d.kept[end].Fact.(newFootsteps)
	}
	isInLine := len(line) > 0 && line[len(line)-1].Hearer == steps.Hearer
	if known && last >= memory.Turn-1 && !isInLine {
		return
	}
	if len(line) == 0 {
		d.kept = append(d.kept, memory)
	}
	line = append(line, steps)
	d.kept[len(d.kept)-1].Fact = line
}

// addTestimony drops what other witnesses said of the same Shadow in that turn. The engine tells only of ever fresher trails.
func (d *digester) addTestimony(memory engine.Memory, told shadows.Testified) {
	start := d.startOfTurn(memory.Turn)
	others := slices.DeleteFunc(d.kept[start:], func(earlier engine.Memory) bool {
		other, isTestimony := earlier.Fact.(shadows.Testified)
		return isTestimony && other.Who == told.Who
	})
	d.kept = append(d.kept[:start+len(others)], memory)
}
