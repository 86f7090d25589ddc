package render

import (
	"runtime"
	"testing"

	"stiny/scene/camera"
)

// They are the two parts of the job that OpenGL's thread is given, and the image that the pixels come in.
func TestAFrameOfAStreamAllocatesThreeTimes(t *testing.T) {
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
	if allocations > 3 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestAFrameArrivesWithoutBeingFinished(t *testing.T) {
	frame := frameOf(t, hillside(vec{}), plainDay, camera.Camera{Pitch: 0.5, Distance: 200})
	frame.Quality = Low
	r := frame.Set.renderer
	var output Output
	defer r.Release(&output)
	want, _ := drawn(t, frame)
	if err := r.Begin(frame, &output); err != nil {
		t.Fatal(err)
	}
	// The frame is the caller's again.
	*frame = Frame{}
	for !r.Arrived(&output) {
		runtime.Gosched()
	}
	got, stats, err := r.Finish(&output)
	if err != nil || stats.Submitting <= 0 || meanDifference(got, want) > 0.1 {
		t.Errorf("%+v, %v", stats, err)
	}
}
