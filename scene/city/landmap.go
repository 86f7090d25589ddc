package city

import (
	"slices"

	"stiny/engine/district"
)

// land is what a spot of ground is used for.
type land uint8

const (
	open land = iota
	garden
	parkland
	woodland
	taken
)

var landOfCover = map[district.Cover]land{
	district.Field: open, district.Lawn: garden, district.Park: parkland, district.Forest: woodland,
	district.Pitch: taken, district.Paving: taken, district.Water: taken,
}

const (
	landCell = 3 * district.Metre
	// outskirts is how far beyond the play area things are planted.
	outskirts = 700 * district.Metre
)

// landMap is a coarse picture of the land, for deciding where things may stand.
type landMap struct {
	bounds  district.Rect
	columns district.Length
	cells   []land
}

func newLandMap(d *district.District) *landMap {
	l := &landMap{bounds: d.Area.Grow(outskirts)}
	l.columns = l.bounds.Width()/landCell + 1
	l.cells = make([]land, l.columns*(l.bounds.Height()/landCell+1))
	for _, building := range d.Buildings {
		l.paint(garden, building.Outline.Bounds().Grow(18*district.Metre), func(district.Point) bool { return true })
	}
	for _, ground := range d.Grounds {
		l.fill(landOfCover[ground.Cover], ground.Outline)
	}
	return l
}

func (l *landMap) at(p district.Point) land {
	if !l.bounds.Contains(p) {
		return taken
	}
	return l.cells[(p.Y-l.bounds.Min.Y)/landCell*l.columns+(p.X-l.bounds.Min.X)/landCell]
}

// paint sets the cells of a rectangle whose middles pass a test.
func (l *landMap) paint(use land, r district.Rect, inside func(district.Point) bool) {
	low, high := l.bounds.Min, l.bounds.Max
	for row := (max(r.Min.Y, low.Y) - low.Y) / landCell; row*landCell <= min(r.Max.Y, high.Y)-low.Y; row++ {
		for column := (max(r.Min.X, low.X) - low.X) / landCell; column*landCell <= min(r.Max.X, high.X)-low.X; column++ {
			if inside(district.Point{X: low.X + column*landCell + landCell/2, Y: low.Y + row*landCell + landCell/2}) {
				l.cells[row*l.columns+column] = use
			}
		}
	}
}

// fill finds where each row crosses the outline once, not once a cell.
func (l *landMap) fill(use land, outline district.Polygon) {
	var crossings []district.Length
	row := l.bounds.Min.Y - 1
	l.paint(use, outline.Bounds(), func(p district.Point) bool {
		if p.Y != row {
			row, crossings = p.Y, crossings[:0]
			for s := range outline.Sides() {
				if (s.A.Y > row) != (s.B.Y > row) {
					crossings = append(crossings, s.A.X+(s.B.X-s.A.X)*(row-s.A.Y)/(s.B.Y-s.A.Y))
				}
			}
			slices.Sort(crossings)
		}
		passed, _ := slices.BinarySearch(crossings, p.X)
		return passed%2 == 1
	})
}
