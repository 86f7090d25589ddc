package screen

import (
	"image"

	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/chart"
	"stiny/game/session"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

// routeInks has one for each figure, and tells teammates apart by lightness.
var routeInks = []mesh.Color{
	mesh.RGB(0xcfe8ff), mesh.RGB(0x6cb8ff), mesh.RGB(0x3377e0),
	mesh.RGB(0xffd9a8), mesh.RGB(0xff8a66), mesh.RGB(0xd8452c),
}

// ShowSummary shows where everyone walked.
func (s *matchScreen) ShowSummary(u *ui.UI, r *ui.Rect, _ record.Summary) {
	const legendHeight = 24
	s.prepareRoutes()
	room := r.CutRight(r.H - legendHeight)
	legend := room.CutBottom(legendHeight)
	if s.routes != nil {
		u.Picture(room, s.routes)
	}
	cast := s.match.Playback.Settled().Cast
	for i, seat := range cast {
		entry := legend.CutLeft(room.W / float32(len(cast)))
		u.Fill(entry.CutLeft(16).Centre(14, 4), 2, ui.Color(routeInks[i]))
		u.Text(entry.Inset(3, 0), seat.Name, ui.Small)
	}
}

// prepareRoutes draws them in the background, once the run has been read.
func (s *matchScreen) prepareRoutes() {
	whole := s.match.Record()
	if whole == nil || s.routesBegun {
		return
	}
	s.routesBegun = true
	d := s.match.District
	s.match.Jobs.Start(func() func() {
		routes := drawRoutes(d, whole.History)
		return func() { s.routes = routes }
	})
}

func drawRoutes(d *district.District, history []session.Update) *image.RGBA {
	const side, strokeWidth = 880, 0.0055
	// Those who share a street are drawn side by side, this far apart.
	const apart = 3 * district.Metre
	c := chart.New(d, side)
	for i, ink := range routeInks {
		aside := district.Length(2*i-(len(routeInks)-1)) * apart / 2
		shift := func(p district.Point) district.Point { return district.Point{X: p.X + aside, Y: p.Y + aside} }
		var strokes [][2]district.Point
		for _, turn := range history {
			track := turn.Own.(*shadows.View).Figures[i].Track
			for tick := 1; tick < len(track) && track[tick] != nil; tick++ {
				strokes = append(strokes, [2]district.Point{shift(track[tick-1].Point), shift(track[tick].Point)})
			}
		}
		c.Draw(strokes, ink.Fade(0.9), strokeWidth)
	}
	return c.Image
}
