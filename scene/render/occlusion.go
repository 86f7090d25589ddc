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
// rounds.go does the same for one sample a pixel.

// shellEnds are in metres from the eye.
var shellEnds = [...]float32{25, 55, 110, math.MaxFloat32}

// sightBlock is the side of a block, in pixels.
const sightBlock = 8

// shell is the space between two distances from the eye, less what is hidden. A nil shell is all of space.
type shell struct {
	from, to float32
	eye      mgl32.Vec3
	sides    [4]mgl32.Vec4
	// toBlocks takes a point less the eye to its column and its row of blocks, both times the third element, which is how far ahead it is.
	toBlocks mgl32.Mat3
	blocks   image.Point
	// sight is how far ahead the farthest sample of each block lies, row by row. It is empty until something has been drawn.
	sight []float32
	// round is described in rounds.go.
	round round
}

// cullsHidden is false from above the roofs, where little is hidden.
func (r *Renderer) cullsHidden(v *viewpoint) bool {
	const highestEye = 25
	return v.set.hasClusters && !v.studio && v.eyeHeight() < highestEye
}

// drawStandingInShells leaves the filter's shell as all of space, less what they hide.
func (r *Renderer) drawStandingInShells(s *Set, visible tileFilter, block *viewBlock) error {
	visible.shell.begin(block, r.canvas.Size)
	if err := fitTarget(&r.sight, gl.TargetSpec{Size: r.shell.blocks, Format: gl.Distances}); err != nil {
		return err
	}
	r.canvas.Bind()
	for _, end := range shellEnds {
		visible.shell.from = visible.shell.to
		visible.shell.to = end
		r.drawStanding(s, visible, gl.State{}, true)
		r.shell.sight = r.readBlocks(r.canvas.DepthSamples, sightPass, r.shell.sight)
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
		sides:    view.sides(),
		toBlocks: mgl32.Mat3FromRows(toColumn, toRow, ahead),
		blocks:   size.Add(image.Pt(sightBlock-1, sightBlock-1)).Div(sightBlock),
		sight:    s.sight[:0],
	}
}

// readBlocks returns the number that a pass finds for each block of the canvas's samples, in the room of an old list. It waits for all
// that has been drawn, and leaves the canvas bound.
func (r *Renderer) readBlocks(samples gl.Texture, p pass, old []float32) []float32 {
	samples.Bind(canvasSamplesUnit)
	r.cover(r.sight, p)
	found := r.sight.AppendDistances(old[:0])
	r.canvas.Bind()
	return found
}

// shows reports whether a box begins in the shell, and some of it may be seen.
func (s *shell) shows(b *box) bool {
	squared := b.gapTo(s.eye).LenSqr()
	return squared >= s.from*s.from && squared < s.to*s.to && !s.hides(b)
}

// hides reports whether every block that a box covers has only nearer samples.
func (s *shell) hides(b *box) bool {
	if !b.isWithin(&s.sides) {
		return true
	}
	if len(s.sight) == 0 {
		return false
	}
	covered, nearest := s.project(b)
	return !s.seesAsFarAs(nearest, covered)
}

// findPatches covers the blocks in which a cluster may show. It reports whether they leave out enough of it to repay their draw calls.
func (s *shell) findPatches(c *cluster, found *patches) bool {
	// Each patch must spare so many blocks, and one more for each of the cluster's triangles.
	const blocksPerDraw = 24
	covered, nearest := s.project(&c.box)
	whole := covered.Dx() * covered.Dy()
	perPatch := blocksPerDraw + int(c.indices)/3
	if whole <= perPatch {
		return false
	}
	found.cover(covered, func(blocks image.Rectangle) bool { return s.seesAsFarAs(nearest, blocks) })
	return whole-found.area() > perPatch*len(*found)
}

// project returns the blocks that a box may cover, and a distance ahead that none of it is nearer than.
func (s *shell) project(b *box) (covered image.Rectangle, leastAhead float32) {
	// The layers of the ground are moved by less than a pixel, and their depth by less than this share.
	const pixelMargin, depthMargin = 1.0 / sightBlock, 0.02
	// A box that comes nearer than this may cover any block.
	const tooNear = 0.1
	// This is written out in plain numbers, since a frame asks it of thousands of boxes.
	m := &s.toBlocks
	left, top, nearest := float32(math.MaxFloat32), float32(math.MaxFloat32), float32(math.MaxFloat32)
	right, bottom := -left, -top
	for _, x := range [...]float32{b.low[0] - s.eye[0], b.high[0] - s.eye[0]} {
		for _, y := range [...]float32{b.low[1] - s.eye[1], b.high[1] - s.eye[1]} {
			for _, z := range [...]float32{b.low[2] - s.eye[2], b.high[2] - s.eye[2]} {
				ahead := m[2]*x + m[5]*y + m[8]*z
				column := (m[0]*x + m[3]*y + m[6]*z) / ahead
				row := (m[1]*x + m[4]*y + m[7]*z) / ahead
				left, right = min(left, column), max(right, column)
				top, bottom = min(top, row), max(bottom, row)
				nearest = min(nearest, ahead)
			}
		}
	}
	all := image.Rectangle{Max: s.blocks}
	if nearest < tooNear {
		return all, 0
	}
	first := image.Pt(int(left-pixelMargin), int(top-pixelMargin))
	end := image.Pt(int(right+pixelMargin+1), int(bottom+pixelMargin+1))
	return image.Rectangle{Min: first, Max: end}.Intersect(all), nearest * (1 - depthMargin)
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

// isHidden reports whether the backdrop is known to hide a box.
func (r *Renderer) isHidden(b *box) bool { return len(r.shell.sight) > 0 && r.shell.hides(b) }

// isLast is true of the shell in which tiles that are fading have their turn.
func (s *shell) isLast() bool { return s == nil || s.to == math.MaxFloat32 && s.round != seenLast }

func (s *shell) showsCopy(of *stock, c *placedCopy) bool {
	if s == nil {
		return true
	}
	if s.round == seenLast {
		// That needs no box.
		return !c.isHidden
	}
	around := of.extent.around(c)
	return s.showsInRound(&around, &c.isHidden)
}
