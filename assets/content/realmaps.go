package content

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"strconv"
	"strings"

	"stiny/assets/builtin"
	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/engine/fault"
)

// realMap is a map of the real content. The game has its play area and places, and OpenStreetMap its streets.
type realMap struct {
	site survey.Site
	// label is what a message calls it.
	label string
	// fileStem is what its file is called in a folder or on a mirror.
	fileStem string
	// bytes is a guess at what Overpass sends.
	bytes int64
}

// estimatedHeightsBytes is a guess at the tiles of one real map.
const estimatedHeightsBytes = 2e6

// realMaps lists them in the order of installing.
func realMaps() []realMap {
	return []realMap{
		{site: builtin.Lhotka(), label: "Lhotka", fileStem: "lhotka", bytes: 8e6},
		{site: builtin.Praha(), label: "Praha", fileStem: "praha-centrum", bytes: 40e6},
	}
}

// ownsItsName is true of Lhotka alone. Any other real map's name may be that of a map of the user's, who then keeps it.
func (r realMap) ownsItsName() bool { return r.site.Name == LhotkaName }

func (r realMap) build(ctx context.Context, m *osm.Map, referee Referee) (*district.District, error) {
	if !r.site.IsCoveredBy(m) {
		return nil, fault.New("the map has no streets near some of the places of %s", r.label)
	}
	built, err := MapOptions{Referee: referee}.build(ctx, m, r.site)
	return built.District, err
}

// installedCopy is what a home has of a real map.
type installedCopy struct {
	// number is in the name that it has or would get, as in praha-2. It is 1 for the plain name.
	number int
	// isSound is false if it is missing or damaged.
	isSound bool
	// isFlat is true if it can be opened, and has no heights.
	isFlat bool
}

func (c installedCopy) hasHeights() bool { return c.isSound && !c.isFlat }

// copyOf prefers a sound copy to a damaged one, and the lowest number.
func (h Home) copyOf(wanted realMap) installedCopy {
	var found []installedCopy
	for _, number := range h.numbersInUse(wanted.site.Name) {
		if wanted.ownsItsName() && number != 1 {
			continue
		}
		path, _ := h.mapFile(numberedName(wanted.site.Name, number))
		d, err := readMap(path)
		switch {
		case err == nil && (wanted.ownsItsName() || wanted.isSiteOf(d)):
			return installedCopy{number: number, isSound: true, isFlat: d.Heights == nil}
		case err != nil && (wanted.ownsItsName() || wanted.isSiteOfFile(path)):
			found = append(found, installedCopy{number: number, isSound: isOfNewerFormat(path)})
		}
	}
	if len(found) > 0 {
		return found[0]
	}
	for number := 1; ; number++ {
		if _, taken := h.mapFile(numberedName(wanted.site.Name, number)); !taken {
			return installedCopy{number: number}
		}
	}
}

// numbersInUse is 1 and 3 where the maps NAME and NAME-3 are installed.
func (h Home) numbersInUse(name string) []int {
	var numbers []int
	if _, taken := h.mapFile(name); taken {
		numbers = append(numbers, 1)
	}
	for _, other := range h.installedNames() {
		suffix, isNumbered := strings.CutPrefix(canonicalName(other), name+"-")
		number, err := strconv.Atoi(suffix)
		if isNumbered && err == nil && number > 1 {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (r realMap) isSiteOf(d *district.District) bool {
	return d.Origin == r.site.Origin && d.Area == r.site.PlayArea()
}

// isSiteOfFile is for a file that cannot be opened, but may still say where it is of.
func (r realMap) isSiteOfFile(path string) bool {
	data, readErr := os.ReadFile(path)
	origin, originErr := json.Marshal(r.site.Origin)
	area, areaErr := json.Marshal(r.site.PlayArea())
	return errors.Join(readErr, originErr, areaErr) == nil && bytes.Contains(data, origin) && bytes.Contains(data, area)
}

// supply installs a real map, unless there is a sound copy, which may hold the user's own places.
// It looks again under the lock, since the user may have imported one while this was being built.
func (h Home) supply(ctx context.Context, wanted realMap, d *district.District, report *Report) error {
	lock, err := h.lockMaps(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	installed := h.copyOf(wanted)
	if installed.isSound {
		return errLeftAlone
	}
	stored, err := h.storeMap(ctx, numbered(d, installed.number))
	if err != nil {
		return err
	}
	report.addMap(stored.Name)
	if stored.DamagedCopy != "" {
		report.note(fault.New("the installed %s was damaged, and its file is kept as %s", wanted.label, stored.DamagedCopy))
	}
	if stored.Name != d.Name {
		report.note(fault.New("your own map %s is kept, so the game's is called %s", d.Name, stored.Name))
	}
	return nil
}
