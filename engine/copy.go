package engine

import (
	"maps"
	"slices"
)

// Copy returns a log that grows apart from this one. The two share their past, which never changes.
func (l *Log) Copy() Log {
	return Log{events: slices.Clip(l.events), memories: copyOfLists(l.memories), milestones: copyOfLists(l.milestones)}
}

func copyOfLists(original map[SeatID][]Memory) map[SeatID][]Memory {
	lists := maps.Clone(original)
	for seat, list := range lists {
		lists[seat] = slices.Clip(list)
	}
	return lists
}

// CopyOf returns a pointer to a shallow copy, or nil for nil.
func CopyOf[Value any](original *Value) *Value {
	if original == nil {
		return nil
	}
	return new(*original)
}
