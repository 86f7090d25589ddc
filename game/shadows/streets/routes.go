package streets

import (
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

// The widths of routes, in units of the interface.
const (
	routeWidth  = 3.5
	reachWidth  = 6.5
	casingWidth = 9
)

// addRoutes shows, between turns and from above, where people are heading.
func (p picture) addRoutes() {
	if p.inMotion() || p.aloft() == 0 {
		return
	}
	for _, figure := range p.View.Figures {
		reconsidering := figure.ID == p.View.Viewer && p.Preview != nil
		if !reconsidering {
			p.addRoute(figure.Route, stage.TeamColor(figure.Team).Fade(0.8), routeWidth)
		}
	}
	if p.Preview != nil && len(p.Preview.Reach) > 1 {
		p.addPreview(p.Preview)
	}
}

// addPreview draws the whole route in white on a dark casing, and in gold as far as one turn reaches.
func (p picture) addPreview(preview *shadows.Preview) {
	p.addRoute(preview.Route, mesh.RGB(0x14161c).Fade(0.55), casingWidth)
	p.addRoute(preview.Route, stage.White, routeWidth)
	p.addRoute(preview.Reach, stage.Gold, reachWidth)
	end := mesh.Ground(preview.Reach[len(preview.Reach)-1].Point)
	p.Frame.Marks.Disc(mesh.Paint{Color: stage.Gold}, end, 7*p.unit(end), 20)
}

func (p picture) addRoute(path district.Path, color mesh.Color, width float32) {
	var points []district.Point
	for _, location := range path {
		points = append(points, location.Point)
	}
	if len(points) > 1 {
		p.Frame.Marks.Ribbon(mesh.Paint{Color: color}, mesh.GroundLine(points), width*p.unit(p.Camera.Target))
	}
}
