// Package locale holds every word that the screens show. An id and its
// arguments go in, and a sentence comes out.
package locale

import (
	_ "embed"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed en.toml
var english []byte

// ID names a text in the translation files, such as "hud.turn".
type ID string

// Args fills a text's blanks. Count also chooses its plural form.
type Args struct {
	Who, Other, Place, Text string
	Count, Turn, Last       int
}

var localizer = sync.OnceValue(func() *i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	bundle.MustParseMessageFileBytes(english, "en.toml")
	return i18n.NewLocalizer(bundle)
})

// Text returns a text with no blanks.
func Text(id ID) string { return Fill(id, Args{}) }

// Fill returns a text, or its id if there is none.
func Fill(id ID, args Args) string {
	// A text with no plural forms comes back whole, along with an error.
	text, _ := localizer().Localize(&i18n.LocalizeConfig{MessageID: string(id), TemplateData: args, PluralCount: args.Count})
	if text == "" {
		return string(id)
	}
	return text
}

// Of returns the id of a named thing within a group, such as a reason.
func Of[Name ~string](group ID, name Name) ID { return group + "." + ID(name) }
