package screen

import (
	"slices"

	"stiny/game/castle/halls"
)

// suspense has the kinds of beat that only put off a ceremony's result.
var suspense = []halls.Kind{
	halls.ComingDown, halls.Waiting, halls.LateComer, halls.SlateTurned, halls.Pause, halls.PouchThrown, halls.FlameTurns,
}

// nextLine is the share of a round at which its next line begins, or within a ceremony, its result. After the last it is 1.
func nextLine(beats []*halls.Beat, share float32) float32 {
	isInSuspense := func(share float32) bool {
		beat, _ := halls.BeatAt(beats, share)
		return share < 1 && beat != nil && slices.Contains(suspense, beat.Kind)
	}
	next := halls.NextBeat(beats, share)
	for isInSuspense(share) && isInSuspense(next) {
		next = halls.NextBeat(beats, next)
	}
	return next
}

func (s *matchScreen) skipLine() {
	p := s.match.Playback
	p.Progress = nextLine(s.beats, p.Progress)
	if p.Progress >= 1 {
		p.Skip()
	}
}
