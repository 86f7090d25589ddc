package city

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// The ranges of details that the lowest quality does without.
const (
	nearIfFine   = render.Near | render.OnlyIfFine
	nearbyIfFine = nearby | render.OnlyIfFine
)

// frontage is a wall, with its bays and what lies before it.
type frontage struct {
	segment
	bays []bay
	// isExposed is false against a neighbour. Only an exposed outer wall in the furnished area is trimmed.
	isExposed, isTrimmed, isOnStreet bool
	// The mitres are how far the ends of a moulding move for each metre that it stands out.
	startMitre, endMitre vec
}

func (b *builder) frontagesOf(d *design, ring []vec, mayBeTrimmed bool) []frontage {
	var walls []frontage
	for wall := range sidesOf(ring) {
		if wall.length() < shortestWall {
			continue
		}
		f := frontage{segment: wall, bays: b.baysOf(d, wall), isExposed: b.isExposed(d, wall)}
		f.isTrimmed = mayBeTrimmed && (f.isExposed && !d.isAloft() || d.stonework == tower)
		f.isOnStreet = f.isTrimmed && (d.stonework != noStonework || b.site.facesStreet(wall))
		f.startMitre, f.endMitre = wall.right(), wall.right()
		walls = append(walls, f)
	}
	for i := range walls {
		mitre(&walls[i], &walls[(i+1)%len(walls)])
	}
	return walls
}

func mitre(wall, next *frontage) {
	const sharpestCosine = -0.5
	cosine := wall.right().Dot(next.right())
	if wall.isOnStreet && next.isOnStreet && cosine > sharpestCosine {
		wall.endMitre = wall.right().Add(next.right()).Mul(1 / (1 + cosine))
		next.startMitre = wall.endMitre
	}
}

// facesStreet reports whether a wall stands on a street, a path, a square or a quay.
func (s *site) facesStreet(wall segment) bool {
	before := wall.middle().Add(wall.right().Mul(2.5))
	return s.distanceToRoad(before) < 3.5 || s.distanceToRoute(before) < 4 || s.isOnSquare(before) || s.land.IsWater(before)
}

// standsOnStreet is for a town house.
func (s *site) standsOnStreet(d *design) bool {
	for wall := range sidesOf(d.outer()) {
		if wall.length() > narrowestBay && s.neighbourOf(d.Building, wall) == nil && s.facesStreet(wall) {
			return true
		}
	}
	return false
}

func squaresOf(d *district.District) grid[*district.Polygon] {
	squares := grid[*district.Polygon]{}
	for i, ground := range d.Grounds {
		if ground.Cover == district.Square {
			squares.add(&d.Grounds[i].Outline, 0, mesh.GroundLine(ground.Outline[0])...)
		}
	}
	return squares
}

func (s *site) isOnSquare(at vec) bool {
	return slices.ContainsFunc(s.squares.near(at), func(square *district.Polygon) bool { return square.Contains(mesh.PointOf(at)) })
}

// facesSquare reports whether a wall looks across one that is wider than a street.
func (s *site) facesSquare(wall segment) bool {
	before := func(distance float32) vec { return wall.middle().Add(wall.right().Mul(distance)) }
	return s.isOnSquare(before(12)) && s.isOnSquare(before(26)) && s.buildingAt(before(6), 0) == nil && s.buildingAt(before(19), 0) == nil
}

// useGroundFloor gives the bays of a wall garage doors, an arcade or shops.
func (b *builder) useGroundFloor(d *design, wall frontage, hasDoor bool) {
	isTownHouse := d.facade == render.TownFacade && d.stonework == noStonework && wall.isOnStreet && wall.length() > 2*narrowestBay
	mapped := b.mappedShopsIn(d, wall.segment)
	switch {
	case d.facade == render.GarageFacade && hasDoor:
		fillBays(wall.bays, render.GarageFloor)
	case !d.facade.HasWindows():
	case len(mapped) > 0:
		b.openMappedShops(d, wall, mapped, hasDoor)
	case isTownHouse && !d.isSouthern && diceAt(wall.from).chance(0.65) && b.site.facesSquare(wall.segment):
		fillBays(wall.bays, render.ArcadeFloor)
		d.shopWalls = append(d.shopWalls, wall.segment)
		b.shineFrom(upright{foot: b.Land.OnEarth(wall.middle()), direction: wall.direction()}, shopLight)
	case isTownHouse:
		b.inventShops(d, wall, hasDoor)
	}
}

func fillBays(bays []bay, with render.GroundFloor) {
	for i := range bays {
		if bays[i].isAtStreet {
			bays[i].groundFloor = with
		}
	}
}
