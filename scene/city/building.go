package city

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// designBuildings comes before any is raised, since a wall has no windows where a neighbour covers it.
func (b *builder) designBuildings() []*design {
	designs := make([]*design, len(b.district.Buildings))
	for i := range designs {
		designs[i] = new(b.site.designOf(&b.district.Buildings[i], b.district.Origin.Lat))
	}
	partSharedWalls(designs)
	for _, d := range designs {
		d.front = b.frontOf(d)
	}
	crownParts(designs)
	composeMonuments(designs)
	b.houseShops(designs)
	b.site.settle(designs)
	for _, d := range designs {
		b.site.makeWay(d)
		b.Skyline.add(d)
	}
	return slices.DeleteFunc(designs, func(d *design) bool { return d.InParts })
}

// raisingJobs shares the buildings out among crews.
func (b *builder) raisingJobs(designs []*design) []func(crew *builder) {
	const buildingsPerCrew = 500
	forms, placed := b.distantFormsOf(designs)
	var jobs []func(*builder)
	for share := range slices.Chunk(designs, buildingsPerCrew) {
		jobs = append(jobs, func(crew *builder) {
			for _, d := range share {
				crew.raiseInFull(d)
				crew.raiseForDistance(forms[d], placed)
			}
		})
	}
	return jobs
}

// shell is the part of a building that passages are cut through.
type shell struct {
	facades, masonry mesh.Mesh
}

func (b *builder) raiseInFull(d *design) {
	var whole shell
	roof := b.addRoof(d, nearby)
	furnished := b.isFurnished(d.bounds.centre)
	for i, ring := range d.rings {
		isOuter := i == 0
		for _, wall := range b.frontagesOf(d, ring, isOuter && furnished) {
			b.raiseWall(d, wall, &whole)
			if wall.isTrimmed {
				b.decorateWall(d, wall, roof)
			}
		}
	}
	if d.isAloft() {
		addUnderside(&whole.masonry, d.wall.Pack(), d.rings, d.base)
	}
	hollows := hollowsOf(d.passages)
	b.MeshAt(render.Wall, nearby, d.bounds.centre).Merge(whole.facades.Outside(hollows))
	b.MeshAt(render.Solid, nearby, d.bounds.centre).Merge(whole.masonry.Outside(hollows))
	b.linePassages(d)
}

func (b *builder) raiseWall(d *design, wall frontage, whole *shell) {
	const shortestSheltering = 0.3
	hasDoor := false
	if wall.segment == d.front {
		hasDoor = b.addEntrance(d, wall.bays[d.doorBayOf(d.front)])
	}
	if wall.isTrimmed {
		b.useGroundFloor(d, wall, hasDoor)
	}
	face := b.facadeOf(d, wall.segment, hasDoor)
	whole.addWall(d, face, wall.bays)
	if wall.isTrimmed && hasDoor && face.paint.Facade == render.VillaFacade {
		b.spillLightAlong(d, face, wall.bays)
	}
	b.framePassages(d, wall.segment)
	if wall.length() < shortestSheltering {
		return
	}
	if wall.isExposed && !d.isAloft() && b.isLit(wall.from) {
		b.shadeFootOfWall(d, wall.segment)
	}
	b.addPillars(d, wall.bays)
}

// frontOf returns the wall that best faces a street, or with none near, the longest. It is zero if no wall has room for a door.
func (b *builder) frontOf(d *design) segment {
	const narrowestFront = 2.6
	street, found := b.site.nearestStreet(d.bounds.centre)
	var front segment
	leastCost := float32(math.MaxFloat32)
	for wall := range sidesOf(d.outer()) {
		cost := -wall.length()
		if found {
			cost = street.distance(wall.middle().Add(wall.right().Mul(2)))
		}
		if wall.length() > narrowestFront && cost < leastCost && b.isExposed(d, wall) {
			front = wall
			leastCost = cost
		}
	}
	return front
}

func (b *builder) isExposed(d *design, wall segment) bool {
	return b.site.neighbourOf(d.Building, wall) == nil
}

// shadeFootOfWall darkens a band of ground along a wall, and a disc at its corner.
func (b *builder) shadeFootOfWall(d *design, wall segment) {
	m := &b.World.LightMap
	paint := shelter(0.62)
	reach := min(1.5+(d.top-d.floor)/4, 7)
	outward := wall.right().Mul(reach)
	full, faded := mgl32.Vec2{}, mgl32.Vec2{1, 0}
	m.Join(
		m.Add(wall.from, mesh.Up, full, paint),
		m.Add(wall.to, mesh.Up, full, paint),
		m.Add(wall.to.Add(outward), mesh.Up, faded, paint),
		m.Add(wall.from.Add(outward), mesh.Up, faded, paint),
	)
	m.Disc(paint, wall.from, reach, 8)
}
