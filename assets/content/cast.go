package content

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stiny/assets/builtin"
	"stiny/assets/gltf"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/rocketbox"
	"stiny/engine"
)

// Format is the version of the notes in the models and clips that are stored.
const Format = 1

// Tier says where a character's model comes from. The first that is there is used.
type Tier string

// The tiers, best first.
const (
	Chosen    Tier = "chosen"
	Rocketbox Tier = "rocketbox"
	StandIn   Tier = "stand_in"
	BuiltIn   Tier = "built_in"
)

// avatars is the Rocketbox cast.
var avatars = map[engine.SeatID]string{
	"ada": "Female_Adult_07", "nora": "Female_Adult_01", "ela": "Female_Adult_12",
	"viktor": "Male_Adult_11", "hugo": "Male_Adult_12", "oskar": "Male_Adult_17",
	"anastazie": "Female_Adult_03", "domi": "Female_Party_02", "marek": "Male_Adult_01", "lukas": "Male_Adult_09", "barnabas": "Male_Adult_19",
}

// doubles are those of the castle who are played by another's avatar or stand-in, which spares a
// download. Only Bruno's double is in the same game, and he wears a helm.
var doubles = map[engine.SeatID]engine.SeatID{
	"zofie": "ada", "klara": "nora", "may": "ela", "aurelian": "viktor", "petr": "hugo", "tomas": "oskar", "bruno": "marek",
}

// Character is the model that plays a seat.
type Character struct {
	Model *model.Model
	Tier  Tier
	// Problem says why a better tier was passed over, if one was.
	Problem error
}

func (h Home) characterPath(folder string, name engine.SeatID) string {
	return h.Path("content", "characters", folder, string(name)+".glb")
}

// Seats lists everyone who can be cast.
func Seats() []engine.SeatID { return slices.Sorted(maps.Keys(builtin.Looks())) }

// Character returns the best model of a seat that can be read.
func (h Home) Character(seat engine.SeatID) Character {
	var problem error
	for i, path := range []string{h.characterPath(string(Chosen), seat), h.characterPath("", seat), h.characterPath("", doubles[seat])} {
		if !exists(path) {
			continue
		}
		m, err := ReadPerson(path)
		if err != nil {
			problem = err
			continue
		}
		// A file that the user put there is the user's choice too.
		if tier := Tier(m.Origin.Kind); i > 0 && (tier == Rocketbox || tier == StandIn) {
			return Character{m, tier, problem}
		} else if i < 2 {
			return Character{m, Chosen, problem}
		}
	}
	return Character{builtin.Looks()[seat].Model(), BuiltIn, problem}
}

func checkFormat(m *model.Model, err error) (*model.Model, error) {
	if err == nil && m.Origin.Format > Format {
		return nil, fmt.Errorf("the model has content format %d, and this version reads format %d; update stiny", m.Origin.Format, Format)
	}
	if err == nil {
		rocketbox.FixMaterials(m)
	}
	return m, err
}

// IsModelFile reports whether a name is that of a glTF file.
func IsModelFile(name string) bool {
	return slices.Contains([]string{".glb", ".gltf"}, strings.ToLower(filepath.Ext(name)))
}

// ReadModel reads any model, for looking at.
func ReadModel(path string) (*model.Model, error) { return checkFormat(gltf.Read(path)) }

// ReadModelFS is ReadModel within a file system.
func ReadModelFS(folder fs.FS, name string) (*model.Model, error) {
	return checkFormat(gltf.ReadFS(folder, name))
}

// ReadPerson reads a model that can play a character.
func ReadPerson(path string) (*model.Model, error) {
	m, err := ReadModel(path)
	if err != nil {
		return nil, err
	}
	if err := Castable(m); err != nil {
		return nil, fmt.Errorf("%s cannot play a character: %w", path, err)
	}
	return m, nil
}

// untextured marks an avatar that was converted without its textures.
const untextured = "untextured"

// Castable says why a model cannot play a character, if it cannot.
func Castable(m *model.Model) error {
	if m.Origin.Kind == untextured {
		return errors.New("it lacks its textures; import it again with them")
	}
	_, err := humanoid.NewRig(m)
	return err
}

func storeModel(path string, m *model.Model) error {
	stored := *m
	stored.Origin.Format = Format
	data, err := gltf.Encode(&stored)
	if err != nil {
		return err
	}
	return Store(path, data)
}

// Cast is Recast for the atelier, where the earlier choice shows up among the guests.
func (h Home) Cast(seat engine.SeatID, m *model.Model) error {
	_, err := h.Recast(seat, m)
	return err
}

// Recast makes a model the user's choice for a seat. If there was an earlier choice, it returns where that is kept.
func (h Home) Recast(seat engine.SeatID, m *model.Model) (earlier string, err error) {
	if err := checkSeat(seat); err != nil {
		return "", err
	}
	if err := Castable(m); err != nil {
		return "", err
	}
	path := h.characterPath(string(Chosen), seat)
	if exists(path) {
		earlier, err = h.keepChoice(seat)
		if err != nil {
			return "", err
		}
	}
	return earlier, storeModel(path, m)
}

// Uncast forgets the user's choice for a seat. The model stays among the guests.
func (h Home) Uncast(seat engine.SeatID) error {
	if _, err := h.keepChoice(seat); err != nil {
		return err
	}
	return os.Remove(h.characterPath(string(Chosen), seat))
}

// keepChoice copies a seat's chosen model to the guests, as the user may have no other copy.
func (h Home) keepChoice(seat engine.SeatID) (string, error) {
	path := h.characterPath(string(Chosen), seat)
	if !wholeModel(path) {
		return keepCopy(path, path+damagedSuffix)
	}
	return keepCopy(path, h.characterPath(guests, seat+"-earlier"))
}

func checkSeat(seat engine.SeatID) error {
	if !slices.Contains(Seats(), seat) {
		return fmt.Errorf("there is no character %q; choose from %s", seat, strings.Trim(fmt.Sprint(Seats()), "[]"))
	}
	return nil
}
