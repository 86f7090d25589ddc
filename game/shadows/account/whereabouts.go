package account

import (
	"cmp"
	"slices"
	"strings"

	"stiny/engine/czech"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/story"
)

// where is a place or a direction that a message names.
type where struct {
	// compass is empty for a place. The place of a direction is the one that lies furthest that way.
	compass district.Compass
	place   district.PlaceID
	point   district.Point
}

// mention is a where among the words of a clause, up to but not including end.
type mention struct {
	where
	start, end int
}

// gazetteer finds the places and directions of one district in plain words.
type gazetteer struct {
	district *district.District
	// names has the words of each place's name, less a preposition at its head, so that "U vily" is found in "k vile".
	names  [][]string
	centre district.Point
}

func gazetteerOf(d *district.District) gazetteer {
	g := gazetteer{district: d}
	for _, place := range d.Places {
		name := czech.PlainWords(place.Name)
		if len(name) > 1 && slices.Contains([]string{"u", "na", "v", "ve", "the"}, name[0]) {
			name = name[1:]
		}
		g.names = append(g.names, name)
		g.centre.X += d.Nodes[place.Node].X / district.Length(len(d.Places))
		g.centre.Y += d.Nodes[place.Node].Y / district.Length(len(d.Places))
	}
	return g
}

func (g gazetteer) mentionsIn(words []string) []mention {
	var found []mention
	for at := 0; at < len(words); {
		where, length := g.whereAt(words, at)
		if length > 0 {
			found = append(found, mention{where: where, start: at, end: at + length})
		}
		at += max(length, 1)
	}
	return found
}

// whereAt tries a name of several words, a direction, and then one word that fits just one place. The length is 0 if none fits.
func (g gazetteer) whereAt(words []string, at int) (found where, length int) {
	rest := words[at:]
	for i, name := range g.names {
		if len(name) > 1 && len(name) <= len(rest) && slices.EqualFunc(rest[:len(name)], name, czech.IsFormOf) {
			return g.place(g.district.Places[i]), len(name)
		}
	}
	if compass, length := compassAt(words, at); length > 0 {
		return g.direction(compass), length
	}
	var fitting []district.Place
	for i, place := range g.district.Places {
		name := g.names[i]
		// The first word of a longer name is enough only if it is long, as "Alšovy" is and "Old" is not.
		const shortestFirstWord = 6
		isNamed := len(name) == 1 || len(name) > 1 && len(name[0]) >= shortestFirstWord
		if rest[0] == string(place.ID) || isNamed && czech.IsFormOf(rest[0], name[0]) {
			fitting = append(fitting, place)
		}
	}
	if len(fitting) != 1 {
		return where{}, 0
	}
	return g.place(fitting[0]), 1
}

func compassAt(words []string, at int) (found district.Compass, length int) {
	if at+1 < len(words) {
		if joined := district.Compass(words[at] + "-" + words[at+1]); slices.Contains(district.Compasses, joined) {
			return joined, 2
		}
	}
	if at > 0 && words[at-1] == "na" && (words[at] == "vychod" || words[at] == "vychode") {
		return district.East, 1
	}
	for _, compass := range district.Compasses {
		if known().Compass[compass].has(words[at]) {
			return compass, 1
		}
	}
	return "", 0
}

func (g gazetteer) place(place district.Place) where {
	return where{place: place.ID, point: g.district.Nodes[place.Node]}
}

func (g gazetteer) direction(compass district.Compass) where {
	// An exit is called by its direction.
	furthest, isExit := g.district.Place(district.PlaceID(compass))
	if !isExit {
		furthest = slices.MaxFunc(g.district.Places, func(a, b district.Place) int {
			return cmp.Compare(progress(compass, g.district.Nodes[a.Node]), progress(compass, g.district.Nodes[b.Node]))
		})
	}
	found := g.place(furthest)
	found.compass = compass
	return found
}

// progress grows as a point lies further in a direction.
func progress(compass district.Compass, point district.Point) district.Length {
	var sum district.Length
	for _, part := range strings.Split(string(compass), "-") {
		switch district.Compass(part) {
		case district.North:
			sum += point.Y
		case district.South:
			sum -= point.Y
		case district.East:
			sum += point.X
		case district.West:
			sum -= point.X
		}
	}
	return sum
}

// nearby is how far from a place one can fairly be said to be at it or near it.
const nearby = 150 * district.Metre

// fits is generous, since it is asked in order to find fault. A direction fits all that lies that way or nearly, from the speaker
// or from the middle of the district.
func (g gazetteer) fits(named where, point, speaker district.Point) bool {
	if point.Within(nearby, named.point) || g.district.AreaOf(point) == named.place {
		return true
	}
	return named.compass != "" && (isAbout(named.compass, speaker.CompassTo(point)) || isAbout(named.compass, g.centre.CompassTo(point)))
}

// isAbout is true of equal directions and of neighbours.
func isAbout(a, b district.Compass) bool {
	all := len(district.Compasses)
	steps := (slices.Index(district.Compasses, a) - slices.Index(district.Compasses, b) + all) % all
	return steps <= 1 || steps == all-1
}

// at words where someone is, such as "in the north".
func (g gazetteer) at(named where) string { return g.words(named, "quarter", "where.at") }

// toward words where someone is going, such as "north".
func (g gazetteer) toward(named where) string { return g.words(named, "heading", "where.toward") }

func (g gazetteer) words(named where, ofCompass, ofPlace locale.ID) string {
	if named.compass != "" {
		return locale.Name(ofCompass, strings.ReplaceAll(string(named.compass), "-", "_"))
	}
	return story.Blanks{"place": story.PlaceName(g.district, named.place)}.Say(ofPlace)
}
