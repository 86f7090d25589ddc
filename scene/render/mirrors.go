package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// A mirror is the set as an eye under a plane would see it. Unlike a reflection that is looked up on the screen, it has the undersides
// of bridges, and the windows that are above the top of the picture. It will be blurred, so it has little detail.

// drawMirrors draws those that the view has, and then sends its block again.
func (r *Renderer) drawMirrors(view *viewpoint, block *viewBlock) error {
	if view.hasMirroredWindows() {
		if err := r.drawMirroredWindows(view, block); err != nil {
			return err
		}
	}
	if !view.hasWaterMirror() && !view.hasMirror() {
		return nil
	}
	r.shading = view.plainShading()
	spec := sceneSpec(divided(view.size, view.preset.mirrorDivisor))
	if r.direct {
		spec.Format = gl.Bytes
	}

	if view.hasWaterMirror() {
		if err := fitTarget(&r.waterMirror, spec); err != nil {
			return err
		}
		mirrored := r.drawMirror(r.waterMirror, view.set, *block, view.waterPlane(), view.inWaterMirror())
		r.use(haloPass, glowState)
		r.drawSurface(view.set, Halo, mirrored)
		r.drawFlamesNear(view.camera.Eye(), view.clock, view.set.flames)
	}
	if view.hasMirror() {
		if err := fitTarget(&r.groundMirror, spec); err != nil {
			return err
		}
		r.drawMirror(r.groundMirror, view.set, *block, view.floor, view.inGroundMirror())
		r.drawThingsInMirror()
		if err := r.roughenMirror(); err != nil {
			return err
		}
	}
	r.shading = view.shading()
	r.view.Set(block)
	return nil
}

func (v *viewpoint) waterPlane() Floor { return Floor{At: mgl32.Vec3{0, v.water.level, 0}} }

// inWaterMirror passes the tiles of the lowest quality. On that quality itself, everything has its far form.
func (v *viewpoint) inWaterMirror() tileFilter {
	visible := v.tileFilter()
	visible.nearEnd, visible.middlingEnd = 0, 0
	if v.preset.fine {
		visible.nearEnd, visible.middlingEnd = nearEnd, middlingEnd
	}
	return visible
}

func (v *viewpoint) inGroundMirror() tileFilter {
	const farthest = 400
	visible := v.tileFilter()
	visible.nearEnd, visible.middlingEnd = nearEnd, nearEnd
	visible.farEnd = min(visible.farEnd, farthest)
	return visible
}

// drawMirror returns the filter of what the mirror shows.
func (r *Renderer) drawMirror(target *gl.Target, s *Set, block viewBlock, plane Floor, visible tileFilter) tileFilter {
	block.reflectIn(plane)
	r.view.Set(&block)
	visible.sides = block.sides()

	state := gl.State{Mirrored: true}
	r.pipeline.Clear(target)
	r.drawStanding(s, visible, state, false)
	r.use(distantGroundPass, state)
	r.drawSurface(s, Earth, visible.withSharpEnd())
	r.drawSky(&block)
	r.drawFading(s, state)
	return visible
}

// roughenMirror blurs the wet ground's once, at its own size, so that no pixel of the ground has to.
func (r *Renderer) roughenMirror() error {
	if err := fitTarget(&r.roughMirror, gl.TargetSpec{Size: r.groundMirror.Size, Format: gl.Light}); err != nil {
		return err
	}
	r.groundMirror.Texture.Mipmap()
	r.groundMirror.Texture.Filter(1)
	r.groundMirror.Texture.Bind(pictureUnit)
	r.white.Bind(secondPictureUnit)
	r.cover(r.roughMirror, roughMirrorPass)
	return nil
}

// farthestMirroredWindow is in metres from the eye.
const farthestMirroredWindow = 130

var mirroredWindowsSize = image.Pt(256, 64)

func (v *viewpoint) inMirroredWindows() tileFilter {
	return tileFilter{eye: v.camera.Eye(), nearEnd: farthestMirroredWindow, ranges: Near}
}

// drawMirroredWindows draws the lowest quality's mirror of the wet ground, which has only lit windows. Its few rows blur them into streaks.
func (r *Renderer) drawMirroredWindows(view *viewpoint, block *viewBlock) error {
	if err := fitTarget(&r.groundMirror, gl.TargetSpec{Size: mirroredWindowsSize, Format: gl.Bytes, Depth: true}); err != nil {
		return err
	}
	mirrored := *block
	mirrored.reflectIn(view.floor)
	r.view.Set(&mirrored)
	r.pipeline.Clear(r.groundMirror)
	r.use(mirroredWindowsPass, gl.State{Mirrored: true})
	walls := view.inMirroredWindows()
	walls.sides = mirrored.sides()
	r.drawSurface(view.set, Wall, walls)
	r.view.Set(block)
	return nil
}

// bindMirror binds white in place of a mirror that has not been drawn.
func (r *Renderer) bindMirror(mirror *gl.Target, drawn bool, unit uint32) {
	if drawn {
		mirror.Texture.Bind(unit)
	} else {
		r.white.Bind(unit)
	}
}

// reflectIn makes the view that of the eye's mirror image. Its near plane is the mirror, so nothing behind that is drawn.
func (b *viewBlock) reflectIn(mirror Floor) {
	normal := mirror.plane().Vec3().Normalize()
	reflection := mgl32.Ident3().Sub(normal.OuterProd3(normal).Mul(2))
	eyeHeight := normal.Dot(b.Eye.Sub(mirror.At))
	b.Eye = b.Eye.Sub(normal.Mul(2 * eyeHeight))
	b.ViewRight = reflection.Mul3x1(b.ViewRight)
	b.ViewUp = reflection.Mul3x1(b.ViewUp)
	b.ViewForward = reflection.Mul3x1(b.ViewForward)
	b.ToClip = b.ToClip.Mul4(reflection.Mat4())
	const z, w = 2, 3
	b.ToClip.SetRow(z, normal.Vec4(-eyeHeight).Sub(b.ToClip.Row(w)))
	b.KeepAllLeaves = 1
}
