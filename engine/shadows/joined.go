package shadows

import (
	"reflect"
	"slices"

	"stiny/engine"
)

// Joined is the view of someone who plays several seats of one team. It is the first seat's, with all that the others know added.
func Joined(first *View, others ...*View) *View {
	joined := *first
	joined.Figures = slices.Clone(first.Figures)
	for _, other := range others {
		for i, figure := range other.Figures {
			joined.Figures[i].merge(figure)
		}
		joined.Memories = joinMemories(joined.Memories, other.Memories)
	}
	return &joined
}

// joinMemories keeps the order of both lists, and has what both remember only once.
func joinMemories(own, others []engine.Memory) []engine.Memory {
	var joined []engine.Memory
	for _, memory := range others {
		for len(own) > 0 && own[0].Turn < memory.Turn {
			joined = append(joined, own[0])
			own = own[1:]
		}
		if i := indexInTurn(own, memory); i >= 0 {
			joined = append(joined, own[:i+1]...)
			own = own[i+1:]
		} else {
			joined = append(joined, memory)
		}
	}
	return append(joined, own...)
}

// indexInTurn looks for a memory among those of its turn, with which the list must begin. It returns -1 if it is not there.
func indexInTurn(memories []engine.Memory, wanted engine.Memory) int {
	for i, memory := range memories {
		if memory.Turn != wanted.Turn {
			break
		}
		if memory.Kind == wanted.Kind && reflect.DeepEqual(memory.Fact, wanted.Fact) {
			return i
		}
	}
	return -1
}
