package elevation

import (
	"fmt"
	"image"
	"math"

	"stiny/engine/district"
)

// tiling is a way to cut the Earth into square tiles, which count from 180° west and from the north.
// It is byDegrees, or else the zoom of a web map.
type tiling int

const (
	// byDegrees is the tiling of .hgt files.
	byDegrees tiling = -1
	// bestZoom has a height every 6 to 10 m, which is as fine as a district keeps them.
	bestZoom tiling = 13
	// lowestZoom has a height every 200 to 300 m. Anything coarser would hardly show a hill.
	lowestZoom  tiling = 8
	highestZoom tiling = 17
)

// position counts tiles or samples, to the east and to the south.
type position struct{ x, y float64 }

func (t tiling) tilesAround() int {
	if t == byDegrees {
		return 360
	}
	return 1 << t
}

func (t tiling) positionOf(at district.LatLon) position {
	if t == byDegrees {
		return position{x: at.Lon + 180, y: 90 - at.Lat}
	}
	tiles := float64(t.tilesAround())
	mercator := math.Asinh(math.Tan(at.Lat * math.Pi / 180))
	return position{x: tiles * (at.Lon + 180) / 360, y: tiles * (1 - mercator/math.Pi) / 2}
}

// firstSample is how far into a tile its first sample lies, in samples: on the corner, or in the middle of a pixel.
func (t tiling) firstSample() float64 {
	if t == byDegrees {
		return 0
	}
	return 0.5
}

// span returns the columns and rows of the tiles that a place touches. At the antimeridian the columns go on beyond the Earth's.
func (t tiling) span(around place) image.Rectangle {
	first := t.positionOf(around.northWest())
	last := t.positionOf(around.southEast())
	return image.Rect(floor(first.x), floor(first.y), floor(last.x)+1, floor(last.y)+1)
}

// tilesOf lists the tiles of a span, row by row.
func (t tiling) tilesOf(span image.Rectangle) []tileID {
	var ids []tileID
	for y := span.Min.Y; y < span.Max.Y; y++ {
		for x := span.Min.X; x < span.Max.X; x++ {
			ids = append(ids, tileID{tiling: t, x: (x + t.tilesAround()) % t.tilesAround(), y: y})
		}
	}
	return ids
}

func floor(x float64) int { return int(math.Floor(x)) }

type tileID struct {
	tiling tiling
	x, y   int
}

// String is the name that the tile is published under, such as N50E014 or 13/4424/2777.
func (id tileID) String() string {
	if id.tiling != byDegrees {
		return fmt.Sprintf("%d/%d/%d", id.tiling, id.x, id.y)
	}
	south, west := 89-id.y, id.x-180
	latitude := fmt.Sprintf("N%02d", south)
	if south < 0 {
		latitude = fmt.Sprintf("S%02d", -south)
	}
	if west < 0 {
		return fmt.Sprintf("%sW%03d", latitude, -west)
	}
	return fmt.Sprintf("%sE%03d", latitude, west)
}
