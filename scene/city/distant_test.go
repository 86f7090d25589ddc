package city

import (
	"math"
	"slices"
	"testing"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// distantWallsFacing returns the heights of the corners of those that stand at an X, and face east or west.
func distantWallsFacing(c *City, x, eastward float32) (heights []float32) {
	for _, layer := range c.World.Layers {
		if layer.Surface != render.Wall || layer.Range&render.Far == 0 {
			continue
		}
		for _, tile := range layer.Tiles {
			for _, v := range tile.Mesh.Vertices {
				if math.Abs(float64(v.Position.X()-x)) < 0.1 && v.Normal.X()*eastward > 0.9 {
					heights = append(heights, v.Position.Y()-c.Land.Height(v.Position))
				}
			}
		}
	}
	return heights
}

func TestFromAfarOnlyWhatShowsOfASharedWallIsDrawn(t *testing.T) {
	low, tall := block(-20, -24, 0, -12), block(0, -24, 20, -12)
	low.Levels, tall.Levels = 4, 9
	c := hillside(t, 0, 0, withBuildings(low, tall))
	outer := distantWallsFacing(c, -20, -1)
	if len(outer) == 0 || slices.Min(outer) > 0.5 {
		t.Fatalf("the low house's open wall has corners at %v m", outer)
	}
	if hidden := distantWallsFacing(c, 0, 1); len(hidden) > 0 {
		t.Errorf("its hidden wall has corners at %v m", hidden)
	}
	eaves := slices.Max(outer)
	above := distantWallsFacing(c, 0, -1)
	if len(above) == 0 || slices.Min(above) > eaves || slices.Min(above) < eaves/2 {
		t.Errorf("over eaves at %v m, the tall house's wall has corners at %v m", eaves, above)
	}
}

func TestAHipRoofIsWholeWithFewTriangles(t *testing.T) {
	// Its sides shrink to nothing one after another.
	ring := []vec{{0, 0, 0}, {20, 0, 0}, {22, 0, -2}, {22, 0, -7}, {21, 0, -8}, {3, 0, -8}, {0, 0, -5}}
	var m mesh.Mesh
	bare := addSlopes(&m, ring, mesh.Paint{}, 1)
	covered := mesh.Area(bare)
	for corners := range slices.Chunk(m.Indices, 3) {
		covered += mesh.Area([]vec{m.Vertices[corners[0]].Position, m.Vertices[corners[1]].Position, m.Vertices[corners[2]].Position})
	}
	if whole := mesh.Area(ring); math.Abs(float64(covered-whole)) > 0.2 {
		t.Errorf("it covers %v m² of %v", covered, whole)
	}
	if triangles := len(m.Indices) / 3; triangles > 3*len(ring) {
		t.Errorf("it has %d triangles for %d sides", triangles, len(ring))
	}
}

func TestBalconiesAreInTheTileOfTheirWalls(t *testing.T) {
	const aboveTheLamps = 15
	// Its western end reaches into another tile.
	tower := block(-5, -34, 35, -14)
	tower.Levels = 12
	c := hillside(t, 0, 0, withBuildings(tower))
	tiles := map[vec]bool{}
	balconyCorners := 0
	for _, layer := range c.World.Layers {
		for _, tile := range layer.Tiles {
			for _, v := range tile.Mesh.Vertices {
				isBeside := v.Position.X() > -7 && v.Position.X() < 37 && v.Position.Z() > -36 && v.Position.Z() < -12
				if layer.Range != nearby || !isBeside || v.Position.Y()-c.Land.Height(v.Position) < aboveTheLamps {
					continue
				}
				tiles[tile.Centre] = true
				if v.Position.Z() > -13.2 {
					balconyCorners++
				}
			}
		}
	}
	if len(tiles) != 1 || balconyCorners == 0 {
		t.Errorf("its upper storeys are in the tiles %v, and their balconies have %d corners", tiles, balconyCorners)
	}
}
