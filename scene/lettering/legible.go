package lettering

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
)

// unwritable stands for a run of letters that no font has.
const unwritable = '?'

// Legible returns a text that can be written with no empty box. English has the English of some names, and may be nil.
// Each of those that no font can write is replaced wherever it stands, and any other such letters become a question mark.
// The first letter of a script that the game's typefaces lack can take seconds.
func Legible(text string, english map[string]string) string {
	return legible(text, english, system.find)
}

// LegibleAtOnce is like [Legible], but never waits. Until the font of a letter has been found, it counts as missing.
func LegibleAtOnce(text string, english map[string]string) string {
	return legible(text, english, system.findWithoutWaiting)
}

func legible(text string, english map[string]string, find func(rune) *font.Font) string {
	if Sans.CanWrite(text) {
		return text
	}
	isMissing := func(letter rune) bool { return !Sans.has(letter) && !isInvisible(letter) && find(letter) == nil }
	if !strings.ContainsFunc(text, isMissing) {
		return text
	}
	for _, name := range namesIn(text, english) {
		if strings.ContainsFunc(name, isMissing) {
			text = strings.ReplaceAll(text, name, english[name])
		}
	}

	var written strings.Builder
	lastWasMissing := false
	for _, letter := range text {
		missing := isMissing(letter)
		if !missing {
			written.WriteRune(letter)
		} else if !lastWasMissing {
			written.WriteRune(unwritable)
		}
		lastWasMissing = missing
	}
	return written.String()
}

// isInvisible is true of what only steers the shaping, such as the non-joiner of Persian.
func isInvisible(letter rune) bool { return unicode.In(letter, unicode.Cf, unicode.Variation_Selector) }

// namesIn lists the longest first, since one name may be a part of another.
func namesIn(text string, english map[string]string) []string {
	var names []string
	for name, translation := range english {
		if translation != "" && strings.Contains(text, name) {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return names
}
