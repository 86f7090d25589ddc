package streets

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

// glyph is a small drawing in strokes. It fits a circle of radius 1, with X to the right and Y up.
type glyph [][]mgl32.Vec2

var (
	eyeGlyph = glyph{
		curve(0, -0.62, 1.12, -0.97, 0.97),
		curve(0, 0.62, 1.12, math.Pi-0.97, math.Pi+0.97),
		curve(0, 0, 0.12, 0, 2*math.Pi),
	}
	doorGlyph = glyph{
		append(append([]mgl32.Vec2{{-0.5, -0.7}}, curve(0, 0.2, 0.5, -math.Pi/2, math.Pi/2)...), mgl32.Vec2{0.5, -0.7}),
	}
	tickGlyph  = glyph{{{-0.6, 0}, {-0.15, -0.5}, {0.65, 0.5}}}
	alertGlyph = glyph{{{0, 0.75}, {0, -0.15}}, {{0, -0.42}, {0, -0.75}}}
	queryGlyph = glyph{append(curve(0, 0.38, 0.4, -1.5, 2.6), mgl32.Vec2{0, -0.25}), {{0, -0.52}, {0, -0.85}}}
	soundGlyph = glyph{curve(-0.7, 0, 0.3, 0.6, 2.54), curve(-0.7, 0, 0.8, 0.75, 2.39), curve(-0.7, 0, 1.3, 0.9, 2.24)}
	aimGlyph   = glyph{
		curve(0, 0, 0.55, 0, 2*math.Pi),
		{{0, 0.3}, {0, 1}}, {{0, -0.3}, {0, -1}}, {{0.3, 0}, {1, 0}}, {{-0.3, 0}, {-1, 0}},
	}
	personGlyph = glyph{curve(0, 0.45, 0.25, 0, 2*math.Pi), curve(0, -0.75, 0.6, -math.Pi/2, math.Pi/2)}
	starGlyph   = glyph{{{0, 0.85}, {0, -0.85}}, {{-0.74, 0.43}, {0.74, -0.43}}, {{-0.74, -0.43}, {0.74, 0.43}}}
	roofGlyph   = glyph{{{-0.7, -0.05}, {0, 0.6}, {0.7, -0.05}}, {{-0.7, -0.65}, {0, 0}, {0.7, -0.65}}}
)

// curve is part of a circle, between two angles that run clockwise from the top.
func curve(x, y, radius, from, to float32) []mgl32.Vec2 {
	const sides = 10
	var line []mgl32.Vec2
	for i := range sides + 1 {
		sin, cos := math.Sincos(float64(from + (to-from)*float32(i)/sides))
		line = append(line, mgl32.Vec2{x + radius*float32(sin), y + radius*float32(cos)})
	}
	return line
}

// sign is a glyph on a plate that faces the camera, and keeps its size on the screen.
type sign struct {
	glyph glyph
	color mesh.Color
	// radius is in units of the interface.
	radius, opacity float32
	// loud fills the plate with the colour, and draws the glyph dark.
	loud bool
	// team gives the plate its shape, if the sign stands for one of that team.
	team engine.Team
	// slight lets a label cover it where there is no other room.
	slight bool
}

// addSign keeps labels off the sign. It draws nothing for a camera in the street.
func (p picture) addSign(s sign, at mgl32.Vec3) {
	opacity := s.opacity * p.aloft()
	if opacity == 0 || at.Sub(p.Camera.Eye()).Dot(p.Camera.Forward()) <= 0 {
		return
	}
	plate, ink := casing, s.color
	if s.loud {
		plate, ink = ink, plate
	}
	size := s.radius * p.unit(at)
	right := p.Camera.Right().Mul(size)
	up := p.Camera.Up().Mul(size)
	marks := &p.Frame.Marks
	first := len(marks.Vertices)
	shape := s.shape()
	if s.loud {
		addInColor(marks, &shape.rim, casing.Fade(0.8*opacity))
	}
	addInColor(marks, &shape.plate, plate.Fade(0.92*opacity))
	addInColor(marks, &shape.strokes, ink.Fade(opacity))
	for i := first; i < len(marks.Vertices); i++ {
		position := &marks.Vertices[i].Position
		x, y := position[0], position[2]
		for axis := range position {
			position[axis] = at[axis] + right[axis]*x + up[axis]*y
		}
	}
	box := p.BoxAround(at, at.Add(up), size)
	if s.slight {
		p.Avoid(box)
	} else {
		p.KeepClear(box)
	}
}

