package content

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stiny/assets/builtin"
	"stiny/assets/gltf"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/engine/fault"
)

// Tier says where a character's model comes from. The first that is there is used.
type Tier string

// The tiers, best first.
const (
	Chosen    Tier = "chosen"
	Rocketbox Tier = "rocketbox"
	StandIn   Tier = "stand_in"
	BuiltIn   Tier = "built_in"
)

// tierOfOrigin counts a model that this program did not install as chosen, since the user must have put it there.
func tierOfOrigin(origin model.Origin) Tier {
	tier := Tier(origin.Kind)
	if tier == Rocketbox || tier == StandIn {
		return tier
	}
	return Chosen
}

// doubles are those of the castle who are played by another's avatar or stand-in, which spares a
// download. The wardrobe makes each a different person.
var doubles = map[engine.SeatID]engine.SeatID{
	"zofie":    "ada",
	"klara":    "nora",
	"may":      "ela",
	"aurelian": "viktor",
	"petr":     "hugo",
	"tomas":    "oskar",
	"bruno":    "marek",
}

// opposites has, for each guest, one of the other sex who lends their avatar and their gait if a user changes the guest's sex.
var opposites = map[engine.SeatID]engine.SeatID{
	"anastazie": "viktor",
	"domi":      "lukas",
	"may":       "hugo",
	"klara":     "oskar",
	"zofie":     "marek",
	"marek":     "nora",
	"petr":      "anastazie",
	"lukas":     "ada",
	"tomas":     "ela",
	"barnabas":  "anastazie",
}

// Opposite returns the character who lends a guest an avatar and a gait of the other sex.
func Opposite(seat engine.SeatID) engine.SeatID { return opposites[seat] }

// Character is the model that plays a seat.
type Character struct {
	Model *model.Model
	Tier  Tier
	// Problem says why a better tier was passed over, if one was.
	Problem error
}

// chosenPath holds the user's choice for a seat.
func (h Home) chosenPath(seat engine.SeatID) string {
	return h.Path("content", "characters", "chosen", string(seat)+".glb")
}

// installedPath holds a seat's avatar or stand-in.
func (h Home) installedPath(seat engine.SeatID) string {
	return h.Path("content", "characters", string(seat)+".glb")
}

func (h Home) guestsFolder() string { return h.Path("content", "characters", "guests") }

func (h Home) guestPath(name string) string { return filepath.Join(h.guestsFolder(), name+".glb") }

// Seats lists everyone who can be cast.
func Seats() []engine.SeatID { return slices.Sorted(maps.Keys(builtin.Looks())) }

func checkSeat(seat engine.SeatID) error {
	if slices.Contains(Seats(), seat) {
		return nil
	}
	names := strings.Trim(fmt.Sprint(Seats()), "[]")
	return fault.New("there is no character %q; choose from %s", seat, names)
}

// Character returns the best model of a seat that can be read.
func (h Home) Character(seat engine.SeatID) Character {
	var problem error
	read := func(path string) *model.Model {
		if !exists(path) {
			return nil
		}
		m, err := ReadCastableModel(path)
		if err != nil {
			problem = err
		}
		return m
	}
	if chosen := read(h.chosenPath(seat)); chosen != nil {
		return Character{Model: chosen, Tier: Chosen}
	}
	if installed := read(h.installedPath(seat)); installed != nil {
		return Character{Model: installed, Tier: tierOfOrigin(installed.Origin), Problem: problem}
	}
	// What the user chose for one character is not lent to another.
	if double := read(h.installedPath(doubles[seat])); double != nil && tierOfOrigin(double.Origin) != Chosen {
		return Character{Model: double, Tier: tierOfOrigin(double.Origin), Problem: problem}
	}
	look := builtin.Looks()[seat]
	return Character{Model: look.Model(), Tier: BuiltIn, Problem: problem}
}

// CharacterOfOtherSex is Character for a guest whose sex a user has changed. A model that the user chose for the seat still plays it.
func (h Home) CharacterOfOtherSex(seat engine.SeatID) Character {
	if own := h.Character(seat); own.Tier == Chosen {
		return own
	}
	if lent, err := ReadCastableModel(h.installedPath(Opposite(seat))); err == nil && tierOfOrigin(lent.Origin) != Chosen {
		return Character{Model: lent, Tier: tierOfOrigin(lent.Origin)}
	}
	return Character{Model: builtin.Looks()[seat].OfOtherSex().Model(), Tier: BuiltIn}
}

// installedTier returns what is in a seat's installed file, and BuiltIn if that is missing or damaged.
func (h Home) installedTier(seat engine.SeatID) Tier {
	path := h.installedPath(seat)
	origin, err := gltf.ReadOrigin(path)
	if err != nil {
		// The user's own file may be sound without being a GLB.
		_, err = gltf.Read(path)
	}
	if err != nil {
		return BuiltIn
	}
	return tierOfOrigin(origin)
}

// hasAvatarOrBetter is true if neither an avatar nor a stand-in is wanted for a seat.
func (h Home) hasAvatarOrBetter(seat engine.SeatID) bool {
	tier := h.installedTier(seat)
	return tier == Rocketbox || tier == Chosen
}

// installCharacter stores a seat's avatar or stand-in. A damaged file is set aside, since it may be the user's.
func (h Home) installCharacter(seat engine.SeatID, m *model.Model) error {
	path := h.installedPath(seat)
	if exists(path) && h.installedTier(seat) == BuiltIn {
		if _, err := keepDamaged(path); err != nil {
			return err
		}
	}
	return storeModel(path, m)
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
	if err := CheckCastable(m); err != nil {
		return "", err
	}
	path := h.chosenPath(seat)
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
	return os.Remove(h.chosenPath(seat))
}

// keepChoice copies a seat's chosen model to the guests, as the user may have no other copy.
func (h Home) keepChoice(seat engine.SeatID) (string, error) {
	path := h.chosenPath(seat)
	if !isWholeModel(path) {
		return keepDamaged(path)
	}
	return keepCopy(path, h.guestPath(string(seat)+"-earlier"))
}

// Guests lists the files of the avatars that were imported but have no seat.
func (h Home) Guests() []string {
	var paths []string
	entries, _ := os.ReadDir(h.guestsFolder())
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".glb" {
			paths = append(paths, filepath.Join(h.guestsFolder(), entry.Name()))
		}
	}
	return paths
}
