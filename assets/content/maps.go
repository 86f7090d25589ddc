package content

import (
	"cmp"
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
	"stiny/engine/atomicfile"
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
// that covers Lhotka gives Lhotka, and any other gives its middle.
type Cut struct {
	Name   string
	Centre *district.LatLon
	Side   district.Length
}

// Surveyed is a district made from a file, and what was left out of it.
type Surveyed struct {
	*district.District
	Warnings []string
}

// Survey builds a district from a map file, and installs nothing.
func Survey(path string, cut Cut) (Surveyed, error) {
	m, err := osm.Read(path)
	var site survey.Site
	if err == nil {
		site, err = cut.site(m, path)
	}
	var d *district.District
	if err == nil {
		d, err = survey.Build(m, site)
	}
	if err != nil {
		return Surveyed{}, fmt.Errorf("cannot use the map %s: %w", path, err)
	}
	return Surveyed{d, m.Warnings}, nil
}

func (c Cut) site(m *osm.Map, path string) (survey.Site, error) {
	name := strings.ToLower(c.Name)
	if lhotka := builtin.Lhotka(); c.Centre == nil && c.Side == 0 && lhotka.Covers(m) {
		lhotka.Name = cmp.Or(name, lhotka.Name)
		return lhotka, nil
	}
	side := cmp.Or(c.Side, DefaultSide)
	if side < shortestSide || side > district.LargestArea {
		return survey.Site{}, fmt.Errorf("--size must be from %d to %d metres", shortestSide.Metres(), district.LargestArea.Metres())
	}
	centre, err := survey.Middle(m)
	if c.Centre != nil {
		centre = *c.Centre
	}
	site := survey.SiteAround(centre, side)
	stem, _, _ := strings.Cut(filepath.Base(path), ".")
	site.Name = cmp.Or(name, strings.Trim(notInNames.ReplaceAllString(strings.ToLower(stem), "-"), "-_"), "map")
	site.Title, site.Credit = cmp.Or(c.Name, site.Name), osm.Credit
	return site, err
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
		err = os.MkdirAll(h.maps(), 0o755)
	}
	if err == nil {
		err = atomicfile.Write(filepath.Join(h.maps(), d.Name+mapSuffix), data)
	}
	if err != nil {
		return fmt.Errorf("cannot install the map: %w; set STINY_HOME to a folder that can be written", err)
	}
	return nil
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
func (h Home) Map(nameOrFile string) (*district.District, error) {
	name := cmp.Or(strings.ToLower(nameOrFile), h.Maps()[0])
	if name == builtin.PracticeName {
		return builtin.Practice(), nil
	}
	if !mapName.MatchString(name) {
		surveyed, err := Survey(nameOrFile, Cut{})
		return surveyed.District, err
	}
	data, err := os.ReadFile(filepath.Join(h.maps(), name+mapSuffix))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("no map called %q is installed; choose from %s, or add it with `stiny map import FILE`", name, strings.Join(h.Maps(), ", "))
	}
	var d *district.District
	if err == nil {
		d, err = district.Decode(data)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the installed map %q: %w; import it again", name, err)
	}
	return d, nil
}
