package render

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/assets/model"
	"stiny/assets/prop"
	"stiny/scene/mesh"
)

// Model is something that a world has many of, such as a tree or a car. It is uploaded once, however many copies there are. It must
// not be changed once it is shared.
type Model struct {
	// Forms go from the most detailed to the least. A copy has the first that reaches it. It fades from each into the next, and
	// at the end of the last it fades away.
	Forms []Form
	// Prop names the scan that takes the model's place, if that is installed.
	Prop prop.Name
}

// Form is a model at one level of detail. Any of its meshes may be empty.
type Form struct {
	// Reach is in metres from the eye on the lowest quality, and grows with the others.
	Reach float32
	// Fine leaves the form out on the lowest quality, and in mirrors.
	Fine bool
	// Shadowless is for what lies or grows close to the ground.
	Shadowless bool
	// Solid takes a [SolidPaint]. Where that has the colour [Tinted], each copy gives its own.
	Solid mesh.Mesh
	// Wood takes a [WoodPaint], with a UV in metres. It bends in the wind.
	Wood mesh.Mesh
	// Leaves takes a [LeafPaint], with a UV from -1 to 1. They have the copy's colour.
	Leaves mesh.Mesh
}

// Tinted stands for the colour of a copy.
var Tinted = mesh.Color{}

// TreeReach is that of a tree's model. Its card of the [Crown] surface takes over there.
const TreeReach = 40

// Copy is a model in a place.
type Copy struct {
	Model *Model
	// Place may stretch and shear a little, but not mirror.
	Place mgl32.Mat4
	Tint  mesh.Color
}

// Solid returns the solid mesh of a form as the copy shows it: in its place and its colour.
func (c Copy) Solid(form *Form) *mesh.Mesh {
	placed := &mesh.Mesh{}
	placed.Append(&form.Solid, c.Place)
	for i := range placed.Vertices {
		if placed.Vertices[i].Color == Tinted {
			placed.Vertices[i].Color = c.Tint
		}
	}
	return placed
}

// Scans gives what is installed of the real content, and nil for what is not.
type Scans interface {
	Twig(flora.Twig) *image.RGBA
	Prop(prop.Name) *model.Model
}

// Foliage paints the pictures of the world's leaves and crowns.
func (w *World) Foliage() flora.Pictures {
	if w.Scans == nil {
		return flora.Paint(func(flora.Twig) *image.RGBA { return nil })
	}
	return flora.Paint(w.Scans.Twig)
}

// models lists each that the world has a copy of, once.
func (w *World) models() []*Model {
	var models []*Model
	for _, c := range w.Copies {
		if !slices.Contains(models, c.Model) {
			models = append(models, c.Model)
		}
	}
	return models
}

// WoodPaint is for the branches of a [Form].
type WoodPaint struct {
	SolidPaint
	// Radius is the branch's, up to half a metre. It thins by that as its tree fades.
	Radius float32
}

// Pack returns the paint as a mesh takes it.
func (p WoodPaint) Pack() mesh.Paint {
	paint := p.SolidPaint.Pack()
	paint.Color = paint.Color.Fade(2 * p.Radius)
	return paint
}

// LeafPaint is for the cards of a [Form]. Its shares run from 0 to 1.
type LeafPaint struct {
	Spray flora.Spray
	// Openness is how much light the leaves get, and Ripeness how far they have turned from green to red.
	Openness, Ripeness float32
	// Flutter is how much the wind shakes them.
	Flutter float32
	// Seed tells cards apart. It chooses when one fades, and how it is turned if it faces the view.
	Seed float32
	// Radius, of up to 2 m, makes a card that faces the view, from vertices at its centre.
	Radius float32
	// OnTree makes them bend with the wood, and give way to a camera that they would blind.
	OnTree bool
}

// Pack returns the paint as a mesh takes it.
func (p LeafPaint) Pack() mesh.Paint {
	toByte := func(share float32) uint8 { return uint8(255 * mgl32.Clamp(share, 0, 1)) }
	return mesh.Paint{
		Color:  mesh.Color{toByte(p.Openness), toByte(p.Ripeness), toByte(p.Radius / 2), toByte(p.Seed)},
		Detail: mesh.Detail{leafSprayByte: uint8(p.Spray), leafFlutterByte: toByte(p.Flutter), leafOnTreeByte: oneIf[uint8](p.OnTree)},
	}
}

// LeafPaintOf undoes [LeafPaint.Pack].
func LeafPaintOf(v mesh.Vertex) LeafPaint {
	share := func(b uint8) float32 { return float32(b) / 255 }
	return LeafPaint{
		Spray:    flora.Spray(v.Detail[leafSprayByte]),
		Openness: share(v.Color[0]),
		Ripeness: share(v.Color[1]),
		Radius:   2 * share(v.Color[2]),
		Seed:     share(v.Color[3]),
		Flutter:  share(v.Detail[leafFlutterByte]),
		OnTree:   v.Detail[leafOnTreeByte] > 0,
	}
}
