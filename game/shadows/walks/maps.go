package walks

import (
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/brief"
	"stiny/game/exhibit"
	"stiny/game/locale"
	"stiny/game/story"
)

// pen is how one of a team is drawn. Each is narrower than the last, so that all three show on a street that they share.
type pen struct {
	ink   string
	width float32
}

var pens = map[engine.Team][district.TeamSize]pen{
	shadows.Detectives: {{ink: "#7db7e8", width: 5.5}, {ink: "#1b9478", width: 3.2}, {ink: "#16336e", width: 1.5}},
	shadows.Shadows:    {{ink: "#f2b24e", width: 5.5}, {ink: "#d6502a", width: 3.2}, {ink: "#571a3c", width: 1.5}},
}

// Exhibits has a map of each team's routes, once a turn has been played.
func Exhibits(source exhibit.Source) []exhibit.Exhibit {
	if source.Played == 0 {
		return nil
	}
	routes := exhibit.Exhibit{Title: locale.Text("routemap.title"), Notes: []string{locale.Text("routemap.key")}}
	for _, team := range []engine.Team{shadows.Detectives, shadows.Shadows} {
		drawing := exhibit.Drawing{Name: "routes-" + string(team), Caption: story.TeamName(team), SVG: mapOf(source, team)}
		routes.Drawings = append(routes.Drawings, drawing)
	}
	return []exhibit.Exhibit{routes}
}

func mapOf(source exhibit.Source, team engine.Team) string {
	s := newSheet(source.District)
	var members []engine.Seat
	for _, seat := range source.Seats {
		if seat.Team == team {
			members = append(members, seat)
		}
	}
	for i, member := range members {
		s.addWays(Of(source.District, source.Views[1:], member.ID), pens[team][i])
	}
	for i, member := range members {
		if start := LastSpot(figureAt(source, 0, member.ID)); start != nil {
			s.addStart(start.Point, pens[team][i])
		}
	}
	places := placesInPlay(source)
	for _, place := range places {
		s.addPlace(source.District, place)
	}
	s.addMoments(source, team)
	for _, place := range places {
		s.addName(source.District, place)
	}
	s.addKey(members, pens[team])
	return s.finish()
}

func figureAt(source exhibit.Source, turn int, seat engine.SeatID) *shadows.Figure {
	return source.Views[turn].Own.(*shadows.View).Figure(seat)
}

// placesInPlay are the caches and the exits, and then any other place that a moment names.
func placesInPlay(source exhibit.Source) []district.Place {
	named := map[district.PlaceID]bool{}
	for _, m := range source.Moments {
		named[m.Place] = true
	}
	var signed, others []district.Place
	for _, place := range source.District.Places {
		if place.Is(district.Cache) || place.Is(district.Exit) {
			signed = append(signed, place)
		} else if named[place.ID] {
			others = append(others, place)
		}
	}
	return append(signed, others...)
}

func (s *sheet) addWays(ways []district.Path, p pen) {
	for _, way := range ways {
		var points []district.Point
		for _, location := range way {
			points = append(points, location.Point)
		}
		s.write(`<path d="%s" fill="none" stroke="%s" stroke-width="%v"/>`, s.line(points), p.ink, p.width)
	}
}

func (s *sheet) addStart(point district.Point, p pen) {
	const radius = 5
	at := s.place(point)
	s.write(`<circle cx="%.1f" cy="%.1f" r="%d" fill="#fff" stroke="%s" stroke-width="3"/>`, at.X(), at.Y(), radius, p.ink)
	s.taken = append(s.taken, box{middle: at, half: mgl32.Vec2{radius, radius}})
}

