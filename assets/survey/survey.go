// Package survey is the district builder. A map and a [Site] go in, and a
// playable district comes out. Every map goes through it, real or drawn.
package survey

import (
	"context"

	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/engine/fault"
)

const (
	// SceneryMargin is how far beyond the play area the world is kept.
	SceneryMargin = 700 * district.Metre
	// minStreetLength is the least that a match can be played on.
	minStreetLength = 2000 * district.Metre
)

// Build cuts a site out of a map, and gives it the plain layout with the site's changes.
func Build(m *osm.Map, site Site) (*district.District, error) {
	land, err := Cut(context.Background(), m, site)
	if err != nil {
		return nil, err
	}
	return land.Lay(Layout{}, site.Changes)
}

// Cut takes a site's streets and scenery from a map, and notes in the map the flaws that it finds. It stops soon after ctx ends.
func Cut(ctx context.Context, m *osm.Map, site Site) (*Land, error) {
	projection := Project(site.Origin)
	plan := district.Plan{
		Name:     site.Name,
		Title:    site.Title,
		Credit:   site.Credit,
		Invented: site.Invented,
		Origin:   site.Origin,
		Area:     site.PlayArea(),
	}
	if err := addLand(ctx, &plan, m, projection); err != nil {
		return nil, err
	}
	if length := StreetLength(&plan); length < minStreetLength {
		return nil, fault.New("%w: %d m of connected ones in the play area, of the %d m needed; "+
			"export a built-up area, or choose one with --center", ErrTooSmall, length.Metres(), minStreetLength.Metres())
	}
	return newLand(site, plan), nil
}
