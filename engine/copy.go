package engine

import (
	"maps"
	"slices"
)

// Copy returns a log that grows apart from this one. The two share their past, which never changes.
func (l *Log) Copy() Log {
	memories := maps.Clone(l.memories)
	for seat, known := range memories {
		memories[seat] = slices.Clip(known)
	}
	return Log{events: slices.Clip(l.events), memories: memories}
}

// CopyOf returns a pointer to a shallow copy, or nil for nil.
func CopyOf[Value any](original *Value) *Value {
	if original == nil {
		return nil
	}
	return new(*original)
}