func (s *sheet) addPlace(d *district.District, place district.Place) {
	const dot, diamond, triangle = "m-2 -2h4v4h-4z", "m0 -5l5 5l-5 5l-5 -5z", "m0 -5.5l5.5 9.5h-11z"
	shape := dot
	if place.Is(district.Exit) {
		shape = triangle
	} else if place.Is(district.Cache) {
		shape = diamond
	}
	at := s.place(d.Nodes[place.Node])
	s.write(`<path d="M%.1f %.1f%s" fill="%s" stroke="#fff"/>`, at.X(), at.Y(), shape, textInk)
	s.taken = append(s.taken, box{middle: at, half: mgl32.Vec2{4, 4}})
}

// addName leaves out a name that has no room beside its place.
func (s *sheet) addName(d *district.District, place district.Place) {
	const size, halfLetter, longest, steps = 11, 3.3, 26, 4
	name := place.Name
	if utf8.RuneCountInString(name) > longest {
		name = string([]rune(name)[:longest-1]) + "…"
	}
	half := mgl32.Vec2{halfLetter * float32(utf8.RuneCountInString(name)), 6}
	if at, found := s.reserve(s.place(d.Nodes[place.Node]), half, steps); found {
		const style = `font-size="%d" text-anchor="middle" fill="%s" stroke="%s" stroke-width="3" paint-order="stroke"`
		s.text(at, name, fmt.Sprintf(style, size, textInk, paperInk))
	}
}

// addMoments writes the turn of each that one of a team had a part in, where they were as it ended.
func (s *sheet) addMoments(source exhibit.Source, team engine.Team) {
	const radius, steps = 8.5, 6
	type mark struct {
		turn int
		at   district.Point
	}
	marked := map[mark]bool{}
	for _, m := range source.Moments {
		spot := spotOf(source, m, team)
		if spot == nil || marked[mark{turn: m.Turn, at: spot.Point}] {
			continue
		}
		marked[mark{turn: m.Turn, at: spot.Point}] = true
		at := s.place(spot.Point)
		sign, _ := s.reserve(at, mgl32.Vec2{radius, radius}, steps)
		s.write(`<path d="M%.1f %.1fL%.1f %.1f" stroke="%s"/>`, at.X(), at.Y(), sign.X(), sign.Y(), textInk)
		s.write(`<circle cx="%.1f" cy="%.1f" r="%v" fill="%s" stroke="#fff"/>`, sign.X(), sign.Y(), radius, textInk)
		s.text(sign, strconv.Itoa(m.Turn), `font-size="10.5" font-weight="bold" text-anchor="middle" fill="#fff"`)
	}
}

// spotOf is nil if nobody of a team had a part in a moment.
func spotOf(source exhibit.Source, m brief.Moment, team engine.Team) *district.Location {
	for _, seat := range m.Seats {
		if source.TeamOf(seat) == team && m.Kind != brief.SwingKind {
			return LastSpot(figureAt(source, m.Turn, seat))
		}
	}
	return nil
}

// addKey names the pens, and gives the scale.
func (s *sheet) addKey(members []engine.Seat, pens [district.TeamSize]pen) {
	const margin, column, sample = 12, 88, 20
	y := s.height + keyHeight/2
	s.write(`<rect y="%.1f" width="100%%" height="%d" fill="#fff"/>`, s.height, keyHeight+1)
	for i, member := range members {
		x := float32(margin + i*column)
		s.write(`<path d="M%.1f %.1fh%d" stroke="%s" stroke-width="%v"/>`, x, y, sample, pens[i].ink, pens[i].width)
		s.text(mgl32.Vec2{x + sample + 8, y}, member.Name, `font-size="13" fill="`+textInk+`"`)
	}
	metres := 100
	if s.area.Width() < 600*district.Metre {
		metres = 20
	}
	length := s.unitsIn(district.Length(metres) * district.Metre)
	s.write(`<path d="M%d %.1fv3h%.1fv-3" fill="none" stroke="%s"/>`, sheetWidth-margin, y, -length, textInk)
	s.text(mgl32.Vec2{sheetWidth - margin - length - 6, y}, fmt.Sprintf("%d m", metres), `font-size="11" text-anchor="end"`)
}
