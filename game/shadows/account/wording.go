package account

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/story"
)

// women are those of the cast. The rest are men.
var women = []engine.SeatID{"ada", "nora", "ela"}

// about gives the blanks for one character or two: {who} and {other}, each also as {who:gen}, {who:dat} and {who:acc} for the Czech
// cases, {who:he} and {who:his} for a pronoun, and {who:a} for the ending of a Czech verb.
func (t teller) about(who, other engine.SeatID) story.Blanks {
	blanks := t.person("who", who)
	maps.Copy(blanks, t.person("other", other))
	return blanks
}

func (t teller) person(blank string, seat engine.SeatID) story.Blanks {
	name := story.Narrator{Cast: t.Seats}.Name(seat)
	blanks := story.Blanks{blank: name, blank + ":he": "he", blank + ":his": "his", blank + ":a": ""}
	if slices.Contains(women, seat) {
		blanks[blank+":he"] = "she"
		blanks[blank+":his"] = "her"
		blanks[blank+":a"] = "a"
	}
	declined := strings.Fields(locale.Name("declined", seat))
	for i, form := range []string{":gen", ":dat", ":acc"} {
		blanks[blank+form] = name
		if len(declined) > 1 {
			blanks[blank+form] = declined[i]
		}
	}
	return blanks
}

// metres is rounded to ten, since a position is known only as a turn ends.
func metres(length district.Length) string {
	const step = 10
	return strconv.Itoa(max((length.Metres()+step/2)/step*step, step))
}
