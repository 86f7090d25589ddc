package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// Where the ranges end on the lowest quality, in metres.
const (
	nearRange     = 36
	middlingRange = 150
)

// drawBackdrop draws the set on a target.
func (r *Renderer) drawBackdrop(v viewpoint, target *gl.Target) error {
	block := r.bind(v)
	// A small picture shows less detail, so it is given up sooner.
	reach := v.preset.reach * mgl32.Clamp(float32(v.size.Y)/640, 0.6, 1)
	seen := sight{block.Matrix, v.camera.Eye(), nearRange * reach, middlingRange * reach, v.camera.Distance*0.85 + 1.2*v.haze(), Always}
	if !v.preset.fine {
		seen.only &^= FarIfFine
	}
	if v.mirrors() {
		if err := r.drawMirror(v, *block, seen); err != nil {
			return err
		}
		r.view.Set(block)
	}
	target.Clear()
	r.drawStanding(v.set, seen, gl.State{}, target.Samples > 0)
	// The ground and sky go late, so that what hides them spares their shading.
	if v.mirrors() {
		r.mirror.Texture.Bind(pictureUnit)
	}
	gl.Flush()
	r.drawGround(v, seen)
	r.drawSky()
	r.use(streakPass, gl.State{TwoSided: true, KeepDepth: true, Blend: gl.Screen})
	r.drawSurface(v.set, Halo, seen.within(Near|Middling))
	r.use(fencePass, gl.State{TwoSided: true, Blend: gl.Over})
	r.drawSurface(v.set, Fence, seen)
	r.use(haloPass, gl.State{TwoSided: true, KeepDepth: true, Blend: gl.Screen})
	r.drawSurface(v.set, Halo, seen)
	if gl.Flush(); v.preset.fine && v.light.Lamps > 0 {
		return r.bloom(target)
	}
	return nil
}

// drawGround spares the lowest quality the roads' many thin triangles, from so high that the chart is sharp enough.
func (r *Renderer) drawGround(v viewpoint, seen sight) {
	switch height := v.camera.Eye()[1]; {
	case height <= 100+seen.middling/3:
		r.use(groundPass, gl.State{})
	case !v.preset.fine && v.set.chart != nil && v.camera.PixelSize(v.camera.Target, v.size) > 0.4/(v.set.poolArea[0]*chartSide):
		r.drawChart(v.set.chart)
		return
	default:
		r.use(distantGroundPass, gl.State{})
	}
	r.drawSurface(v.set, Ground, seen)
}

func (v sight) within(only Range) sight {
	v.only &= only
	return v
}

func (r *Renderer) drawStanding(s *Set, seen sight, state gl.State, multisampled bool) {
	draw := func(p pass, surface Surface, only Range) {
		r.use(p, state)
		r.drawSurface(s, surface, seen.within(only))
	}
	draw(solidPass, Solid, Near|Middling)
	draw(wallPass, Wall, Near|Middling)
	gl.Flush()
	s.signs.Bind(pictureUnit)
	draw(signPass, Sign, Always)
	if r.fine {
		draw(distantSolidPass, Solid, Far|FarIfFine)
	} else {
		draw(roughSolidPass, Solid, Far|FarIfFine)
	}
	draw(distantWallPass, Wall, Far|FarIfFine)
	s.crowns.Bind(pictureUnit)
	state.TwoSided, state.Cutout = true, multisampled
	draw(crownPass, Crown, Always)
}

func (r *Renderer) drawSky() {
	r.use(skyPass, gl.State{TwoSided: true, KeepDepth: true})
	r.draw(r.screen)
}

// drawMirror draws the set as an eye under the ground would see it.
func (r *Renderer) drawMirror(v viewpoint, block viewBlock, seen sight) error {
	if err := fitTexture(&r.mirror, v.size.Div(v.preset.mirror), true); err != nil {
		return err
	}
	block.Matrix = block.Matrix.Mul4(mgl32.Scale3D(1, -1, 1))
	block.Eye[1], block.Up[1], block.Forward[1], block.Forward[3] = -block.Eye[1], -block.Up[1], -block.Forward[1], 1
	seen.matrix, seen.near, seen.middling, seen.limit = block.Matrix, nearRange, nearRange, min(seen.limit, 400)
	r.view.Set(&block)
	r.mirror.Clear()
	r.fine = false
	r.drawStanding(v.set, seen, gl.State{Mirrored: true}, false)
	r.drawSky()
	r.fine = true
	return nil
}

// bloom blurs what is brightest through ever smaller pictures, and adds it back.
func (r *Renderer) bloom(target *gl.Target) error {
	target.CopyTo(r.flat, false)
	from, state := r.flat, gl.State{Depth: gl.Anywhere, TwoSided: true}
	for i := range r.blurs {
		if err := fitTexture(&r.blurs[i], target.Size.Div([]int{4, 8, 16, 32, 16, 8}[i]), false); err != nil {
			return err
		}
		r.blurs[i].Bind()
		from.Texture.Bind(pictureUnit)
		if i == 0 {
			r.use(brightPass, state)
		} else {
			r.use(blurPass, state)
		}
		r.draw(r.screen)
		from = r.blurs[i]
	}
	target.Bind()
	state.Blend = gl.Screen
	r.use(blurPass, state)
	from.Texture.Bind(pictureUnit)
	r.draw(r.screen)
	return nil
}
