package content

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/district"
)

// LhotkaName is the real map's name for --map.
const LhotkaName = "lhotka"

var (
	mapName    = regexp.MustCompile(`^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$`)
	notInNames = regexp.MustCompile(`[^\p{L}\p{M}\p{N}_]+`)
	// Only Latin letters lose their accents: in other scripts a mark often makes another letter.
	accentedLatin = regexp.MustCompile(`(\p{Latin})\p{Mn}+`)
)

var errNotLhotka = fmt.Errorf("the name %q is kept for the game's own cut of that neighbourhood; give this one another with --name",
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
	// The rest of a name's 64 letters is room for a number.
	const maxLength = 60
	stem, _, _ := strings.Cut(canonicalName(file), ".")
	title := notInNames.ReplaceAllString(stem, "-")
	title = engine.Clip(title, maxLength)
	title = strings.TrimLeftFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	title = strings.TrimRight(title, "-_")
	if title == "" {
		return "map"
	}
	return title
}

// checkName says why no map can have a name.
func checkName(name string) error {
	// On Windows, the names of devices such as "con" are not local.
	if !mapName.MatchString(name) || !filepath.IsLocal(name) || name == builtin.PracticeName {
		return fmt.Errorf("a map cannot be called %q; give --name up to 64 letters, digits and dashes, other than %q",
			name, builtin.PracticeName)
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
