// Package boats makes the models of moored boats. A length goes in; the copies that show such a boat come out.
package boats

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

type vec = mgl32.Vec3

// The lengths of boats, in metres.
const (
	Shortest = 5
	Longest  = 62
)

// kind is a design, which is drawn at its own length and scaled. Its stern is at the origin, on the waterline, and its bow to the north.
type kind struct {
	length, beam, freeboard float32
	// decks is how many cabins are stacked on the hull, and storey the height of each.
	decks  int
	storey float32
	// mast is 0 for a motor boat.
	mast float32
}

var (
	launch    = kind{length: 7, beam: 2.5, freeboard: 0.7, decks: 1, storey: 0.8}
	sloop     = kind{length: 12, beam: 3.7, freeboard: 1, decks: 1, storey: 0.65, mast: 15}
	cruiser   = kind{length: 17, beam: 4.8, freeboard: 1.5, decks: 2, storey: 1.5}
	yacht     = kind{length: 30, beam: 6.8, freeboard: 2.2, decks: 2, storey: 2.2}
	greatBoat = kind{length: 50, beam: 9.4, freeboard: 3.2, decks: 3, storey: 2.5}
)

// Boat is one that lies at rest.
type Boat struct {
	// Stern is on the water.
	Stern           vec
	Bearing, Length float32
	Hull            mesh.Color
	// Sails is heeded only at the lengths that sailing boats have.
	Sails bool
	// Lit has someone aboard.
	Lit bool
}

func (b Boat) kind() kind {
	switch {
	case b.Sails && b.Length > 7.5 && b.Length < 22:
		return sloop
	case b.Length < 11:
		return launch
	case b.Length < 22:
		return cruiser
	case b.Length < 38:
		return yacht
	}
	return greatBoat
}

func (b Boat) scale() float32 { return b.Length / b.kind().length }

// Beam is its width.
func (b Boat) Beam() float32 { return b.kind().beam * b.scale() }

// DeckHeight is how far its deck is above the water.
func (b Boat) DeckHeight() float32 { return b.kind().freeboard * b.scale() }

// AddTo stands the boat in a world.
func (b Boat) AddTo(world *render.World) {
	place := mesh.Placed(b.Stern, b.Bearing, b.scale())
	for _, part := range models()[variant{kind: b.kind(), lit: b.Lit}] {
		world.Copies = append(world.Copies, render.Copy{Model: part, Place: place, Tint: b.Hull})
	}
}

type variant struct {
	kind
	lit bool
}

// models has a boat's body, and then its thin parts. Those fade away sooner, before they could shimmer.
var models = sync.OnceValue(func() map[variant][]*render.Model {
	built := map[variant][]*render.Model{}
	for _, k := range []kind{launch, sloop, cruiser, yacht, greatBoat} {
		fittings := render.Form{Reach: 50 + 3*k.mast}
		k.addFittings(&fittings.Solid)
		thinParts := &render.Model{Forms: []render.Form{fittings}}
		for _, lit := range []bool{false, true} {
			v := variant{kind: k, lit: lit}
			near, far := render.Form{Reach: 40 + 2*k.length}, render.Form{Reach: 500 + 20*k.length}
			v.addBody(&near.Solid, true)
			v.addBody(&far.Solid, false)
			built[v] = []*render.Model{{Forms: []render.Form{near, far}}, thinParts}
		}
	}
	return built
})
