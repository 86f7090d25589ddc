package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// Lamps are sorted by where they shine in the scene, and not on the screen. A set's lamps are therefore sorted only once.

// lampEntry is the struct Lamp of view.glsl.
type lampEntry struct {
	Position     mgl32.Vec3
	ReachFalloff float32
	Color        mgl32.Vec3
	CoreFalloff  float32
	Cone         mgl32.Vec4
}

func (l Lamp) entry(brightness float32) lampEntry {
	const shortest = 0.01
	reach := max(l.Reach, shortest)
	core := cmp.Or(l.Core, reach/2)
	return lampEntry{
		Position:     l.At,
		ReachFalloff: 1 / (reach * reach),
		Color:        l.Color.Mul(brightness),
		CoreFalloff:  1 / (core * core),
		Cone:         l.cone(),
	}
}

// cone times a direction from the lamp, with a fourth element of 1, runs from 0 at the edge of its beam to 1 in the middle.
func (l Lamp) cone() mgl32.Vec4 {
	if l.Aim == (mgl32.Vec3{}) {
		return mgl32.Vec4{0, 0, 0, 1}
	}
	const narrowest = 0.01
	edge := float32(math.Cos(float64(max(l.Spread, narrowest))))
	return l.Aim.Vec4(-edge).Mul(1 / (1 - edge))
}

// StrengthAt is about how much green falls on level ground at a point. Its twin is addLamp, in lamps.glsl.
func (l Lamp) StrengthAt(point mgl32.Vec3) float32 {
	e := l.entry(1)
	toPoint := point.Sub(l.At)
	squared := toPoint.LenSqr() + 0.01
	toPoint = toPoint.Mul(1 / float32(math.Sqrt(float64(squared))))
	withinReach := max(1-squared*e.ReachFalloff, 0)
	inBeam := mgl32.Clamp(e.Cone.Dot(toPoint.Vec4(1)), 0, 1)
	return e.Color.Y() * withinReach * withinReach * inBeam / (1 + squared*e.CoreFalloff) * max(-toPoint.Y(), 0)
}

// grid cuts the plane of X and Z into cells. It has an empty cell all round, which stands for everything beyond.
type grid struct {
	corner, cellsPerMetre mgl32.Vec2
	cells                 image.Point
}

// gridAround covers all that some lamps reach, with no more than so many cells along a side.
func gridAround(lamps []Lamp, smallestCell float32, mostCells int) grid {
	var bounds box
	for i, lamp := range lamps {
		if i == 0 {
			bounds = box{low: lamp.At, high: lamp.At}
		}
		reach := mgl32.Vec3{lamp.Reach, 0, lamp.Reach}
		bounds.include(lamp.At.Sub(reach))
		bounds.include(lamp.At.Add(reach))
	}
	const spareCells = 3
	size := bounds.high.Sub(bounds.low)
	side := max(smallestCell, max(size.X(), size.Z())/float32(mostCells-spareCells))
	return grid{
		corner:        mgl32.Vec2{bounds.low.X() - side, bounds.low.Z() - side},
		cellsPerMetre: mgl32.Vec2{1 / side, 1 / side},
		cells:         image.Pt(int(size.X()/side)+spareCells, int(size.Z()/side)+spareCells),
	}
}

// reachedBy returns the cells of the square around a lamp's light.
func (g grid) reachedBy(lamp Lamp) image.Rectangle {
	cellAt := func(offset float32) image.Point {
		x := (lamp.At.X() + offset - g.corner.X()) * g.cellsPerMetre.X()
		z := (lamp.At.Z() + offset - g.corner.Y()) * g.cellsPerMetre.Y()
		return image.Pt(int(x), int(z))
	}
	reached := image.Rectangle{Min: cellAt(-lamp.Reach), Max: cellAt(lamp.Reach).Add(image.Pt(1, 1))}
	return reached.Intersect(image.Rectangle{Max: g.cells}.Inset(1))
}

// gapTo is the level distance from a point to a cell.
func (g grid) gapTo(x, z int, point mgl32.Vec3) float32 {
	side := 1 / g.cellsPerMetre.X()
	low := mgl32.Vec3{g.corner.X() + float32(x)*side, point.Y(), g.corner.Y() + float32(z)*side}
	cell := box{low: low, high: low.Add(mgl32.Vec3{side, 0, side})}
	return cell.gapTo(point).Len()
}

