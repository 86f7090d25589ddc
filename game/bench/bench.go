// Package bench measures frames and matches. Nothing here is a test: the figures
// are to be compared within one run.
package bench

import (
	"image"
	"slices"
	"time"

	"stiny/engine/shadows"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/render"
)

// Times is how long some frames took.
type Times struct {
	Median float64 `json:"median_ms"`
	P99    float64 `json:"p99_ms"`
}

// TimesOf sums up at least one duration.
func TimesOf(took []time.Duration) Times {
	slices.Sort(took)
	at := func(percent int) float64 { return float64(took[len(took)*percent/100].Microseconds()/10) / 100 }
	return Times{at(50), at(99)}
}

// Frames is one view at one quality, with a moving camera. The counts are the
// greatest of any frame.
type Frames struct {
	View    shot.Angle     `json:"view"`
	Quality render.Quality `json:"quality"`
	Times
	Triangles int `json:"triangles"`
	DrawCalls int `json:"draw_calls"`
}

// Warming is how many first frames are not counted, since they compile the shaders.
const Warming = 2

// Measure poses, draws and reads back frames.
func Measure(s *stage.Stage, g *shadows.Game, angle shot.Angle, quality render.Quality, size image.Point, count int) (Frames, error) {

	f, pixels := Frames{View: angle, Quality: quality}, image.NewRGBA(image.Rectangle{Max: size})
	var took []time.Duration
	for i, scene := range shot.Script(g, angle, size, Warming+count, 0) {
		began := time.Now()
		picture, err := scene.Compose(s)
		if err != nil {
			return f, err
		}
		picture.Frame.Quality = quality
		stats, err := s.Renderer.Draw(&picture.Frame, pixels)
		if err != nil {
			return f, err
		}
		if i >= Warming {
			took, f.Triangles, f.DrawCalls = append(took, time.Since(began)), max(f.Triangles, stats.Triangles), max(f.DrawCalls, stats.DrawCalls)
		}
	}
	f.Times = TimesOf(took)
	return f, nil
}
