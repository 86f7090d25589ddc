package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// glowState adds light, and hides nothing.
var glowState = gl.State{TwoSided: true, KeepDepth: true, Blend: gl.Premultiplied}

// drawBackdrop draws the set on the canvas, and makes the bloom.
func (r *Renderer) drawBackdrop(view *viewpoint) error {
	block := r.bindView(view)
	if r.direct && !view.set.isSurveyed {
		r.survey(view.set)
	}
	visible := view.tileFilter()
	if err := r.drawMirrors(view, block); err != nil {
		return err
	}

	r.pipeline.Clear(r.canvas)
	if r.cullsHidden(view) {
		visible.shell = &r.shell
	}
	if err := r.drawOpaque(view, visible, block); err != nil {
		return err
	}
	r.drawSkyWhereSeen(view, block)
	r.drawUnderFading(view.set, visible)
	r.drawFading(view.set, gl.State{})
	if view.hasShadeAndGlow() {
		if err := r.darkenAndGlow(); err != nil {
			return err
		}
	}
	r.drawTranslucent(view.set, visible)
	gl.Flush()

	if view.hasBloom() {
		return r.blurGlare()
	}
	return nil
}

// drawOpaque draws all that is, but the sky.
func (r *Renderer) drawOpaque(view *viewpoint, visible tileFilter, block *viewBlock) error {
	r.shell.sight = r.shell.sight[:0]
	r.blanks.isKnown = false
	switch {
	case visible.shell == nil:
		r.drawStanding(view.set, visible, gl.State{}, r.canvas.Samples > 0)
	case r.canvas.Samples == 0:
		r.drawOpaqueInRounds(view, visible, block)
		return nil
	default:
		if err := r.drawStandingInShells(view.set, visible, block); err != nil {
			return err
		}
	}
	gl.Flush()
	r.drawWaterAndGround(view, visible)
	return nil
}

// drawWaterAndGround goes late, so that what hides them spares their shading. Water hides its bed.
func (r *Renderer) drawWaterAndGround(view *viewpoint, visible tileFilter) {
	r.drawWater(view, visible)
	gl.Flush()
	r.drawGround(view, visible)
}

// drawStanding draws all that is opaque but the ground, the nearest first.
func (r *Renderer) drawStanding(s *Set, visible tileFilter, state gl.State, smooth bool) {
	if r.shading != fine {
		// Beyond this, the haze leaves less than a tenth of anything.
		visible.farEnd *= 0.9
	}
	nearby := visible.within(Near | Middling)
	r.use(solidPass, state)
	r.drawByLight(s, Solid, nearby)
	r.drawNearWalls(s, nearby, state)
	gl.Flush()

	s.signs.Bind(pictureUnit)
	r.use(signPass, state)
	r.drawSurface(s, Sign, visible)

	farAway := visible.within(Far | FarIfFine)
	yielding := state
	yielding.Yields = true
	if r.shading == fine {
		farAway = farAway.withSkyline()
		r.use(distantSolidPass, yielding)
	} else {
		r.use(vertexLitSolidPass, yielding)
	}
	r.drawSurface(s, Solid, farAway)
	// A software renderer's other cores fill in the roofs while this one places the walls.
	gl.Flush()
	if r.direct {
		r.use(quickWallPass, yielding)
	} else {
		r.use(distantWallPass, yielding)
	}
	r.drawSurface(s, Wall, farAway)
	gl.Flush()

	r.drawModels(s, visible, state, smooth)
}

// drawNearWalls spares most tiles the work of what they lack: in plain shading the displays of shops, and in fine all that is ornate.
func (r *Renderer) drawNearWalls(s *Set, nearby tileFilter, state gl.State) {
	trait, passWith, passWithout := hasShops, shopWallPass, wallPass
	if r.shading == fine {
		trait, passWith, passWithout = isOrnate, wallPass, modestWallPass
	}
	r.use(passWith, state)
	r.drawSurface(s, Wall, nearby.with(trait))
	r.use(passWithout, state)
	r.drawSurface(s, Wall, nearby.without(trait))
}

func hasShops(t *tile) bool { return t.hasShops }

func isOrnate(t *tile) bool { return t.isOrnate }

// drawGround draws it more simply from high above. Between two ways of drawing it, the simpler is blended over the other.
func (r *Renderer) drawGround(view *viewpoint, visible tileFilter) {
	const band = 0.14
	r.bindMirror(r.groundMirror, view.mirrorShare() > 0, pictureUnit)
	r.bindMirror(r.roughMirror, view.hasMirror(), secondPictureUnit)
	s := view.set
	visible = visible.withSharpEnd()
	lowUpTo := view.highestOverMaterials()
	lowShare := shareBefore(view.eyeHeight(), lowUpTo, band)
	bakedShare := view.bakedShare() * (1 - shareBefore(view.eyeHeight(), lowUpTo*(1+1.5*band), band))
	standing := len(r.fading)
	switch {
	case lowShare == 1 && r.seeksBlanks(visible):
		r.drawFloorsInBlanks(s, visible, view.nearGroundPass())
	case lowShare > 0:
		r.drawFloors(s, visible, view.nearGroundPass(), gl.State{})
		if lowShare < 1 {
			r.drawFloors(s, visible, distantGroundPass, fadedTo(1-lowShare, gl.State{}))
		}
	case bakedShare < 1:
		r.drawFloors(s, visible, distantGroundPass, gl.State{})
		if bakedShare > 0 {
			r.blendBakedGround(s, visible, bakedShare)
		}
	default:
		r.use(distantGroundPass, gl.State{})
		r.drawSurface(s, Deck, visible)
		r.drawBakedGround(s, visible)
	}
	r.drawFadingTiles(s, standing)
}

