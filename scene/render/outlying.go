package render

import "github.com/go-gl/mathgl/mgl32"

// Near shadows, the shadows of lamps and a frame's own lights reach only a little of a set. The rest is outlying, and looks the same with
// programs that leave them out. Only a software renderer has those, since a GPU branches past what it does not need.

// omission is what a program of fine shading leaves out.
type omission int

const (
	noOmission omission = iota
	// noLights is for a frame that has none of its own.
	noLights
	// noCloseLight is the macro OUTLYING.
	noCloseLight
)

// without is the same key where the omission would change nothing.
func (k programKey) without(omitted omission) programKey {
	if k.shading == fine && (omitted == noCloseLight || passes[k.pass].heeds == finenessAndLights) {
		k.omitted = omitted
	}
	return k
}

// circle lies on the plane of X and Z.
type circle struct {
	centre mgl32.Vec3
	radius float32
}

// appendCloseLight adds circles around all that is not outlying.
func (v *viewpoint) appendCloseLight(circles []circle) []circle {
	if disc := v.nearShadowDisc(); disc.W() > 0 {
		circles = append(circles, circle{centre: mgl32.Vec3{disc.X(), 0, disc.Y()}, radius: 1 / disc.Z()})
	}
	for _, lamp := range v.near.lamps[:min(v.near.count, v.preset.shadowedLamps)] {
		circles = append(circles, circle{centre: lamp.At, radius: lamp.Reach})
	}
	for _, lamp := range v.lights.lamps[:v.lights.count] {
		circles = append(circles, circle{centre: lamp.At, radius: lamp.Reach})
	}
	return circles
}

// findCloseLight begins a frame. From high above, all of it is outlying.
func (r *Renderer) findCloseLight(v *viewpoint) {
	r.closeLight = v.appendCloseLight(r.closeLight[:0])
	switch {
	case !r.Software() || v.lights.count > 0:
		r.omitted = noOmission
	case len(r.closeLight) > 0:
		r.omitted = noLights
	default:
		r.omitted = noCloseLight
	}
}

// suitsLight reports whether a box has the kind of light that the filter passes.
func (f *tileFilter) suitsLight(b *box) bool {
	for _, c := range f.closeLight {
		if gap := b.gapTo(c.centre); gap.X()*gap.X()+gap.Z()*gap.Z() < c.radius*c.radius {
			return !f.isOutlying
		}
	}
	return f.isOutlying || len(f.closeLight) == 0
}

// drawByLight is [Renderer.drawSurface] for one with many small triangles, most of which are outlying.
func (r *Renderer) drawByLight(s *Set, surface Surface, filter tileFilter) {
	if !r.Software() || r.shading != fine || r.omitted == noCloseLight {
		r.drawSurface(s, surface, filter)
		return
	}
	filter.closeLight = r.closeLight
	r.drawSurface(s, surface, filter)
	ofFrame := r.omitted
	r.omitted = noCloseLight
	r.use(r.pass, r.state)
	filter.isOutlying = true
	r.drawSurface(s, surface, filter)
	r.omitted = ofFrame
	r.use(r.pass, r.state)
}
