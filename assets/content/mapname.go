package content

import (
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
)

// LhotkaName is the real map's name for --map.
const LhotkaName = "lhotka"

// maxTitleLength leaves the rest of a name's 64 letters as room for a number.
const maxTitleLength = 60

var (
	mapName    = regexp.MustCompile(`^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$`)
	notInNames = regexp.MustCompile(`[^\p{L}\p{M}\p{N}_]+`)
	// Only Latin letters lose their accents: in other scripts a mark often makes another letter.
	accentedLatin = regexp.MustCompile(`(\p{Latin})\p{Mn}+`)
)

var errNotLhotka = fault.New("the name %q is kept for the game's own cut of that neighbourhood; give this one another with --name",
	LhotkaName)

// canonicalName is one spelling for all that a file system may take for the same name.
func canonicalName(name string) string {
	return strings.ToLower(norm.NFC.String(name))
}

func withoutAccents(name string) string {
	plain := accentedLatin.ReplaceAllString(norm.NFD.String(name), "$1")
	return norm.NFC.String(plain)
}

// titleOfFile makes a map's title from the name of its file. Without its accents, that is the map's name.
func titleOfFile(file string) string {
	stem, _, _ := strings.Cut(file, ".")
	return nameOfText(stem)
}

// plainTitle makes a title that a user typed fit for one line of any screen.
func plainTitle(typed string) string {
	words := strings.FieldsFunc(norm.NFC.String(typed), func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	return engine.Clip(strings.Join(words, " "), maxTitleLength)
}

// nameOfText keeps of a text what a map's name can have.
func nameOfText(text string) string {
	title := notInNames.ReplaceAllString(canonicalName(text), "-")
	title = engine.Clip(title, maxTitleLength)
	title = strings.TrimLeftFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	title = strings.TrimRight(title, "-_")
	if title == "" {
		return "map"
	}
	return title
}

// SameWords reports whether two texts differ at most in letter case, accents, spaces and punctuation.
func SameWords(a, b string) bool {
	letters := func(text string) string { return notInNames.ReplaceAllString(withoutAccents(canonicalName(text)), "") }
	return letters(a) != "" && letters(a) == letters(b)
}

// nameOfTyped is the name that --name means. A title, such as "Monte Carlo", gives the name that it would in the window.
// What is neither, such as a path, is left for checkName to refuse.
func nameOfTyped(typed string) string {
	name := canonicalName(typed)
	isTitle := strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsAny(name, `/\`)
	if mapName.MatchString(name) || !isTitle || utf8.RuneCountInString(name) > maxTitleLength {
		return name
	}
	return withoutAccents(nameOfText(name))
}

// checkName says why no map can have a name.
func checkName(name string) error {
	// On Windows, the names of devices such as "con" are not local.
	if !mapName.MatchString(name) || !filepath.IsLocal(name) || name == builtin.PracticeName {
		return fault.New("a map cannot be called %q; give --name some words of up to %d letters, with no slash, other than %q",
			name, maxTitleLength, builtin.PracticeName)
	}
	return nil
}

// checkNameAt says why a map with an origin cannot have a name.
func checkNameAt(name string, origin district.LatLon) error {
	if name == LhotkaName && origin != builtin.Lhotka().Origin {
		return errNotLhotka
	}
	return checkName(name)
}
