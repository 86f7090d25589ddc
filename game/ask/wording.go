package ask

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/story"
)

// inWords says what the rules made of a decision, in the language of the process.
func (s *Situation) inWords(ruling engine.Ruling) string {
	if ruling.Refusal != "" {
		return locale.Fill("ask.refused", locale.Args{Text: story.Reason(ruling.Refusal)})
	}
	action := ruling.Action
	words := wordFor("ask_action", string(action.Type))
	if action.Target != "" {
		words += ": " + s.nameOf(action.Target)
	}
	details := engine.DecodeDetails[map[string]json.RawMessage](action.Details)
	for _, key := range slices.Sorted(maps.Keys(details)) {
		words += ", " + wordFor("ask_detail", key)
		// A detail that is no text is a switch, which is on.
		var value engine.Target
		if json.Unmarshal(details[key], &value) == nil {
			words += ": " + s.detailInWords(key, value)
		}
	}
	return words
}

func (s *Situation) detailInWords(key string, value engine.Target) string {
	if s.Narration.Detail != nil {
		narrator := story.Narrator{Narration: s.Narration, District: s.Turn.District, Rules: s.protocol.Rules}
		if words := s.Narration.Detail(narrator, key, string(value)); words != "" {
			return words
		}
	}
	return locale.Plaque(s.nameOf(value))
}

// nameOf names a character, a place or a room, and leaves any other text as it is.
func (s *Situation) nameOf(target engine.Target) string {
	if entrant := s.protocol.Entrant(engine.SeatID(target)); entrant.Name != "" {
		return entrant.Name
	}
	d := s.Turn.District
	if d == nil {
		return wordFor("room", string(target))
	}
	if node, isJunction := d.Junction(string(target)); isJunction {
		return junctionInWords(d, d.Nodes[node])
	}
	if place, isPlace := d.Place(district.PlaceID(target)); isPlace {
		return place.Name
	}
	if number, isPlaque := strings.CutPrefix(string(target), "plaque-"); isPlaque {
		return locale.Fill("ask.plaque", locale.Args{Text: number})
	}
	return string(target)
}

// junctionInWords tells a junction from the many that are near the same place.
func junctionInWords(d *district.District, at district.Point) string {
	place, _ := d.Place(d.AreaOf(at))
	from := d.Nodes[place.Node]
	metres := int(from.Distance(at) / district.Metre)
	heading := locale.Name("heading", strings.ReplaceAll(string(from.CompassTo(at)), "-", "_"))
	return locale.Fill("ask.junction", locale.Args{Place: place.Name, Count: metres, Text: heading})
}

// wordFor makes do with a game's own word if a group of texts lacks it.
func wordFor(group locale.ID, word string) string {
	id := locale.Of(group, word)
	if text, exists := locale.Lookup(id); exists {
		return text
	}
	return word
}

// Percent is the chance, as in "62%".
func (c Chance) Percent() string { return locale.Percent(chances.Percent(c.Share)) }

// Interval gives the change from the recorded action in points, as in "+8 (-3 to +19)". It is empty for that action itself.
func (c Chance) Interval() string {
	estimate, low, high := c.Change.InPoints(c.Share)
	signed := func(points int) string { return fmt.Sprintf("%+d", points) }
	switch {
	case c.Change == chances.Difference{}:
		return ""
	case c.Change.Low == c.Change.High:
		return signed(estimate)
	}
	return locale.Fill("ask.interval", locale.Args{Who: signed(estimate), Text: signed(low), Other: signed(high)})
}

// Example is the words that went with a choice, or nothing.
func (c Choice) Example() string {
	switch {
	case c.Message != "":
		return locale.Fill("ask.said", locale.Args{Text: c.Message})
	case c.Diary != "":
		return locale.Fill("ask.wrote", locale.Args{Text: c.Diary})
	}
	return ""
}

// AboutChances says what a report's chances mean, or why it has none. It is empty if they were not asked for.
func (r Report) AboutChances() string {
	switch {
	case r.Playouts > 0:
		about := locale.Fill("ask.about_chances", locale.Args{Who: story.TeamName(r.Team), Count: r.Playouts})
		return about + " " + locale.Fill("margin.of_asking", locale.Args{Count: chances.Margin(r.Playouts)})
	case r.chancesFailure != nil:
		return locale.Fill("ask.no_chances", locale.Args{Text: locale.Explain(r.chancesFailure)})
	}
	return ""
}

// Note says how many of some samples a player answered, and whether it was sent the recorded request.
func (s Spread) Note(samples int) string {
	note := locale.Fill("ask.answered", locale.Args{Count: s.Answered, Last: samples})
	switch {
	case s.Rebuilt:
		return note + ", " + locale.Text("ask.rebuilt")
	case s.Repeats:
		return note + ", " + locale.Text("ask.repeats")
	}
	return note
}
