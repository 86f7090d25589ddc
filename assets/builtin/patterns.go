package builtin

import (
	"math"

	"stiny/assets/material"
)

// texel is a spot of a material.
type texel struct {
	// shade is 0 for the surface's own colour, and warmth shifts that toward red.
	shade, warmth float64
	// height is in texels.
	height    float64
	roughness float64
}

// pattern gives the texel at each u and v from 0 to 1, and repeats.
type pattern func(u, v float64) texel

var patterns = [material.Count]pattern{
	material.Smooth:     smooth,
	material.Asphalt:    grit{grain: 0.2, stain: 0.1, roughness: 0.75}.at,
	material.Concrete:   grit{grain: 0.09, stain: 0.09, roughness: 0.85}.at,
	material.Plaster:    grit{grain: 0.025, stain: 0.04, roughness: 0.9}.at,
	material.Stucco:     grit{grain: 0.05, stain: 0.05, roughness: 0.9}.at,
	material.Limewash:   grit{grain: 0.02, stain: 0.08, roughness: 0.9}.at,
	material.Pavers:     masonry{columns: 10, rows: 20, joint: 0.09, variety: 0.16, mortarShade: -0.3}.at,
	material.Setts:      masonry{columns: 20, rows: 26, joint: 0.16, variety: 0.26, mortarShade: -0.45, wobble: 0.005}.at,
	material.Flagstones: masonry{columns: 4, rows: 6, joint: 0.07, variety: 0.22, mortarShade: -0.45, wobble: 0.014}.at,
	material.Brick:      masonry{columns: 4, rows: 14, joint: 0.11, variety: 0.24, mortarShade: 0.3, wobble: 0.002}.at,
	material.OldBrick:   masonry{columns: 11, rows: 34, joint: 0.14, variety: 0.4, mortarShade: 0.15, wobble: 0.004}.at,
	material.Rubble:     masonry{columns: 6, rows: 14, joint: 0.12, variety: 0.3, mortarShade: -0.4, wobble: 0.018}.at,
	material.Ashlar:     masonry{columns: 4, rows: 8, joint: 0.04, variety: 0.16, mortarShade: -0.35, wobble: 0.003}.at,
	material.Grass:      grass,
	material.Tiles:      tiles,
	material.Planks:     planks,
	material.Bark:       bark,
	material.Foliage:    foliage,
}

func smooth(_, _ float64) texel { return texel{roughness: 0.8} }

// grit is a surface with a fine grain and broad stains.
type grit struct {
	grain, stain, roughness float64
}

func (g grit) at(u, v float64) texel {
	fine := noise(u, v, 256, 256) + 0.6*noise(u, v, 110, 110)
	blotch := fractalNoise(u, v, 4, 4)
	return texel{
		shade:     g.grain*fine*1.6 + g.stain*blotch*1.4,
		height:    fine * (0.2 + 3*g.grain),
		roughness: g.roughness + 0.2*blotch,
	}
}

// masonry is blocks in a running bond.
type masonry struct {
	columns, rows int
	// joint is a share of a row's height.
	joint float64
	// variety is how much blocks differ in colour.
	variety     float64
	mortarShade float64
	// wobble bends the joints, and shifts the rows out of their bond.
	wobble float64
}

func (m masonry) at(u, v float64) texel {
	const shiftSalt, shadeSalt, warmthSalt = 5, 6, 7
	y := (v + 1 + m.wobble*noise(u, v, 17, 17)) * float64(m.rows)
	row := int(y) % m.rows
	bond := float64(row%2) / 2
	shift := min(m.wobble*60, 1) * cellRandom(0, row, shiftSalt)
	x := (u+1+m.wobble*noise(v, u, 23, 23))*float64(m.columns) + bond + shift
	column := int(x) % m.columns

	// Both distances are in the heights of a row.
	across, down := fraction(x), fraction(y)
	toUprightJoint := min(across, 1-across) * float64(m.rows) / float64(m.columns)
	toLevelJoint := min(down, 1-down)
	onBlock := smoothstep(min(toUprightJoint, toLevelJoint) / m.joint)

	blockShade := 0.04 + m.variety*(cellRandom(column, row, shadeSalt)-0.5)
	blockWarmth := 0.25 * m.variety * (cellRandom(column, row, warmthSalt) - 0.5)
	grain := fractalNoise(u, v, 48, 3)
	return texel{
		shade:     lerp(m.mortarShade, blockShade, onBlock) + 0.13*grain,
		warmth:    blockWarmth * onBlock,
		height:    2.2*onBlock + 0.9*grain,
		roughness: 0.9 - 0.2*onBlock,
	}
}

// grass is strewn with fallen leaves.
func grass(u, v float64) texel {
	blades := noise(u, v, 256, 128) + noise(u, v, 96, 96)
	spot := texel{
		shade:     0.3*blades + 0.16*fractalNoise(u, v, 6, 3),
		warmth:    0.1 * noise(u, v, 9, 9),
		height:    blades,
		roughness: 0.95,
	}
	fallen := cellularNoise(u, v, 44)
	if fallen.random > 0.8 && fallen.distance < 0.32 {
		spot.shade = 2 * (fallen.random - 0.85)
		spot.warmth = 0.42
	}
	return spot
}

func tiles(u, v float64) texel {
	const columns, rows = 16, 11
	const shadeSalt, warmthSalt = 8, 9
	x, y := u*columns, v*rows
	column, row := int(x), int(y)
	roll := math.Sin(fraction(x) * math.Pi)
	down := fraction(y)
	tileShade := 0.2 * (cellRandom(column, row, shadeSalt) - 0.5)
	overlapShadow := 0.45 * (1 - smoothstep(down*5))
	weathering := 0.14 * fractalNoise(u, v, 5, 3)
	return texel{
		shade:     tileShade + 0.25*(roll-0.6) - overlapShadow + 0.06 + weathering,
		warmth:    0.08 * (cellRandom(column, row, warmthSalt) - 0.5),
		height:    6*roll + 3*down,
		roughness: 0.6,
	}
}

func planks(u, v float64) texel {
	const boards = 9
	const grainSalt, shadeSalt = 1, 2
	y := v * boards
	board := int(y)
	toGap := min(fraction(y), math.Ceil(y)-y)
	onBoard := smoothstep(toGap * 16)
	grain := noise(u+cellRandom(0, board, grainSalt), v, 5, 200)
	boardShade := 0.26 * (cellRandom(0, board, shadeSalt) - 0.5)
	return texel{shade: 0.3*grain + boardShade - 0.5*(1-onBoard), height: 2*onBoard + 0.5*grain, roughness: 0.65}
}

func bark(u, v float64) texel {
	ridge := math.Abs(noise(u, v, 30, 4)+0.4*noise(u, v, 60, 18)) * 2.4
	return texel{shade: 0.6*ridge - 0.27, height: 4 * ridge, roughness: 0.95}
}

// foliage is a mass of leaves, a few of which have turned.
func foliage(u, v float64) texel {
	leaf := cellularNoise(u, v, 34)
	onLeaf := smoothstep(0.45 + leaf.lead*4)
	turned := smoothstep(leaf.random*8 - 7)
	return texel{
		shade:     (0.45+leaf.random)*onLeaf - 0.85 + 0.3*noise(u, v, 8, 8),
		warmth:    0.3 * turned,
		height:    5 * (leaf.random - leaf.distance),
		roughness: 0.7,
	}
}
