package builtin

import "math"

// chance is a number from 0 to 1 that belongs to a cell.
func chance(x, y, salt int) float64 {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77 ^ uint32(salt)*0xC2B2AE3D
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float64(h^h>>15) / (1 << 32)
}

// noise is smooth, from -0.5 to 0.5, with so many cells across and down the unit
// square. It repeats beyond it.
func noise(u, v float64, across, down int) float64 {
	x, y := (u+1)*float64(across), (v+1)*float64(down)
	column, row := int(x), int(y)
	s, t := ease(x-float64(column)), ease(y-float64(row))
	at := func(dx, dy int) float64 { return chance((column+dx)%across, (row+dy)%down, across) }
	return mix(mix(at(0, 0), at(1, 0), s), mix(at(0, 1), at(1, 1), s), t) - 0.5
}

// clouds adds octaves of noise, each finer and fainter.
func clouds(u, v float64, cells, octaves int) (sum float64) {
	for weight := 1.0; octaves > 0; octaves, cells, weight = octaves-1, cells*2, weight*0.55 {
		sum += weight * noise(u, v, cells, cells)
	}
	return sum
}

// pebbles scatters a point in each cell. It returns how far the nearest is, how
// much farther the next is, and the nearest one's luck.
func pebbles(u, v float64, cells int) (near, gap, luck float64) {
	x, y := (u+1)*float64(cells), (v+1)*float64(cells)
	near, next := 9.0, 9.0
	for row := int(y) - 1; row <= int(y)+1; row++ {
		for column := int(x) - 1; column <= int(x)+1; column++ {
			i, j := column%cells, row%cells
			dx, dy := float64(column)+chance(i, j, 1)-x, float64(row)+chance(i, j, 2)-y
			if d := dx*dx + dy*dy; d < near {
				near, next, luck = d, near, chance(i, j, 3)
			} else {
				next = min(next, d)
			}
		}
	}
	return math.Sqrt(near), math.Sqrt(next) - math.Sqrt(near), luck
}

func mix(a, b, part float64) float64 { return a + (b-a)*part }

// ease rises smoothly from 0 to 1, and is level beyond.
func ease(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}
