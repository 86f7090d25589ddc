// Package locale holds every word that the screens show. An id and its
// arguments go in, and a sentence comes out.
package locale

import (
	"embed"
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

// Languages lists those that there are texts in.
var Languages = []engine.Language{engine.English, engine.Czech}

var localizers = sync.OnceValue(func() map[bool]*i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, l := range Languages {
		if _, err := bundle.LoadMessageFileFS(files, string(l)+".toml"); err != nil {
			panic(err)
		}
	}
	return map[bool]*i18n.Localizer{false: i18n.NewLocalizer(bundle, "en"), true: i18n.NewLocalizer(bundle, "cs")}
})

var czech atomic.Bool

// Use sets the language of the process, which begins as English.
func Use(l engine.Language) { czech.Store(l == engine.Czech) }

// Text returns a text with no blanks.
func Text(id ID) string { return Fill(id, Args{}) }

// Fill returns a text, or its id if there is none.
func Fill(id ID, args Args) string {
	// A text with no plural forms comes back whole, along with an error.
	text, _ := localizers()[czech.Load()].Localize(&i18n.LocalizeConfig{MessageID: string(id), TemplateData: args, PluralCount: args.Count})
	if text == "" {
		return string(id)
	}
	return text
}

// Of returns the id of a named thing within a group, such as a reason.
func Of[Name ~string](group ID, name Name) ID { return group + "." + ID(name) }

// Current is the language in use.
func Current() engine.Language {
	if czech.Load() {
		return engine.Czech
	}
	return engine.English
}
