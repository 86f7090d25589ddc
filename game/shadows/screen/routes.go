package screen

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/game/chart"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/shadows/recap"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

// routeInks has one for each figure, cool for the detectives and warm for the Shadows. Teammates differ in hue and in lightness.
var routeInks = []mesh.Color{
	mesh.RGB(0xf0f6ff), mesh.RGB(0x2fd8d0), mesh.RGB(0x5580ff),
	mesh.RGB(0xffe14d), mesh.RGB(0xff6238), mesh.RGB(0xf57ae0),
}

// ShowSummary shows where everyone walked, and where the turning points were.
func (s *matchScreen) ShowSummary(u *ui.UI, r *ui.Rect, _ record.Summary) {
	const legendHeight, mostOfWidth = 24, 0.46
	side := min(r.H-legendHeight, r.W*mostOfWidth)
	column := r.CutRight(side)
	column = column.Centre(side, side+legendHeight)
	room := column.CutTop(side)
	look := s.prepareLookBack()
	if look == nil {
		return
	}
	s.prepareRoutes(look, max(int(side*u.Scale), 1))
	if look.routes == nil {
		return
	}
	u.Picture(room, look.routes.Image)
	u.Outline(room, 1, ui.Line)
	routes := routeMap{lookBack: look, room: room}
	routes.showMarkings(u)

	figures := look.Views[0].Figures
	for i, figure := range figures {
		entry := column.CutLeft(side / float32(len(figures)))
		u.Fill(entry.CutLeft(16).Centre(14, 4), 2, ui.Color(routeInks[i]))
		u.Text(entry.Inset(3, 0), figure.Name, ui.Small)
	}
}

// prepareRoutes draws them in the background, unless they have been drawn with that side in pixels.
func (s *matchScreen) prepareRoutes(look *lookBack, side int) {
	if look.drawingRoutes || look.routes != nil && look.routes.Image.Rect.Dx() == side {
		return
	}
	look.drawingRoutes = true
	s.match.Jobs.Start(func() func() {
		routes := drawRoutes(look.Match, look.seats, side)
		return func() {
			look.routes = routes
			look.drawingRoutes = false
		}
	})
}

// drawRoutes makes those of some seats stand out.
func drawRoutes(finished recap.Match, seats []engine.SeatID, side int) *chart.Chart {
	const thin, thick = 0.0035, 0.0065
	// Those who share a street are drawn side by side, this far apart.
	const apart = 3 * district.Metre
	c := chart.New(finished.District, side)
	for i, ink := range routeInks {
		aside := district.Length(2*i-(len(routeInks)-1)) * apart / 2
		shift := func(p district.Point) district.Point { return district.Point{X: p.X + aside, Y: p.Y + aside} }
		var strokes [][2]district.Point
		for _, view := range finished.Views {
			track := view.Figures[i].Track
			for tick := 1; tick < len(track) && track[tick] != nil; tick++ {
				strokes = append(strokes, [2]district.Point{shift(track[tick-1].Point), shift(track[tick].Point)})
			}
		}
		if len(seats) < len(routeInks) && slices.Contains(seats, finished.Views[0].Figures[i].ID) {
			c.Draw(strokes, ink, thick)
		} else {
			c.Draw(strokes, ink.Fade(0.75), thin)
		}
	}
	return c
}

// routeMap writes on the picture of the routes, and keeps one thing from covering another.
type routeMap struct {
	*lookBack
	room  ui.Rect
	taken []ui.Rect
}

// showMarkings places the most important first.
func (m *routeMap) showMarkings(u *ui.UI) {
	places := slices.DeleteFunc(slices.Clone(m.District.Places), func(place district.Place) bool {
		return !place.Is(district.Exit) && !slices.Contains(m.Views[0].Caches, place.ID)
	})
	for _, place := range places {
		m.showPin(u, place)
	}
	for i, figure := range m.Views[0].Figures {
		if figure.Location != nil {
			start := m.spotOf(figure.Location.Point).Centre(8, 8)
			u.Fill(start, 4, ui.Color(routeInks[i]))
			m.taken = append(m.taken, start)
		}
	}
	m.showClosestCall(u)
	m.showNumbers(u)
	for i, figure := range m.Views[0].Figures {
		if figure.Location != nil {
			m.label(u, m.spotOf(figure.Location.Point), figure.Name, ui.Strong.Sized(12).In(ui.Color(routeInks[i])))
		}
	}
	for _, place := range places {
		m.label(u, m.spotOf(m.District.Nodes[place.Node]), place.Name, ui.Small.In(ui.Ink))
	}
}

func (m *routeMap) spotOf(p district.Point) ui.Rect { return spotOn(m.routes, m.room, p) }

func (m *routeMap) showPin(u *ui.UI, place district.Place) {
	pin := m.spotOf(m.District.Nodes[place.Node]).Centre(9, 9)
	m.taken = append(m.taken, pin)
	if place.Is(district.Exit) {
		u.Fill(pin, 1, screens.Green)
	} else {
		u.Diamond(pin.Inset(-1, -1), ui.Accent)
	}
}

func (m *routeMap) showClosestCall(u *ui.UI) {
	const side = 26
	if m.closest == nil {
		return
	}
	spot := m.spotOf(m.closest.Point)
	ring := spot.Centre(side, side)
	u.Fill(ring, side, ui.Accent.Fade(0.2))
	u.Outline(ring, side, ui.Accent)
	m.taken = append(m.taken, ring)
	m.label(u, spot, locale.Text("recap.closest"), ui.Small.In(ui.Accent))
}

func (m *routeMap) showNumbers(u *ui.UI) {
	for i, event := range m.events {
		spot := m.spotOf(event.Point)
		disc, free := m.place(spot, numberSide, numberSide)
		if !free {
			disc = spot.Centre(numberSide, numberSide)
		}
		m.showNumber(u, disc, i)
		if u.Zone(ui.Sub("event", i+1)+ui.Spot, disc, false).Hovered {
			u.Tip(disc, m.Tell(event)+screens.Separator+m.whenAndWhere(event))
		}
	}
}

// label writes beside a spot, unless there is no room.
func (m *routeMap) label(u *ui.UI, spot ui.Rect, text string, style ui.Style) {
	if box, free := m.place(spot, u.Width(text, style)+8, 16); free {
		u.Fill(box, 4, ui.Night.Fade(0.72))
		u.Text(box, text, style.At(ui.Middle))
	}
}

// place takes the free room of a size that is nearest to a spot, if there is any near it.
func (m *routeMap) place(spot ui.Rect, width, height float32) (box ui.Rect, free bool) {
	sides := [][2]float32{{0, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}
	for _, gap := range []float32{6, 15, 27} {
		for _, side := range sides {
			box = spot.Centre(width, height)
			box.X = min(max(box.X+side[0]*(width/2+gap), m.room.X+2), m.room.X+m.room.W-width-2)
			box.Y = min(max(box.Y+side[1]*(height/2+gap), m.room.Y+2), m.room.Y+m.room.H-height-2)
			if !slices.ContainsFunc(m.taken, box.Overlaps) {
				m.taken = append(m.taken, box)
				return box, true
			}
		}
	}
	return ui.Rect{}, false
}
