package render

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/camera"
)

// viewpoint is all that a backdrop depends on. Two that are equal give the same picture.
type viewpoint struct {
	set    *Set
	light  Light
	size   image.Point
	camera camera.Camera
	floor  Floor
	preset preset
	lights frameLights
	near   nearLamps
	water  waterInView
	studio bool
	alone  bool
	// alwaysLit gives plain shading its lights even if there are none, which spares a second program for each pass.
	alwaysLit bool
	// clock is 0 unless it moves something in view.
	clock float64
}

func (r *Renderer) viewpointOf(frame *Frame) viewpoint {
	view := viewpoint{
		set:    frame.Set,
		light:  frame.Light,
		lights: lightsOf(frame),
		size:   frame.Size,
		camera: frame.Camera,
		floor:  frame.Floor,
		preset: presetOf(frame),
		near:   frame.Set.lamps.lampsNear(frame.Camera.Target, frame.Camera.Distance),
		studio: frame.Studio,
		alone:  frame.Alone,
	}
	if !r.Software() && !frame.Studio {
		// Rough edges crawl under a moving camera, and a GPU smooths them cheaply.
		view.preset.samples = smoothSamples
	}
	if r.saveMemory {
		view.preset.nearShadowSide = min(view.preset.nearShadowSide, largestSavingShadow)
		view.alwaysLit = frame.Still
	}
	if r.saveMemory && !frame.Studio {
		// The edges are smoothed afterwards instead, as smoothing.go describes.
		view.preset.samples = 0
	}
	view.water = frame.Set.waterIn(view.tileFilter(), view.preset.smallestMirrored)
	if view.water.seen || view.seesWind() || view.preset.fine && (view.lights.flicker() || view.light.Rain > 0) {
		view.clock = frame.Clock
	}
	return view
}

func (v *viewpoint) shading() shading {
	if v.preset.fine {
		return fine
	}
	return v.plainShading()
}

func (v *viewpoint) plainShading() shading {
	if v.lights.count > 0 || v.alwaysLit {
		return plainLit
	}
	return plain
}

// hasFiguresInShadowMaps reports whether the backdrop changes as they move.
func (v *viewpoint) hasFiguresInShadowMaps() bool {
	return v.studio || v.preset.fine && v.lights.castShadows()
}

func (v *viewpoint) hasBloom() bool { return v.preset.fine && v.light.Lamps > 0 }

func (v *viewpoint) hasWaterMirror() bool { return v.water.mirrorShare > 0 }

// hazeDepth is how far the eye sees. The haze thins as the camera draws back.
func (v *viewpoint) hazeDepth() float32 {
	const inThickFog = 110
	// It is the densities that add up.
	depth := 1 / (1/max(v.light.Haze, 1) + v.light.Fog/inThickFog)
	return depth + v.camera.Distance*(0.8+v.light.Fog)
}

// hazeLimit is the distance from the eye at which air.glsl leaves nothing to be seen.
func (v *viewpoint) hazeLimit() float32 { return v.camera.Distance*0.85 + 1.2*v.hazeDepth() }

// eyeHeight is measured from the floor at the camera's target.
func (v *viewpoint) eyeHeight() float32 { return v.camera.Eye().Y() - v.floor.At.Y() }

// mirrorShare is 1 if the eye is outdoors and low enough for the wet ground to show the city, and falls to 0 as it rises.
func (v *viewpoint) mirrorShare() float32 {
	const band = 0.5
	var highestEye float32 = 56
	if !v.preset.fine {
		// From higher up, the ground reflects too little for windows alone to show.
		highestEye = 14
	}
	outdoors := v.light.Lamps > 0 && v.light.hasSun()
	aboveFloor := v.floor.plane().Dot(v.camera.Eye().Vec4(1)) > 0
	return oneIf[float32](outdoors && aboveFloor) * shareBefore(v.eyeHeight(), highestEye, band)
}

// hasMirror reports whether the wet ground shows all of the city, and not only its windows.
func (v *viewpoint) hasMirror() bool { return v.preset.fine && v.mirrorShare() > 0 }

func (v *viewpoint) hasMirroredWindows() bool { return !v.preset.fine && v.mirrorShare() > 0 }

