package castle

import (
	"slices"

	"stiny/engine"
)

// StoriesBehind finds in a guest's memories the latest two pieces of testimony that a [Clash] can mean: that of its Who,
// and that of its Other. It reports false if the guest knows of none.
func StoriesBehind(clash Grounds, seat engine.SeatID, memories []engine.Memory) (first, second Grounds, found bool) {
	k := knowledgeOf(seat, memories)
	isBy := func(witness engine.SeatID, testimony Grounds) bool {
		return testimony.Witness == witness && testimony.Day <= clash.Day
	}
	for _, first := range slices.Backward(k.compared) {
		for _, second := range slices.Backward(k.compared) {
			if isBy(clash.Who, first) && isBy(clash.Other, second) && k.record.Clashes(first, second) {
				return first, second, true
			}
		}
	}
	return Grounds{}, Grounds{}, false
}

// JustBanishedIn is the guest who has just been banished, if a statement is for ending the game and its grounds name them.
func (r Record) JustBanishedIn(statement Statement) engine.SeatID {
	if !statement.ProposesToEnd() || len(r.Gone) == 0 {
		return ""
	}
	last := r.Gone[len(r.Gone)-1]
	if last.How != ByVote || !slices.Contains(statement.Grounds.Named(), last.Who) {
		return ""
	}
	return last.Who
}
