package window

import (
	"encoding/json"
	"os"
	"runtime"
	"time"

	"stiny/game/stage"
	"stiny/game/window/viewport"
	"stiny/scene/camera"
)

// Trace is a line of the file STINY_TRACE, which benchmarks read.
type Trace struct {
	Event TraceEvent `json:"event"`
	At    time.Time  `json:"at"`
	// These are counted each time that the menu opens.
	Heap       uint64 `json:"heap_bytes,omitempty"`
	Goroutines int    `json:"goroutines,omitempty"`
	GLObjects  int    `json:"gl_objects,omitempty"`
}

// TraceEvent is what has happened.
type TraceEvent string

// The events. A Moving frame is a new picture of the scene from a camera that has moved.
const (
	Shown   TraceEvent = "shown"
	Moving  TraceEvent = "moving"
	Resting TraceEvent = "resting"
	Counted TraceEvent = "counted"
)

// tracer writes the trace. It is nil unless one is wanted, and then its methods do nothing.
type tracer struct {
	file *os.File
	// camera is that of the last picture.
	camera camera.Camera
	shown  bool
}

func newTracer() (*tracer, error) {
	path := os.Getenv("STINY_TRACE")
	if path == "" {
		return nil, nil
	}
	file, err := os.Create(path)
	return &tracer{file: file}, err
}

func (t *tracer) note(line Trace) {
	line.At = time.Now()
	_ = json.NewEncoder(t.file).Encode(line)
}

// drawn is told of each frame of the window, and whether its picture is a new one.
func (t *tracer) drawn(picture *stage.Picture, isNew bool) {
	if t == nil {
		return
	}
	if !t.shown {
		t.shown = true
		t.note(Trace{Event: Shown})
		return
	}
	if !isNew {
		return
	}
	event := Moving
	if picture.Frame.Camera == t.camera {
		event = Resting
	}
	t.note(Trace{Event: event})
	t.camera = picture.Frame.Camera
}

// count notes what the process holds, to show whether it leaks.
func (t *tracer) count(v *viewport.Viewport) {
	if t == nil {
		return
	}
	v.Do(func(s *stage.Stage) {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		t.note(Trace{Event: Counted, Heap: memory.HeapAlloc, Goroutines: runtime.NumGoroutine(), GLObjects: s.Renderer.Objects()})
	})
}
