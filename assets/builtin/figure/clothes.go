package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// Clothes are what someone wears: always a coat, trousers or stockings, and shoes.
type Clothes struct {
	// Hem is the height of the coat's edge, and Flare how far it swings out, in metres on a figure of the standard height.
	Hem, Flare float32
	// Trench adds straps on the shoulders and the cuffs, and a yoke on the back.
	Trench bool

	Coat, Lapels, Belt Color
	Cape, Scarf, Shirt Color
	Tie, Legs, Shoes   Color
	Hat, Band          Color
	// Gloves are worn only by a built-in figure.
	Gloves Color

	HatStyle HatStyle `toml:"hat_style"`
	Trimmings
}

// Garments are clothes that have been made for a body, in the space of its measures. Their joints are a [humanoid.Bone] each.
type Garments struct {
	Parts []model.Primitive
	// Materials are those of the parts, in their order. Their one texture is Creases.
	Materials []model.Material
	Creases   model.Image
	// Crown maps the upper half of the unit ball to the room in the hat. It is nil if there is none.
	Crown *mgl32.Mat4
}

// ClothesFor makes the look's clothes for another body.
func (l Look) ClothesFor(body Measures) Garments {
	b := l.builderFor(body)
	b.addClothes()
	garments := b.garments()
	if hat, worn := hatShapes[l.HatStyle]; worn {
		garments.Crown = new(b.roomIn(hat))
	}
	return garments
}

func (l Look) builderFor(body Measures) *builder {
	b := &builder{Look: l, body: body, skull: l.skullProfile()}
	b.trunk = b.trunkProfile()
	return b
}

func (b *builder) addClothes() {
	b.addCoat()
	b.addNeckwear()
	b.addTrimmings()
	b.addHat()
	for _, side := range humanoid.Sides {
		b.addSleeve(side)
		b.addLeg(side)
		if b.Glasses {
			b.addGlasses(side)
		}
	}
}

func (b *builder) garments() Garments {
	garments := Garments{Creases: creasesImage()}
	for id, material := range materials() {
		part := b.parts[id]
		if len(part.Indices) > 0 {
			part.Material = len(garments.Parts)
			garments.Parts = append(garments.Parts, part)
			garments.Materials = append(garments.Materials, material)
		}
	}
	return garments
}
