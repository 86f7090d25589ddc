// Package locale holds every word that the screens show. An id and its arguments go in, and a sentence in the
// language of the process comes out.
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"stiny/engine"
)

//go:embed *.toml
var files embed.FS

// ID names a text in the translation files, such as "hud.turn".
type ID string

// Args fills a text's blanks. Count also chooses its plural form.
type Args struct {
	Who, Other, Place, Text string
	Count, Turn, Last       int
}

// Languages lists those that there are texts in, the default first.
var Languages = []engine.Language{engine.English, engine.Czech}

// current is an index into Languages. The thread that draws the scene reads it too.
var current atomic.Int32

// folders hold files of texts for each language: en.toml, and any number of TOPIC.en.toml.
var folders = []fs.FS{files}

// Include adds a game's own texts, and must be called from an init function. A language that the folder lacks gets its English.
func Include(folder fs.FS) { folders = append(folders, folder) }

// localizers has one for each of the Languages.
var localizers = sync.OnceValue(func() []*i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	var all []*i18n.Localizer
	for _, name := range Languages {
		if err := load(bundle, name, folders); err != nil {
			panic(err)
		}
		all = append(all, i18n.NewLocalizer(bundle, string(name)))
	}
	return all
})

// load refuses an id that two files have, since one game's text would then show in another.
func load(bundle *i18n.Bundle, name engine.Language, folders []fs.FS) error {
	taken := map[string]bool{}
	for _, folder := range folders {
		paths, err := fs.Glob(folder, "*"+string(name)+".toml")
		if err != nil {
			return err
		}
		for _, path := range paths {
			if err := loadFile(bundle, folder, path, taken); err != nil {
				return err
			}
		}
	}
	return nil
}

func loadFile(bundle *i18n.Bundle, folder fs.FS, path string, taken map[string]bool) error {
	file, err := bundle.LoadMessageFileFS(folder, path)
	if err != nil {
		return err
	}
	for _, message := range file.Messages {
		if taken[message.ID] {
			return fmt.Errorf("two files of texts have the id %s; give the new game's team, reason or text another name", message.ID)
		}
		taken[message.ID] = true
	}
	return nil
}

// Use sets the language of the process. One that there are no texts in gives the default.
func Use(wanted engine.Language) {
	index := max(slices.Index(Languages, wanted), 0)
	current.Store(int32(index))
}

// Current is the language in use.
func Current() engine.Language { return Languages[current.Load()] }

// Text returns a text with no blanks.
func Text(id ID) string { return Fill(id, Args{}) }

// Fill returns a text, or its id if there is none.
func Fill(id ID, args Args) string {
	return recentTexts.find(request{language: current.Load(), id: id, args: args})
}

// request is all that a text depends on.
type request struct {
	language int32
	id       ID
	args     Args
}

func (r request) localize() string {
	config := &i18n.LocalizeConfig{MessageID: string(r.id), TemplateData: r.args, PluralCount: r.args.Count}
	// A text with no plural forms comes back whole, along with an error.
	text, _ := localizers()[r.language].Localize(config)
	if text == "" {
		return string(r.id)
	}
	return FitPrepositions(text)
}

// Lookup returns a text with no blanks, and whether there is one.
func Lookup(id ID) (text string, exists bool) {
	text = Text(id)
	return text, text != string(id)
}

// Of returns the id of a named thing within a group, such as a reason.
func Of[Name ~string](group ID, name Name) ID { return group + "." + ID(name) }

// Name returns the text of a named thing within a group.
func Name[Value ~string](group ID, value Value) string { return Text(Of(group, value)) }

// Names is Name for a row of choices.
func Names[Value ~string](group ID) func(Value) string {
	return func(value Value) string { return Name(group, value) }
}

// Switch names the two choices of a switch.
func Switch(off, on ID) func(bool) string {
	return func(isOn bool) string {
		if isOn {
			return Text(on)
		}
		return Text(off)
	}
}
