package content

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"stiny/assets/builtin"
	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/assets/web"
	"stiny/engine/district"
)

const (
	// defaultSide is the side of a play area that is cut from a larger map.
	defaultSide = 1000 * district.Metre
	minSide     = 400 * district.Metre
)

// MapOptions says which district to make from a map file. With the zero value, a file
// that covers Lhotka gives Lhotka, and any other gives its densest part.
type MapOptions struct {
	// Name replaces the one that is made from the file's.
	Name string
	// Centre and Side give the play area.
	Centre *district.LatLon
	Side   district.Length
	// Places is a TOML file of places to move, rename or add.
	Places string
	// Elevation is a file or a folder of heights.
	Elevation string
	Referee   Referee
	// OnProgress, if set, is told how the work goes. It may be called from another goroutine.
	OnProgress func(MapProgress)
}

// MapStep is a part of making a district.
type MapStep string

// The steps, in their order. Not every district needs them all.
const (
	FetchingMap    MapStep = "fetching_map"
	ReadingMap     MapStep = "reading_map"
	PlacingPlaces  MapStep = "placing_places"
	ReadingHeights MapStep = "reading_heights"
)

// MapProgress is how far the making of a district has come.
type MapProgress struct {
	Step MapStep
	// Done is the share of that step, from 0 to 1.
	Done float64
}

// BuiltMap is a district made from a file, and what was left out of it.
type BuiltMap struct {
	*district.District
	Warnings []string
}

// Survey is SurveyContext for a caller that is never interrupted.
func Survey(path string, cut MapOptions) (BuiltMap, error) {
	return SurveyContext(context.Background(), path, cut)
}

// SurveyContext builds a district from a map file, and installs nothing. It returns as soon as ctx ends.
func SurveyContext(ctx context.Context, path string, cut MapOptions) (BuiltMap, error) {
	read := func() (*osm.Map, error) { return osm.Read(ctx, path, osm.Reading{}) }
	surveyed, err := cut.survey(ctx, filepath.Base(path), read)
	if err != nil {
		return surveyed, fmt.Errorf("cannot use the map %s: %w", path, err)
	}
	return surveyed, nil
}

// SurveyFS is SurveyContext within a file system. Its errors do not repeat the file's name.
func SurveyFS(ctx context.Context, folder fs.FS, file string, cut MapOptions) (BuiltMap, error) {
	read := func() (*osm.Map, error) { return osm.ReadFS(ctx, folder, file, osm.Reading{}) }
	return cut.survey(ctx, file, read)
}

func (c MapOptions) survey(ctx context.Context, file string, read func() (*osm.Map, error)) (BuiltMap, error) {
	places, err := c.prepare()
	if err != nil {
		return BuiltMap{}, err
	}
	return interruptibly(ctx, func() (BuiltMap, error) {
		m, err := read()
		if err != nil {
			return BuiltMap{}, err
		}
		return c.apply(ctx, m, file, places)
	})
}

// Fetch builds a district from an answer of Overpass, and installs nothing. The cut needs a centre.
// While the server is busy, onBusy is told when it will be asked again.
func Fetch(ctx context.Context, hosts Hosts, cut MapOptions, onBusy func(retryAt time.Time)) (BuiltMap, error) {
	surveyed, err := fetch(ctx, hosts, cut, onBusy)
	if err != nil {
		return surveyed, fmt.Errorf("cannot fetch the map at latitude %v, longitude %v: %w", cut.Centre.Lat, cut.Centre.Lon, err)
	}
	return surveyed, nil
}

func fetch(ctx context.Context, hosts Hosts, cut MapOptions, onBusy func(retryAt time.Time)) (BuiltMap, error) {
	places, err := cut.prepare()
	if err != nil {
		return BuiltMap{}, err
	}
	query := hosts.overpassQuery(survey.SiteAround(*cut.Centre, cut.side()))
	m, err := query.Ask(ctx)
	for errors.Is(err, web.ErrAskAgain) {
		onBusy(query.RetryAt())
		m, err = query.Ask(ctx)
	}
	if err != nil {
		return BuiltMap{}, err
	}
	// A name for the map, such as "map 50_024 m3_700", stands in for that of a file.
	position := fmt.Sprintf("map %.3f %.3f", cut.Centre.Lat, cut.Centre.Lon)
	file := strings.NewReplacer(".", "_", "-", "m").Replace(position)
	return interruptibly(ctx, func() (BuiltMap, error) { return cut.apply(ctx, m, file, places) })
}

// interruptibly returns as soon as ctx ends. The readers of map files cannot be stopped halfway,
// so the work is left to end by itself, and must write nothing.
func interruptibly(ctx context.Context, work func() (BuiltMap, error)) (BuiltMap, error) {
	if ctx.Err() != nil {
		return BuiltMap{}, ctx.Err()
	}
	var surveyed BuiltMap
	var err error
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		surveyed, err = work()
	}()
	select {
	case <-finished:
		return surveyed, err
	case <-ctx.Done():
		return BuiltMap{}, ctx.Err()
	}
}

func (c MapOptions) side() district.Length { return cmp.Or(c.Side, defaultSide) }

// prepare refuses whatever can be refused before a map is read or fetched, and returns the user's own places.
func (c MapOptions) prepare() ([]survey.Spot, error) {
	if c.side() < minSide || c.side() > district.LargestArea {
		return nil, fmt.Errorf("--size must be from %d to %d metres", minSide.Metres(), district.LargestArea.Metres())
	}
	if err := c.checkName(); err != nil {
		return nil, err
	}
	if c.Places == "" {
		return nil, nil
	}
	var file struct {
		Places []survey.Spot `toml:"place"`
	}
	err := ReadTOML(c.Places, &file)
	return file.Places, err
}

func (c MapOptions) checkName() error {
	name := canonicalName(c.Name)
	switch {
	case name == "":
		return nil
	case c.Centre != nil:
		return checkNameAt(name, *c.Centre)
	case name == LhotkaName && c.Side != 0:
		return errNotLhotka
	}
	return checkName(name)
}

// apply cuts a map. The district is named after the map's file, unless the cut names it.
func (c MapOptions) apply(ctx context.Context, m *osm.Map, fileName string, ownPlaces []survey.Spot) (BuiltMap, error) {
	site, err := c.chooseSite(m, fileName)
	if err != nil {
		return BuiltMap{}, err
	}
	if c.Name != "" {
		site.Name = canonicalName(c.Name)
		if err := checkNameAt(site.Name, site.Origin); err != nil {
			return BuiltMap{}, err
		}
	}
	site.Changes = ownPlaces
	surveyed, err := buildFair(m, site, c.Referee.until(ctx), func(float64) {})
	if err == nil && survey.BuildingsInPlay(&surveyed.Plan) == 0 {
		surveyed.Warnings = append(surveyed.Warnings, "the play area has no buildings")
	}
	return surveyed, err
}

func (c MapOptions) chooseSite(m *osm.Map, fileName string) (site survey.Site, err error) {
	lhotka := builtin.Lhotka()
	switch {
	case c.Centre != nil:
		site, err = survey.SiteInMap(m, *c.Centre, c.side())
	case c.Side == 0 && lhotka.IsCoveredBy(m):
		return lhotka, nil
	default:
		site, err = survey.Densest(m, c.side())
	}
	title := titleOfFile(fileName)
	site.Name = withoutAccents(title)
	site.Title = cmp.Or(norm.NFC.String(c.Name), title)
	site.Credit = osm.Credit
	return site, err
}
