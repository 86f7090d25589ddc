// Package works builds what the land needs besides its open earth: water, quays, retaining walls, bridges, tunnels and steps.
// A terrain goes in; triangles and lamps come out, into the tiles of a city.
package works

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

type vec = mgl32.Vec3

// City is what the works are added to.
type City interface {
	// MeshAt returns the mesh of the tile that holds a point, for a surface and the ranges that it is seen from.
	MeshAt(surface render.Surface, ranges render.Range, at vec) *mesh.Mesh
	// PaintsOf returns what a road and its pavements are laid with.
	PaintsOf(road district.Road) (carriageway, pavement render.GroundPaint)
	// AddLantern stands a lit street lantern on a point, unless it would reach into a building.
	AddLantern(foot vec)
	// AddLamp adds light alone.
	AddLamp(lamp render.Lamp)
}

// nearby is the ranges that small things are seen from.
const nearby = render.Near | render.Middling

// footing is how far a wall reaches under a floor.
const footing = 0.3

type builder struct {
	land    *terrain.Land
	city    City
	statues []vec
}

// Build adds all the works of a land. Where statues stand along a bridge, its piers are put under them.
func Build(land *terrain.Land, city City, statues []vec) {
	b := builder{land: land, city: city, statues: statues}
	b.addWater()
	b.addShores()
	b.addCliffs()
	for _, deck := range land.Decks() {
		if deck.Level.IsBridge() {
			b.addBridges(deck)
		} else {
			b.addTunnels(deck)
		}
	}
	b.addSteps()
}

func (b builder) solidAt(ranges render.Range, at vec) *mesh.Mesh {
	return b.city.MeshAt(render.Solid, ranges, at)
}
