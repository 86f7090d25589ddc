package streets

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/game/stage"
	"stiny/game/stage/ways"
	"stiny/scene/mesh"
)

// wayInk is that of passages, tunnels and steps.
var wayInk = mesh.RGB(0xa8f0ff)

// pathInk is that of plain ways which trees or roofs hide.
var pathInk = mesh.RGB(0xc4c8d8)

// veilInk lies over the town outside the play area.
var veilInk = mesh.RGB(0x101626)

// addBoard starts the marks with those that change only with the camera: the edge of the play area, and the ways that are hard to
// see from above. They are made again only once the camera has moved some way.
func (p picture) addBoard() {
	if p.aloft() == 0 {
		return
	}
	board := &p.Town.Board
	if view := p.boardView(); view != board.View {
		board.View = view
		board.Marks = mesh.Mesh{}
		p.drawBoundary(board)
		board.FirstOfWays = len(board.Marks.Vertices)
		p.drawHiddenWays(board)
		p.drawWays(board)
	}
	marks := &p.Frame.Marks
	marks.Vertices = append(marks.Vertices[:0], board.Marks.Vertices...)
	marks.Indices = append(marks.Indices[:0], board.Marks.Indices...)
	p.fadeFarWays(marks.Vertices[board.FirstOfWays:])
	if !p.View.Spectating() {
		p.veilOutside()
	}
}

// veilOutside dims the town beyond the play area, for someone who has to plan within it. It lifts as the camera comes down to a low
// angle, where it would cut across the houses.
func (p picture) veilOutside() {
	const piecesPerSide, darkest, levelPitch, steepPitch = 8, 0.68, 0.3, 0.55
	// The veil is whole, and then ends, at these multiples of the edge's distance from the middle.
	const whole, end = 1.04, 12
	darkness := darkest * p.aloft() * mgl32.Clamp((p.Camera.Pitch-levelPitch)/(steepPitch-levelPitch), 0, 1)
	if darkness == 0 {
		return
	}
	edge := p.boundary(piecesPerSide)
	low, high := mesh.Bounds(edge)
	middle := low.Add(high).Mul(0.5)
	marks := &p.Frame.Marks
	for i, at := range edge {
		outward := mesh.AtHeight(at.Sub(middle), 0)
		corner := func(multiple, opacity float32) uint32 {
			return marks.Add(at.Add(outward.Mul(multiple-1)), mesh.Up, mgl32.Vec2{}, mesh.Paint{Color: veilInk.Fade(opacity)})
		}
		inner := corner(1, 0)
		between := corner(whole, darkness)
		outer := corner(end, darkness)
		if i > 0 {
			marks.Join(inner-3, between-3, between, inner)
			marks.Join(between-3, outer-3, outer, between)
		}
	}
}

// fadeFarWays thins them out short of the board's reach, which moves in steps.
func (p picture) fadeFarWays(vertices []mesh.Vertex) {
	const whole, gone = 1, 1.3
	target, distance := p.Camera.Target, p.Camera.Distance
	for i := range vertices {
		v := &vertices[i]
		x, z := (v.Position[0]-target[0])/distance, (v.Position[2]-target[2])/distance
		if squared := x*x + z*z; squared > whole*whole {
			v.Color[3] = uint8(float32(v.Color[3]) * max((gone*gone-squared)/(gone*gone-whole*whole), 0))
		}
	}
}

// boardView rounds the camera, so that it stays the same from frame to frame. The steps of a zoom are too small to be seen.
func (in Instant) boardView() stage.BoardView {
	const stepsPerDoubling, strengths = 64, 64
	rounded := func(size float32) float32 {
		return float32(math.Exp2(math.Round(math.Log2(float64(size))*stepsPerDoubling) / stepsPerDoubling))
	}
	distance := rounded(in.Camera.Distance)
	cell := district.Length(distance/4) * district.Metre
	middle := mesh.PointOf(in.Camera.Target)
	return stage.BoardView{
		Middle:   district.Point{X: middle.X / cell * cell, Y: middle.Y / cell * cell},
		Reach:    7 * cell,
		Unit:     rounded(in.unit(in.Camera.Target)),
		Strength: float32(math.Ceil(float64(in.aloft()*strengths))) / strengths,
	}
}

