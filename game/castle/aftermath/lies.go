package aftermath

import (
	"slices"

	"stiny/engine/castle"
)

// Lie is testimony that its witness made up, from their first telling to all who passed it on.
type Lie struct {
	Grounds castle.Grounds
	// Trail has one telling for each guest, the liar's first.
	Trail []castle.Telling
}

// Lies lists those that a viewer knows of, who must see everything to know of any. A false claim about the record is a [castle.Rumour].
func Lies(view *castle.View) []Lie {
	var lies []Lie
	day := 1
	find := func(grounds castle.Grounds) int {
		return slices.IndexFunc(lies, func(lie Lie) bool { return lie.Grounds == grounds })
	}
	for _, memory := range view.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Began:
			day = fact.Day
		case castle.Invented:
			grounds := fact.Grounds
			isOwnTestimony := grounds.Kind.IsTestimony() && grounds.Witness == ""
			grounds.Witness = fact.Who
			if isOwnTestimony && find(grounds) < 0 {
				lies = append(lies, Lie{Grounds: grounds, Trail: []castle.Telling{{Turn: memory.Turn, Day: day, Who: fact.Who}}})
			}
		case castle.Stated:
			i := find(fact.Statement.Grounds)
			if i >= 0 && !slices.ContainsFunc(lies[i].Trail, func(earlier castle.Telling) bool { return earlier.Who == fact.Speaker }) {
				telling := castle.Telling{Turn: memory.Turn, Day: day, Who: fact.Speaker, From: lies[i].Grounds.Witness}
				lies[i].Trail = append(lies[i].Trail, telling)
			}
		}
	}
	return lies
}