func addInColor(marks, shape *mesh.Mesh, color mesh.Color) {
	first := len(marks.Vertices)
	marks.Merge(shape)
	for i := first; i < len(marks.Vertices); i++ {
		marks.Vertices[i].Color = color
	}
}

// signShape is the parts of a sign of radius 1, lying level about the origin.
type signShape struct {
	rim, plate, strokes mesh.Mesh
}

// signShapeKey is all that one depends on. A glyph is known by its first stroke.
type signShapeKey struct {
	firstStroke *[]mgl32.Vec2
	radius      float32
	team        engine.Team
}

// signShapes maps each signShapeKey that has been drawn to its *signShape. There are a few dozen.
var signShapes sync.Map

func (s sign) shape() *signShape {
	const glyphShare, strokeWidth = 0.68, 0.24
	key := signShapeKey{radius: s.radius, team: s.team}
	if len(s.glyph) > 0 {
		key.firstStroke = &s.glyph[0]
	}
	kept, _ := signShapes.Load(key)
	if shape, isKept := kept.(*signShape); isKept {
		return shape
	}

	shape := &signShape{}
	addPlate(&shape.rim, mesh.Color{}, mgl32.Vec3{}, 1.25, s.team)
	addPlate(&shape.plate, mesh.Color{}, mgl32.Vec3{}, 1.08, s.team)
	for _, stroke := range s.glyph {
		line := make([]mgl32.Vec3, len(stroke))
		for i, point := range stroke {
			line[i] = mgl32.Vec3{point.X(), 0, point.Y()}.Mul(glyphShare)
		}
		shape.strokes.Ribbon(mesh.Paint{}, line, strokeWidth+0.6/s.radius)
	}
	signShapes.Store(key, shape)
	return shape
}

// addPlate lays a disc, or for the Shadows a diamond of the same area.
func addPlate(marks *mesh.Mesh, color mesh.Color, at mgl32.Vec3, radius float32, team engine.Team) {
	const roundSides, diamondGrowth = 20, 1.25
	if team == shadows.Shadows {
		marks.Disc(mesh.Paint{Color: color}, at, diamondGrowth*radius, sidesOf(team))
	} else {
		marks.Disc(mesh.Paint{Color: color}, at, radius, roundSides)
	}
}

// prominence is when a note is shown.
type prominence int

const (
	always prominence = iota
	ifThereIsRoom
	onDemand
)

// addNote ties words to a point of the map.
func (p picture) addNote(text, note string, color mesh.Color, at mgl32.Vec3, shown prominence) {
	if p.aloft() == 1 {
		label := stage.Label{Kind: stage.NoteLabel, Text: text, Note: note, Color: color, Clearance: p.signClearance()}
		label.Minor = shown == ifThereIsRoom
		label.OnDemand = shown == onDemand
		p.Label(label, at)
	}
}

// signClearance is in pixels.
func (p picture) signClearance() int { return int(10 * p.Instant.Scale * p.aloft()) }

// addArrow lays one on the land, from a point along a bearing.
func (p picture) addArrow(from mgl32.Vec3, bearing float32, color mesh.Color, opacity float32) {
	const start, length, head = 12, 44, 11
	unit := p.unit(from)
	tip := from.Add(mesh.Bearing(bearing).Mul(length * unit))
	shaft := []mgl32.Vec3{from.Add(mesh.Bearing(bearing).Mul(start * unit)), tip}
	barb := func(side float32) mgl32.Vec3 { return tip.Sub(mesh.Bearing(bearing + 0.65*side).Mul(head * unit)) }
	barbs := []mgl32.Vec3{barb(-1), tip, barb(1)}
	opacity *= p.aloft()
	for _, line := range [][]mgl32.Vec3{shaft, barbs} {
		p.Frame.Marks.Ribbon(mesh.Paint{Color: casing.Fade(0.7 * opacity)}, line, 8*unit)
	}
	for _, line := range [][]mgl32.Vec3{shaft, barbs} {
		p.Frame.Marks.Ribbon(mesh.Paint{Color: color.Fade(opacity)}, line, 4*unit)
	}
}
