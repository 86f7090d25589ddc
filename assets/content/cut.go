package content

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"stiny/assets/elevation"
	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
)

// The sides of a play area that is cut from a larger map. The most is [district.LargestArea].
const (
	DefaultSide = 1000 * district.Metre
	MinSide     = 400 * district.Metre
)

// MapOptions says which district to make from a map file. With the zero value, a file
// that covers Lhotka or Prague's centre gives that real map, and any other gives its densest part.
type MapOptions struct {
	// Name replaces the one that is made from the file's. It may be a title, such as "Monte Carlo".
	Name string
	// Title is any text. It stands in for the name of the file, and so replaces no map.
	Title string
	// Centre and Side give the play area.
	Centre *district.LatLon
	Side   district.Length
	// Language is that of the names that the places are given. The default is English.
	Language engine.Language
	// Places is a TOML file of places to move, rename or add.
	Places string
	// Elevation is a file or a folder of heights. If they cannot be used, there is no district.
	Elevation string
	Referee   Referee
	// OnProgress, if set, is told how the work goes. It may be called from another goroutine.
	OnProgress func(MapProgress)
}

// MapStep is a part of making a district.
type MapStep string

// The steps, in their order. Not every district needs them all, and the heights of [MapOptions.Elevation] are read as early as can be.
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
	// HeightsProblem says why the district is flat, if heights were looked for and could not be used.
	HeightsProblem error
}

// Survey is SurveyContext for a caller that is never interrupted.
func Survey(file string, cut MapOptions) (BuiltMap, error) {
	return SurveyContext(context.Background(), file, cut)
}

// SurveyContext builds a district from a map file, and installs nothing. It returns as soon as ctx ends.
func SurveyContext(ctx context.Context, file string, cut MapOptions) (BuiltMap, error) {
	read := func() (*osm.Map, error) { return osm.Read(ctx, file, cut.reading()) }
	surveyed, err := cut.survey(ctx, filepath.Base(file), read)
	if err != nil {
		return surveyed, fault.New("cannot use the map %s: %w", file, err)
	}
	return surveyed, nil
}

// SurveyFS is SurveyContext within a file system, and takes any heights that it finds there. Its errors do not repeat the file's name.
func SurveyFS(ctx context.Context, folder fs.FS, file string, cut MapOptions) (BuiltMap, error) {
	read := func() (*osm.Map, error) { return osm.ReadFS(ctx, folder, file, cut.reading()) }
	surveyed, err := cut.survey(ctx, path.Base(file), read)
	if err != nil || surveyed.Heights != nil {
		return surveyed, err
	}
	files, err := elevation.OpenFS(ctx, folder)
	if err != nil {
		// Most maps come alone.
		return surveyed, ctx.Err()
	}
	return cut.tryHeights(ctx, surveyed, files)
}

func (c MapOptions) survey(ctx context.Context, file string, read func() (*osm.Map, error)) (BuiltMap, error) {
	given, err := c.prepare(ctx)
	if err != nil {
		return BuiltMap{}, err
	}
	m, err := read()
	if err != nil {
		return BuiltMap{}, err
	}
	return c.apply(ctx, m, file, given)
}

// reading keeps only what is near the centre, if there is one, so that a large file needs little memory.
func (c MapOptions) reading() osm.Reading {
	how := osm.Reading{OnProgress: c.reporter(ReadingMap)}
	if c.Centre != nil {
		how.Within = new(survey.SiteAround(*c.Centre, c.side()).World())
	}
	return how
}

func (c MapOptions) side() district.Length { return cmp.Or(c.Side, DefaultSide) }

// givenFiles is what the files that the options name hold.
type givenFiles struct {
	places []survey.Spot
	// heights is nil without Elevation. So is land, and also until the play area is known.
	heights *elevation.Files
	land    *elevation.Land
}

