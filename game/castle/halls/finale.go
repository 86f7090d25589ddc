package halls

import (
	"image"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/scene/camera"
)

// Finale is the picture of a finished match: those who were left at the fire, with the traitors in their cloaks.
func Finale(view *castle.View) *Beat {
	beat := AtRest(view, engine.Spectator)
	for _, guest := range beat.Present {
		team := view.Figure(guest).Team
		p := part{reaction: despairing, cloaked: team == castle.Traitors}
		switch {
		case team != view.Outcome.Winner:
		case team == castle.Traitors:
			p.reaction = scheming
		default:
			p.reaction = cheering
		}
		beat.cast(guest, p)
	}
	return beat
}

// FinaleCamera is as near as it can be with the guests and the lord inside a part of the picture.
func (b *Beat) FinaleCamera(part image.Rectangle, size image.Point) camera.Camera {
	const nearest = 4
	return b.fitted(b.wideCamera(), slices.Concat(b.Present, []engine.SeatID{castle.Aurelian.ID}), nearest, part, size)
}
