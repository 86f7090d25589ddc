package survey

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"stiny/assets/osm"
	"stiny/engine"
)

// maxNameLength is in letters.
const maxNameLength = 48

func nameOf(tags osm.Tags) string { return tidyName(tags["name"]) }

// tidyName returns a name as one short line. One that is too long loses its remark in brackets, or else its last words.
func tidyName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	whole := engine.Clip(strings.Join(words, " "), len(name))
	if utf8.RuneCountInString(whole) <= maxNameLength {
		return whole
	}
	beginning := engine.Clip(whole, maxNameLength+1)
	if bracket := strings.LastIndex(beginning, " ("); bracket > 0 && !strings.Contains(beginning[bracket:], ") ") {
		return beginning[:bracket]
	}
	beginning = engine.Clip(whole, maxNameLength)
	if space := strings.LastIndex(beginning, " "); space > 0 {
		return strings.TrimRight(beginning[:space], " ,;:/-–") + "…"
	}
	return engine.Clip(whole, maxNameLength-1) + "…"
}

// englishNames has the English of each street's name that the built-in typeface may be unable to write.
func (v *view) englishNames() map[string]string {
	var names map[string]string
	add := func(tags osm.Tags) {
		name := nameOf(tags)
		english := tidyName(cmp.Or(tags["name:en"], tags["int_name"]))
		if !tags.Has("highway", "place") || english == "" || !strings.ContainsFunc(name, isOfOtherScript) {
			return
		}
		if names == nil {
			names = map[string]string{}
		}
		names[name] = english
	}
	for _, line := range v.lines {
		add(line.tags)
	}
	for _, area := range v.areas {
		add(area.Tags)
	}
	return names
}

func isOfOtherScript(r rune) bool {
	return unicode.IsLetter(r) && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
}
