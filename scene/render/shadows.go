package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// shadowMap is a patch of a set's depth from the sun. Each set has a wide one, drawn once. The renderer has a near one, drawn again
// when the camera leaves it.
type shadowMap struct {
	target *gl.Target
	// patch is zero while the map holds nothing.
	patch shadowPatch
	// toTexture maps the scene to the map's texture coordinates and depth.
	toTexture mgl32.Mat4
	// texelSide is the longer side of a texel, in metres.
	texelSide float32
}

// largestSavingShadow is the width of a map in texels, while memory is being saved.
const largestSavingShadow = 3072

// shadowPatch is a disc of a set's ground, and the width of its map in texels.
type shadowPatch struct {
	set    *Set
	centre mgl32.Vec3
	radius float32
	side   int
}

// shadowCasters says what is drawn beyond the set's middling form.
type shadowCasters struct {
	// nearEnd is the distance from the patch's centre within which tiles have their near form.
	nearEnd float32
	figures []posedFigure
}

// texel is the width of a texel in metres, or 0 for an empty map.
func (m *shadowMap) texel() float32 {
	if m.patch.set == nil {
		return 0
	}
	return m.texelSide
}

func (m *shadowMap) free() {
	m.target.Delete()
	m.target = nil
	m.patch = shadowPatch{}
}

func (r *Renderer) castWideShadows(s *Set, world *World) error {
	const texelsPerMetreOfRadius, smallest, largest = 5, 1024, 4096
	side := min(max(int(world.Radius*texelsPerMetreOfRadius), smallest), largest)
	if r.saveMemory {
		side = min(side, largestSavingShadow)
	}
	patch := shadowPatch{set: s, centre: world.Centre, radius: world.Radius, side: side}
	return r.castShadows(&s.wideShadow, patch, shadowCasters{})
}

// castNearShadows brings the near map up to date, or empties it if the frame has no use for it.
func (r *Renderer) castNearShadows(frame *Frame, p preset) error {
	const largestStudioRadius = 4.5
	if !p.fine || !frame.Light.hasSun() {
		r.nearShadow.patch = shadowPatch{}
		return nil
	}
	c := frame.Camera
	if frame.Studio {
		patch := shadowPatch{
			set:    frame.Set,
			centre: mgl32.Vec3{c.Target.X(), frame.Floor.At.Y(), c.Target.Z()},
			radius: min(1+c.Distance/2, largestStudioRadius),
			side:   p.nearShadowSide / 2,
		}
		return r.castShadows(&r.nearShadow, patch, shadowCasters{figures: r.figures})
	}

	centre, radius := groundInView(c)
	if radius >= largestNearRadius {
		r.nearShadow.patch = shadowPatch{}
		return nil
	}
	patch := patchAround(centre, radius)
	patch.set = frame.Set
	patch.side = p.nearShadowSide
	if patch == r.nearShadow.patch {
		return nil
	}
	return r.castShadows(&r.nearShadow, patch, shadowCasters{nearEnd: 2 * patch.radius})
}

// The radii of the ground that has near shadows, in metres.
const smallestNearRadius, largestNearRadius = 54, 400

// groundInView returns a disc about what a camera looks at.
func groundInView(c camera.Camera) (centre mgl32.Vec3, radius float32) {
	radius = max(0.8*c.Distance, smallestNearRadius)
	// A low camera sees more beyond its target than before it.
	lead := radius * max(1-c.Pitch, 0) / 2
	return c.Target.Add(mesh.Bearing(c.Yaw).Mul(lead)), radius
}

// patchAround holds a disc. It grows in steps and snaps to a grid, so that small moves change nothing.
func patchAround(centre mgl32.Vec3, radius float32) shadowPatch {
	const margin, growth, stepsPerRadius = 1.2, 1.4, 4
	patch := shadowPatch{radius: margin * smallestNearRadius}
	for patch.radius < margin*radius-0.01 {
		patch.radius *= growth
	}
	for axis, coordinate := range centre {
		patch.centre[axis] = snappedTo(0, patch.radius/stepsPerRadius, coordinate)
	}
	return patch
}

// nearShadowDisc is as view.glsl takes it. It follows the camera smoothly, so no shadow changes when the patch takes a step.
func (v *viewpoint) nearShadowDisc() mgl32.Vec4 {
	const band = 0.3
	if v.studio {
		return mgl32.Vec4{0, 0, 0, 1}
	}
	centre, radius := groundInView(v.camera)
	return mgl32.Vec4{centre.X(), centre.Z(), 1 / radius, shareBefore(radius, largestNearRadius/(1+band/2), band)}
}

