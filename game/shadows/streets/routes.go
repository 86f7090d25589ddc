package streets

import (
	"github.com/go-gl/mathgl/mgl32"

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

// casing lies under a mark, so that it shows on roofs of its own colour.
var casing = mesh.RGB(0x14161c)

// addRoutes shows, between turns and from above, where people are heading.
func (p picture) addRoutes() {
	if p.inMotion() || p.aloft() == 0 {
		return
	}
	for _, figure := range p.View.Figures {
		route := figure.Route
		if figure.ID == p.View.Viewer && p.Preview != nil {
			route = p.plannedBesidePreview()
		}
		p.addRoute(route, stage.TeamColor(figure.Team).Fade(0.8), routeWidth, 2*routeWidth)
	}
	if p.Preview != nil && len(p.Preview.Reach) > 1 {
		p.addPreview(p.Preview)
	}
}

// plannedBesidePreview keeps the chosen route in view while the pointer tries another.
func (p picture) plannedBesidePreview() district.Path {
	if p.Planned == nil || p.Planned == p.Preview {
		return nil
	}
	return p.Planned.Route
}

// addPreview draws the whole route in white, and in gold as far as one turn reaches.
func (p picture) addPreview(preview *shadows.Preview) {
	p.addRoute(preview.Route, stage.White, routeWidth, casingWidth)
	p.addLine(preview.Reach, stage.Gold, reachWidth)
	goal := p.Stand(preview.Route[len(preview.Route)-1])
	p.Frame.Marks.Loop(mesh.Paint{Color: stage.White}, goal, 8*p.unit(goal), 3*p.unit(goal), 20)
	end := p.Stand(preview.Reach[len(preview.Reach)-1])
	p.Frame.Marks.Disc(mesh.Paint{Color: stage.Gold}, end, 7*p.unit(end), 20)
}

// addRoute draws a path on a dark casing.
func (p picture) addRoute(path district.Path, color mesh.Color, width, casedWidth float32) {
	if len(path) > 1 {
		casedWidth *= p.unit(p.Camera.Target)
		p.Frame.Marks.Ribbon(mesh.Paint{Color: casing.Fade(0.55)}, p.lineOn(path, casedWidth), casedWidth)
		p.addLine(path, color, width)
	}
}

// addLine draws a path on the land, dashed where it is under cover.
func (p picture) addLine(path district.Path, color mesh.Color, width float32) {
	unit := p.unit(p.Camera.Target)
	isCovered := func(i int) bool { return p.Town.Ways.Into(path, i).Kind.IsCovered() }
	for len(path) > 1 {
		covered := isCovered(1)
		end := 1
		for end+1 < len(path) && isCovered(end+1) == covered {
			end++
		}
		line := p.lineOn(path[:end+1], width*unit)
		if covered {
			dashes{width: width, length: 4, gap: 5}.draw(&p.Frame.Marks, color, line, unit)
		} else {
			p.Frame.Marks.Ribbon(mesh.Paint{Color: color}, line, width*unit)
		}
		path = path[end:]
	}
}

// lineOn follows a path over the land, closely enough for a ribbon of a width.
func (p picture) lineOn(path district.Path, width float32) []mgl32.Vec3 {
	const closest = 3
	spacing := district.Length(max(2*width, closest)) * district.Metre
	line := []mgl32.Vec3{p.Stand(path[0])}
	for i := 1; i < len(path); i++ {
		from, to := path[i-1].Point, path[i].Point
		pieces := max(from.Distance(to)/spacing, 1)
		for piece := range pieces {
			line = append(line, p.Stand(district.Location{Point: from.Toward(to, piece+1, pieces), Level: path[i].Level}))
		}
	}
	return line
}
