package shot

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/sky"
)

// Angle is where a picture of a district is taken from.
type Angle string

// The angles. A street and a chase are staged, and are of no real match.
const (
	Overview Angle = "overview"
	Street   Angle = "street"
	Chase    Angle = "chase"
)

// Angles lists them all.
var Angles = []Angle{Overview, Street, Chase}

// FrameRate is how many scenes of a shot make a second.
const FrameRate = 30

// Script returns so many scenes of a game's start, with the camera moving. Take
// chooses among the streets, the best first.
func Script(g *shadows.Game, angle Angle, size image.Point, frames, take int) []stage.Scene {
	d := g.District
	m := streets.Moment{District: d, View: g.View(engine.Spectator), Size: size, Scale: ScaleOf(size)}
	// Figures and their names stand above the northern edge.
	part := image.Rectangle{Max: size}.Inset(min(size.X, size.Y) / 30)
	part.Min.Y += int(60 * m.Scale)
	above := streets.Overview(d, part, size)
	if angle != Overview {
		m.View, m.Before, m.Dusk = stagePeople(g, angle, bestStreet(d, take)), m.View, map[Angle]float32{Street: 0.12, Chase: 0.72}[angle]
	}
	var scenes []stage.Scene
	for frame := range frames {
		m.Clock = float64(frame) / FrameRate
		if m.Camera = above.Orbit(float32(frames-1-frame)*0.002, 0); angle != Overview {
			m.Progress = min(float32(m.Clock)/stagedSeconds, 1)
			lead, _ := m.Locate(m.View.Figures[district.TeamSize].ID)
			m.Camera = camera.Camera{Target: lead.At.Add(mesh.Up.Mul(1.75)), Yaw: lead.Bearing + 0.04, Pitch: -0.01, Distance: 7.5}
			if angle == Chase {
				m.Camera = camera.Camera{Target: lead.At.Add(mesh.Up.Mul(1.35)), Yaw: lead.Bearing + math.Pi - 0.1, Pitch: -0.02, Distance: 5.2}
			}
		}
		scenes = append(scenes, m)
	}
	return scenes
}

// stagedSeconds is how long the staged turn lasts.
const stagedSeconds = 12

// stagePeople sends a Shadow with a seal down a street, with a detective behind
// or a teammate ahead.
func stagePeople(g *shadows.Game, angle Angle, street []district.Point) *shadows.View {
	view := g.View(engine.Spectator)
	walk := func(f *shadows.Figure, from, speed district.Length, aside district.Length) {
		for tick := range f.Track {
			at, way := pointAlong(street, from+speed*stagedSeconds*district.Length(tick)/shadows.Ticks)
			f.Track[tick] = &district.Point{X: at.X + way.Y*aside/district.Metre, Y: at.Y - way.X*aside/district.Metre}
		}
	}
	for i := range view.Figures {
		view.Figures[i].Track = [shadows.Ticks + 1]*district.Point{}
	}
	lead := &view.Figures[district.TeamSize]
	if lead.Carrying = true; angle == Chase {
		walk(lead, 2200, 430, 0)
		walk(&view.Figures[0], 1750, 430, -50)
		walk(&view.Figures[1], 1200, 430, -90)
	} else {
		walk(lead, 1000, 140, -40)
		walk(&view.Figures[district.TeamSize+1], 2300, -120, 110)
	}
	return view
}

// pointAlong also gives the way ahead, a metre long.
func pointAlong(line []district.Point, distance district.Length) (at, way district.Point) {
	i := 1
	for ; i+1 < len(line) && distance > line[i-1].Distance(line[i]); i++ {
		distance -= line[i-1].Distance(line[i])
	}
	a, b := line[i-1], line[i]
	return a.Toward(b, distance, a.Distance(b)), district.Point{}.Toward(district.Point{X: b.X - a.X, Y: b.Y - a.Y}, district.Metre, a.Distance(b))
}

// bestStreet is a straight stretch with houses on both sides and the sun across it.
func bestStreet(d *district.District, take int) []district.Point {
	const length, step = 70 * district.Metre, 10 * district.Metre
	type candidate struct {
		line  []district.Point
		score float32
	}
	candidates := []candidate{{[]district.Point{d.Nodes[d.Edges[0].A], d.Nodes[d.Edges[0].B]}, -1}}
	for _, road := range d.Roads {
		for i := 0; i < 2*len(road.Line) && road.Class == district.Street; i++ {
			line := road.Line[i/2:]
			if i%2 == 1 {
				line = slices.Clone(road.Line[:i/2+1])
				slices.Reverse(line)
			}
			if len(line) < 2 || !d.Area.Grow(-length).Contains(line[0]) || line[0].Within(length, line[len(line)-1]) {
				continue
			}
			c := candidate{line: line}
			for along := step; along < length+3*step; along += step {
				at, way := pointAlong(line, along)
				for _, side := range []district.Length{-22, 22} {
					if d.Walled(at, district.Point{X: at.X + way.Y*side, Y: at.Y - way.X*side}) {
						c.score++
					}
				}
				c.score -= float32(blocksNear(d, at))
				c.score += 1 - mgl32.Abs(mesh.Ground(way).Dot(sky.ToSun)-0.45)
			}
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return candidates[take%len(candidates)].line
}

// blocksNear counts the tall or long buildings around a point, which make a duller street.
func blocksNear(d *district.District, at district.Point) (count int) {
	for _, b := range d.Buildings {
		if b.Outline[0][0].Within(45*district.Metre, at) && (b.Height > 13*district.Metre || b.Levels > 3 || b.Outline[0].Area() > 420*district.Metre*district.Metre) {
			count++
		}
	}
	return min(count, 1)
}
