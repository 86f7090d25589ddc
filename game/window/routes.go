package window

import (
	"image"

	"stiny/engine/shadows"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/chart"
	"stiny/game/session"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

// routeInks tell teammates apart by lightness.
var routeInks = []mesh.Color{mesh.RGB(0xcfe8ff), mesh.RGB(0x6cb8ff), mesh.RGB(0x3377e0), mesh.RGB(0xffd9a8), mesh.RGB(0xff8a66), mesh.RGB(0xd8452c)}

func routesOf(d *district.District, history []session.Update) *image.RGBA {
	c := chart.New(d, 880)
	for i, ink := range routeInks {
		var strokes [][2]district.Point
		// Those who share a street are drawn side by side.
		aside := district.Length(2*i-5) * 3 * district.Metre / 2
		shift := func(p *district.Point) district.Point { return district.Point{X: p.X + aside, Y: p.Y + aside} }
		for _, update := range history {
			track := update.Own.(*shadows.View).Figures[i].Track
			for tick := 1; tick < len(track) && track[tick] != nil; tick++ {
				strokes = append(strokes, [2]district.Point{shift(track[tick-1]), shift(track[tick])})
			}
		}
		c.Draw(strokes, ink.Fade(0.9), 0.0055)
	}
	return c.Image
}

func (e *result) showRoutes(u *ui.UI, r ui.Rect, cast []engine.Seat) {
	legend := r.CutBottom(24)
	if e.routes != nil {
		u.Picture(r, e.routes)
	}
	for i, f := range cast {
		entry := legend.CutLeft(r.W / float32(len(cast)))
		u.Fill(entry.CutLeft(16).Centre(14, 4), 2, ui.Color(routeInks[i]))
		u.Text(entry.Inset(3, 0), f.Name, ui.Small)
	}
}
