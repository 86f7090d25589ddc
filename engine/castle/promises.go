package castle

import (
	"slices"

	"stiny/engine"
)

// Promise is a guest's word on how they will vote next. A later one takes its place for those who hear both.
type Promise struct {
	Who     engine.SeatID   `json:"who"`
	Vote    engine.SeatID   `json:"vote"`
	HeardBy []engine.SeatID `json:"heard_by"`
}

func (g *Game) notePromise(promise Promise) {
	var kept []Promise
	for _, earlier := range g.State.Promises {
		if earlier.Who == promise.Who {
			hearsBoth := func(seat engine.SeatID) bool { return slices.Contains(promise.HeardBy, seat) }
			earlier.HeardBy = slices.DeleteFunc(slices.Clone(earlier.HeardBy), hearsBoth)
		}
		if len(earlier.HeardBy) > 0 {
			kept = append(kept, earlier)
		}
	}
	kept = append(kept, promise)
	g.State.Promises = kept
}

// checkPromises tells those who heard a promise if the ballot broke it. The second vote of a tie is free.
func (g *Game) checkPromises(ballot Ballot) {
	for _, promise := range g.State.Promises {
		if voted := ballot.Votes[promise.Who]; voted != promise.Vote {
			g.tell(PromiseBroken{Who: promise.Who, Promised: promise.Vote, Voted: voted}, promise.HeardBy...)
		}
	}
	g.State.Promises = nil
}
