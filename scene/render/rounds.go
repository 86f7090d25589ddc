package render

import (
	"math"
	"slices"

	"stiny/scene/gl"
)

// With one sample a pixel, a hidden triangle still costs a software renderer half as much as one that is seen, but there is time to read
// the depth only once. So what stands is drawn in two rounds, in one shell that is all of space. The first round has what the last frame
// saw. The second has whatever else the first leaves in sight, which is mostly nothing. The picture does not depend on the last frame.

// round says which things a shell shows.
type round int

const (
	allInSight round = iota
	seenLast
	newlyInSight
)

// showsInRound is given whether a box was hidden in the last frame. The second round brings that up to date.
func (s *shell) showsInRound(b *box, isHidden *bool) bool {
	switch s.round {
	case seenLast:
		return !*isHidden
	case newlyInSight:
		wasHidden := *isHidden
		*isHidden = s.hides(b)
		return wasHidden && !*isHidden
	default:
		return s.shows(b)
	}
}

// drawOpaqueInRounds draws what stands, the water and the ground. It leaves the filter's shell as all of space, less what is hidden.
func (r *Renderer) drawOpaqueInRounds(view *viewpoint, visible tileFilter, block *viewBlock) {
	visible.shell.begin(block, r.canvas.Size)
	visible.shell.to = math.MaxFloat32
	r.drawRound(view.set, visible, seenLast)
	r.measureSight(block)

	// The other cores shade these while this one tests all that stands.
	r.drawWaterAndGround(view, visible)
	gl.Flush()
	r.drawRound(view.set, visible, newlyInSight)
	// The copies that are fading are yet to be drawn, from both rounds.
	r.copies.choose(view.set, visible, copyUseFor(r.shading == fine))
}

func (r *Renderer) drawRound(s *Set, visible tileFilter, which round) {
	visible.shell.round = which
	r.drawStanding(s, visible, gl.State{}, false)
	visible.shell.round = allInSight
}

// measureSight finds the sight of a canvas with one sample a pixel, which the processor goes through faster than a shader.
func (r *Renderer) measureSight(view *viewBlock) {
	size := r.canvas.Size
	// A depth from -1 to 1 is atInfinity, plus perNearness over the distance ahead. The twin of this is aheadOf, in depths.glsl.
	atInfinity := float64(view.ToClip.Row(2).Vec3().Dot(view.ViewForward))
	perNearness := float64(view.ToClip.At(2, 3))
	for top := 0; top < size.Y; top += sightBlock {
		count := size.X * min(sightBlock, size.Y-top)
		r.depthRows = slices.Grow(r.depthRows[:0], count)[:count]
		r.canvas.ReadDepths(top, r.depthRows)
		for left := 0; left < size.X; left += sightBlock {
			depth := 2*float64(deepest(r.depthRows, size.X, left))/math.MaxUint32 - 1
			r.shell.sight = append(r.shell.sight, float32(perNearness/min(depth-atInfinity, -1e-7)))
		}
	}
}

// deepest goes through the block that begins at a column of some rows.
func deepest(rows []uint32, width, left int) uint32 {
	const empty = 0xffffff00
	right := min(left+sightBlock, width)
	var most uint32
	for first := 0; first < len(rows) && most < empty; first += width {
		for _, depth := range rows[first+left : first+right] {
			most = max(most, depth)
		}
	}
	return most
}
