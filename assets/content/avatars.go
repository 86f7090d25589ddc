package content

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stiny/assets/gltf"
	"stiny/assets/model"
	"stiny/assets/rocketbox"
	"stiny/engine"
)

// tierOf returns what is in a seat's own file, and BuiltIn if that is missing or damaged. A model
// that this program did not write counts as chosen, so that it is never replaced.
func (h Home) tierOf(seat engine.SeatID) Tier {
	path := h.characterPath("", seat)
	origin, err := gltf.ReadOrigin(path)
	if err != nil {
		_, err = gltf.Read(path)
	}
	switch tier := Tier(origin.Kind); {
	case err != nil:
		return BuiltIn
	case tier == Rocketbox || tier == StandIn:
		return tier
	}
	return Chosen
}

// seat stores a seat's own file. A damaged one is set aside, since it may be the user's.
func (h Home) seat(seat engine.SeatID, m *model.Model) error {
	path := h.characterPath("", seat)
	if exists(path) && h.tierOf(seat) == BuiltIn {
		if _, err := keepCopy(path, path+damagedSuffix); err != nil {
			return err
		}
	}
	return storeModel(path, m)
}

func wholeModel(path string) bool {
	_, err := gltf.ReadOrigin(path)
	return err == nil
}

func isTexturedModel(path string) bool {
	origin, err := gltf.ReadOrigin(path)
	return err == nil && origin.Kind != untextured
}

func (h Home) avatarItem(seat engine.SeatID, pins []pin) item {
	return item{
		group: CastGroup, name: string(seat), pins: pins,
		installed: func() bool { return slices.Contains([]Tier{Rocketbox, Chosen}, h.tierOf(seat)) },
		install: func(open opener) error {
			m, missing, err := convertAvatar(avatars[seat], open)
			if err == nil && len(missing) > 0 {
				err = fmt.Errorf("%s: %w", strings.Join(missing, ", "), fs.ErrNotExist)
			}
			if err != nil || h.tierOf(seat) == Chosen {
				return err
			}
			return h.seat(seat, m)
		},
	}
}

func convertAvatar(name string, open opener) (*model.Model, []string, error) {
	file, err := open(name + ".fbx")
	if err != nil {
		return nil, nil, err
	}
	m, missing, err := rocketbox.Avatar(file, open)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	if m.Origin.Kind, m.Origin.Source = string(Rocketbox), name; len(missing) > 0 {
		m.Origin.Kind = untextured
	}
	return m, missing, nil
}

const guests = "guests"

// Guests lists the files of the avatars that were imported but have no seat.
func (h Home) Guests() (paths []string) {
	folder := filepath.Dir(h.characterPath(guests, "any"))
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".glb" {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}
