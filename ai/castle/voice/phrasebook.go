package voice

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/fault"
)

//go:embed lines/*.toml
var lineFiles embed.FS

// bookName is a voice's name, or commonBook for the pool that all guests share.
type bookName string

const commonBook bookName = "common"

// purpose names a list of lines in the files. Each remark and each kind of grounds is one too.
type purpose string

// The lists that are neither frames nor sentences in them.
const (
	// opening has a word for each rank among the sharers of a voice, to put before a line that is another's.
	opening   purpose = "opening"
	repeating purpose = "repeating"
	// nights and days name the latest first, and then each from the first on. The last is for any later one.
	nights purpose = "nights"
	days   purpose = "days"
	or     purpose = "or"
)

// phrasebook is one file of lines.
type phrasebook map[purpose][]entry

// entry is one line of a file.
type entry struct {
	text     string
	template phrase.Template
	// mark is the part of it that any line made from it contains.
	mark                           string
	needsTrade, needsWho, callsWho bool
}

// tradeTag begins a line that is only for a guest who has the voice's trade.
const tradeTag = "[trade] "

var phrasebooks = sync.OnceValue(func() map[engine.Language]map[bookName]phrasebook {
	all := map[engine.Language]map[bookName]phrasebook{}
	for _, language := range []engine.Language{engine.English, engine.Czech} {
		all[language] = map[bookName]phrasebook{commonBook: mustRead(commonBook, language)}
		for _, voice := range voices {
			all[language][voice.name] = mustRead(voice.name, language)
		}
	}
	return all
})

// mustRead panics if an embedded file is broken.
func mustRead(name bookName, language engine.Language) phrasebook {
	path := fmt.Sprintf("lines/%s.%s.toml", name, language)
	data, err := lineFiles.ReadFile(path)
	if err != nil {
		panic(err)
	}
	var lists map[purpose][]string
	if err := toml.Unmarshal(data, &lists); err != nil {
		panic(fault.New("%s: %w", path, err))
	}
	book := phrasebook{}
	for purpose, texts := range lists {
		for _, text := range texts {
			book[purpose] = append(book[purpose], entryOf(text))
		}
	}
	return book
}

func entryOf(written string) entry {
	text, needsTrade := strings.CutPrefix(written, tradeTag)
	template := phrase.Parse(text)
	return entry{
		text:       text,
		template:   template,
		mark:       template.Mark(),
		needsTrade: needsTrade,
		needsWho:   template.Has(phrase.Who),
		callsWho:   template.Calls(phrase.Who),
	}
}
