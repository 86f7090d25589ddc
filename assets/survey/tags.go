package survey

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// kindOf returns the kind that lists a tag's value, or the empty one. No value may be listed twice.
func kindOf[Kind ~string](kinds map[Kind][]string, tags osm.Tags, key string) Kind {
	for kind, values := range kinds {
		if tags.Is(key, values...) {
			return kind
		}
	}
	return ""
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
	number := matchedNumber(match[1])
	feetUnit := match[2]
	if feetUnit == "" {
		return number
	}
	inches := matchedNumber(match[3])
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