// sunView is how the sun sees a patch.
type sunView struct {
	look, toClip mgl32.Mat4
	size         image.Point
	texelSide    float32
}

// fromSun fits the view to the patch, which a low sun sees as a thin ellipse, and to what stands on it.
func (p shadowPatch) fromSun() sunView {
	// The rows come in steps, so that the map is seldom made again.
	const rowSteps = 8
	lowest, highest := p.set.heightsAround(p.centre, p.radius)
	// A small patch on a large tile has no use for all of its heights.
	below := mgl32.Clamp(p.centre.Y()-lowest, 0, p.radius)
	above := mgl32.Clamp(highest-p.centre.Y(), 0, max(p.radius, 2.4))
	halfHeight := p.radius * p.set.toSun.Y()
	bottom, top := -halfHeight-below, halfHeight+above
	// What lies in the map's corners is far from the patch, along the sun's rays.
	halfDepth := 2*p.radius + 4*max(below, above)
	steps := min(int(math.Ceil(float64(rowSteps*(top-bottom)/(2*p.radius)))), rowSteps)
	// Their count is odd, and so never a power of two. standins.go says why.
	size := image.Pt(p.side, p.side*steps/rowSteps|1)

	flipY := mgl32.Scale3D(1, -1, 1)
	look := mgl32.LookAtV(p.centre, p.centre.Sub(p.set.toSun), mesh.Up)
	texelWidth := 2 * p.radius / float32(size.X)
	texelSide := max(texelWidth, (top-bottom)/float32(size.Y))
	// The texels lie on a grid through the scene's origin, so the edge of a shadow stays where it is when the patch moves.
	origin := look.Col(3)
	left := snappedTo(origin.X(), texelWidth, -p.radius)
	bottom = snappedTo(origin.Y(), texelSide, bottom)
	projection := mgl32.Ortho(left, left+2*p.radius, bottom, bottom+texelSide*float32(size.Y), -halfDepth, halfDepth)
	return sunView{look: look, toClip: flipY.Mul4(projection).Mul4(look), size: size, texelSide: texelSide}
}

// snappedTo returns the nearest value that is a whole number of steps from a start.
func snappedTo(start, step, value float32) float32 {
	return start + step*float32(math.Round(float64((value-start)/step)))
}

// clipToTexture maps -1 and 1 to 0 and 1.
var clipToTexture = mgl32.Translate3D(0.5, 0.5, 0.5).Mul4(mgl32.Scale3D(0.5, 0.5, 0.5))

func (r *Renderer) castShadows(m *shadowMap, patch shadowPatch, casters shadowCasters) (err error) {
	sun := patch.fromSun()
	if m.target == nil || m.target.Size != sun.size {
		m.free()
		if m.target, err = gl.NewShadowTarget(sun.size); err != nil {
			return err
		}
	}
	// Crowns turn to face the sun.
	block := &viewBlock{ToClip: sun.toClip, ViewRight: sun.look.Row(0).Vec3(), ViewUp: sun.look.Row(1).Vec3(), KeepAllLeaves: 1}
	r.view.Set(block)
	// A map must not be bound for reading while it is drawn on.
	gl.Texture{}.Bind(wideShadowUnit)
	gl.Texture{}.Bind(nearShadowUnit)
	r.pipeline.Clear(m.target)

	tiles := allAsFar(sun.toClip)
	tiles.eye = patch.centre
	tiles.nearEnd = casters.nearEnd
	tiles.middlingEnd = math.MaxFloat32
	// A hill far toward the sun still casts its shadow here.
	r.drawCasters(patch.set, tiles, gl.State{ClampDepth: true})
	for _, f := range casters.figures {
		r.drawFigure(f, f.level, figureDepthPass, gl.State{})
	}

	// The ground is drawn a little lower, or the low sun would have it shade itself.
	block.Eye = mesh.Up.Mul(sun.texelSide)
	r.view.Set(block)
	r.use(depthPass, gl.State{ClampDepth: true, TwoSided: true})
	r.drawSurface(patch.set, Earth, tiles)
	r.drawSurface(patch.set, Deck, tiles)

	m.patch = patch
	m.texelSide = sun.texelSide
	m.toTexture = clipToTexture.Mul4(sun.toClip)
	return nil
}

// drawCasters draws the depth of all that stands.
func (r *Renderer) drawCasters(s *Set, tiles tileFilter, state gl.State) {
	r.use(depthPass, state)
	r.drawSurface(s, Solid, tiles)
	r.drawSurface(s, Wall, tiles)
	r.castModelShadows(s, tiles, state)
}
