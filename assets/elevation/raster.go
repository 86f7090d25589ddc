package elevation

import (
	"image"
	"math"
	"slices"

	"stiny/engine/fault"
)

// A void is too large to fill if its middle is further from a known height than this, in metres, or it is over this share of all.
const (
	maxVoidReach = 200
	maxVoidShare = 0.1
)

var errLargeVoid = fault.New("the heights have a void here that is too large to fill, or are not in the terrarium encoding; " +
	"use a void-filled edition, such as SRTMGL1 or NASADEM")

// raster is a grid of heights, row by row from the north-west.
type raster struct {
	columns, rows int
	// columnSpacing and rowSpacing are in metres.
	columnSpacing, rowSpacing float64
	// metres is NaN for a void.
	metres []float32
}

// at repeats the edges for ever.
func (r *raster) at(column, row int) float32 {
	column = min(max(column, 0), r.columns-1)
	row = min(max(row, 0), r.rows-1)
	return r.metres[row*r.columns+column]
}

func isVoid(metres float32) bool { return math.IsNaN(float64(metres)) }

// knownNeighbours appends the heights around a sample.
func (r *raster) knownNeighbours(to []float32, index int) []float32 {
	column, row := index%r.columns, index/r.columns
	for y := max(row-1, 0); y <= min(row+1, r.rows-1); y++ {
		for x := max(column-1, 0); x <= min(column+1, r.columns-1); x++ {
			neighbour := y*r.columns + x
			if neighbour != index && !isVoid(r.metres[neighbour]) {
				to = append(to, r.metres[neighbour])
			}
		}
	}
	return to
}

// fillVoids closes each void from its rim inwards, and returns how many samples it filled.
func (r *raster) fillVoids() (int, error) {
	var voids []int
	for i, metres := range r.metres {
		if isVoid(metres) {
			voids = append(voids, i)
		}
	}
	if float64(len(voids)) > maxVoidShare*float64(len(r.metres)) {
		return 0, errLargeVoid
	}
	rounds := max(int(maxVoidReach/r.rowSpacing), 1)
	open := slices.Clone(voids)
	for range rounds {
		r.average(open)
		open = slices.DeleteFunc(open, func(i int) bool { return !isVoid(r.metres[i]) })
	}
	if len(open) > 0 {
		return 0, errLargeVoid
	}
	// On a slope, the fill from above meets the fill from below in a step, which this evens out.
	const eveningsPerRound = 8
	for range eveningsPerRound * rounds {
		r.average(voids)
	}
	return len(voids), nil
}

// average gives some samples the mean of their known neighbours, all at once. One that has none stays a void.
func (r *raster) average(indexes []int) {
	means := make([]float32, len(indexes))
	var neighbours []float32
	for i, index := range indexes {
		neighbours = r.knownNeighbours(neighbours[:0], index)
		var sum float32
		for _, metres := range neighbours {
			sum += metres
		}
		means[i] = sum / float32(len(neighbours))
	}
	for i, index := range indexes {
		r.metres[index] = means[i]
	}
}

// removeSpikes brings each sample within the range of its neighbours. That takes out a tower or a pit, and leaves ridges and valleys.
func (r *raster) removeSpikes() {
	levelled := make([]float32, len(r.metres))
	var neighbours []float32
	for i, metres := range r.metres {
		neighbours = r.knownNeighbours(neighbours[:0], i)
		levelled[i] = min(max(metres, slices.Min(neighbours)), slices.Max(neighbours))
	}
	r.metres = levelled
}

// blur is Gaussian, with a standard deviation in metres.
func (r *raster) blur(deviation float64) {
	r.blurAlong(image.Pt(1, 0), deviation/r.columnSpacing)
	r.blurAlong(image.Pt(0, 1), deviation/r.rowSpacing)
}

// blurAlong takes a standard deviation in samples.
func (r *raster) blurAlong(direction image.Point, deviation float64) {
	const deviationsReached = 3
	reach := int(deviationsReached * deviation)
	weights := make([]float64, 2*reach+1)
	var total float64
	for i := range weights {
		distance := float64(i-reach) / deviation
		weights[i] = math.Exp(-distance * distance / 2)
		total += weights[i]
	}
	blurred := make([]float32, len(r.metres))
	for index := range blurred {
		column, row := index%r.columns, index/r.columns
		var sum float64
		for i, weight := range weights {
			offset := direction.Mul(i - reach)
			sum += weight * float64(r.at(column+offset.X, row+offset.Y))
		}
		blurred[index] = float32(sum / total)
	}
	r.metres = blurred
}

// interpolate is a cubic B-spline, which has no creases and never leaves the range of its samples.
func (r *raster) interpolate(at position) float64 {
	column, row := floor(at.x), floor(at.y)
	across := splineWeights(at.x - float64(column))
	down := splineWeights(at.y - float64(row))
	var sum float64
	for j, rowWeight := range down {
		for i, columnWeight := range across {
			sum += rowWeight * columnWeight * float64(r.at(column-1+i, row-1+j))
		}
	}
	return sum
}

// splineWeights are those of four samples in a row, for a point that is a share t of the way from the second to the third.
func splineWeights(t float64) [4]float64 {
	rest := 1 - t
	return [4]float64{
		rest * rest * rest / 6,
		(3*t*t*t - 6*t*t + 4) / 6,
		(3*rest*rest*rest - 6*rest*rest + 4) / 6,
		t * t * t / 6,
	}
}
