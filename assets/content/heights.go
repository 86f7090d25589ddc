package content

import (
	"context"
	"fmt"
	"slices"

	"stiny/assets/elevation"
	"stiny/assets/survey"
	"stiny/engine/district"
)

// sampleGiven reads the heights that Elevation names.
func (c MapOptions) sampleGiven(ctx context.Context, files *elevation.Files, site survey.Site) (*elevation.Land, error) {
	projection := survey.Project(site.Origin)
	area := district.Bounds(projection.PointOf(site.SouthWest), projection.PointOf(site.NorthEast))
	land, err := elevation.Sample(ctx, files, site.Origin, area, c.reporter(ReadingHeights))
	if err != nil {
		return nil, c.explainElevation(err)
	}
	return land, nil
}

func (c MapOptions) explainElevation(err error) error {
	return fmt.Errorf("--elevation %s: %w", c.Elevation, err)
}

// tryHeights adds heights that the user did not name. If they cannot be used, the map stays flat and says why.
func (c MapOptions) tryHeights(ctx context.Context, flat BuiltMap, from elevation.Source) (BuiltMap, error) {
	land, err := elevation.Sample(ctx, from, flat.Origin, flat.Area, c.reporter(ReadingHeights))
	if err != nil {
		flat.HeightsProblem = err
		return flat, ctx.Err()
	}
	return flat.on(land)
}

// on returns the map with heights.
func (b BuiltMap) on(land *elevation.Land) (BuiltMap, error) {
	d, err := land.AddTo(b.District)
	return BuiltMap{District: d, Warnings: slices.Concat(b.Warnings, land.Warnings)}, err
}