// mapping is as view.glsl takes it.
func (g grid) mapping() mgl32.Vec4 { return g.corner.Vec4(g.cellsPerMetre.Elem()) }

// lampTable lists the lamps that reach each cell of a set, as lamps.glsl reads it.
type lampTable struct {
	grid
	all []Lamp
	// housed is those of the lamps that cast shadows.
	housed []Lamp
	// texture is zero until it is uploaded. Only fine shading reads it.
	texture gl.Texture
}

// setLampGain makes up for the falloff between a lantern and the road, which then gets about the lantern's own colour.
const setLampGain = 1.6

func newLampTable(lamps []Lamp) lampTable {
	const smallestCell, mostCells = 6, 400
	table := lampTable{grid: gridAround(lamps, smallestCell, mostCells), all: lamps}
	for _, lamp := range lamps {
		if lamp.Housing > 0 {
			table.housed = append(table.housed, lamp)
		}
	}
	return table
}

// upload makes the texture, unless it has been made.
func (t *lampTable) upload() {
	const mostInCell = 16
	if t.texture != (gl.Texture{}) {
		return
	}
	entries := make([][4]float32, t.cells.X*t.cells.Y)
	for cell, reaching := range t.sort(t.all) {
		reaching = reaching[:min(len(reaching), mostInCell)]
		entries[cell] = [4]float32{float32(len(entries)), float32(len(reaching))}
		for _, r := range reaching {
			e := t.all[r.lamp].entry(setLampGain)
			entries = append(entries, e.Position.Vec4(e.ReachFalloff), e.Color.Vec4(e.CoreFalloff), e.Cone)
		}
	}
	t.texture = gl.NewTable(entries)
}

// reachingLamp is a lamp's index, and about how bright it is in a cell.
type reachingLamp struct {
	lamp     int
	strength float32
}

// sort returns the lamps that reach each cell, the brightest first.
func (g grid) sort(lamps []Lamp) [][]reachingLamp {
	cells := make([][]reachingLamp, g.cells.X*g.cells.Y)
	for i, lamp := range lamps {
		reached := g.reachedBy(lamp)
		for z := reached.Min.Y; z < reached.Max.Y; z++ {
			for x := reached.Min.X; x < reached.Max.X; x++ {
				if left := 1 - g.gapTo(x, z, lamp.At)/lamp.Reach; left > 0 {
					cell := z*g.cells.X + x
					cells[cell] = append(cells[cell], reachingLamp{lamp: i, strength: left * left * lamp.Color.Len()})
				}
			}
		}
	}
	for _, cell := range cells {
		slices.SortStableFunc(cell, func(a, b reachingLamp) int { return cmp.Compare(b.strength, a.strength) })
	}
	return cells
}

// slabCount is how many slabs a frame's lights are sorted into, across X and again across Z.
const slabCount = 32

// frameLights are a frame's own lights, in a form that can be compared.
type frameLights struct {
	lamps [MostLights]Lamp
	count int
}

func lightsOf(frame *Frame) frameLights {
	var lights frameLights
	lights.count = copy(lights.lamps[:], frame.Lights)
	if presetOf(frame).fine {
		lights.count += copy(lights.lamps[lights.count:], frame.Life.Lights)
	}
	return lights
}

func (l *frameLights) flicker() bool {
	return slices.ContainsFunc(l.lamps[:l.count], func(lamp Lamp) bool { return lamp.Flicker != 0 })
}

func (b *viewBlock) setLights(lights *frameLights, clock float64) {
	lamps := lights.lamps[:lights.count]
	g := gridAround(lamps, 1, slabCount)
	b.LightGrid = g.mapping()
	for i, lamp := range lamps {
		b.Lights[i] = lamp.entry(1 + lamp.Flicker*flickerAt(clock, i))
		reached := g.reachedBy(lamp)
		for x := reached.Min.X; x < reached.Max.X; x++ {
			b.Slabs[x][0] |= 1 << i
		}
		for z := reached.Min.Y; z < reached.Max.Y; z++ {
			b.Slabs[z][1] |= 1 << i
		}
	}
}

// flickerAt wanders between -1 and 1, and is 0 at the time 0. No two lights are in step.
func flickerAt(clock float64, light int) float32 {
	t := clock * (1 + 0.13*float64(light%7))
	return float32(0.5*math.Sin(3.1*t) + 0.3*math.Sin(7.7*t) + 0.2*math.Sin(13.3*t))
}