// prepare refuses whatever can be refused before a map is read or fetched.
func (c MapOptions) prepare(ctx context.Context) (given givenFiles, err error) {
	if c.side() < MinSide || c.side() > district.LargestArea {
		return given, fault.New("--size must be from %d to %d metres", MinSide.Metres(), district.LargestArea.Metres())
	}
	if err := c.checkName(); err != nil {
		return given, err
	}
	given.places, err = c.readPlaces()
	if err != nil || c.Elevation == "" {
		return given, err
	}
	given.heights, err = elevation.Open(ctx, c.Elevation)
	if err != nil {
		return given, c.explainElevation(err)
	}
	if c.Centre != nil {
		given.land, err = c.sampleGiven(ctx, given.heights, survey.SiteAround(*c.Centre, c.side()))
	}
	return given, err
}

func (c MapOptions) readPlaces() ([]survey.Spot, error) {
	if c.Places == "" {
		return nil, nil
	}
	var file struct {
		Places []survey.Spot `toml:"place"`
	}
	err := ReadTOML(c.Places, &file)
	return file.Places, err
}

// reporter returns a function that tells OnProgress of one step.
func (c MapOptions) reporter(step MapStep) func(done float64) {
	return func(done float64) {
		if c.OnProgress != nil {
			c.OnProgress(MapProgress{Step: step, Done: done})
		}
	}
}

func (c MapOptions) checkName() error {
	name := nameOfTyped(c.Name)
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
func (c MapOptions) apply(ctx context.Context, m *osm.Map, fileName string, given givenFiles) (BuiltMap, error) {
	site, err := c.chooseSite(m, fileName)
	if err != nil {
		return BuiltMap{}, err
	}
	if c.Name != "" {
		site.Name = nameOfTyped(c.Name)
		if err := checkNameAt(site.Name, site.Origin); err != nil {
			return BuiltMap{}, err
		}
	}
	if given.heights != nil && given.land == nil {
		if given.land, err = c.sampleGiven(ctx, given.heights, site); err != nil {
			return BuiltMap{}, err
		}
	}
	site.Changes = given.places
	site.Language = c.Language
	surveyed, err := c.build(ctx, m, site)
	if err != nil {
		return surveyed, err
	}
	if survey.BuildingsInPlay(&surveyed.Plan) == 0 {
		surveyed.Warnings = append(surveyed.Warnings, "the play area has no buildings")
	}
	if given.land == nil {
		return surveyed, nil
	}
	return surveyed.on(given.land)
}

func (c MapOptions) build(ctx context.Context, m *osm.Map, site survey.Site) (BuiltMap, error) {
	report := func(done float64) {
		if ctx.Err() == nil {
			c.reporter(PlacingPlaces)(done)
		}
	}
	report(0)
	return buildFair(ctx, m, site, c.Referee, report)
}

func (c MapOptions) chooseSite(m *osm.Map, fileName string) (site survey.Site, err error) {
	if covered, found := c.realSiteIn(m); found {
		return covered, nil
	}
	if c.Centre != nil {
		site, err = survey.SiteInMap(m, *c.Centre, c.side())
	} else {
		site, err = survey.Densest(m, c.side())
	}
	title := titleOfFile(fileName)
	site.Name = withoutAccents(title)
	if typed := plainTitle(c.Title); typed != "" {
		title = typed
		site.Name = withoutAccents(nameOfText(typed))
	}
	site.Title = cmp.Or(plainTitle(c.Name), title)
	site.Credit = osm.Credit
	return site, err
}

// realSiteIn returns the first real map that a file covers, or the one of them that Name names. Options with an area want none.
func (c MapOptions) realSiteIn(m *osm.Map) (site survey.Site, found bool) {
	if c.Centre != nil || c.Side != 0 {
		return survey.Site{}, false
	}
	covered := slices.DeleteFunc(realMaps(), func(other realMap) bool { return !other.site.IsCoveredBy(m) })
	if len(covered) == 0 {
		return survey.Site{}, false
	}
	named := slices.IndexFunc(covered, func(other realMap) bool { return other.site.Name == nameOfTyped(c.Name) })
	return covered[max(named, 0)].site, true
}
