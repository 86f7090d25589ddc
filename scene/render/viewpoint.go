package render

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/camera"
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
