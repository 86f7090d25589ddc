package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// With four samples a pixel, a software renderer shades what is hidden as fully as what is seen. So it draws a street in shells, from the
// eye outward. After each shell it reads back how far every block of the canvas still sees, and leaves out all that lies beyond that. The
// picture is the same. A GPU skips hidden pixels by itself, and would only be held up by the reading.

// shellEnds are in metres from the eye.
var shellEnds = [...]float32{25, 55, 110, math.MaxFloat32}

// sightBlock is the side of a block, in pixels.
const sightBlock = 8

// shell is the space between two distances from the eye, less what is hidden. A nil shell is all of space.
type shell struct {
	from, to float32
	eye      mgl32.Vec3
	// toBlocks takes a point less the eye to its column and its row of blocks, both times the third element, which is how far ahead it is.
	toBlocks mgl32.Mat3
	blocks   image.Point
	// sight is how far ahead the farthest sample of each block lies, row by row. It is empty until something has been drawn.
	sight []float32
}

// cullsHidden is false from above the roofs, where little is hidden.
func (r *Renderer) cullsHidden(v *viewpoint) bool {
	const highestEye = 25
	return v.set.hasClusters && v.preset.samples > 0 && !v.studio && v.eyeHeight() < highestEye
}

// drawStandingInShells leaves the filter's shell as all of space, less what they hide.
func (r *Renderer) drawStandingInShells(s *Set, visible tileFilter, block *viewBlock) error {
	visible.shell.begin(block, r.canvas.Size)
	for _, end := range shellEnds {
		visible.shell.from = visible.shell.to
		visible.shell.to = end
		r.drawStanding(s, visible, gl.State{}, true)
		if err := r.readSight(); err != nil {
			return err
		}
	}
	visible.shell.from = 0
	// The copies that are fading are yet to be drawn, from every shell.
	r.copies.choose(s, visible, copyUseFor(r.shading == fine))
	return nil
}

func (s *shell) begin(view *viewBlock, size image.Point) {
	x, y, ahead := view.ToClip.Row(0).Vec3(), view.ToClip.Row(1).Vec3(), view.ToClip.Row(3).Vec3()
	toColumn := x.Add(ahead).Mul(float32(size.X) / (2 * sightBlock))
	toRow := y.Add(ahead).Mul(float32(size.Y) / (2 * sightBlock))
	*s = shell{
		eye:      view.Eye,
		toBlocks: mgl32.Mat3FromRows(toColumn, toRow, ahead),
		blocks:   size.Add(image.Pt(sightBlock-1, sightBlock-1)).Div(sightBlock),
		sight:    s.sight[:0],
	}
}

// readSight waits for all that has been drawn, and leaves the canvas bound.
func (r *Renderer) readSight() error {
	if err := fitTarget(&r.sight, gl.TargetSpec{Size: r.shell.blocks, Format: gl.Distances}); err != nil {
		return err
	}
	r.canvas.DepthSamples.Bind(canvasSamplesUnit)
	r.cover(r.sight, sightPass)
	r.shell.sight = r.sight.AppendDistances(r.shell.sight[:0])
	r.canvas.Bind()
	return nil
}

// shows reports whether a box begins in the shell, and some of it may be seen.
func (s *shell) shows(b *box) bool {
	squared := b.gapTo(s.eye).LenSqr()
	return squared >= s.from*s.from && squared < s.to*s.to && !s.hides(b)
}

// hides reports whether every block that a box covers has only nearer samples.
func (s *shell) hides(b *box) bool {
	// The layers of the ground are moved by less than a pixel, and their depth by less than this share.
	const pixelMargin, depthMargin = 1.0 / sightBlock, 0.02
	// A box that comes nearer than this may cover any block.
	const leastAhead = 0.1
	if len(s.sight) == 0 {
		return false
	}
	var seen box
	for corner := range 8 {
		at := s.toBlocks.Mul3x1(b.corner(corner).Sub(s.eye))
		if at.Z() < leastAhead {
			return false
		}
		at = mgl32.Vec3{at.X() / at.Z(), at.Y() / at.Z(), at.Z()}
		if corner == 0 {
			seen = box{low: at, high: at}
		}
		seen.include(at)
	}
	first := image.Pt(int(seen.low.X()-pixelMargin), int(seen.low.Y()-pixelMargin))
	end := image.Pt(int(seen.high.X()+pixelMargin+1), int(seen.high.Y()+pixelMargin+1))
	covered := image.Rectangle{Min: first, Max: end}.Intersect(image.Rectangle{Max: s.blocks})
	return !s.seesAsFarAs(seen.low.Z()*(1-depthMargin), covered)
}

// seesAsFarAs reports whether any of some blocks does.
func (s *shell) seesAsFarAs(ahead float32, blocks image.Rectangle) bool {
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		row := s.sight[y*s.blocks.X:]
		for _, sight := range row[blocks.Min.X:blocks.Max.X] {
			if sight >= ahead {
				return true
			}
		}
	}
	return false
}

// isLast is true of the shell in which tiles that are fading have their turn.
func (s *shell) isLast() bool { return s == nil || s.to == math.MaxFloat32 }

func (s *shell) showsCopy(of *stock, c *placedCopy) bool {
	if s == nil {
		return true
	}
	around := of.extent.around(c)
	return s.shows(&around)
}
