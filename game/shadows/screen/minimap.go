package screen

import (
	"image"
	"slices"

	"stiny/engine/district"
	"stiny/game/chart"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/shadows/outlook"
	"stiny/game/shadows/streets"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

const (
	minimapSide = 148
	// minimapDensity is pixels to a unit, which is enough for any screen.
	minimapDensity = 3
	// creditHeight is kept free at the foot of the map, for its credit and the forecast's buttons.
	creditHeight = 26
)

type minimap struct {
	// chart is nil until it is first needed.
	chart *chart.Chart
	room  ui.Rect
	// lit is the chart with the thieves' area of an outlook on it.
	lit    *image.RGBA
	litFor *outlook.Outlook
}

func (m *minimap) chartOf(d *district.District) *chart.Chart {
	if m.chart == nil {
		m.chart = chart.New(d, minimapDensity*minimapSide)
	}
	return m.chart
}

// withThieves returns the chart with the streets lit where a thief can be. The outlook may be nil.
func (m *minimap) withThieves(d *district.District, o *outlook.Outlook) *image.RGBA {
	const width = 0.012
	plain := m.chartOf(d)
	if o == nil || o.Thieves == nil {
		return plain.Image
	}
	if o == m.litFor {
		return m.lit
	}
	var strokes [][2]district.Point
	for _, edge := range d.Edges {
		if min(o.Thieves[edge.A], o.Thieves[edge.B]) > 0 {
			strokes = append(strokes, [2]district.Point{d.Nodes[edge.A], d.Nodes[edge.B]})
		}
	}
	lit := *plain
	lit.Image = image.NewRGBA(plain.Image.Rect)
	copy(lit.Image.Pix, plain.Image.Pix)
	lit.Draw(strokes, streets.TrailInk.Fade(slices.Max(o.Thieves)), width)
	m.lit = lit.Image
	m.litFor = o
	return m.lit
}

func (m *minimap) spotOf(p district.Point) ui.Rect { return spotOn(m.chart, m.room, p) }

// spotOn returns a rectangle of no size, to be grown around a point of a chart that fills some room.
func spotOn(c *chart.Chart, room ui.Rect, p district.Point) ui.Rect {
	share := c.PositionOf(p)
	return ui.Rect{X: room.X + share[0]*room.W, Y: room.Y + share[1]*room.H}
}

// cutMinimapRoom takes the window's lower right corner if the bar leaves that free, and else the corner between the bar and the journal.
func cutMinimapRoom(layout *match.Layout) ui.Rect {
	corner := layout.Right
	corner.H = layout.Bar.Y + layout.Bar.H - corner.Y
	corner = corner.CutBottom(minimapSide)
	corner = corner.CutRight(minimapSide)
	if corner.X >= layout.Bar.X+layout.Bar.W+ui.Gap {
		layout.Right.H = corner.Y - ui.Gap - layout.Right.Y
		return corner
	}
	column := layout.Open.CutRight(minimapSide)
	layout.Open.CutRight(ui.Gap)
	return column.CutBottom(minimapSide)
}

// showMinimap cuts its room from the layout, unless the whole district is in view.
func (s *matchScreen) showMinimap(u *ui.UI, layout *match.Layout, instant streets.Instant) {
	if s.camera.vantage == overview {
		return
	}
	d := s.match.District
	small := &s.minimap
	plan := small.chartOf(d)
	small.room = cutMinimapRoom(layout)
	if u.Zone("minimap"+ui.Spot, small.room, true).Held {
		s.camera.lookAt(mesh.Ground(plan.PointAt(u.PointerIn(small.room))))
	}
	view := s.settledView()
	picture := plan.Image
	if !s.thinking.off {
		picture = small.withThieves(d, s.thinking.outlookOf(view))
	}
	u.Picture(small.room, picture)
	u.Outline(small.room, 1, ui.Line)

	for _, place := range d.Places {
		spot := small.spotOf(d.Nodes[place.Node]).Centre(7, 7)
		if place.Is(district.Exit) {
			u.Fill(spot, 1, screens.Green)
			// An exit that is also a cache has that ring around it.
			spot = spot.Inset(-2, -2)
		}
		if slices.Contains(view.Caches, place.ID) {
			u.Outline(spot, 3, ui.Accent)
		}
	}
	for _, figure := range view.Figures {
		if spot, known := instant.Locate(figure.ID); known {
			screens.ShowBadge(u, small.spotOf(mesh.PointOf(spot.At)), figure.Team)
		} else if figure.LastSeen != nil {
			u.Outline(small.spotOf(figure.LastSeen.Point).Centre(9, 9), 4, screens.TeamColor(figure.Team))
		}
	}
	u.Outline(small.spotOf(mesh.PointOf(s.camera.current.Target)).Centre(20, 20), 3, ui.Ink)
}
