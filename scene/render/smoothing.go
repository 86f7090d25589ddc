package render

import (
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/edges"
	"stiny/scene/gl"
)

// A software renderer takes three times as long over four samples a pixel as over one. Its quickest frames have one, and their edges
// are smoothed once they have been read back.

// edgeSmoother does that.
type edgeSmoother struct {
	edges.Smoother
	// lastCamera is that of the last picture of the stream.
	lastCamera camera.Camera
	// working is closed when that picture is done.
	working chan struct{}
}

// leavesEdgesRough is asked of the frame that was drawn last.
func (r *Renderer) leavesEdgesRough(frame *Frame) bool {
	return r.Software() && (r.canvas.Samples == 0 || frame.RoughEdges && !r.stats.Redrawn)
}

// beginNext takes the pictures of a stream in their order, each once the last is done. The driver uses one core for the first part of
// the next frame, so this goes on beside that.
func (s *edgeSmoother) beginNext(from *gl.Readback, c camera.Camera) (*smoothing, error) {
	picture, err := from.Pixels()
	if err != nil {
		return nil, err
	}
	if !isSmallMove(s.lastCamera, c) {
		s.Forget()
	}
	s.lastCamera = c
	job := &smoothing{picture: picture, done: make(chan struct{})}
	s.working = job.done
	go func() {
		began := time.Now()
		s.SmoothNext(picture)
		job.took = time.Since(began)
		close(job.done)
	}()
	return job, nil
}

// wait must come before any other use of it, and before the last picture's memory is used again.
func (s *edgeSmoother) wait() {
	if s.working != nil {
		<-s.working
	}
}

// smoothing is that of one picture. The other fields may be read once done is closed.
type smoothing struct {
	picture *image.RGBA
	took    time.Duration
	done    chan struct{}
}

func (s *smoothing) isDone() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// isSmallMove is false where two pictures have next to no edge in the same place, as across a cut.
func isSmallMove(from, to camera.Camera) bool {
	const radians, shareOfDistance = 0.01, 0.05
	turn := mgl32.Abs(to.Yaw-from.Yaw) + mgl32.Abs(to.Pitch-from.Pitch)
	return turn < radians && to.Eye().Sub(from.Eye()).Len() < shareOfDistance*to.Distance
}
