package render

import (
	"testing"

	"stiny/scene/camera"
)

// The two are the job that OpenGL's thread is given, and the image that the pixels come in.
func TestAFrameOfAStreamAllocatesTwice(t *testing.T) {
	frame := frameOf(t, hillside(vec{}), plainDay, camera.Camera{Pitch: 0.5, Distance: 200})
	r := frame.Set.renderer
	var outputs [2]Output
	begun, finished := &outputs[0], &outputs[1]
	defer r.Release(begun)
	defer r.Release(finished)
	if err := r.Begin(frame, finished); err != nil {
		t.Fatal(err)
	}
	allocations := testing.AllocsPerRun(10, func() {
		frame.Camera.Yaw += 0.01
		if err := r.Begin(frame, begun); err != nil {
			t.Fatal(err)
		}
		if _, _, err := r.Finish(finished); err != nil {
			t.Fatal(err)
		}
		begun, finished = finished, begun
	})
	if allocations > 2 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
