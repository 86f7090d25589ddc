package city

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// addChimneys gives a large roof several. The lowest quality has only the first.
func (b *builder) addChimneys(d *design, roof roofTop) {
	const areaOfEach, most = 110, 4
	if !roof.hasSlopes || d.Part || d.stonework != noStonework {
		return
	}
	dice := diceAt(d.bounds.centre)
	stack := render.Matte(material.Brick, dice.tint(brickColors))
	if d.facade == render.TownFacade || dice.chance(0.3) {
		stack = render.Matte(material.Limewash, mouldingColor.Shade(dice.between(0.7, 0.95)))
	}
	ranges := nearby
	for range min(1+int(mesh.Area(d.outer())/areaOfEach), most) {
		foot := d.bounds.at(d.bounds.halfLength*dice.between(-0.65, 0.65), d.bounds.halfWidth*dice.between(-0.45, 0.45), 0)
		onRoof, covered := roof.heightAt(foot)
		if !covered || depthIn(d.rings, foot) < 1 {
			continue
		}
		foot[1] = onRoof - 0.7
		size := vec{dice.between(0.6, 1.3), dice.between(2, 2.7), 0.5}
		b.MeshAt(render.Solid, ranges, foot).Box(stack, foot, d.bounds.direction, size)
		if d.facade == render.VillaFacade {
			m := b.MeshAt(render.Solid, nearIfFine, foot)
			m.Box(concrete, mesh.Raised(foot, size.Y()), d.bounds.direction, vec{size.X() + 0.12, 0.1, 0.62})
			m.Lathe(d.roof.Pack(), mesh.Raised(foot, size.Y()), 5, mesh.Profile{{0.12, 0}, {0.09, 0.45}})
		}
		if ranges == nearby {
			d.chimneyTop = mesh.Raised(foot, size.Y())
		}
		ranges = nearbyIfFine
	}
}

// chimneysOf lists the top of each building's first, once the buildings have been raised.
func chimneysOf(designs []*design) []vec {
	var tops []vec
	for _, d := range designs {
		if d.chimneyTop != (vec{}) {
			tops = append(tops, d.chimneyTop)
		}
	}
	return tops
}
