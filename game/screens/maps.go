package screens

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/settings"
)

// RealSites are those of the maps that come with the real content. Read only.
var RealSites = sync.OnceValue(func() []survey.Site { return []survey.Site{builtin.Lhotka(), builtin.Praha()} })

// OwnMapName returns the usual name of a built-in board or a map of the real content, which has a title and a description
// in every language. Where a user's map had that name first, the game's has a longer one.
func OwnMapName(d *district.District) (name string, isGamesOwn bool) {
	for _, board := range builtin.Boards {
		if d.Invented && strings.HasPrefix(d.Name, board.Name) {
			return board.Name, true
		}
	}
	for _, site := range RealSites() {
		if d.Origin == site.Origin && d.Area == site.PlayArea() && strings.HasPrefix(d.Name, site.Name) {
			return site.Name, true
		}
	}
	return "", false
}

// MapTitle names a district. A second copy of a real map keeps the title that it was stored with, which has its number.
func MapTitle(d *district.District) string {
	if name, isGamesOwn := OwnMapName(d); isGamesOwn && (d.Invented || d.Name == name) {
		return locale.Name("map_title", name)
	}
	// A title that was made of a file's name is in lower case.
	if first, size := utf8.DecodeRuneInString(d.Title); size > 0 && d.Title == strings.ToLower(d.Title) {
		return string(unicode.ToTitle(first)) + d.Title[size:]
	}
	return d.Title
}

// titleOfName is for a map that is not open. One of the user's own is known only by its name.
func titleOfName(name string) string {
	id := locale.Of("map_title", name)
	if title, exists := locale.Lookup(id); exists {
		return title
	}
	return name
}

// ChooseMap puts the next match on a district, and has the menu open on it from now on. The name is its file's.
func (s *Settings) ChooseMap(name string, d *district.District) error {
	s.Match.District = d
	return s.Prefer(func(w *settings.Window) { w.Map = name })
}

// Megabyte is in bytes.
const Megabyte = 1_000_000

// Megabytes is the size of downloading some groups. It rounds none of them to nothing.
func Megabytes(groups ...content.GroupStatus) int {
	total := 0
	for _, stock := range groups {
		total += max(int((stock.Bytes+Megabyte/2)/Megabyte), 1)
	}
	return total
}
