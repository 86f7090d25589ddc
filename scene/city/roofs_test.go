package city

import (
	"testing"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// checkNoRoofLiesInAStreet looks for tiles or roofing felt within reach of the floor, across the whole width of every street.
func checkNoRoofLiesInAStreet(t *testing.T, d *district.District, c *City) {
	const reach, spacing = 2.0, 1.5
	var lines []segment
	var levels []district.Level
	for _, r := range d.Roads {
		if r.Class == district.Stream || r.Level < district.OnGround {
			continue
		}
		for s := range segmentsOf(mesh.GroundLine(r.Line)) {
			if !d.Area.Contains(mesh.PointOf(s.from)) || !d.Area.Contains(mesh.PointOf(s.to)) || s.length() == 0 {
				continue
			}
			for _, share := range []float32{-0.8, 0, 0.8} {
				aside := s.right().Mul(share * terrain.SectionOf(r).HalfWidth)
				lines = append(lines, segment{from: s.from.Add(aside), to: s.to.Add(aside)})
				levels = append(levels, r.Level)
			}
		}
	}
	roofs := drawnAround(roofsOf(c.World), lines)
	for i, line := range lines {
		for _, at := range subdivide(line.line(), spacing) {
			if len(roofs[cellOf(at, drawnCellSide)]) == 0 {
				continue
			}
			floor := mesh.AtHeight(at, c.Land.Stand(district.Location{Point: mesh.PointOf(at), Level: levels[i]}).Y())
			if hits := roofs.cast(segment{from: mesh.Raised(floor, reach), to: floor}); len(hits) > 0 {
				t.Errorf("a roof lies %.1f m over the street at %.0fm,%.0fm", hits[0].at.Y()-floor.Y(), at.X(), -at.Z())
				break
			}
		}
	}
}

// roofsOf returns a world of nothing else.
func roofsOf(world *render.World) *render.World {
	roofs := &mesh.Mesh{}
	for _, layer := range world.Layers {
		if layer.Surface != render.Solid || layer.Range&render.Near == 0 {
			continue
		}
		for _, tile := range layer.Tiles {
			for first := 0; first < len(tile.Mesh.Indices); first += 3 {
				corners := drawnTriangle{mesh: tile.Mesh, first: first}.corners()
				v := tile.Mesh.Vertices[tile.Mesh.Indices[first]]
				if of := render.MaterialOf(v.Detail); (of == material.Tiles || of == material.Asphalt) && v.Normal.Y() > 0 {
					roofs.Face(mesh.Paint{}, corners[:]...)
				}
			}
		}
	}
	return &render.World{Layers: []render.Layer{{Surface: render.Solid, Range: render.Near, Tiles: []render.Tile{{Mesh: roofs}}}}}
}
