package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// tileFilter says which tiles a pass draws.
type tileFilter struct {
	sides [4]mgl32.Vec4
	eye   mgl32.Vec3
	// The ranges end at these distances from the eye. Nothing beyond farEnd is drawn.
	nearEnd, middlingEnd, farEnd float32
	// farther is the share by which middlingEnd has been drawn out. The forms of models that reach as far grow by the same.
	farther float32
	// skyline passes the tiles beyond farEnd too, if they rise above the horizon.
	skyline bool
	// ranges leaves out the tiles of other ranges.
	ranges Range
	// bands is the share of its full width that each end's band has, across which tiles fade. fades.go describes that.
	bands float32
	// endsAtOnce leaves farEnd without one.
	endsAtOnce bool
	turn       turn
	// Unless trait is nil, only the tiles that have it pass, or only those that lack it.
	trait      func(*tile) bool
	lacksTrait bool
	// Unless closeLight is empty, only what it reaches passes, or only what is outlying.
	closeLight []circle
	isOutlying bool
	// shell is described in occlusion.go.
	shell *shell
	// These are described in blanks.go.
	stratum    stratum
	isInBlanks bool
}

func (f tileFilter) with(trait func(*tile) bool) tileFilter {
	f.trait, f.lacksTrait = trait, false
	return f
}

func (f tileFilter) without(trait func(*tile) bool) tileFilter {
	f.trait, f.lacksTrait = trait, true
	return f
}

// allAsFar passes every tile in a view, in its far form.
func allAsFar(toClip mgl32.Mat4) tileFilter {
	return tileFilter{sides: sidesOf(toClip), farEnd: math.MaxFloat32, ranges: Always}
}

// withSkyline passes the hills beyond the haze, whose outline still shows against the sky.
func (f tileFilter) withSkyline() tileFilter {
	f.skyline = true
	return f
}

// risesAboveHorizon is true from the angle at which air.glsl makes the haze darker than the sky.
func (f *tileFilter) risesAboveHorizon(t *tile, distance float32) bool {
	const lowestSeen = 0.02
	return t.high.Y()-f.eye.Y() > lowestSeen*distance
}

// toHorizon passes tiles at any distance.
func (f tileFilter) toHorizon() tileFilter {
	f.farEnd = math.MaxFloat32
	return f
}

// withSharpEnd is for what is too low to show against the sky, and so is lost in the haze before it ends.
func (f tileFilter) withSharpEnd() tileFilter {
	f.endsAtOnce = true
	return f
}

func (f tileFilter) within(ranges Range) tileFilter {
	f.ranges &= ranges
	return f
}

// distanceFrom is to the nearest point of the tile's square on the ground. It is asked of every tile in every frame.
func (t *tile) distanceFrom(eye *mgl32.Vec3) float32 {
	x := beyond(t.centre[0]-eye[0], t.halfSide)
	y := t.centre[1] - eye[1]
	z := beyond(t.centre[2]-eye[2], t.halfSide)
	return float32(math.Sqrt(float64(x*x + y*y + z*z)))
}

// beyond is how far an offset, of either sign, goes past a limit.
func beyond(offset, limit float32) float32 {
	switch {
	case offset > limit:
		return offset - limit
	case offset < -limit:
		return -offset - limit
	default:
		return 0
	}
}

func (f *tileFilter) sees(b *box) bool { return b.isWithin(&f.sides) }

// batch is tiles that follow each other in a layer's indices.
type batch struct {
	firstIndex, endIndex int
	// distance is that of the nearest tile.
	distance float32
	// presence is less than 1 for a tile that is fading, which has a batch to itself.
	presence float32
}

// appendBatches gathers the tiles of a layer that pass the filter.
func (f *tileFilter) appendBatches(batches []batch, l *layer) []batch {
	return f.appendGroups(batches, l.groups, l.ranges, f.farthest(l.ranges))
}

func (f *tileFilter) appendGroups(batches []batch, groups []tileGroup, ranges Range, farthest float32) []batch {
	for i := range groups {
		if g := &groups[i]; !g.squares.isFartherThan(&f.eye, farthest) && f.sees(&g.box) {
			batches = f.appendGroups(batches, g.groups, ranges, farthest)
			batches = f.appendTiles(batches, g.tiles, ranges)
		}
	}
	return batches
}

func (f *tileFilter) appendTiles(batches []batch, tiles []tile, ranges Range) []batch {
	for i := range tiles {
		t := &tiles[i]
		if f.trait != nil && f.trait(t) == f.lacksTrait || !f.sees(&t.box) {
			continue
		}
		distance := t.distanceFrom(&f.eye)
		presence := f.presence(ranges, t, distance)
		// The clusters of a tile that is drawn by them may have both kinds of light.
		isByClusters := f.shell != nil && presence == 1
		if presence == 0 || !isByClusters && !f.suitsLight(&t.box) {
			continue
		}
		if len(batches) > 0 {
			last := &batches[len(batches)-1]
			if last.endIndex == t.firstIndex && last.presence == 1 && presence == 1 {
				last.endIndex = t.endIndex
				last.distance = min(last.distance, distance)
				continue
			}
		}
		batches = append(batches, batch{firstIndex: t.firstIndex, endIndex: t.endIndex, distance: distance, presence: presence})
	}
	return batches
}

// drawSurface draws the tiles of one surface with the pass in use. Those that are fading may be left for [Renderer.drawFading].
func (r *Renderer) drawSurface(s *Set, surface Surface, filter tileFilter) {
	for i := range s.layers {
		l := &s.layers[i]
		if l.surface != surface || l.ranges&filter.ranges == 0 || !s.isIn(filter.stratum, i) {
			continue
		}
		if l.ranges&OnlyIfFine == 0 || r.shading == fine {
			r.drawLayer(l, &filter)
		}
	}
}

// drawLayer draws the nearest tiles first, so that they hide the rest.
func (r *Renderer) drawLayer(l *layer, filter *tileFilter) {
	r.batches = filter.appendBatches(r.batches[:0], l)
	slices.SortStableFunc(r.batches, func(a, b batch) int { return cmp.Compare(a.distance, b.distance) })
	r.runs.Empty()
	for _, b := range r.batches {
		switch {
		case b.presence < 1:
			if filter.shell.isLast() {
				r.fade(l, l.trimmed(b, filter.shell))
			}
		case filter.shell != nil && l.clusters != nil:
			r.addShown(l, b, filter)
		default:
			r.runs.Add(b.firstIndex, b.endIndex-b.firstIndex)
		}
	}
	r.setFaded(0)
	switch {
	case r.runs.Indices == 0:
	case filter.isInBlanks:
		r.blanks.patches.draw(func() { r.drawRuns(l) })
	default:
		r.drawRuns(l)
	}
}

func (r *Renderer) drawRuns(l *layer) {
	r.beforeDraw()
	l.geometry.DrawRuns(&r.runs)
	r.count(r.runs.Indices)
}
