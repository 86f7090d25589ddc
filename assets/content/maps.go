package content

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"stiny/assets/builtin"
	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/assets/web"
	"stiny/engine"
	"stiny/engine/district"
)

const (
	// LhotkaName is the real map's name for --map.
	LhotkaName = "lhotka"
	// DefaultSide is the side of a play area that is cut from a larger map.
	DefaultSide  = 1000 * district.Metre
	shortestSide = 400 * district.Metre
	mapSuffix    = ".json"
)

var (
	mapName    = regexp.MustCompile(`^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$`)
	notInNames = regexp.MustCompile(`[^\p{L}\p{N}_]+`)
)

// Cut says which district to make from a map file. With the zero value, a file
// that covers Lhotka gives Lhotka, and any other gives its densest part.
type Cut struct {
	Name   string
	Centre *district.LatLon
	Side   district.Length
	// Places is a TOML file of places to move, rename or add.
	Places  string
	Referee Referee
}

// Surveyed is a district made from a file, and what was left out of it.
type Surveyed struct {
	*district.District
	Warnings []string
}

// Survey builds a district from a map file, and installs nothing.
func Survey(path string, cut Cut) (Surveyed, error) {
	m, err := osm.Read(path)
	var s Surveyed
	if err == nil {
		s, err = cut.Of(m, filepath.Base(path))
	}
	if err != nil {
		return s, fmt.Errorf("cannot use the map %s: %w", path, err)
	}
	return s, nil
}

// Fetch builds a district from one query to Overpass. The cut needs a centre.
func Fetch(ctx context.Context, endpoint string, cut Cut) (Surveyed, error) {
	side, err := cut.side()
	var m *osm.Map
	if err == nil {
		m, err = web.Overpass(ctx, cmp.Or(endpoint, web.PublicOverpass), survey.SiteAround(*cut.Centre, side).World())
	}
	var s Surveyed
	if err == nil {
		s, err = cut.Of(m, strings.NewReplacer(".", "_", "-", "m").Replace(fmt.Sprintf("map %.3f %.3f", cut.Centre.Lat, cut.Centre.Lon)))
	}
	if err != nil {
		return s, fmt.Errorf("cannot fetch the map at latitude %v, longitude %v: %w", cut.Centre.Lat, cut.Centre.Lon, err)
	}
	return s, nil
}

// Of cuts a map, which came from a file of a name.
func (c Cut) Of(m *osm.Map, file string) (Surveyed, error) {
	site, err := c.site(m, file)
	if err == nil && c.Places != "" {
		site.Changes, err = readPlaces(c.Places)
	}
	if err != nil {
		return Surveyed{}, err
	}
	s, err := build(m, site, c.Referee)
	if err == nil && survey.BuildingsInPlay(&s.Plan) == 0 {
		s.Warnings = append(s.Warnings, "the play area has no buildings")
	}
	return s, err
}

func readPlaces(path string) ([]survey.Spot, error) {
	var file struct {
		Places []survey.Spot `toml:"place"`
	}
	err := ReadTOML(path, &file)
	return file.Places, err
}

func (c Cut) side() (district.Length, error) {
	side := cmp.Or(c.Side, DefaultSide)
	if side < shortestSide || side > district.LargestArea {
		return 0, fmt.Errorf("--size must be from %d to %d metres", shortestSide.Metres(), district.LargestArea.Metres())
	}
	return side, nil
}

func (c Cut) site(m *osm.Map, file string) (site survey.Site, err error) {
	name := strings.ToLower(c.Name)
	side, err := c.side()
	switch lhotka := builtin.Lhotka(); {
	case err != nil:
	case c.Centre != nil:
		site, err = survey.Around(m, *c.Centre, side)
	case c.Side == 0 && lhotka.Covers(m):
		lhotka.Name = cmp.Or(name, lhotka.Name)
		return lhotka, nil
	default:
		site, err = survey.Densest(m, side)
	}
	stem, _, _ := strings.Cut(file, ".")
	site.Name = cmp.Or(name, strings.Trim(engine.Clip(notInNames.ReplaceAllString(strings.ToLower(stem), "-"), 60), "-_"), "map")
	site.Title, site.Credit = cmp.Or(c.Name, site.Name), osm.Credit
	return site, err
}

func (h Home) hasLhotka() bool {
	data, _ := os.ReadFile(filepath.Join(h.maps(), LhotkaName+mapSuffix))
	return json.Valid(bytes.TrimPrefix(data, []byte("\ufeff")))
}

// InstallMap stores a district under its name, in place of any other.
func (h Home) InstallMap(d *district.District) error {
	if !mapName.MatchString(d.Name) || d.Name == builtin.PracticeName {
		return fmt.Errorf("a map cannot be called %q; give --name up to 64 letters, digits and dashes, other than %q", d.Name, builtin.PracticeName)
	}
	if d.Name == LhotkaName && d.Origin != builtin.Lhotka().Origin {
		return fmt.Errorf("the name %q is kept for the game's own cut of that neighbourhood; give this one another with --name", LhotkaName)
	}
	data, err := d.Encode()
	if err == nil {
		err = Store(filepath.Join(h.maps(), d.Name+mapSuffix), data)
	}
	if err != nil {
		return fmt.Errorf("cannot install the map: %w", err)
	}
	return nil
}

// AddMap is InstallMap under a name that no other map has.
func (h Home) AddMap(d *district.District) error {
	for stem, n := d.Name, 2; slices.Contains(h.Maps(), d.Name); n++ {
		d.Name = fmt.Sprint(stem, "-", n)
	}
	return h.InstallMap(d)
}

// Maps lists the names of the maps that can be played, the default first.
func (h Home) Maps() []string {
	names := []string{builtin.PracticeName}
	entries, _ := os.ReadDir(h.maps())
	for _, entry := range entries {
		switch name, isMap := strings.CutSuffix(entry.Name(), mapSuffix); {
		case name == LhotkaName && isMap:
			names = slices.Insert(names, 0, name)
		case isMap && mapName.MatchString(name):
			names = append(names, name)
		}
	}
	return names
}

// Map opens a district by name or surveys a map file. With no name it opens
// Lhotka if that is installed, and the practice district if not.
func (h Home) Map(nameOrFile string, referee Referee) (*district.District, error) {
	name := cmp.Or(strings.ToLower(nameOrFile), h.Maps()[0])
	if name == builtin.PracticeName {
		return builtin.Practice(), nil
	}
	if !mapName.MatchString(name) {
		surveyed, err := Survey(nameOrFile, Cut{Referee: referee})
		return surveyed.District, err
	}
	if installed := h.Maps(); !slices.Contains(installed, name) {
		if i := slices.IndexFunc(installed, func(other string) bool { return strings.EqualFold(other, name) }); i >= 0 {
			name = installed[i]
		}
	}
	path := filepath.Join(h.maps(), name+mapSuffix)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("no map called %q is installed; choose from %s, or add it with `stiny map import FILE`", name, strings.Join(h.Maps(), ", "))
	}
	var d *district.District
	if err == nil {
		d, err = district.Decode(data)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the installed map %s: %w; import it again, or remove that file", path, err)
	}
	return d, nil
}
