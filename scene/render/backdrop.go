package render

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/camera"
	"stiny/scene/gl"
)

// Where the ranges end on the lowest quality, in metres.
const (
	nearRange     = 36
	middlingRange = 150
)

// viewpoint is all that the picture of a set depends on.
type viewpoint struct {
	set    *Set
	light  Light
	size   image.Point
	camera camera.Camera
	preset preset
}

// viewBlock is the block View of view.glsl.
type viewBlock struct {
	Matrix, WideShadow, NearShadow, Sky mgl32.Mat4

	Eye, Right, Up, Forward, ToSun, Sun, Zenith, Horizon, Afterglow, Rim, PoolArea, Mist, Screen mgl32.Vec4

	Flames    [3][2]mgl32.Vec4
	Materials [material.Count]mgl32.Vec4
}

// haze thins as the camera draws back.
func (v viewpoint) haze() float32 { return v.light.Haze + v.camera.Distance*0.8 }

// mirrors reports whether the eye is outdoors, and low enough for the wet ground to show the city.
func (v viewpoint) mirrors() bool {
	return v.preset.mirror > 0 && v.light.Lamps > 0 && v.light.Sun != mgl32.Vec3{} && v.camera.Eye()[1] < 70
}

func (r *Renderer) viewBlockOf(v viewpoint) *viewBlock {
	c, l, halfHeight := v.camera, v.light, float32(math.Tan(camera.FieldOfView/2))
	b := &viewBlock{
		Matrix: c.Matrix(v.size), WideShadow: v.set.wide.matrix, NearShadow: r.near.matrix, Sky: l.Sky,
		Eye: c.Eye().Vec4(c.Distance), Forward: c.Forward().Vec4(0),
		Right: c.Right().Vec4(halfHeight * float32(v.size.X) / float32(v.size.Y)), Up: c.Up().Vec4(halfHeight),
		ToSun: v.set.toSun.Vec4(v.set.wide.texel()), Sun: l.Sun.Vec4(r.near.texel()),
		Zenith: l.Zenith.Vec4(l.Lamps), Horizon: l.Horizon.Vec4(1 / v.haze()), Afterglow: l.Afterglow.Vec4(l.Windows), Rim: l.Rim.Vec4(0),
		PoolArea: v.set.poolArea, Screen: mgl32.Vec4{1 / float32(v.size.X), 1 / float32(v.size.Y)}, Materials: v.set.materials.table,
	}
	for i, f := range l.Flames {
		b.Flames[i] = [2]mgl32.Vec4{f.At.Vec4(1 / max(f.Reach*f.Reach, 1e-3)), f.Color.Vec4(0)}
	}
	if v.mirrors() {
		b.Rim[3] = 1
	}
	if v.set.misty {
		b.Mist[0] = 1
	}
	if t := r.near.target; t != nil {
		b.Screen[2], b.Screen[3] = 1/float32(t.Size.X), 1/float32(t.Size.Y)
	}
	return b
}

// bind readies the shaders' inputs for a viewpoint.
func (r *Renderer) bind(v viewpoint) *viewBlock {
	block := r.viewBlockOf(v)
	r.view.Set(block)
	v.set.wide.target.Texture.Bind(wideUnit)
	cmp.Or(r.near.target, v.set.wide.target).Texture.Bind(nearUnit)
	v.set.pools.Texture.Bind(poolsUnit)
	v.set.materials.bind(v.preset.taps)
	return block
}

// drawBackdrop draws the set on a target.
func (r *Renderer) drawBackdrop(v viewpoint, target *gl.Target) error {
	block := r.bind(v)
	// A small picture shows less detail, so it is given up sooner.
	reach := v.preset.reach * mgl32.Clamp(float32(v.size.Y)/640, 0.6, 1)
	seen := sight{block.Matrix, v.camera.Eye(), nearRange * reach, middlingRange * reach, v.camera.Distance*0.85 + 1.2*v.haze(), Always}
	if !v.preset.fine {
		seen.only &^= Finely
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
		draw(distantSolidPass, Solid, Far|Finely)
	} else {
		draw(roughSolidPass, Solid, Far|Finely)
	}
	draw(distantWallPass, Wall, Far|Finely)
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
