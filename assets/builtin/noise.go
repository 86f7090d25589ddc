package builtin

import "math"

// cellRandom is a number from 0 to 1 that belongs to a cell. Each salt gives the cell another.
func cellRandom(x, y, salt int) float64 {
	hash := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77 ^ uint32(salt)*0xC2B2AE3D
	hash = (hash ^ hash>>15) * 0x2C1B3C6D
	hash = (hash ^ hash>>12) * 0x297A2D39
	hash ^= hash >> 15
	return float64(hash) / (1 << 32)
}

// noise is smooth, from -0.5 to 0.5, with so many cells across and down the unit
// square. It repeats beyond it.
func noise(u, v float64, across, down int) float64 {
	// Adding 1 keeps a coordinate just below zero from rounding the wrong way.
	x, y := (u+1)*float64(across), (v+1)*float64(down)
	column, row := int(x), int(y)
	corner := func(dx, dy int) float64 { return cellRandom((column+dx)%across, (row+dy)%down, across) }
	rightward := smoothstep(x - float64(column))
	downward := smoothstep(y - float64(row))
	top := lerp(corner(0, 0), corner(1, 0), rightward)
	bottom := lerp(corner(0, 1), corner(1, 1), rightward)
	return lerp(top, bottom, downward) - 0.5
}

// fractalNoise adds octaves of noise, each finer and fainter.
func fractalNoise(u, v float64, cells, octaves int) float64 {
	const fading = 0.55
	sum := 0.0
	weight := 1.0
	for range octaves {
		sum += weight * noise(u, v, cells, cells)
		cells *= 2
		weight *= fading
	}
	return sum
}

// scatteredPoint is the nearest of some scattered points. Its lengths are in cells.
type scatteredPoint struct {
	distance float64
	// lead is how much farther the second nearest is.
	lead float64
	// random is a number from 0 to 1 that belongs to the point.
	random float64
}

// cellularNoise scatters a point in each of so many cells across and down, and finds the nearest.
func cellularNoise(u, v float64, cells int) scatteredPoint {
	const xSalt, ySalt, ownSalt = 1, 2, 3
	x, y := (u+1)*float64(cells), (v+1)*float64(cells)
	nearestSquare := math.Inf(1)
	secondSquare := math.Inf(1)
	var random float64
	for row := int(y) - 1; row <= int(y)+1; row++ {
		for column := int(x) - 1; column <= int(x)+1; column++ {
			cellX, cellY := column%cells, row%cells
			dx := float64(column) + cellRandom(cellX, cellY, xSalt) - x
			dy := float64(row) + cellRandom(cellX, cellY, ySalt) - y
			square := dx*dx + dy*dy
			if square < nearestSquare {
				secondSquare = nearestSquare
				nearestSquare = square
				random = cellRandom(cellX, cellY, ownSalt)
			} else {
				secondSquare = min(secondSquare, square)
			}
		}
	}
	distance := math.Sqrt(nearestSquare)
	return scatteredPoint{distance: distance, lead: math.Sqrt(secondSquare) - distance, random: random}
}

func lerp(a, b, part float64) float64 { return a + (b-a)*part }

// smoothstep rises smoothly from 0 to 1, and is level beyond.
func smoothstep(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}

func fraction(x float64) float64 { return x - math.Floor(x) }
