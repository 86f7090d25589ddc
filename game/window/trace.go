package window

import (
	"encoding/json"
	"os"
	"runtime"
	"time"

	"stiny/engine/atomicfile"
	"stiny/game/stage"
	"stiny/game/ui"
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

// tracer is nil unless a trace is wanted.
type tracer struct {
	file   *os.File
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

// drawn is told of a new picture, if there is one.
func (t *tracer) drawn(picture *stage.Picture, arrived bool) {
	switch {
	case t == nil:
	case !t.shown:
		t.shown = true
		t.note(Trace{Event: Shown})
	case arrived:
		t.note(Trace{Event: map[bool]TraceEvent{true: Resting, false: Moving}[picture.Frame.Camera == t.camera]})
		t.camera = picture.Frame.Camera
	}
}

func (t *tracer) count(v *viewport) {
	if t == nil {
		return
	}
	v.do(func(s *stage.Stage) {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		t.note(Trace{Event: Counted, Heap: memory.HeapAlloc, Goroutines: runtime.NumGoroutine(), GLObjects: s.Renderer.Objects()})
	})
}

// writeOutline tells tests what is on the screen, in the file STINY_OUTLINE.
func writeOutline(u *ui.UI, changed bool) error {
	path := os.Getenv("STINY_OUTLINE")
	if path == "" || !changed {
		return nil
	}
	outline, _ := json.Marshal(u.Describe())
	return atomicfile.Write(path, outline)
}
