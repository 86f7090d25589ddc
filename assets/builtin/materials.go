package builtin

import (
	"image"
	"math"
	"sync"

	"stiny/assets/material"
)

// MaterialSide is the size of a generated material's textures.
const MaterialSide = 512

// texel is a spot of a material. Shade is 0 for its own colour, warmth shifts it
// toward red, and height is in texels.
type texel struct {
	shade, warmth, height, roughness float64
}

type pattern func(u, v float64) texel

var patterns = [material.Count]pattern{
	material.Smooth:     func(_, _ float64) texel { return texel{roughness: 0.8} },
	material.Asphalt:    grit(0.2, 0.1, 0.75),
	material.Concrete:   grit(0.09, 0.09, 0.85),
	material.Plaster:    grit(0.025, 0.04, 0.9),
	material.Stucco:     grit(0.05, 0.05, 0.9),
	material.Limewash:   grit(0.02, 0.08, 0.9),
	material.Pavers:     masonry{10, 20, 0.09, 0.16, -0.3, 0}.at,
	material.Setts:      masonry{20, 26, 0.16, 0.26, -0.45, 0.005}.at,
	material.Flagstones: masonry{4, 6, 0.07, 0.22, -0.45, 0.014}.at,
	material.Brick:      masonry{4, 14, 0.11, 0.24, 0.3, 0.002}.at,
	material.OldBrick:   masonry{11, 34, 0.14, 0.4, 0.15, 0.004}.at,
	material.Rubble:     masonry{6, 14, 0.12, 0.3, -0.4, 0.018}.at,
	material.Ashlar:     masonry{4, 8, 0.04, 0.16, -0.35, 0.003}.at,
	material.Grass:      grass,
	material.Tiles:      tiles,
	material.Planks:     planks,
	material.Bark:       bark,
	material.Foliage:    foliage,
}

// Material generates a material.
func Material(id material.ID) material.Maps {
	const side = MaterialSide
	maps := material.Maps{Color: image.NewRGBA(image.Rect(0, 0, side, side)), Normal: image.NewRGBA(image.Rect(0, 0, side, side))}
	heights := make([]float64, side*side)
	for i := range heights {
		t := patterns[id](float64(i%side)/side, float64(i/side)/side)
		heights[i] = t.height
		copy(maps.Color.Pix[4*i:], []uint8{byteOf((1 + t.shade + t.warmth) / 2), byteOf((1 + t.shade) / 2), byteOf((1 + t.shade - t.warmth) / 2), byteOf(t.roughness)})
	}
	for i, height := range heights {
		right, up := height-heights[i-i%side+(i+1)%side], heights[(i+side)%len(heights)]-height
		length := math.Sqrt(right*right+up*up+1) * 2
		copy(maps.Normal.Pix[4*i:], []uint8{byteOf(0.5 + right/length), byteOf(0.5 + up/length), byteOf(0.5 + 1/length), 255})
	}
	return maps
}

func byteOf(v float64) uint8 { return uint8(255*min(max(v, 0), 1) + 0.5) }

func grit(grain, stain, roughness float64) pattern {
	return func(u, v float64) texel {
		fine, blotch := noise(u, v, 256, 256)+0.6*noise(u, v, 110, 110), clouds(u, v, 4, 4)
		return texel{shade: grain*fine*1.6 + stain*blotch*1.4, height: fine * (0.2 + 3*grain), roughness: roughness + 0.2*blotch}
	}
}

// masonry is blocks in a running bond. Joint is a share of a row's height, and
// mortar its shade.
type masonry struct {
	columns, rows                  int
	joint, variety, mortar, wobble float64
}

func (m masonry) at(u, v float64) texel {
	y := (v + 1 + m.wobble*noise(u, v, 17, 17)) * float64(m.rows)
	row := int(y) % m.rows
	x := (u+1+m.wobble*noise(v, u, 23, 23))*float64(m.columns) + float64(row%2)/2 + min(m.wobble*60, 1)*chance(0, row, 5)
	column, across, down := int(x)%m.columns, x-math.Floor(x), y-math.Floor(y)
	block := ease(min(min(across, 1-across)*float64(m.rows)/float64(m.columns), down, 1-down) / m.joint)
	grain := clouds(u, v, 48, 3)
	return texel{
		shade:  mix(m.mortar, 0.04+m.variety*(chance(column, row, 6)-0.5), block) + 0.13*grain,
		warmth: 0.25 * m.variety * (chance(column, row, 7) - 0.5) * block, height: 2.2*block + 0.9*grain, roughness: 0.9 - 0.2*block,
	}
}

func grass(u, v float64) texel {
	blades := noise(u, v, 256, 128) + noise(u, v, 96, 96)
	t := texel{shade: 0.3*blades + 0.16*clouds(u, v, 6, 3), warmth: 0.1 * noise(u, v, 9, 9), height: blades, roughness: 0.95}
	if near, _, luck := pebbles(u, v, 44); luck > 0.8 && near < 0.32 {
		t.shade, t.warmth = 2*(luck-0.85), 0.42
	}
	return t
}

func tiles(u, v float64) texel {
	const columns, rows = 16, 11
	x, y := u*columns, v*rows
	across, down := x-math.Floor(x), y-math.Floor(y)
	roll := math.Sin(across * math.Pi)
	return texel{
		shade:  0.2*(chance(int(x), int(y), 8)-0.5) + 0.25*(roll-0.6) - 0.45*(1-ease(down*5)) + 0.06 + 0.14*clouds(u, v, 5, 3),
		warmth: 0.08 * (chance(int(x), int(y), 9) - 0.5), height: 6*roll + 3*down, roughness: 0.6,
	}
}

func planks(u, v float64) texel {
	y := v * 9
	board, grain := ease(min(y-math.Floor(y), math.Ceil(y)-y)*16), noise(u+chance(0, int(y), 1), v, 5, 200)
	return texel{shade: 0.3*grain + 0.26*(chance(0, int(y), 2)-0.5) - 0.5*(1-board), height: 2*board + 0.5*grain, roughness: 0.65}
}

func bark(u, v float64) texel {
	ridge := math.Abs(noise(u, v, 30, 4)+0.4*noise(u, v, 60, 18)) * 2.4
	return texel{shade: 0.6*ridge - 0.27, height: 4 * ridge, roughness: 0.95}
}

func foliage(u, v float64) texel {
	near, gap, luck := pebbles(u, v, 34)
	return texel{shade: (0.45+luck)*ease(0.45+gap*4) - 0.85 + 0.3*noise(u, v, 8, 8), warmth: 0.3 * ease(luck*8-7), height: 5 * (luck - near), roughness: 0.7}
}

// Clouds returns a texture of noise that repeats, with an unrelated pattern in
// each of red, green and blue. Read only.
var Clouds = sync.OnceValue(func() *image.RGBA {
	const side = 256
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		u, v := float64(i%side)/side, float64(i/side)/side
		copy(img.Pix[4*i:], []uint8{byteOf(0.5 + 0.7*clouds(u, v, 4, 6)), byteOf(0.5 + 0.7*clouds(v, u, 7, 5)), byteOf(0.5 + 0.7*clouds(u, v, 13, 4)), 255})
	}
	return img
})
