package window

import (
	"slices"

	"stiny/engine/district"
	"stiny/game/chart"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

type minimap struct{ *chart.Chart }

// showMinimap cuts its room from the left of the map, unless the whole district is in view.
func (m *pursuitScreen) showMinimap(a *app, open *ui.Rect, moment streets.Moment) {
	const side = 148
	if m.rig.vantage == overview {
		return
	}
	if m.minimap.Chart == nil {
		m.minimap.Chart = chart.New(m.District, 3*side)
	}
	u, column := a.ui, open.CutLeft(side)
	open.CutLeft(ui.Gap)
	column.CutBottom(26)
	r := column.CutBottom(side)
	if u.Zone("minimap"+ui.Spot, r, true).Held {
		m.rig.goTo(mesh.Ground(m.minimap.PointAt(u.PointerIn(r))))
	}
	u.Picture(r, m.minimap.Image)
	u.Outline(r, 1, ui.Line)
	at := func(p district.Point) ui.Rect {
		share := m.minimap.Share(p)
		return ui.Rect{X: r.X + share[0]*r.W, Y: r.Y + share[1]*r.H}
	}
	view := m.settled()
	for _, place := range m.District.Places {
		if spot := at(m.District.Nodes[place.Node]); place.Is(district.Exit) {
			u.Fill(spot.Centre(7, 7), 1, ui.Color(stage.Green))
		} else if slices.Contains(view.Caches, place.ID) {
			u.Outline(spot.Centre(7, 7), 3, ui.Accent)
		}
	}
	for _, f := range view.Figures {
		if spot, known := moment.Locate(f.ID); known {
			teamBadge(u, at(mesh.PointOf(spot.At)), f.Team)
		} else if f.LastSeen != nil {
			u.Outline(at(f.LastSeen.Point).Centre(9, 9), 4, ui.Color(stage.TeamColor(f.Team)))
		}
	}
	u.Outline(at(mesh.PointOf(m.rig.current.Target)).Centre(20, 20), 3, ui.Ink)
}
