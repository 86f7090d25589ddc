package agent

import (
	"io/fs"
	"strings"
	"text/template"

	"stiny/engine"
)

// Templates are one of a game's texts, such as its system message, in each language. Data is the struct whose fields they can name.
type Templates[Data any] struct {
	parsed *template.Template
}

// MustParseTemplates reads en.tmpl and cs.tmpl from an embedded folder, and panics if they are broken.
func MustParseTemplates[Data any](files fs.FS, folder string) Templates[Data] {
	return Templates[Data]{parsed: template.Must(template.ParseFS(files, folder+"/*.tmpl"))}
}

// Write returns the text in a language.
func (t Templates[Data]) Write(language engine.Language, data Data) (string, error) {
	var text strings.Builder
	err := t.parsed.ExecuteTemplate(&text, string(language.OrEnglish())+".tmpl", data)
	return text.String(), err
}

// MustWrite is for a part of an observation. Only a mistake in an embedded file can make it panic, and the tests read those.
func (t Templates[Data]) MustWrite(language engine.Language, data Data) string {
	text, err := t.Write(language, data)
	if err != nil {
		panic(err)
	}
	return text
}
