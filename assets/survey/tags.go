package survey

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/colornames"

	"stiny/assets/osm"
	"stiny/engine"
	"stiny/engine/district"
)

// maxNameLength is in letters.
const maxNameLength = 48

// kindOf returns the kind that lists a tag's value, or the empty one. No value may be listed twice.
func kindOf[Kind ~string](kinds map[Kind][]string, tags osm.Tags, key string) Kind {
	for kind, values := range kinds {
		if tags.Is(key, values...) {
			return kind
		}
	}
	return ""
}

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

// lengthPattern captures a number, and if that is followed by a unit of feet, the unit and any inches.
var lengthPattern = regexp.MustCompile(`^\s*~?(\d+(?:[.,]\d+)?)\s*(?:m|metres?|meters?|м|(ft|feet|'|′)(?:\s*(\d+)\s*["″]?)?)?\s*$`)

// lengthOf reads metres, or feet and inches. Of a list it takes the greatest, and
// it returns zero for what it cannot read.
func lengthOf(text string) district.Length {
	items := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ';' || r == '–' })
	var greatest district.Length
	for _, item := range items {
		metres := metresOf(item)
		if metres <= float64(district.Tallest.Metres()) {
			length := district.Length(math.Round(metres * float64(district.Metre)))
			greatest = max(greatest, length)
		}
	}
	return greatest
}

func metresOf(text string) float64 {
	const inchesPerFoot, metresPerInch = 12, 0.0254
	match := lengthPattern.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	numberText := match[1]
	feetUnit := match[2]
	inchesText := match[3]
	number, _ := strconv.ParseFloat(strings.Replace(numberText, ",", ".", 1), 64)
	if feetUnit == "" {
		return number
	}
	inches, _ := strconv.ParseFloat(inchesText, 64)
	// The conversion stops the compiler from fusing the multiplication and the addition, so every machine rounds alike.
	return (float64(number*inchesPerFoot) + inches) * metresPerInch
}

// countOf reads levels or lanes as lengthOf reads metres, and also a range such as 2-3.
func countOf(text string) int {
	if strings.HasPrefix(text, "-") {
		return 0
	}
	list := strings.ReplaceAll(text, "-", ";")
	return min(lengthOf(list).Metres(), district.MostLevels)
}

// nearlyBlack stands for black, since zero is no colour.
const nearlyBlack district.Paint = 1

// paintOf reads a colour's name, #rgb or #rrggbb.
func paintOf(text string) district.Paint {
	text = strings.NewReplacer(" ", "", "_", "", "#", "").Replace(text)
	text = strings.ToLower(text)
	if named, found := colornames.Map[text]; found {
		paint := district.Paint(named.R)<<16 | district.Paint(named.G)<<8 | district.Paint(named.B)
		return max(paint, nearlyBlack)
	}
	if len(text) == len("rgb") {
		red, green, blue := text[0], text[1], text[2]
		text = string([]byte{red, red, green, green, blue, blue})
	}
	hex, err := strconv.ParseUint(text, 16, 24)
	if err != nil || len(text) != len("rrggbb") {
		return 0
	}
	return max(district.Paint(hex), nearlyBlack)
}
