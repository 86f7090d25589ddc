package terrain

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/engine/district"
	"stiny/engine/parallel"
	"stiny/scene/mesh"
)

const reliefStep = 5 * district.Metre

// relief is the height of the land on a fine grid, before roads are cut into it.
type relief struct {
	world         district.Rect
	columns, rows int
	heights       []float32
	// seaLevel is the height of an altitude of 0.
	seaLevel float32
}

// newRelief is flat if there are no heights.
func newRelief(world district.Rect, given *district.Heights) *relief {
	r := &relief{world: world, columns: int(world.Width()/reliefStep) + 2, rows: int(world.Height()/reliefStep) + 2}
	r.heights = make([]float32, r.columns*r.rows)
	if given == nil {
		return r
	}
	r.seaLevel = -altitudeAt(given, world.Centre())
	parallel.For(len(r.heights), func(i int) {
		r.heights[i] = r.seaLevel + altitudeAt(given, r.pointOf(i%r.columns, i/r.columns))
	})
	return r
}

func (r *relief) pointOf(column, row int) district.Point {
	return district.Point{X: r.world.Min.X + district.Length(column)*reliefStep, Y: r.world.Min.Y + district.Length(row)*reliefStep}
}

// altitudeAt lays a smooth curve through the grid, in metres.
func altitudeAt(h *district.Heights, p district.Point) float32 {
	rows := h.Rows()
	column, east := cellAndShare(float32(p.X-h.SouthWest.X)/float32(h.Step), h.Columns)
	row, north := cellAndShare(float32(p.Y-h.SouthWest.Y)/float32(h.Step), rows)
	var alongRows [4]float32
	for j := range alongRows {
		var alongColumns [4]float32
		for i := range alongColumns {
			x := min(max(column+i-1, 0), h.Columns-1)
			y := min(max(row+j-1, 0), rows-1)
			alongColumns[i] = mesh.Metres(h.Altitudes[y*h.Columns+x])
		}
		alongRows[j] = catmullRom(alongColumns, east)
	}
	return catmullRom(alongRows, north)
}

// cellAndShare splits a position along a row of samples into the sample before it and the share of the way to the next.
func cellAndShare(position float32, samples int) (cell int, share float32) {
	position = mgl32.Clamp(position, 0, float32(samples-1))
	cell = min(int(position), samples-2)
	return cell, position - float32(cell)
}

// catmullRom goes from the second value to the third.
func catmullRom(values [4]float32, share float32) float32 {
	before := values[0]
	from := values[1]
	to := values[2]
	after := values[3]
	linear := to - before
	square := 2*before - 5*from + 4*to - after
	cube := 3*(from-to) + after - before
	return from + share*(linear+share*(square+share*cube))/2
}

// at holds the height of the world's edge beyond it.
func (r *relief) at(at vec) float32 {
	fromCorner := at.Sub(mesh.Ground(r.world.Min)).Mul(1 / mesh.Metres(reliefStep))
	column, east := cellAndShare(fromCorner.X(), r.columns)
	row, north := cellAndShare(-fromCorner.Z(), r.rows)
	southern := r.heights[row*r.columns+column:]
	northern := southern[r.columns:]
	alongSouth := curve.Lerp(southern[0], southern[1], east)
	alongNorth := curve.Lerp(northern[0], northern[1], east)
	return curve.Lerp(alongSouth, alongNorth, north)
}

// bank is a point of a shore, with the height that the land should have there.
type bank struct {
	at     vec
	height float32
	// levelWidth is how far inland that height holds.
	levelWidth float32
}

// meet bends the land to its banks. The more they differ, the farther inland the slope begins.
func (r *relief) meet(banks []bank) {
	const widthPerMetre, narrowest, widest = 7, 9, 90
	type pull struct {
		weightedHeights, weights, strength float32
	}
	pulls := make([]pull, len(r.heights))
	for _, b := range banks {
		width := mgl32.Clamp(widthPerMetre*mgl32.Abs(r.at(b.at)-b.height)+2*b.levelWidth, narrowest, widest)
		centre := pointOf(b.at)
		centreColumn := int((centre.X - r.world.Min.X) / reliefStep)
		centreRow := int((centre.Y - r.world.Min.Y) / reliefStep)
		cells := int(math.Ceil(float64((b.levelWidth + width) / mesh.Metres(reliefStep))))
		for row := max(centreRow-cells, 0); row <= min(centreRow+cells, r.rows-1); row++ {
			for column := max(centreColumn-cells, 0); column <= min(centreColumn+cells, r.columns-1); column++ {
				distance := mesh.Metres(centre.Distance(r.pointOf(column, row)))
				strength := 1 - curve.Smoothstep(0, width, distance-b.levelWidth)
				weight := strength / (distance*distance + 1)
				p := &pulls[row*r.columns+column]
				p.weightedHeights += weight * b.height
				p.weights += weight
				p.strength = max(p.strength, strength)
			}
		}
	}
	for i, p := range pulls {
		if p.weights > 0 {
			r.heights[i] = curve.Lerp(r.heights[i], p.weightedHeights/p.weights, p.strength)
		}
	}
}
