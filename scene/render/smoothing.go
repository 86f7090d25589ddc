package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/edges"
)

// A software renderer takes three times as long over four samples a pixel as over one. Its quickest frames have one, and their edges
// are smoothed once they have been read back.

// edgeSmoother does that.
type edgeSmoother struct {
	edges.Smoother
	// lastCamera is that of the last picture of the stream.
	lastCamera camera.Camera
}

// leavesEdgesRough is asked of the frame that was drawn last.
func (r *Renderer) leavesEdgesRough(frame *Frame) bool {
	return r.Software() && (r.canvas.Samples == 0 || frame.RoughEdges && !r.stats.Redrawn)
}

// smoothNext takes the pictures of a stream in their order.
func (s *edgeSmoother) smoothNext(picture *image.RGBA, c camera.Camera) {
	if !isSmallMove(s.lastCamera, c) {
		s.Forget()
	}
	s.lastCamera = c
	s.SmoothNext(picture)
}

// isSmallMove is false where two pictures have next to no edge in the same place, as across a cut.
func isSmallMove(from, to camera.Camera) bool {
	const radians, shareOfDistance = 0.01, 0.05
	turn := mgl32.Abs(to.Yaw-from.Yaw) + mgl32.Abs(to.Pitch-from.Pitch)
	return turn < radians && to.Eye().Sub(from.Eye()).Len() < shareOfDistance*to.Distance
}
