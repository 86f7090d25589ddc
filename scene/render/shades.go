package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// A shade is a figure laid flat on its floor: its shadow from the sun or a street lamp, or its dark reflection in a wet road. Unlike a
// shadow map, it leaves the backdrop as it is.

// mostShades is two shadows and a reflection.
const mostShades = 3

// shadeEntry is the struct Shade of part.glsl, which describes the fields.
type shadeEntry struct {
	Source                      mgl32.Vec4
	Lamp, Sun, Reflected, Share float32
}

// shades is those of one figure, the darkest first.
type shades struct {
	entries [mostShades]shadeEntry
	count   int
}

func (v *viewpoint) shadesOf(f *Figure) (s shades) {
	sources, strengths := v.brightestAt(f)
	wanted := 1 + oneIf[int](v.preset.fine)
	for i := 0; i < wanted && strengths[i] > 0; i++ {
		// It fades away before the next brightest takes its place.
		sources[i].Share *= min(3*(1-strengths[wanted]/strengths[i]), 1)
		s.entries[s.count] = sources[i]
		s.count++
	}
	if v.hasMirror() {
		plane := f.Floor.plane()
		eye := v.camera.Eye()
		mirroredEye := eye.Sub(mgl32.Vec3{0, 2 * plane.Dot(eye.Vec4(1)), 0})
		s.entries[s.count] = shadeEntry{Source: mirroredEye.Vec4(1).Mul(-1), Reflected: 1, Share: 1}
		s.count++
	}
	for i := range s.count {
		s.entries[i].Share *= 1 - f.Faded
	}
	return s
}

// fade takes them away by degrees, as a figure's height on the screen falls to the least at which it has any.
func (s *shades) fade(timesLeastHeight float32) {
	if timesLeastHeight <= 1 {
		s.count = 0
	}
	for i := range s.entries {
		s.entries[i].Share *= min(4*(timesLeastHeight-1), 1)
	}
}

// brightestAt ranks the sun and the near lamps by their light at a figure's feet.
func (v *viewpoint) brightestAt(f *Figure) (sources [mostShades]shadeEntry, strengths [mostShades]float32) {
	offer := func(source shadeEntry, strength float32) {
		for i := range sources {
			if strength > strengths[i] {
				sources[i], source = source, sources[i]
				strengths[i], strength = strength, strengths[i]
			}
		}
	}
	if !f.Shadowless {
		offer(shadeEntry{Source: v.set.toSun.Vec4(0), Sun: 1, Share: 1}, v.light.Sun.Y()*v.set.toSun.Y())
	}
	// A lamp that is hardly above the head would throw a shadow with no end.
	const leastHeight = 2.6
	for i, lamp := range v.near.lamps[:min(v.near.count, mostNearLamps)] {
		if lamp.At.Y()-f.Floor.At.Y() > leastHeight {
			strength := lamp.StrengthAt(f.Floor.At) * setLampGain * v.light.Lamps * v.near.share(i, mostNearLamps)
			offer(shadeEntry{Source: lamp.At.Vec4(1), Lamp: strength, Share: 1}, strength)
		}
	}
	return sources, strengths
}

// drawShades darkens the floor only once where limbs or shades overlap.
func (r *Renderer) drawShades() {
	for _, f := range r.figures {
		if f.shades > 0 {
			r.drawFigure(f, coarsestLevel, figureShadowPass, gl.State{Once: true, KeepDepth: true, Blend: gl.Over})
		}
	}
}