// Where the ranges end on the lowest quality, in metres.
const (
	nearEnd     = 36
	middlingEnd = 150
)

// rangeScale multiplies those ends. A small picture shows less detail, so that is given up sooner.
func (v *viewpoint) rangeScale() float32 {
	return v.preset.rangeScale * mgl32.Clamp(float32(v.size.Y)/640, 0.6, 1)
}

// tileFilter passes the tiles that the camera sees.
func (v *viewpoint) tileFilter() tileFilter {
	scale := v.rangeScale()
	filter := tileFilter{
		sides:       sidesOf(v.camera.Matrix(v.size)),
		eye:         v.camera.Eye(),
		nearEnd:     nearEnd * scale,
		middlingEnd: middlingEnd * scale,
		farEnd:      v.hazeLimit(),
		ranges:      Always,
		// Each tile in a band takes a draw of its own. The finer qualities fade only what is tiny by then, and need less of one.
		bands: max(1/v.preset.rangeScale, 0.4),
	}
	if v.alone {
		filter.bands = 0
	}
	if !v.preset.fine {
		filter.ranges &^= FarIfFine
		filter.farther = v.fartherFromAbove()
		filter.middlingEnd *= 1 + filter.farther
	}
	return filter
}

// fartherFromAbove is the share by which the middling range grows as the eye rises. A camera that looks down has few tiles in view,
// and none of them close, so it can afford their detail and would otherwise see none.
func (v *viewpoint) fartherFromAbove() float32 {
	const most, lowest, highest = 1.5, 25, 145
	return most * mgl32.Clamp((v.eyeHeight()-lowest)/(highest-lowest), 0, 1)
}

// viewBlock is the block View of view.glsl, which describes the fields.
type viewBlock struct {
	ToClip       mgl32.Mat4
	ToWideShadow mgl32.Mat4
	ToNearShadow mgl32.Mat4
	SkyLight     mgl32.Mat4

	Eye            mgl32.Vec3
	TargetDistance float32
	ViewRight      mgl32.Vec3
	ViewHalfWidth  float32
	ViewUp         mgl32.Vec3
	ViewHalfHeight float32
	ViewForward    mgl32.Vec3
	KeepAllLeaves  float32

	ToSun           mgl32.Vec3
	WideShadowTexel float32
	Sunlight        mgl32.Vec3
	NearShadowTexel float32

	Zenith         mgl32.Vec3
	LampBrightness float32
	Horizon        mgl32.Vec3
	HazeDensity    float32
	Afterglow      mgl32.Vec3
	LitWindowShare float32
	RimLight       mgl32.Vec3
	HasMirror      float32
	TownGlow       mgl32.Vec3
	Night          float32
	Wetness        float32
	Rain           float32
	Fog            float32
	Overcast       float32

	LightMapScale  mgl32.Vec2
	LightMapOffset mgl32.Vec2
	PixelStep      mgl32.Vec2
	NearShadowStep mgl32.Vec2
	IsMisty        float32
	EyeHeight      float32
	LowestHeight   float32
	Clock          float32
	MirrorPlane    mgl32.Vec4
	NearShadowDisc mgl32.Vec4
	WaterLevel     float32
	HasWaterMirror float32
	BloomStrength  float32
	GlowingCount   float32

	LampGrid       mgl32.Vec4
	LightGrid      mgl32.Vec4
	LampCells      mgl32.Vec2
	LampShadowStep mgl32.Vec2
	Slabs          [slabCount][4]uint32
	Lights         [MostLights]lampEntry
	Materials      [material.Count]mgl32.Vec4

	ShadowedLamps [mostShadowedLamps]lampEntry
	LampShadows   [mostShadowedLamps]mgl32.Vec4
	Glowing       [mostGlowing]lampEntry
}

// sides returns the planes around its view, in the scene.
func (b *viewBlock) sides() [4]mgl32.Vec4 {
	return sidesOf(b.ToClip.Mul4(mgl32.Translate3D(b.Eye.Mul(-1).Elem())))
}

