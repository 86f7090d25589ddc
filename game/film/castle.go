package film

import (
	"cmp"
	"image"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/halls"
	"stiny/game/session"
	"stiny/game/shot"
)

// beatSeconds is about how long a beat of the castle is on the screen.
const beatSeconds = 3

// cutCastle keeps the weightiest beats that fit, in their order.
func cutCastle(r *session.Replay, size image.Point, rate, seconds int) (frames []Frame) {
	var all []*halls.Beat
	for turn := 1; turn < len(r.History); turn++ {
		all = append(all, halls.Beats(r.History[turn-1].Own.(*castle.View), r.History[turn].Own.(*castle.View))...)
	}
	best := slices.Clone(all)
	slices.SortStableFunc(best, func(a, b *halls.Beat) int { return weight(b, all) - weight(a, all) })
	best = best[:min(len(best), max(seconds/beatSeconds-2, 0))]
	beats := []*halls.Beat{shot.Tableau(shot.Keep, 0)}
	beats = append(beats, slices.DeleteFunc(all, func(b *halls.Beat) bool { return !slices.Contains(best, b) })...)
	beats = append(beats, halls.Rest(r.History[len(r.History)-1].Own.(*castle.View), ""))
	for n, beat := range beats {
		caption := []string{cmp.Or(beat.Heading, beat.When), beat.Text}
		switch n {
		case 0:
			caption = title(r)
		case len(beats) - 1:
			caption = ending(r)
		}
		count := (n+1)*rate*seconds/len(beats) - len(frames)
		for i := range count {
			progress := float32(i) / float32(count)
			if beat.Seconds > 0 {
				progress *= min(float32(count)/float32(rate)/beat.Seconds, 1)
			}
			frames = append(frames, Frame{halls.Moment{Beat: beat, Progress: progress, Clock: float64(len(frames)) / float64(rate), Camera: beat.Camera(), Size: size, Scale: shot.ScaleOf(size)}, caption})
		}
	}
	return frames
}

// weight puts departures first, then the last word against each who was banished, then the conclave and the lies.
func weight(b *halls.Beat, all []*halls.Beat) int {
	switch f := b.Fact.(type) {
	case castle.Left, castle.Unveiled:
		return 4
	case castle.Doomed, castle.FireVoted:
		return 2
	case engine.Said:
		for _, later := range all[slices.Index(all, b)+1:] {
			if said, _ := later.Fact.(engine.Said); said.Signal == f.Signal {
				return 0
			}
			if left, is := later.Fact.(castle.Left); is {
				if left.How == castle.ByVote && f.Signal == (engine.Signal{Kind: castle.Accuses, Who: left.Who}) {
					return 3
				}
				break
			}
		}
		if len(castle.ClaimsIn(f)) > 0 {
			return 1
		}
	}
	return 0
}
