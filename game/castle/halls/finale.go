package halls

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/scene/camera"
	"stiny/scene/mesh"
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

// CameraWithin is the wide camera, as near as it can be with the whole company inside a part of the picture.
func (b *Beat) CameraWithin(part image.Rectangle, size image.Point) camera.Camera {
	const elbowRoom, aboveFace, belowFace = 0.45, 0.55, 1
	c := b.wideCamera()
	var bounds []mgl32.Vec3
	for _, seat := range b.company() {
		if seat == castle.Bruno.ID {
			continue
		}
		face := b.faceOf(seat, 0)
		aside := c.Right().Mul(elbowRoom)
		bounds = append(bounds, mesh.Raised(face.Add(aside), aboveFace), mesh.Raised(face.Sub(aside), -belowFace))
	}
	return c.Fitting(bounds, part, size)
}