// drawBoundary darkens a band outside the play area, so that its edge is not taken for a route.
func (p picture) drawBoundary(board *stage.Board) {
	const piecesPerSide, bandWidth = 32, 46
	view := board.View
	marks := &board.Marks
	line := p.boundary(piecesPerSide)
	// With the neighbours of its ends beyond them, the band has a corner there too.
	ring := slices.Concat(line[len(line)-2:len(line)-1], line, line[1:2])
	for i, at := range line {
		outward := mesh.Mitre(ring, i+1).Mul(bandWidth * view.Unit)
		darkness := 0.75 * view.Strength
		if p.Land.IsWater(at) {
			// No route runs there.
			darkness = 0
		}
		inner := marks.Add(at, mesh.Up, mgl32.Vec2{}, mesh.Paint{Color: casing.Fade(darkness)})
		outer := marks.Add(at.Add(outward), mesh.Up, mgl32.Vec2{}, mesh.Paint{Color: casing.Fade(0)})
		if i > 0 {
			marks.Join(inner-2, outer-2, outer, inner)
		}
	}
	marks.Ribbon(mesh.Paint{Color: stage.White.Fade(0.55 * view.Strength)}, line, 2.5*view.Unit)
}

// drawHiddenWays traces the paths under the trees and the lanes between the roofs.
func (p picture) drawHiddenWays(board *stage.Board) {
	const width, casedWidth = 2.8, 7
	if board.Hidden == nil {
		board.Hidden = ways.Hidden(p.District)
	}
	view := board.View
	for _, edge := range board.Hidden {
		from, to := p.District.Nodes[edge.A], p.District.Nodes[edge.B]
		if min(from.Distance(view.Middle), to.Distance(view.Middle)) >= view.Reach {
			continue
		}
		line := p.lineOn(district.Path{{Point: from}, {Point: to}}, 8*view.Unit)
		board.Marks.Ribbon(mesh.Paint{Color: casing.Fade(0.5 * view.Strength)}, line, casedWidth*view.Unit)
		board.Marks.Ribbon(mesh.Paint{Color: pathInk.Fade(0.7 * view.Strength)}, line, width*view.Unit)
	}
}

// drawWays dashes passages and tunnels, and gives steps their rungs. Tunnels are few and long, and show from any height. The
// others fade in as the camera comes down.
func (p picture) drawWays(board *stage.Board) {
	// These are in metres to a unit of the interface.
	const unseenFrom, clearFrom = 1.9, 1.1
	view := board.View
	nearness := mgl32.Clamp((unseenFrom-view.Unit)/(unseenFrom-clearFrom), 0, 1)
	for _, stretch := range p.Town.Ways.Stretches {
		strength := view.Strength
		if stretch.Kind != ways.Tunnel {
			strength *= nearness
		}
		inReach := min(stretch.From.Distance(view.Middle), stretch.To.Distance(view.Middle)) < view.Reach
		if stretch.Kind == ways.Bridge || strength == 0 || !inReach {
			continue
		}
		path := district.Path{{Point: stretch.From, Level: stretch.Level}, {Point: stretch.To, Level: stretch.Level}}
		line := p.lineOn(path, 8*view.Unit)
		pattern := wayDashes
		if stretch.Kind == ways.Steps {
			pattern = rungs
		}
		board.Marks.Ribbon(mesh.Paint{Color: casing.Fade(0.6 * strength)}, line, (pattern.width+3)*view.Unit)
		pattern.draw(&board.Marks, wayInk.Fade(0.95*strength), line, view.Unit)
	}
}

// dashes is a broken line, measured in units of the interface.
type dashes struct {
	width, length, gap float32
}

var (
	wayDashes = dashes{width: 4, length: 6, gap: 4}
	rungs     = dashes{width: 8, length: 1.6, gap: 2.6}
)

// draw takes the metres in a unit.
func (d dashes) draw(marks *mesh.Mesh, color mesh.Color, line []mgl32.Vec3, unit float32) {
	length := d.length * unit
	period := length + d.gap*unit
	// start is where the next dash begins, from the beginning of a side. It is negative if that was on the side before.
	start := d.gap * unit / 2
	for i := 1; i < len(line); i++ {
		side := line[i].Sub(line[i-1])
		span := side.Len()
		if span == 0 {
			continue
		}
		at := func(along float32) mgl32.Vec3 { return line[i-1].Add(side.Mul(mgl32.Clamp(along/span, 0, 1))) }
		for start < span {
			marks.Ribbon(mesh.Paint{Color: color}, []mgl32.Vec3{at(start), at(start + length)}, d.width*unit)
			if start+length > span {
				break
			}
			start += period
		}
		start -= span
	}
}
