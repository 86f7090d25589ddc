package survey

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine/district"
)

//go:embed plaques.toml
var plaqueFile []byte

// plaquesFor writes a plaque for each memorial, the site's own if it has one, and adds the decoys.
func plaquesFor(memorials []district.Place, own []district.Plaque) []district.Plaque {
	var file struct {
		Memorial, Decoy []district.Plaque
	}
	if err := toml.Unmarshal(plaqueFile, &file); err != nil {
		panic(err)
	}
	var plaques []district.Plaque
	for i, place := range memorials {
		plaque := file.Memorial[i%len(file.Memorial)]
		if j := slices.IndexFunc(own, func(other district.Plaque) bool { return other.Place == place.ID }); j >= 0 {
			plaque = own[j]
		}
		plaque.Place = place.ID
		plaque.Text = strings.ReplaceAll(plaque.Text, "{place}", place.Name)
		plaques = append(plaques, plaque)
	}
	return append(plaques, file.Decoy...)
}
