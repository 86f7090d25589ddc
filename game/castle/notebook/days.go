package notebook

import (
	"iter"

	"stiny/engine"
	"stiny/engine/castle"
)

// Dated yields each memory with the day of the phase that it is from.
func Dated(memories []engine.Memory) iter.Seq2[int, engine.Memory] {
	return func(yield func(int, engine.Memory) bool) {
		day := 1
		for _, memory := range memories {
			if began, isBeginning := memory.Fact.(castle.Began); isBeginning {
				day = began.Day
			}
			if !yield(day, memory) {
				return
			}
		}
	}
}
