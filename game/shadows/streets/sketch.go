package streets

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/shadows/outlook"
	"stiny/game/stage"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Each colour on the map has one meaning. Beside these, a team's colour is where that team is or can get, and gold is the seals
// and the player's own choice.
var (
	// TrailInk is evidence of where a Shadow has gone: alarms, clues and what witnesses say.
	TrailInk = stage.Violet
	// SightInk is what the viewer's team sees and hears.
	SightInk = mesh.RGB(0xffeeb8)
	// DangerInk is what would give a Shadow away.
	DangerInk = stage.Red
)

// sketch draws the wide marks of a thinking, which are too many to make for each frame.
type sketch struct {
	Instant
	marks *mesh.Mesh
	// unit is the metres in a unit of the interface, and strength an opacity.
	unit, strength float32
}

// sketchKey is all that a sketch depends on.
type sketchKey struct {
	thinking       *Thinking
	inMotion       bool
	unit, strength float32
}

// addSketch makes the marks again only once the thinking or the zoom has changed.
func (p picture) addSketch() {
	thinking := p.shownThinking()
	if thinking == nil || p.aloft() == 0 {
		return
	}
	view := p.boardView()
	key := sketchKey{thinking: thinking, inMotion: p.inMotion(), unit: view.Unit, strength: view.Strength}
	kept := &p.Town.Sketch
	if kept.Of != key {
		*kept = stage.Sketch{Of: key}
		sketch{Instant: p.Instant, marks: &kept.Marks, unit: view.Unit, strength: view.Strength}.draw(thinking)
	}
	p.Frame.Marks.Merge(&kept.Marks)
}

// draw keeps only the thieves' area while people move, since the rest hangs on where they stood.
func (s sketch) draw(t *Thinking) {
	if s.inMotion() {
		s.drawThieves(t.thieves)
		return
	}
	for _, sight := range t.outlook.Sights {
		s.drawSight(sight, t.outlook.Rules.Sight)
	}
	s.drawHearing(t.outlook.Rules)
	for _, footsteps := range s.View.Footsteps {
		s.drawFootsteps(footsteps, t.outlook.Rules.FaintEarshot)
	}
	if s.Planning != nil {
		s.drawPassReach(t.outlook.Rules.PassReach)
		for _, plan := range s.Planning.all() {
			s.drawSearch(plan, t.outlook.Rules.SearchReachOf(t.outlook.View.Figure(plan.Seat).Talent))
		}
	}
	s.drawThieves(t.thieves)
	s.drawArea(t.reach, reachLayers(stage.TeamColor(shadows.Opponents(s.View.Team))))
}

func (s sketch) paint(color mesh.Color, opacity float32) mesh.Paint {
	return mesh.Paint{Color: color.Fade(opacity * s.strength)}
}

// areaLayer is one band along the streets of an area. Its width is in units of the interface.
type areaLayer struct {
	color          mesh.Color
	width, opacity float32
	softness       uint8
	// leastBrightness is what it takes a lit node's to be, however faint that is.
	leastBrightness float32
}

// reachLayers light streets as if from within: a dark bed, a halo and a core.
func reachLayers(color mesh.Color) []areaLayer {
	return []areaLayer{
		{color: casing, width: 13, opacity: 0.6, softness: 170},
		{color: color, width: 20, opacity: 0.5, softness: 255},
		{color: color, width: 4.6, opacity: 1},
	}
}

// washInk is a deeper [TrailInk].
var washInk = mesh.RGB(0x8a3cff)

// thievesLayers have a wash that joins the streets into one patch, and shows on both sides of a route. Labels speak of the violet, so
// it never fades out of sight.
var thievesLayers = []areaLayer{
	{color: washInk, width: 44, opacity: 0.38, softness: 200, leastBrightness: 0.4},
	{color: casing, width: 10, opacity: 0.45, softness: 170, leastBrightness: 0.55},
	{color: TrailInk, width: 5, opacity: 1, leastBrightness: 0.55},
}

// drawThieves also gives a pool to each node that is lit alone, such as a hideout, whose sign would cover its bit of street.
func (s sketch) drawThieves(area outlook.Area) {
	const radius, sides = 30, 20
	if area == nil {
		return
	}
	hasLitNeighbour := make([]bool, len(area))
	for _, edge := range s.District.Edges {
		hasLitNeighbour[edge.A] = hasLitNeighbour[edge.A] || area[edge.B] > 0
		hasLitNeighbour[edge.B] = hasLitNeighbour[edge.B] || area[edge.A] > 0
	}
	for node, brightness := range area {
		if brightness > 0 && !hasLitNeighbour[node] {
			pool := render.MarkPaint{Color: washInk.Fade((0.25 + 0.5*brightness) * s.strength), Softness: 160}.Pack()
			s.marks.Disc(pool, s.StandOn(district.NodeID(node)), radius*(0.35+0.65*brightness)*s.unit, sides)
		}
	}
	s.drawArea(area, thievesLayers)
}

