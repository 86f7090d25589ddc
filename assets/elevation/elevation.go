// Package elevation gives a district its hills. Tiles of heights go in, from files or from a server, and a smooth
// [district.Heights] comes out. It reads the .hgt files of SRTM, and terrarium tiles such as Mapterhorn's.
//
// The result is whole or there is none: a missing tile, a damaged one or a large void is an error.
package elevation

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/engine/fault"
)

// Heights are stored at about half the spacing of their source, within these steps.
const (
	finestStep   = 10 * district.Metre
	coarsestStep = 20 * district.Metre
)

// creditPrefix parts the credit of the heights from that of the map.
const creditPrefix = " · heights "

// Source has tiles of heights. It is [Files] or a [Server].
type Source interface {
	// tilings lists those that it may have tiles of, the best first.
	tilings() []tiling
	// read fails with errNoTile if it has no such tile.
	read(ctx context.Context, id tileID) (*tile, error)
	// explainGap words the error for an area that no tiling covers.
	explainGap(around place) error
}

var errNoTile = fault.New("there is no such tile")

// Land is the heights around a play area.
type Land struct {
	Heights *district.Heights
	// Credit names whose they are.
	Credit   string
	Warnings []string
}

// Sample returns the heights of a play area and its scenery. It tells onProgress how much is done, from 0 to 1.
func Sample(ctx context.Context, from Source, origin district.LatLon, area district.Rect, onProgress func(done float64)) (*Land, error) {
	around := place{origin: origin, projection: survey.Project(origin), world: area.Grow(survey.SceneryMargin)}
	onProgress(0)
	for _, candidate := range from.tilings() {
		cut, err := cutOut(ctx, from, candidate, around, onProgress)
		if errors.Is(err, errNoTile) {
			continue
		}
		if err != nil {
			return nil, err
		}
		land, err := cut.land(around)
		if err != nil {
			return nil, err
		}
		land.Heights.Beyond = sampleBeyond(ctx, from, cut, around)
		return land, ctx.Err()
	}
	return nil, from.explainGap(around)
}

func (c *cutout) land(around place) (*Land, error) {
	land := &Land{Credit: c.credit}
	filled, err := c.fillVoids()
	if err != nil {
		return nil, err
	}
	if filled > 0 {
		land.Warnings = append(land.Warnings, fmt.Sprintf("voids in the heights filled from their neighbours: %d", filled))
	}
	c.smooth()
	halfSpacing := district.Length(math.Round(c.rowSpacing/2)) * district.Metre
	step := min(max(halfSpacing, finestStep), coarsestStep)
	land.Heights = district.SampleHeights(around.world, step, func(point district.Point) district.Length {
		return c.altitudeAt(around, point)
	})
	return land, nil
}

func (c *cutout) altitudeAt(around place, point district.Point) district.Length {
	metres := c.interpolate(c.positionOf(around.latLonOf(point)))
	altitude := district.Length(math.Round(metres * float64(district.Metre)))
	// Some tiles have the floor of the ocean.
	return max(altitude, district.LowestAltitude)
}

// AddTo returns a district with these heights and their credit, in place of any that it had. All else stays as it is.
func (l *Land) AddTo(d *district.District) (*district.District, error) {
	plan := WithoutHeights(d.Plan)
	plan.Format = district.Format
	plan.Heights = l.Heights
	plan.Credit += creditPrefix + l.Credit
	return district.New(plan)
}

// LandOf returns the heights that a plan has, or nil.
func LandOf(plan district.Plan) *Land {
	if plan.Heights == nil {
		return nil
	}
	_, credit, _ := strings.Cut(plan.Credit, creditPrefix)
	return &Land{Heights: plan.Heights, Credit: credit}
}

// WithoutHeights returns a plan as it is on flat land.
func WithoutHeights(plan district.Plan) district.Plan {
	plan.Heights = nil
	plan.Credit, _, _ = strings.Cut(plan.Credit, creditPrefix)
	return plan
}

// place is the part of the Earth that heights are wanted for.
type place struct {
	origin     district.LatLon
	projection survey.Projection
	world      district.Rect
}

// latLonOf goes on past 180° at the antimeridian, so that nothing jumps there.
func (p place) latLonOf(point district.Point) district.LatLon {
	at := p.projection.LatLonOf(point)
	at.Lon = p.origin.Lon + math.Remainder(at.Lon-p.origin.Lon, 360)
	return at
}

func (p place) northWest() district.LatLon {
	return p.latLonOf(district.Point{X: p.world.Min.X, Y: p.world.Max.Y})
}

func (p place) southEast() district.LatLon {
	return p.latLonOf(district.Point{X: p.world.Max.X, Y: p.world.Min.Y})
}