func (b *viewBlock) setCamera(c camera.Camera, size image.Point) {
	atOrigin := c
	atOrigin.Target = c.Forward().Mul(c.Distance)
	b.ToClip = atOrigin.Matrix(size)
	b.Eye = c.Eye()
	b.TargetDistance = c.Distance
	b.ViewRight = c.Right()
	b.ViewUp = c.Up()
	b.ViewForward = c.Forward()
	b.ViewHalfHeight = float32(math.Tan(camera.FieldOfView / 2))
	b.ViewHalfWidth = b.ViewHalfHeight * float32(size.X) / float32(size.Y)
	b.PixelStep = oneOver(size)
}

func (b *viewBlock) setLight(l *Light) {
	b.Sunlight = l.Sun
	b.SkyLight = l.Sky
	b.Zenith = l.Zenith
	b.Horizon = l.Horizon
	b.Afterglow = l.Afterglow
	b.RimLight = l.Rim
	b.LampBrightness = l.Lamps
	b.LitWindowShare = l.Windows
	b.TownGlow = l.TownGlow
	b.Night = l.Night
	b.Wetness = l.Wetness
	b.Rain = l.Rain
	b.Fog = l.Fog
	b.Overcast = max(l.Overcast, l.Fog)
}

func (b *viewBlock) setSet(s *Set) {
	b.ToSun = s.toSun
	b.ToWideShadow = s.wideShadow.toTexture
	b.WideShadowTexel = s.wideShadow.texel()
	b.LightMapScale = mgl32.Vec2{s.lightMap.scale, s.lightMap.scale}
	b.LightMapOffset = s.lightMap.offset
	b.IsMisty = oneIf[float32](s.misty)
	b.LowestHeight = s.lowest
	b.LampGrid = s.lamps.mapping()
	b.LampCells = mgl32.Vec2{float32(s.lamps.cells.X), float32(s.lamps.cells.Y)}
	b.Materials = s.materials.table
}

func (b *viewBlock) setNearShadow(m *shadowMap) {
	b.ToNearShadow = m.toTexture
	b.NearShadowTexel = m.texel()
	if m.target != nil {
		b.NearShadowStep = oneOver(m.target.Size)
	}
}

func oneOver(size image.Point) mgl32.Vec2 {
	return mgl32.Vec2{1 / float32(size.X), 1 / float32(size.Y)}
}

// bindView readies the shaders' inputs for a viewpoint, and returns the block that it has sent.
func (r *Renderer) bindView(v *viewpoint) *viewBlock {
	block := &r.nextView
	*block = viewBlock{HazeDensity: 1 / v.hazeDepth(), HasMirror: v.mirrorShare()}
	block.EyeHeight = v.eyeHeight()
	block.MirrorPlane = v.floor.plane()
	block.Clock = float32(math.Mod(v.clock, clockPeriod))
	block.WaterLevel = v.water.level
	block.HasWaterMirror = v.water.mirrorShare
	block.BloomStrength = bloomStrength * oneIf[float32](v.hasBloom())
	// Water moves the clock on every quality, and lights waver only on the fine ones.
	block.setLights(&v.lights, v.clock*oneIf[float64](v.preset.fine))
	block.setCamera(v.camera, v.size)
	block.setLight(&v.light)
	block.setSet(v.set)
	block.setNearShadow(&r.nearShadow)
	block.NearShadowDisc = v.nearShadowDisc()
	block.setLampShadows(&r.lampShadows)
	block.setGlowing(v)
	r.view.Set(block)

	v.set.wideShadow.target.Texture.Bind(wideShadowUnit)
	cmp.Or(r.nearShadow.target, r.standIns.nearShadow).Texture.Bind(nearShadowUnit)
	cmp.Or(r.lampShadows.target, r.standIns.lampShadows).Texture.Bind(lampShadowUnit)
	v.set.lightMap.target.Texture.Bind(lightMapUnit)
	v.set.heightMap.Texture.Bind(heightMapUnit)
	if v.preset.fine {
		v.set.lamps.upload()
	}
	v.set.lamps.texture.Bind(lampTableUnit)
	v.set.materials.bind(v.preset.anisotropy)
	v.set.foliage.filter(v.preset.anisotropy)
	return block
}
