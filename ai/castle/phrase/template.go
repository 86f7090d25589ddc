// Package phrase fills the blanks of a sentence about guests. A template and its people go in, and English or Czech
// comes out, with the right pronouns, endings and cases.
//
// A blank in braces is one of these:
//
//	{who}              a guest: who, other, to or witness. It is "I" for the speaker and "you" for the one addressed.
//	{who:dat}          the same in a form of the language; forms.go lists them.
//	{who:his/her}      the first for a man, and the second for a woman.
//	{who:am/are/is}    for the speaker, the one addressed, and anyone else.
//	{/a}               a choice by the sex of the speaker.
//	{wing}             any other name stands for words that the caller gives.
//	{what}             the sentences that the caller puts inside this one.
//
// A sentence gets its capital letter as it is written, and a blank that comes out empty leaves no gap.
package phrase

import "strings"

// Blank names what fills a gap in a template.
type Blank string

// The blanks that stand for guests, and the one for inner sentences.
const (
	Speaker Blank = ""
	Who     Blank = "who"
	Other   Blank = "other"
	To      Blank = "to"
	Witness Blank = "witness"
	What    Blank = "what"
)

// Template is a text that is ready to be filled.
type Template []piece

// piece is some fixed words, or else a blank.
type piece struct {
	fixed   string
	blank   Blank
	form    Form
	choices []string
}

// Parse reads a template. A brace that is never closed is ordinary text.
func Parse(text string) Template {
	var template Template
	for text != "" {
		before, rest, opens := strings.Cut(text, "{")
		inside, after, closes := strings.Cut(rest, "}")
		if !opens || !closes {
			return append(template, piece{fixed: text})
		}
		if before != "" {
			template = append(template, piece{fixed: before})
		}
		template = append(template, parseBlank(inside))
		text = after
	}
	return template
}

func parseBlank(text string) piece {
	name, form, hasForm := strings.Cut(text, ":")
	switch {
	case !hasForm && strings.Contains(name, "/"):
		return piece{blank: Speaker, choices: strings.Split(name, "/")}
	case strings.Contains(form, "/"):
		return piece{blank: Blank(name), choices: strings.Split(form, "/")}
	}
	return piece{blank: Blank(name), form: Form(form)}
}

// Has reports whether a template has a blank, in any form.
func (t Template) Has(blank Blank) bool {
	for i := range t {
		if t[i].fixed == "" && t[i].blank == blank {
			return true
		}
	}
	return false
}

// Calls reports whether a template calls the guest of a blank by name, and so speaks to them.
func (t Template) Calls(blank Blank) bool {
	for i := range t {
		if t[i].blank == blank && t[i].form == Calling {
			return true
		}
	}
	return false
}

// Mark is the longest run of fixed words, by which a line can be known to come from this template. It leaves out their
// first letter, which may have become a capital.
func (t Template) Mark() string {
	var longest string
	for _, piece := range t {
		if words := strings.Trim(piece.fixed, " .,:"); len(words) > len(longest) {
			longest = words
		}
	}
	_, rest := cutLetter(longest)
	return rest
}
