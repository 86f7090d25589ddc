// Package harmless keeps text from a model, a server or a file from commanding a terminal or reordering what a person reads.
//
// Any text goes in. The same text comes out, with each such character written as \uXXXX. That is also JSON's escape,
// so JSON that passes through keeps its value.
package harmless

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Text escapes control and format characters, and bytes that are not UTF-8. Line breaks and tabs stay.
func Text(text string) string {
	var out strings.Builder
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		notUTF8 := r == utf8.RuneError && size == 1
		endsLine := strings.HasPrefix(text[at:], "\r\n")
		if notUTF8 || isHarmful(r) && !endsLine {
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&out, `\u%04x`, unit)
			}
		} else {
			out.WriteString(text[at : at+size])
		}
		at += size
	}
	return out.String()
}

// Line is Text for a message or a table's cell: each run of control characters, line breaks included, becomes one space.
func Line(text string) string {
	parts := strings.FieldsFunc(text, unicode.IsControl)
	return Text(strings.Join(parts, " "))
}

// spelling holds the format characters that ordinary writing needs. None of them changes the order of text.
var spelling = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x00ad, Hi: 0x00ad, Stride: 1}, // the soft hyphen
		{Lo: 0x180e, Hi: 0x180e, Stride: 1}, // the Mongolian vowel separator
		{Lo: 0x200c, Hi: 0x200d, Stride: 1}, // the joiners of emoji, Persian and Indic scripts
	},
	R32: []unicode.Range32{
		{Lo: 0xe0020, Hi: 0xe007f, Stride: 1}, // the tags that spell a region's flag
	},
}

func isHarmful(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsControl(r) && r != '\n' && r != '\t'
	}
	// The prepended marks are visible signs of Arabic script, such as the end of a verse.
	if unicode.In(r, spelling, unicode.Prepended_Concatenation_Mark) {
		return false
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}
