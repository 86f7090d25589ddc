package streets

import (
	"stiny/engine/district"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

func (p picture) addRoutes() {
	m := p.Moment
	if m.Before != nil || m.aloft() == 0 {
		return
	}
	for _, f := range m.View.Figures {
		if f.ID != m.View.Viewer || m.Preview == nil {
			p.route(f.Route, stage.TeamColor(f.Team).Fade(0.8), 3.5)
		}
	}
	if m.Preview != nil && len(m.Preview.Reach) > 1 {
		p.route(m.Preview.Route, mesh.RGB(0x14161c).Fade(0.55), 9)
		p.route(m.Preview.Route, stage.White, 3.5)
		p.route(m.Preview.Reach, stage.Gold, 6.5)
		end := mesh.Ground(m.Preview.Reach[len(m.Preview.Reach)-1])
		p.Frame.Marks.Disc(mesh.Paint{Color: stage.Gold}, end, 7*m.unit(end), 20)
	}
}

// route draws a line whose width is in units of the interface.
func (p picture) route(points []district.Point, color mesh.Color, width float32) {
	if len(points) > 1 {
		p.Frame.Marks.Ribbon(mesh.Paint{Color: color}, mesh.GroundLine(points), width*p.unit(p.Camera.Target))
	}
}
