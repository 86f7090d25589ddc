package survey

import (
	_ "embed"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine/district"
)

//go:embed plaques.toml
var plaqueFile []byte

// plaquesFor writes a plaque for each memorial, and adds the decoys.
func plaquesFor(memorials []district.Place) []district.Plaque {
	var file struct {
		Memorial, Decoy []district.Plaque
	}
	if err := toml.Unmarshal(plaqueFile, &file); err != nil {
		panic(err)
	}
	var plaques []district.Plaque
	for i, place := range memorials {
		plaque := file.Memorial[i%len(file.Memorial)]
		plaque.Place = place.ID
		plaque.Text = strings.ReplaceAll(plaque.Text, "{place}", place.Name)
		plaques = append(plaques, plaque)
	}
	return append(plaques, file.Decoy...)
}