// drawArea lights its streets. The fainter a node is, the thinner too.
func (s sketch) drawArea(area outlook.Area, layers []areaLayer) {
	if area == nil {
		return
	}
	streets := litStreets(s.District, area)
	lines := make([][]mgl32.Vec3, len(streets))
	for i, nodes := range streets {
		for _, node := range nodes {
			lines[i] = append(lines[i], s.StandOn(node))
		}
	}
	for _, layer := range layers {
		for i, line := range lines {
			for j, node := range streets[i] {
				brightness := area[node]
				if brightness > 0 {
					brightness = max(brightness, layer.leastBrightness)
				}
				opacity := layer.opacity * min(1.5*brightness, 1) * s.strength
				paint := render.MarkPaint{Color: layer.color.Fade(opacity), Softness: layer.softness}.Pack()
				toRight := mesh.Mitre(line, j).Mul(layer.width * (0.25 + 0.75*brightness) * s.unit / 2)
				left := s.marks.Add(line[j].Sub(toRight), mesh.Up, mgl32.Vec2{-1, 0}, paint)
				right := s.marks.Add(line[j].Add(toRight), mesh.Up, mgl32.Vec2{1, 0}, paint)
				if j > 0 {
					s.marks.Join(left-2, right-2, right, left)
				}
			}
		}
	}
}

// litStreets joins the edges that have a lit end into lines, so that they do not overlap at each bend.
func litStreets(d *district.District, area outlook.Area) [][]district.NodeID {
	edgesAt := map[district.NodeID][]int{}
	undrawn := make([]bool, len(d.Edges))
	for i, edge := range d.Edges {
		if area[edge.A] > 0 || area[edge.B] > 0 {
			undrawn[i] = true
			edgesAt[edge.A] = append(edgesAt[edge.A], i)
			edgesAt[edge.B] = append(edgesAt[edge.B], i)
		}
	}
	follow := func(from district.NodeID, edge int) []district.NodeID {
		nodes := []district.NodeID{from}
		for undrawn[edge] {
			undrawn[edge] = false
			from = d.Edges[edge].A + d.Edges[edge].B - from
			nodes = append(nodes, from)
			if onward := edgesAt[from]; len(onward) == 2 {
				edge = onward[0] + onward[1] - edge
			}
		}
		return nodes
	}
	var streets [][]district.NodeID
	// Lines start at ends and forks. What is left after those is closed loops.
	for _, startsAnywhere := range []bool{false, true} {
		for i, edge := range d.Edges {
			for _, end := range []district.NodeID{edge.A, edge.B} {
				if undrawn[i] && (startsAnywhere || len(edgesAt[end]) != 2) {
					streets = append(streets, follow(end, i))
				}
			}
		}
	}
	return streets
}

// drawPassReach rings the selected character while they have a seal to throw.
func (s sketch) drawPassReach(reach district.Length) {
	if s.selected() == "" {
		return
	}
	carrier := s.View.Figure(s.selected())
	if reach > 0 && carrier.Carrying && carrier.Location != nil {
		ring := s.arc(s.Stand(*carrier.Location), mesh.Metres(reach), 0, 2*math.Pi)
		dashes{width: 2.4, length: 8, gap: 5}.draw(s.marks, stage.Gold.Fade(0.8*s.strength), ring, s.unit)
	}
}

// drawSearch shades all that is within a search's reach of the way. It is a grid whose U is the distance from the way, so that the
// marks' shader cuts its edge, and no bend is shaded twice.
func (s sketch) drawSearch(plan *Plan, reach district.Length) {
	const cell = 6 * district.Metre
	if plan.Kind != Search {
		return
	}
	way := plan.Reach
	if searcher := s.View.Figure(plan.Seat); len(way) == 0 && searcher.Location != nil {
		way = district.Path{*searcher.Location}
	}
	if len(way) == 0 {
		return
	}
	var points []district.Point
	for _, location := range way {
		points = append(points, location.Point)
	}
	bounds := district.Bounds(points...).Grow(reach + 2*cell)
	columns := uint32(bounds.Width()/cell) + 1
	color := stage.TeamColor(shadows.Detectives)
	var inside, rim mesh.Mesh
	for y := bounds.Min.Y; y <= bounds.Max.Y; y += cell {
		for column := range columns {
			point := district.Point{X: bounds.Min.X + district.Length(column)*cell, Y: y}
			distance := mesh.Metres(min(outlook.DistanceTo(way, point), 2*reach))
			at := s.Stand(district.Location{Point: point})
			last := inside.Add(at, mesh.Up, mgl32.Vec2{distance / mesh.Metres(reach), 0}, s.paint(color, 0.26))
			rim.Add(at, mesh.Up, mgl32.Vec2{(distance - mesh.Metres(reach)) / (1.5 * s.unit), 0}, s.paint(color, 0.95))
			if column > 0 && y > bounds.Min.Y {
				inside.Join(last-columns-1, last-columns, last, last-1)
			}
		}
	}
	rim.Indices = inside.Indices
	s.marks.Merge(&inside)
	s.marks.Merge(&rim)
}
