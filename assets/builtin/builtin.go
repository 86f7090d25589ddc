// Package builtin holds the content that the project made itself, so that the
// game works with nothing installed. Embedded TOML files and fixed seeds go in;
// the two boards, the figures' looks and generated textures come out.
package builtin

import (
	_ "embed"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"stiny/assets/builtin/figure"
	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine"
	"stiny/engine/district"
)

var (
	//go:embed lhotka.toml
	lhotkaFile []byte
	//go:embed praha.toml
	prahaFile []byte
	//go:embed looks.toml
	looksFile []byte
)

// Lhotka returns the site of the real map: its play area and places, but no map data.
func Lhotka() survey.Site { return realSite(lhotkaFile) }

// Praha is like [Lhotka], for the centre of Prague.
func Praha() survey.Site { return realSite(prahaFile) }

func realSite(file []byte) survey.Site {
	site := survey.Site{Credit: osm.Credit}
	must(toml.Unmarshal(file, &site))
	return site
}

// Board is a district of the project's own drawing.
type Board struct {
	// Name is what --map calls it.
	Name string
	// Open builds it the first time that it is called.
	Open func() *district.District
}

// Boards lists them all, the default first.
var Boards = []Board{{Name: PracticeName, Open: Practice}, {Name: OldTownName, Open: OldTown}}

// Looks gives each character's built-in look. Read only.
var Looks = sync.OnceValue(func() map[engine.SeatID]figure.Look {
	var looks map[engine.SeatID]figure.Look
	must(toml.Unmarshal(looksFile, &looks))
	return looks
})

// must is for errors that only a mistake in an embedded file can cause. The tests read those files.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
