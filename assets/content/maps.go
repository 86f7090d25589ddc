package content

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stiny/assets/builtin"
	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/engine/fault"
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

// findMapFile is mapFile for a name that a user typed. Žižkov.osm is installed as zizkov, and is found by either spelling.
func (h Home) findMapFile(name string) (path string, installed bool) {
	path, installed = h.mapFile(name)
	if installed {
		return path, true
	}
	return h.mapFile(withoutAccents(name))
}

func isBoardName(name string) bool {
	return slices.ContainsFunc(builtin.Boards, func(board builtin.Board) bool { return board.Name == name })
}

// BoardName is what a built-in board is called in this home. A map that the user has installed under its name keeps that name.
func (h Home) BoardName(board builtin.Board) string {
	name := board.Name
	for name != builtin.PracticeName {
		if _, taken := h.mapFile(name); !taken {
			break
		}
		name += "-built-in"
	}
	return name
}

func (h Home) board(name string) (builtin.Board, bool) {
	for _, board := range builtin.Boards {
		if h.BoardName(board) == name {
			return board, true
		}
	}
	return builtin.Board{}, false
}

func openBoardAs(board builtin.Board, name string) *district.District {
	if name == board.Name {
		return board.Open()
	}
	renamed := *board.Open()
	renamed.Name = name
	return &renamed
}

// Maps lists the names of the built-in boards and the installed maps, the default first. It opens none.
func (h Home) Maps() []string {
	var names []string
	for _, board := range builtin.Boards {
		names = append(names, h.BoardName(board))
	}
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
		if _, isBoard := h.board(name); isBoard {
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

// MapDescription is what a list says of a map.
type MapDescription struct {
	Name, Title string
	Area        district.Rect
	HasHills    bool
}

// DescribeMaps is CheckMaps with more than the names. It takes longer, since it builds the boards.
func (h Home) DescribeMaps() (playable []MapDescription, problems []error) {
	for _, name := range h.Maps() {
		d, err := h.openNamed(name)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		playable = append(playable, MapDescription{Name: name, Title: d.Title, Area: d.Area, HasHills: d.Heights != nil})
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

// MapContext opens a district by name or title, or surveys a map file. With no name it opens Lhotka if that is installed,
// and the practice district if not. Unlike DefaultMap, it never puts another map in place of a damaged one.
func (h Home) MapContext(ctx context.Context, nameOrFile string, referee Referee) (*district.District, error) {
	if nameOrFile == "" {
		return h.openNamed(canonicalName(h.Maps()[0]))
	}
	if isPath(nameOrFile) {
		surveyed, err := SurveyContext(ctx, nameOrFile, MapOptions{Referee: referee})
		return surveyed.District, err
	}
	name, err := h.nameMeantBy(nameOrFile)
	if err != nil {
		return nil, err
	}
	return h.openNamed(name)
}

// isPath reports whether a text is meant as a file, even if there is none. What could be a map's name never is.
func isPath(text string) bool {
	if mapName.MatchString(canonicalName(text)) {
		return false
	}
	_, folderErr := os.Stat(filepath.Dir(text))
	inFolder := filepath.Base(text) != text && folderErr == nil
	return osm.IsMapFile(text) || exists(text) || inFolder
}

// nameMeantBy returns the name of the board or installed map that a user means. A name comes before any title.
func (h Home) nameMeantBy(typed string) (string, error) {
	name := canonicalName(typed)
	_, isBoard := h.board(name)
	_, installed := h.findMapFile(name)
	if isBoard || installed && mapName.MatchString(name) {
		return name, nil
	}
	// A damaged map has no title to be found by.
	described, _ := h.DescribeMaps()
	var matches []string
	for _, other := range described {
		if SameWords(typed, other.Title) || SameWords(typed, other.Name) {
			matches = append(matches, other.Name)
		}
	}
	switch len(matches) {
	case 0:
		return "", h.errNoSuchMap(typed)
	case 1:
		return canonicalName(matches[0]), nil
	}
	return "", fault.New("several maps are called %q; choose from %s", typed, strings.Join(matches, ", "))
}

func (h Home) openNamed(name string) (*district.District, error) {
	if board, isBoard := h.board(name); isBoard {
		return openBoardAs(board, name), nil
	}
	return h.installedMap(name)
}

func (h Home) installedMap(name string) (*district.District, error) {
	path, installed := h.findMapFile(name)
	if !installed {
		return nil, h.errNoSuchMap(name)
	}
	d, err := readMap(path)
	if err == nil {
		return d, nil
	}
	remedy := fault.New("import it again with `stiny map import FILE --name %s`, or remove that file", name)
	if isOfNewerFormat(path) {
		remedy = fault.New("update stiny")
	}
	return nil, fault.New("cannot open the installed map %s: %w; %s", path, err, remedy)
}

func (h Home) errNoSuchMap(name string) error {
	return fault.New("no map called %q is installed; choose from %s, or add it with `stiny map import FILE`",
		name, strings.Join(h.Maps(), ", "))
}

func readMap(path string) (*district.District, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return district.DecodeShared(data)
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
