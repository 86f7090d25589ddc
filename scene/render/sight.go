package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// sight says which tiles a pass draws.
type sight struct {
	matrix mgl32.Mat4
	eye    mgl32.Vec3
	// near and middling are where those ranges end, and limit where haze hides all.
	near, middling, limit float32
	// only leaves out the tiles of other ranges.
	only Range
}

func (v sight) rangeOf(t tile) (Range, float32) {
	gap := t.centre.Sub(v.eye)
	gap[0], gap[2] = max(mgl32.Abs(gap[0])-t.halfSide, 0), max(mgl32.Abs(gap[2])-t.halfSide, 0)
	switch far := gap.Len(); {
	case far < v.near:
		return Near, far
	case far < v.middling:
		return Middling, far
	case far < v.limit:
		return Far | FarIfFine, far
	}
	return 0, 0
}

// drawSurface draws the nearest runs of tiles first, so that they hide the rest.
func (r *Renderer) drawSurface(s *Set, surface Surface, v sight) {
	type run struct {
		first, count int
		far          float32
	}
	var runs []run
	for _, l := range s.layers {
		if l.surface != surface {
			continue
		}
		runs = runs[:0]
		// A few triangles out of view cost less than another draw call.
		const bridged = 3 * 1200
		joinable := false
		for _, t := range l.tiles {
			at, far := v.rangeOf(t)
			switch last := len(runs) - 1; {
			case at&l.ranges&v.only == 0:
				joinable = joinable && at == 0
			case !inView(v.matrix, t.low, t.high):
			case joinable && t.first-runs[last].first-runs[last].count <= bridged:
				runs[last].count, runs[last].far = t.first+t.count-runs[last].first, min(runs[last].far, far)
			default:
				runs, joinable = append(runs, run{t.first, t.count, far}), true
			}
		}
		slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.far, b.far) })
		for _, run := range runs {
			l.geometry.Draw(run.first, run.count)
			r.count(run.count)
		}
	}
}

// inView reports whether any of a box may lie within the four sides of a view.
func inView(matrix mgl32.Mat4, low, high mgl32.Vec3) bool {
	w := matrix.Row(3)
	for _, plane := range [...]mgl32.Vec4{w.Add(matrix.Row(0)), w.Sub(matrix.Row(0)), w.Add(matrix.Row(1)), w.Sub(matrix.Row(1))} {
		farthest := plane[3]
		for axis := range 3 {
			farthest += max(plane[axis]*low[axis], plane[axis]*high[axis])
		}
		if farthest < 0 {
			return false
		}
	}
	return true
}
