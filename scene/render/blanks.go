package render

import (
	"image"
	"math"
	"slices"

	"stiny/scene/gl"
)

// The earth and the pavements run on under the roads, and the sky behind the houses. Their triangles are too large for occlusion.go to
// leave out, so a software renderer with four samples a pixel keeps them to the patches in which they may show.
//
// A blank sample is black, as the canvas is when it has been cleared. The ground that lies under is first painted blank, which is quick
// and passes the depth test just where that ground shows. Whatever has no blank sample then needs neither that ground nor the sky.

// blanks is where the canvas has yet to be shaded.
type blanks struct {
	// isKnown is false unless they have been found for the backdrop that is being drawn.
	isKnown bool
	// darkest is 0 for each block with a blank sample, row by row.
	darkest []float32
	// patches cover those blocks.
	patches patches
}

// seeksBlanks is false where hidden pixels cost little: on a GPU, with one sample each, and in plain shading.
func (r *Renderer) seeksBlanks(visible tileFilter) bool {
	return visible.shell != nil && r.canvas.Samples > 0 && r.shading == fine
}

// drawFloorsInBlanks takes the place of [Renderer.drawFloors].
func (r *Renderer) drawFloorsInBlanks(s *Set, visible tileFilter, p pass) {
	// Beyond so many metres the ground covers too few pixels to repay the drawing of it in patches.
	const endOfPatches = 40
	r.use(p, gl.State{})
	r.drawSurface(s, Deck, visible)
	r.drawByLight(s, Ground, visible.inStratum(overlying))
	under := visible.inStratum(underlying)

	under.shell.from, under.shell.to = endOfPatches, math.MaxFloat32
	r.drawGroundAndEarth(s, under, p, gl.State{})

	under.shell.from, under.shell.to = 0, endOfPatches
	r.use(blankPass, gl.State{KeepDepth: true})
	r.drawSurface(s, Ground, under)
	r.drawSurface(s, Earth, under.withSkyline())
	r.findBlanks()
	under.isInBlanks = true
	r.drawGroundAndEarth(s, under, p, gl.State{})
	under.shell.to = math.MaxFloat32
}

func (r *Renderer) findBlanks() {
	r.blanks.isKnown = true
	r.blanks.darkest = r.readBlocks(r.canvas.Texture, findBlanksPass, r.blanks.darkest)
	r.blanks.patches.cover(image.Rectangle{Max: r.shell.blocks}, r.isAnyBlank)
}

func (r *Renderer) isAnyBlank(blocks image.Rectangle) bool {
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		row := r.blanks.darkest[y*r.shell.blocks.X:]
		if slices.Contains(row[blocks.Min.X:blocks.Max.X], 0) {
			return true
		}
	}
	return false
}

// drawSkyWhereSeen keeps it to the blanks, if they are known.
func (r *Renderer) drawSkyWhereSeen(view *viewpoint, block *viewBlock) {
	rows := view.skyPart(block)
	draw := func() { r.drawSky(block) }
	if !r.blanks.isKnown {
		gl.Within(rows, draw)
		return
	}
	r.patches.cover(image.Rect(0, 0, r.shell.blocks.X, (rows.Max.Y+sightBlock-1)/sightBlock), r.isAnyBlank)
	r.patches.draw(draw)
}

// stratum tells the last layer of [Ground], which lies under the others, from those.
type stratum int

const (
	anyStratum stratum = iota
	overlying
	// underlying has the earth too.
	underlying
)

func (f tileFilter) inStratum(s stratum) tileFilter {
	f.stratum = s
	return f
}

// isIn takes the index of a layer.
func (s *Set) isIn(wanted stratum, index int) bool {
	isGround := func(l layer) bool { return l.surface == Ground }
	if wanted == anyStratum || !isGround(s.layers[index]) {
		return true
	}
	isLast := !slices.ContainsFunc(s.layers[index+1:], isGround)
	return isLast == (wanted == underlying)
}
