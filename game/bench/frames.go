// Package bench measures frames and matches. A game's set-up goes in, and times come out. Nothing
// here is a test: the figures are to be compared within one run.
package bench

import (
	"image"
	"runtime"
	"slices"
	"time"

	"stiny/engine"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/render"
)

// Times is how long some frames took.
type Times struct {
	Median float64 `json:"median_ms"`
	P99    float64 `json:"p99_ms"`
}

// TimesOf sums up at least one duration, and sorts them.
func TimesOf(durations []time.Duration) Times {
	slices.Sort(durations)
	return Times{Median: percentile(durations, 50), P99: percentile(durations, 99)}
}

// percentile is in milliseconds, to two decimal places.
func percentile(sorted []time.Duration, percent int) float64 {
	const hundredth = time.Millisecond / 100
	duration := sorted[len(sorted)*percent/100]
	return float64(duration/hundredth) / 100
}

// Frames is one view at one quality, with a moving camera. The triangles and
// the draw calls are the most of any frame.
type Frames struct {
	View    shot.ViewName  `json:"view"`
	Quality render.Quality `json:"quality"`
	Times
	// GPU is the median of its own timer, in milliseconds.
	GPU       float64 `json:"gpu_median_ms"`
	Triangles int     `json:"triangles"`
	DrawCalls int     `json:"draw_calls"`
	// Allocations and AllocatedBytes are on Go's heap. They are means of the later half of the frames, once buffers have grown.
	Allocations    int `json:"allocations"`
	AllocatedBytes int `json:"allocated_bytes"`
}

// WarmUpFrames is how many first frames are not counted, since they load the scene.
const WarmUpFrames = 2

// Measure poses, draws and reads back so many frames of a view. As in the window, each is begun before the last is awaited.
func Measure(s *stage.Stage, view shot.View, setup engine.Setup, quality render.Quality, size image.Point, count int) (Frames, error) {
	scenes, err := view.TimedScript()(setup, size, WarmUpFrames+count)
	if err != nil {
		return Frames{}, err
	}
	frames := Frames{View: view.Name, Quality: quality}
	var outputs [2]render.Output
	defer s.Renderer.Release(&outputs[0])
	defer s.Renderer.Release(&outputs[1])
	var durations, onGPU []time.Duration
	var before, after runtime.MemStats
	laterHalf := (count + 1) / 2
	for i, scene := range scenes {
		if i == len(scenes)-laterHalf {
			runtime.ReadMemStats(&before)
		}
		began := time.Now()
		picture, err := scene.Compose(s)
		if err != nil {
			return Frames{}, err
		}
		picture.Frame.Quality = quality
		if err := s.Renderer.Begin(&picture.Frame, &outputs[i%2]); err != nil {
			return Frames{}, err
		}
		s.Recycle(picture)
		if i == 0 {
			continue
		}
		_, stats, err := s.Renderer.Finish(&outputs[(i-1)%2])
		if err != nil {
			return Frames{}, err
		}
		if i < WarmUpFrames {
			continue
		}
		durations = append(durations, time.Since(began))
		onGPU = append(onGPU, stats.GPU)
		frames.Triangles = max(frames.Triangles, stats.Triangles)
		frames.DrawCalls = max(frames.DrawCalls, stats.DrawCalls)
	}
	runtime.ReadMemStats(&after)
	frames.Allocations = int(after.Mallocs-before.Mallocs) / laterHalf
	frames.AllocatedBytes = int(after.TotalAlloc-before.TotalAlloc) / laterHalf
	frames.Times = TimesOf(durations)
	frames.GPU = TimesOf(onGPU).Median
	return frames, nil
}
