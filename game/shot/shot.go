// Package shot takes pictures with no window. A district and a view go in, and a
// captioned image comes out.
package shot

import (
	"image"
	"math"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/city"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Angle is where a picture is taken from.
type Angle string

// The angles.
const (
	Overview Angle = "overview"
	Street   Angle = "street"
)

// Options describe a picture.
type Options struct {
	District *district.District
	View     *shadows.View
	Angle    Angle
	Size     image.Point
	Quality  render.Quality
}

// Take renders one picture.
func Take(o Options) (*image.RGBA, error) {
	renderer, err := render.New()
	if err != nil {
		return nil, err
	}
	defer renderer.Close()
	if err := renderer.SetWorld(city.Build(o.District)); err != nil {
		return nil, err
	}
	img := image.NewRGBA(image.Rectangle{Max: o.Size})
	moment := stage.Moment{
		District: o.District, View: o.View, Size: o.Size, Quality: o.Quality,
		Scale: max(min(float32(o.Size.X)/1280, float32(o.Size.Y)/720), 0.75),
	}
	// Figures and their names stand above the northern edge.
	part := img.Rect.Inset(min(o.Size.X, o.Size.Y) / 30)
	part.Min.Y += int(60 * moment.Scale)
	moment.Camera = stage.Overview(o.District, part, o.Size)
	if o.Angle == Street {
		moment.Camera = alongStreet(o.District, o.View)
	}
	picture := stage.Compose(moment)
	if o.Angle == Street {
		picture.Labels = nil
	}
	if _, err := renderer.Draw(&picture.Frame, img); err != nil {
		return nil, err
	}
	return img, caption(img, picture)
}

// alongStreet looks over a Shadow's shoulder, the way to the first seal.
func alongStreet(d *district.District, view *shadows.View) camera.Camera {
	at := *view.Figures[len(view.Figures)-1].Point
	here := district.NodeID(0)
	for i, node := range d.Nodes {
		if at.Distance(node) < at.Distance(d.Nodes[here]) {
			here = district.NodeID(i)
		}
	}
	ahead := mesh.Ground(d.PointOf(d.Advance(district.At(here), d.Places[0].Node, 20*district.Metre))).Sub(mesh.Ground(at))
	yaw := float32(math.Atan2(float64(ahead[0]), float64(-ahead[2])))
	return camera.Camera{Target: mesh.Ground(at).Add(mesh.Up.Mul(1.8)), Yaw: yaw + 0.08, Pitch: 0.06, Distance: 9}
}
