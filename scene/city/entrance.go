package city

import (
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	stepRise, stepTread = 0.17, 0.3
	stepsWidth          = 1.5
)

// addEntrance adds what goes with a door in a bay: steps, a porch and a garden. It reports whether a door there could be reached.
func (b *builder) addEntrance(d *design, at bay) bool {
	const doorHeight = 2.3
	furnished := b.isFurnished(d.bounds.centre)
	if d.stonework == nave && furnished {
		b.addChurchDoor(at)
	}
	door := mesh.AtHeight(at.middle(), d.heightOf(at.lowestStorey))
	isBuried := b.Land.Surface(door) > door.Y()+stepRise
	if !at.isAtStreet || isBuried || door.Y()+doorHeight > d.top {
		return false
	}
	outward := at.right()
	treads, fit := b.site.stepsUpTo(door, outward)
	if !fit || !furnished {
		return fit
	}
	for _, tread := range treads {
		foot := mesh.Raised(b.Land.OnEarth(tread), -footing)
		b.MeshAt(render.Solid, nearby, door).Box(concrete, foot, outward, vec{stepTread, tread.Y() - foot.Y(), stepsWidth})
	}
	if d.facade.HasWindows() {
		b.addPorch(d, door, at.direction())
		b.numberHouse(d, door, at)
	}
	if d.facade == render.VillaFacade {
		b.homes = append(b.homes, home{rectangle: d.bounds, doorstep: at.middle().Add(outward)})
	}
	return true
}

// stepsUpTo returns the middle of each tread from a door down to the earth, and whether there is room for them. A door within a step
// of the earth needs none.
func (s *site) stepsUpTo(door, outward vec) (treads []vec, fit bool) {
	const mostTreads, treadsInLanding = 12, 2
	if door.Y()-s.land.Height(door) <= stepRise {
		return nil, true
	}
	for i := range mostTreads {
		at := onPlan(door).Add(outward.Mul((float32(i) + 0.5) * stepTread))
		height := door.Y() - stepRise*float32(max(i+1-treadsInLanding, 0))
		if height < s.land.Height(at)+stepRise/4 {
			return treads, true
		}
		isClear := s.distanceToRoute(at) > stepsWidth/2+wallClearance && s.distanceToCarriageway(at) > stepTread
		if !isClear || !s.land.IsOpen(at, 0) {
			break
		}
		treads = append(treads, mesh.AtHeight(at, height))
	}
	return nil, false
}
