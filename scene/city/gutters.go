package city

import (
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// addGutter hangs one under a wall's eaves, if it has any, with a pipe down its corner.
func (b *builder) addGutter(d *design, wall frontage, roof roofTop) {
	const radius, shortestDrained = 0.07, 5
	edge := eavesOverhang + float32(radius)/2
	eaves, covered := roof.heightAt(wall.middle().Add(wall.right().Mul(eavesOverhang - 0.03)))
	if !roof.hasSlopes || !covered || eaves > d.top+fasciaHeight || wall.length() < narrowestBay {
		return
	}
	under := upright{foot: mesh.AtHeight(wall.from, eaves-0.1), direction: wall.direction()}.forward(edge)
	m := b.MeshAt(render.Solid, nearIfFine, wall.from)
	m.Rod(zinc.Pack(), under.at(-0.35, 0), under.at(wall.length()+0.35, 0), 4, radius, radius)
	if wall.length() > shortestDrained {
		corner := upright{foot: wall.from, direction: wall.direction()}.moved(0.2, 0)
		drop := d.top - eaves + 0.6
		hasPipe := b.addDownpipe(d, corner, drop)
		if hasPipe {
			m.Rod(zinc.Pack(), mesh.AtHeight(corner.forward(pipeStandoff).foot, d.top-drop), under.at(0.2, 0), 4, pipeRadius, pipeRadius)
		}
	}
}

const pipeRadius, pipeStandoff = 0.055, 0.08

// addDownpipe runs one from so far under the top of a wall to the earth, and reports whether there was room for it.
func (b *builder) addDownpipe(d *design, on upright, drop float32) bool {
	foot := mesh.Raised(b.Land.OnEarth(on.forward(pipeStandoff).foot), -footing)
	height := d.top - drop - foot.Y()
	if height < 1 || len(d.passages) > 0 || b.site.isInTheWay(foot, 2*pipeRadius, height) {
		return false
	}
	b.MeshAt(render.Solid, nearIfFine, foot).Lathe(zinc.Pack(), foot, 4, mesh.Profile{{pipeRadius, 0}, {pipeRadius, height}})
	return true
}
