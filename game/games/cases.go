package games

import (
	"stiny/engine"
	"stiny/game/cases"
)

// CasesOf returns nil for a game that has none, or that this version cannot show.
func CasesOf(id engine.GameID) *cases.Book {
	descriptor, _ := Find(id)
	return descriptor.Cases
}
