package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

var (
	scrubColor = mesh.RGB(0x2c3824)
	cragColor  = mesh.RGB(0xc0b098)
)

// raiseHills adds the land beyond the scenery, wherever it stands over the earth, which runs on level from there. It is only a backdrop.
func (b *builder) raiseHills() {
	const leastRise, cellsPerTile, farEnough = 10, 10, 1500
	if b.district.Heights == nil || b.district.Heights.Beyond == nil {
		return
	}
	heights := b.district.Heights.Beyond
	vertices := welder{}
	tiles := map[cell]*mesh.Mesh{}
	layer := render.Layer{Surface: render.Solid, Range: render.Far | render.FarIfFine | render.OverHaze}
	tops, rises := b.hillTops(heights)
	for row := range heights.Rows() - 1 {
		for column := range heights.Columns - 1 {
			first := row*heights.Columns + column
			square := [4]int{first, first + 1, first + 1 + heights.Columns, first + heights.Columns}
			if max(rises[square[0]], rises[square[1]], rises[square[2]], rises[square[3]]) < leastRise {
				continue
			}
			key := cell{x: column / cellsPerTile, z: row / cellsPerTile}
			if tiles[key] == nil {
				tiles[key] = &mesh.Mesh{}
				// A tile's range goes by its centre, which is put so deep that the hills are far from everywhere.
				centre := mesh.Raised(tops[first].Position, -farEnough)
				layer.Tiles = append(layer.Tiles, render.Tile{Centre: centre, Mesh: tiles[key]})
			}
			var corners [4]uint32
			for i, index := range square {
				corners[i] = vertices.add(tiles[key], hillPaint(tops[index], rises[index]), tops[index])
			}
			tiles[key].Join(corners[:]...)
		}
	}
	if len(layer.Tiles) > 0 {
		b.World.Layers = append(b.World.Layers, layer)
	}
}

// hillTops returns each point of a grid, and how far it is over the earth. Those in and around the scenery are sunk into it.
func (b *builder) hillTops(heights *district.Heights) (tops []terrain.Corner, rises []float32) {
	const sunk = 30
	scenery := b.landUse.bounds.Grow(heights.Step)
	for i, altitude := range heights.Altitudes {
		point := heights.PointOf(i)
		at := mesh.AtHeight(mesh.Ground(point), b.Land.HeightOf(altitude))
		earth := b.Land.Surface(at)
		if scenery.Contains(point) {
			at[1] = earth - sunk
		}
		tops = append(tops, terrain.Corner{Position: at, Normal: normalOf(heights, i)})
		rises = append(rises, at.Y()-earth)
	}
	return tops, rises
}

// normalOf is that of the land at an index of its grid.
func normalOf(heights *district.Heights, index int) vec {
	column, row := index%heights.Columns, index/heights.Columns
	metresAt := func(column, row int) float32 {
		column = min(max(column, 0), heights.Columns-1)
		row = min(max(row, 0), heights.Rows()-1)
		return mesh.Metres(heights.Altitudes[row*heights.Columns+column])
	}
	toEast := metresAt(column+1, row) - metresAt(column-1, row)
	toNorth := metresAt(column, row+1) - metresAt(column, row-1)
	return vec{-toEast, 2 * mesh.Metres(heights.Step), toNorth}.Normalize()
}

// hillPaint is rock where the land is steep. A hill comes out of the haze as it rises over the earth.
func hillPaint(top terrain.Corner, rise float32) mesh.Paint {
	const greenCosine, bareCosine, clearRise = 0.92, 0.76, 160
	rock := mgl32.Clamp((greenCosine-top.Normal.Y())/(greenCosine-bareCosine)+diceAt(top.Position).between(-0.3, 0.3), 0, 1)
	var color mesh.Color
	for i := range color {
		color[i] = uint8(float32(scrubColor[i])*(1-rock) + float32(cragColor[i])*rock)
	}
	return render.SolidPaint{Color: color.Fade(rise / clearRise), Glow: 1}.Pack()
}
