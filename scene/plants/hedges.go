package plants

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// HedgeWidth is that of the solid core that [CoverHedge] puts leaves on.
const HedgeWidth = 0.62

// The size of the model of a hedge, which runs along X from its origin.
const (
	hedgeLength = 2.6
	hedgeHeight = 1.4
)

// CoverHedge puts leaves on the core of a hedge, whose foot runs between two points.
func CoverHedge(world *render.World, from, to vec, height float32, color mesh.Color) {
	span := to.Sub(from)
	pieces := max(int(span.Len()/hedgeLength+0.5), 1)
	span = span.Mul(1 / float32(pieces))
	for i := range pieces {
		place := stretchedAlong(from.Add(span.Mul(float32(i))), span.Mul(1.0/hedgeLength), height/hedgeHeight)
		world.Copies = append(world.Copies, render.Copy{Model: hedgeModel(), Place: place, Tint: color})
	}
}

// stretchedAlong is the transform that takes a metre along X to a step, which may slope. Upright things stay upright.
func stretchedAlong(origin, step vec, heightScale float32) mgl32.Mat4 {
	aside := step.Cross(mesh.Up).Normalize()
	return mgl32.Mat4FromCols(step.Vec4(0), mesh.Up.Mul(heightScale).Vec4(0), aside.Vec4(0), origin.Vec4(1))
}

var hedgeModel = sync.OnceValue(func() *render.Model {
	return &render.Model{Forms: []render.Form{fineHedge(), coarseHedge()}}
})

// onHedge returns a point of the core's surface and the way out of it, given how far along it is, and from -1 to 1 how far round from
// one foot to the other.
func onHedge(along, round float32) (at, outward vec) {
	const shoulder = 0.2
	side := float32(1)
	if round < 0 {
		side, round = -1, -round
	}
	if round < shoulder {
		across := side * round / shoulder
		return vec{along, hedgeHeight, across * HedgeWidth / 2}, vec{0, 1, 0.6 * across}.Normalize()
	}
	rise := (1 - round) / (1 - shoulder)
	return vec{along, 0.15 + rise*(hedgeHeight-0.15), side * HedgeWidth / 2}, vec{0, 0.15 + 0.5*rise*rise, side}.Normalize()
}

func hedgeOpenness(at vec) float32 { return 0.5 + 0.45*at.Y()/hedgeHeight }

func fineHedge() render.Form {
	const cards, endCards = 170, 24
	dice := newDice(cards)
	form := render.Form{Reach: 26, Fine: true}
	for i := range cards + endCards {
		// The golden ratio spreads them evenly.
		round := 2*float32(i*618%1000)/1000 - 1
		at, outward := onHedge(hedgeLength*float32(i)/cards, round)
		if i >= cards {
			end := float32(i % 2)
			at = vec{hedgeLength * end, at.Y(), 0.3 * (dice.Float32() - 0.5)}
			outward = vec{2*end - 1, 0.3, 0}.Normalize()
		}
		standsOut := dice.Float32() * dice.Float32()
		at = at.Add(outward.Mul(0.05 + 0.1*standsOut))
		paint := render.LeafPaint{Spray: flora.HedgeSpray, Ripeness: 0.2 + 0.6*dice.Float32(), Seed: dice.Float32()}
		paint.Flutter = 0.25
		paint.Radius = 0.23
		paint.Openness = hedgeOpenness(at) * (0.7 + 0.7*standsOut)
		addFacingCard(&form.Leaves, at, outward, paint)
	}
	return form
}

// coarseHedge only breaks the outline of the core.
func coarseHedge() render.Form {
	const cards = 8
	dice := newDice(cards)
	form := render.Form{Reach: 34}
	for i := range cards {
		at, outward := onHedge(hedgeLength*(float32(i)+0.5)/cards, float32(i%2*2-1)*(0.1+0.2*dice.Float32()))
		paint := render.LeafPaint{Spray: flora.HedgeSpray, Openness: 0.9, Ripeness: dice.Float32(), Seed: dice.Float32(), Radius: 0.42}
		addFacingCard(&form.Leaves, mesh.Raised(at, -0.08), outward, paint)
	}
	return form
}
