package content

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stiny/assets/builtin"
	"stiny/engine/district"
)

const mapSuffix = ".json"

// installedNames lists the maps' files without their suffix, spelt as the file system has them.
func (h Home) installedNames() []string {
	var names []string
	entries, _ := os.ReadDir(h.mapsFolder())
	for _, entry := range entries {
		name, isMap := strings.CutSuffix(entry.Name(), mapSuffix)
		if isMap && mapName.MatchString(canonicalName(name)) {
			names = append(names, name)
		}
	}
	return names
}

// mapFile returns the file that a map of a name has or would have, and whether it is there.
// Names match in any letter case and with accents composed or not, so that every file system behaves alike.
func (h Home) mapFile(name string) (path string, installed bool) {
	path = filepath.Join(h.mapsFolder(), name+mapSuffix)
	if exists(path) {
		return path, true
	}
	for _, other := range h.installedNames() {
		if strings.EqualFold(canonicalName(other), canonicalName(name)) {
			return filepath.Join(h.mapsFolder(), other+mapSuffix), true
		}
	}
	return path, false
}

// Maps lists the names of the practice district and the installed maps, the default first. It opens none.
func (h Home) Maps() []string {
	names := []string{builtin.PracticeName}
	for _, name := range h.installedNames() {
		if canonicalName(name) == LhotkaName {
			names = slices.Insert(names, 0, name)
		} else {
			names = append(names, name)
		}
	}
	return names
}

// CheckMaps opens every map. It returns the names of those that can be played, the default first,
// and for each of the others an error that names its file.
func (h Home) CheckMaps() (playable []string, problems []error) {
	for _, name := range h.Maps() {
		if name == builtin.PracticeName {
			playable = append(playable, name)
			continue
		}
		_, err := h.installedMap(name)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		playable = append(playable, name)
	}
	return playable, problems
}

// DefaultMap returns Lhotka if that is installed and can be opened, and else the practice district.
// It always returns a district. The problem says why an installed Lhotka was passed over, and the user should be told.
func (h Home) DefaultMap() (d *district.District, problem error) {
	d, problem = h.Map("", nil)
	if problem != nil {
		return builtin.Practice(), problem
	}
	return d, nil
}

// Map is MapContext for a caller that is never interrupted.
func (h Home) Map(nameOrFile string, referee Referee) (*district.District, error) {
	return h.MapContext(context.Background(), nameOrFile, referee)
}

// MapContext opens a district by name, or surveys a map file. With no name it opens Lhotka if that is installed,
// and the practice district if not. Unlike DefaultMap, it never puts another map in place of a damaged one.
func (h Home) MapContext(ctx context.Context, nameOrFile string, referee Referee) (*district.District, error) {
	name := canonicalName(nameOrFile)
	if name == "" {
		name = h.Maps()[0]
	}
	if name == builtin.PracticeName {
		return builtin.Practice(), nil
	}
	if mapName.MatchString(name) {
		return h.installedMap(name)
	}
	surveyed, err := SurveyContext(ctx, nameOrFile, MapOptions{Referee: referee})
	return surveyed.District, err
}

func (h Home) installedMap(name string) (*district.District, error) {
	path, installed := h.mapFile(name)
	if !installed {
		// Žižkov.osm is installed as zizkov, and is found by either spelling.
		path, installed = h.mapFile(withoutAccents(name))
	}
	if !installed {
		return nil, fmt.Errorf("no map called %q is installed; choose from %s, or add it with `stiny map import FILE`",
			name, strings.Join(h.Maps(), ", "))
	}
	d, err := readMap(path)
	if err == nil {
		return d, nil
	}
	remedy := fmt.Sprintf("import it again with `stiny map import FILE --name %s`, or remove that file", name)
	if isOfNewerFormat(path) {
		remedy = "update stiny"
	}
	return nil, fmt.Errorf("cannot open the installed map %s: %w; %s", path, err, remedy)
}

func readMap(path string) (*district.District, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return district.Decode(data)
}

func isOfNewerFormat(path string) bool {
	var beginning struct {
		Format int `json:"format"`
	}
	data, _ := os.ReadFile(path)
	err := json.Unmarshal(data, &beginning)
	return err == nil && beginning.Format > district.Format
}

// isSoundMap is false if a map's file is missing or damaged. One that a newer version wrote is not damaged.
func isSoundMap(path string) bool {
	_, err := readMap(path)
	return err == nil || isOfNewerFormat(path)
}

func (h Home) hasLhotka() bool {
	path, _ := h.mapFile(LhotkaName)
	return isSoundMap(path)
}
