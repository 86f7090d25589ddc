package narration

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/story"
)

// newFootsteps is all that a team began to hear in one turn, which is told in one line.
type newFootsteps []shadows.FootstepsHeard

func (newFootsteps) Kind() engine.Kind     { return shadows.FootstepsHeard{}.Kind() }
func (newFootsteps) Source() engine.Source { return engine.Seen }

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
}

func digest(shared story.Narrator) []engine.Memory {
	d := digester{narrator: narrator{shared}, lastTurns: map[thread]int{}}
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
		d.addIfNew(memory, thread{who: fact.Who, carrying: fact.Carrying})
	case shadows.Heard:
		d.addIfNew(memory, thread{who: fact.Who})
	case shadows.Shown:
		d.addIfNew(memory, thread{who: fact.Who})
	case shadows.Witnessed:
		d.addIfNew(memory, thread{who: fact.Who})
	case shadows.Searched:
		if fact.Found {
			d.kept = append(d.kept, memory)
		} else {
			d.addIfNew(memory, thread{who: fact.Who})
		}
	case shadows.Testified:
		d.addTestimony(memory, fact)
	default:
		d.kept = append(d.kept, memory)
	}
}

// addIfNew gives the thread the kind of the memory.
func (d *digester) addIfNew(memory engine.Memory, t thread) {
	t.kind = memory.Fact.Kind()
	last, known := d.lastTurns[t]
	d.lastTurns[t] = memory.Turn
	if !known || last < memory.Turn-1 {
		d.kept = append(d.kept, memory)
	}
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
	d.kept = slices.DeleteFunc(d.kept, func(earlier engine.Memory) bool {
		other, isTestimony := earlier.Fact.(shadows.Testified)
		return isTestimony && earlier.Turn == memory.Turn && other.Who == told.Who
	})
	d.kept = append(d.kept, memory)
}
