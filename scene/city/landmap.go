package city

import (
	"slices"

	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// landUse is what a spot of ground is used for.
type landUse uint8

const (
	openLand landUse = iota
	gardenLand
	parkland
	woodland
	// townLand is paved, between the houses of an old town.
	townLand
	// barredLand is a pitch, paving, a square, or beyond the map.
	barredLand
)

var useOfCover = map[district.Cover]landUse{
	district.Field:  openLand,
	district.Lawn:   gardenLand,
	district.Park:   parkland,
	district.Forest: woodland,
	district.Pitch:  barredLand,
	district.Paving: barredLand,
	district.Square: barredLand,
}

const (
	landCellSide = 3 * district.Metre
	// plantedMargin is how far beyond the play area there are trees and covers.
	plantedMargin = survey.SceneryMargin
	// gardenDepth is how far gardens reach from a building, where the map says nothing else.
	gardenDepth = 18 * district.Metre
)

// landMap is a coarse picture of the land's use, for deciding where things may stand.
type landMap struct {
	bounds  district.Rect
	columns district.Length
	cells   []landUse
}

func newLandMap(d *district.District, oldTown *mask) *landMap {
	bounds := d.Area.Grow(plantedMargin)
	columns := bounds.Width()/landCellSide + 1
	rows := bounds.Height()/landCellSide + 1
	l := &landMap{bounds: bounds, columns: columns, cells: make([]landUse, columns*rows)}
	everywhere := func(district.Point) bool { return true }
	for _, building := range d.Buildings {
		l.fill(gardenLand, building.Outline.Bounds().Grow(gardenDepth), everywhere)
	}
	l.fill(townLand, bounds, func(p district.Point) bool { return oldTown.covers(mesh.Ground(p)) })
	for _, ground := range coversFromBelow(d) {
		l.fillPolygon(useOfCover[ground.Cover], ground.Outline)
	}
	return l
}

func (l *landMap) at(spot vec) landUse {
	p := mesh.PointOf(spot)
	if !l.bounds.Contains(p) {
		return barredLand
	}
	column, row := l.cellOf(p)
	return l.cells[row*l.columns+column]
}

// isPaved reports whether the ground at a spot has no room for a garden.
func (l *landMap) isPaved(spot vec) bool {
	use := l.at(spot)
	return use == townLand || use == barredLand
}

// cellOf takes a point within the bounds.
func (l *landMap) cellOf(p district.Point) (column, row district.Length) {
	return (p.X - l.bounds.Min.X) / landCellSide, (p.Y - l.bounds.Min.Y) / landCellSide
}

// fill sets the cells of an area whose middles pass a test. It goes row by row.
func (l *landMap) fill(use landUse, area district.Rect, inside func(district.Point) bool) {
	origin := l.bounds.Min
	low := district.Point{X: max(area.Min.X, origin.X), Y: max(area.Min.Y, origin.Y)}
	high := district.Point{X: min(area.Max.X, l.bounds.Max.X), Y: min(area.Max.Y, l.bounds.Max.Y)}
	firstColumn, firstRow := l.cellOf(low)
	for row := firstRow; origin.Y+row*landCellSide <= high.Y; row++ {
		for column := firstColumn; origin.X+column*landCellSide <= high.X; column++ {
			middle := district.Point{
				X: origin.X + column*landCellSide + landCellSide/2,
				Y: origin.Y + row*landCellSide + landCellSide/2,
			}
			if inside(middle) {
				l.cells[row*l.columns+column] = use
			}
		}
	}
}

// fillPolygon finds where the outline is crossed once for each row, and not for each cell.
func (l *landMap) fillPolygon(use landUse, outline district.Polygon) {
	var crossings []district.Length
	y := l.bounds.Min.Y - 1
	l.fill(use, outline.Bounds(), func(p district.Point) bool {
		if p.Y != y {
			y = p.Y
			crossings = crossingsAt(outline, y)
		}
		passed, _ := slices.BinarySearch(crossings, p.X)
		return passed%2 == 1
	})
}

// crossingsAt returns where a line from west to east crosses an outline, in order.
func crossingsAt(outline district.Polygon, y district.Length) []district.Length {
	var crossings []district.Length
	for side := range outline.Sides() {
		a, b := side.A, side.B
		if (a.Y > y) != (b.Y > y) {
			crossings = append(crossings, a.X+(b.X-a.X)*(y-a.Y)/(b.Y-a.Y))
		}
	}
	slices.Sort(crossings)
	return crossings
}
