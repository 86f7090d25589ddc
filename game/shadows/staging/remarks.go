package staging

import (
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
)

// Remark is a close shot of someone where they stood as a turn began, for their words of that turn. One who only thinks them makes no
// gesture. It is nil if the viewer does not know where they were.
func Remark(turn moments.Turn, seat engine.SeatID, aloud bool) *Scene {
	const seconds = 4
	w := writer{Turn: turn, Moment: moment.Moment{Turn: turn.View.Played, Who: seat}}
	speaker, known := w.find(seat)
	if !known {
		return nil
	}
	speaker.carrying = turn.Before.Figure(seat).Carrying
	a := solo(speaker, seconds, speaker.heading, func(f floor, second float32) Part {
		part := f.stand(seat, mark{}, 0)
		part.looksOut = true
		if aloud && !speaker.carrying {
			part.gesture(humanoid.Talk, 0, second)
		}
		return part
	})
	return &Scene{Moment: w.Moment, acts: []act{a}, Peak: seconds / 2}
}
