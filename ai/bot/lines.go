package bot

import (
	"io/fs"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"stiny/engine"
)

// LinesIn returns a function that gives what a game's bots say in a language. It reads the embedded files
// lines.en.toml and lines.cs.toml when first called, and panics if they are broken.
func LinesIn[Lines any](files fs.FS) func(engine.Language) Lines {
	byLanguage := sync.OnceValue(func() map[engine.Language]Lines {
		return map[engine.Language]Lines{
			engine.English: mustReadLines[Lines](files, engine.English),
			engine.Czech:   mustReadLines[Lines](files, engine.Czech),
		}
	})
	return func(language engine.Language) Lines { return byLanguage()[language.OrEnglish()] }
}

func mustReadLines[Lines any](files fs.FS, language engine.Language) Lines {
	data, err := fs.ReadFile(files, "lines."+string(language)+".toml")
	if err != nil {
		panic(err)
	}
	var lines Lines
	if err := toml.Unmarshal(data, &lines); err != nil {
		panic(err)
	}
	return lines
}
