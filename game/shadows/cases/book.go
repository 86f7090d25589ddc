// Package cases holds the pursuit's set pieces. The files in data/ and a date go in, and cases come out.
// docs/cases.md describes the files.
package cases

import (
	"embed"
	"io/fs"
	"sync"

	"stiny/engine/fault"
	"stiny/game/cases"
)

//go:embed data/*.toml
var files embed.FS

// Book has the pursuit's cases.
var Book = &cases.Book{All: sync.OnceValue(readEmbedded), OfDay: ofDay}

// readEmbedded goes by the order of the files' names. It panics only at a mistake in one of them, and the tests read them all.
func readEmbedded() []cases.Case {
	paths, _ := fs.Glob(files, "data/*.toml")
	var all []cases.Case
	for _, path := range paths {
		data, _ := files.ReadFile(path)
		c, err := Decode(data)
		if err != nil {
			panic(fault.New("%s: %w", path, err))
		}
		all = append(all, c)
	}
	return all
}