// highestOverMaterials is the height of the eye from which the ground's are no longer drawn.
func (v *viewpoint) highestOverMaterials() float32 { return 100 + middlingEnd*v.rangeScale()/3 }

func (v *viewpoint) nearGroundPass() pass {
	if v.hasMirroredWindows() {
		return groundWithWindowsPass
	}
	return groundPass
}

// drawFloors begins with what covers, so that no pixel is shaded twice.
func (r *Renderer) drawFloors(s *Set, visible tileFilter, p pass, state gl.State) {
	r.use(p, state)
	r.drawSurface(s, Deck, visible)
	r.drawGroundAndEarth(s, visible, p, state)
}

func (r *Renderer) drawGroundAndEarth(s *Set, visible tileFilter, p pass, state gl.State) {
	r.use(p, state)
	r.drawByLight(s, Ground, visible)
	gl.Flush()
	earth := visible.withSkyline()
	if p == groundPass && r.shading == fine {
		r.drawByLight(s, Earth, earth.with(isWet))
		r.use(dryGroundPass, state)
		earth = earth.without(isWet)
	}
	r.drawByLight(s, Earth, earth)
}

func isWet(t *tile) bool { return t.isWet }

func (r *Renderer) drawWater(view *viewpoint, visible tileFilter) {
	r.bindMirror(r.waterMirror, view.hasWaterMirror(), pictureUnit)
	r.filterWaves()
	r.waves.Bind(secondPictureUnit)
	if r.direct && !view.hasWaterMirror() {
		r.use(unmirroredWaterPass, gl.State{})
	} else {
		r.use(waterPass, gl.State{})
	}
	r.drawSurface(view.set, Water, visible.toHorizon().withSharpEnd())
}

// skyPart leaves out the rows whose rays are sure to meet the land before they are lost in the haze.
func (v *viewpoint) skyPart(block *viewBlock) image.Rectangle {
	const farthestLand = 5000
	whole := image.Rectangle{Max: v.size}
	if v.set.bakedGround == nil {
		return whole
	}
	longestRay := mgl32.Vec3{block.ViewHalfWidth, block.ViewHalfHeight, 1}.Len()
	steepest := longestRay * max(block.Eye.Y()-v.set.lowest, 0) / min(v.hazeLimit(), farthestLand)
	// This runs from -1 at the top of the picture to 1 at its foot.
	edge := (block.ViewForward.Y() + steepest) / max(block.ViewUp.Y()*block.ViewHalfHeight, 1e-3)
	whole.Max.Y = int(math.Ceil(float64(mgl32.Clamp(edge+1, 0, 2)) / 2 * float64(v.size.Y)))
	return whole
}

// drawSky leaves out the sun or the moon, and the glow around it, where all of that is out of view.
func (r *Renderer) drawSky(block *viewBlock) {
	const glowRadians = 0.48
	halfDiagonal := math.Atan(math.Hypot(float64(block.ViewHalfWidth), float64(block.ViewHalfHeight)))
	state := gl.State{TwoSided: true, KeepDepth: true}
	switch {
	case float64(block.ViewForward.Dot(block.ToSun)) > math.Cos(halfDiagonal+glowRadians):
		r.use(skyWithDiscPass, state)
		r.draw(r.screen)
	case r.quick:
		r.sharpClouds.Bind(pictureUnit)
		r.use(quickSkyPass, state)
		r.draw(r.screenGrid)
	default:
		r.use(skyPass, state)
		r.draw(r.screen)
	}
}

// newScreenGrid covers any target. The sky changes faster from row to row than along one.
func newScreenGrid() *geometry {
	const columns, rows = 6, 20
	var grid mesh.Mesh
	for row := range rows + 1 {
		for column := range columns + 1 {
			at := mgl32.Vec2{2*float32(column)/columns - 1, 2*float32(row)/rows - 1}
			corner := grid.Add(mgl32.Vec3{}, mesh.Up, at, mesh.Paint{})
			if row > 0 && column > 0 {
				grid.Join(corner, corner-1, corner-columns-2, corner-columns-1)
			}
		}
	}
	return gl.NewGeometry(grid.Vertices, grid.Indices)
}

// drawUnderFading draws the lamps' streaks on the road, and the first [turn] of the fences.
func (r *Renderer) drawUnderFading(s *Set, visible tileFilter) {
	r.use(streakPass, glowState)
	r.drawSurface(s, Halo, visible.within(Near|Middling))
	r.use(fencePass, gl.State{TwoSided: true, KeepDepth: true, Blend: gl.Over})
	r.drawSurface(s, Fence, visible.inTurn(beforeFading))
}

// drawTranslucent draws the fences, and then the lamps' halos.
func (r *Renderer) drawTranslucent(s *Set, visible tileFilter) {
	r.use(fencePass, gl.State{TwoSided: true, Blend: gl.Over})
	r.drawSurface(s, Fence, visible.inTurn(afterFading))
	r.use(haloPass, glowState)
	r.drawSurface(s, Halo, visible)
}
