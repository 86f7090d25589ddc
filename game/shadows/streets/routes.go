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
		reconsidering := figure.ID == p.View.Viewer && p.Preview != nil
		if !reconsidering {
			p.addRoute(figure.Route, casing.Fade(0.5), 2*routeWidth)
			p.addRoute(figure.Route, stage.TeamColor(figure.Team).Fade(0.8), routeWidth)
		}
	}
	if p.Preview != nil && len(p.Preview.Reach) > 1 {
		p.addPreview(p.Preview)
	}
}

// addPreview draws the whole route in white on a dark casing, and in gold as far as one turn reaches.
func (p picture) addPreview(preview *shadows.Preview) {
	p.addRoute(preview.Route, casing.Fade(0.55), casingWidth)
	p.addRoute(preview.Route, stage.White, routeWidth)
	p.addRoute(preview.Reach, stage.Gold, reachWidth)
	end := p.Stand(preview.Reach[len(preview.Reach)-1])
	p.Frame.Marks.Disc(mesh.Paint{Color: stage.Gold}, end, 7*p.unit(end), 20)
}

// addRoute draws a path on the land, and fainter where it is in a tunnel.
func (p picture) addRoute(path district.Path, color mesh.Color, width float32) {
	const tunnelStrength = 0.4
	width *= p.unit(p.Camera.Target)
	for len(path) > 1 {
		inTunnel := path[1].Level.IsTunnel()
		end := 1
		for end+1 < len(path) && path[end+1].Level.IsTunnel() == inTunnel {
			end++
		}
		paint := mesh.Paint{Color: color}
		if inTunnel {
			paint.Color[3] = uint8(tunnelStrength * float32(color[3]))
		}
		p.Frame.Marks.Ribbon(paint, p.lineOn(path[:end+1], width), width)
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
