package works

import (
	"iter"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// floorLayer is under every road that is laid on a deck.
const floorLayer = 1

// drape lays a convex face on the earth, or on a deck.
type drape func(onto *mesh.Mesh, paint mesh.Paint, corners ...vec)

// band is a strip along a road, between two distances to the right of its middle.
type band struct {
	paint       render.GroundPaint
	left, right float32
}

// layRoadsOn paves the roads of a deck.
func (b builder) layRoadsOn(deck *terrain.Deck, ranges render.Range) {
	const halfRail, railLayer = 0.04, 31
	for _, way := range deck.Ways {
		carriageway, _ := b.city.PaintsOf(way.Road)
		b.layBand(render.Deck, ranges, deck.Drape, way, band{paint: carriageway, left: -way.HalfWidth, right: way.HalfWidth})
		if way.Road.Class != district.Railway {
			continue
		}
		rail := render.GroundPaint{Layer: railLayer, Color: mesh.RGB(0x8a8884), Wet: 200}
		for _, offset := range []float32{-terrain.HalfGauge, terrain.HalfGauge} {
			b.layBand(render.Deck, render.Near, deck.Drape, way, band{paint: rail, left: offset - halfRail, right: offset + halfRail})
		}
	}
}

func (b builder) layBand(surface render.Surface, ranges render.Range, lay drape, way *terrain.Way, strip band) {
	// A band runs a little past its ends, to meet the road that goes on.
	const overshoot = 0.5
	line := way.Line()
	for i := range line {
		line[i] = mesh.AtHeight(line[i], 0)
	}
	last := len(line) - 1
	line[0] = line[0].Sub(side{From: line[0], To: line[1]}.ahead().Mul(overshoot))
	line[last] = line[last].Add(side{From: line[last-1], To: line[last]}.ahead().Mul(overshoot))
	beside := func(i int, distance float32) vec { return line[i].Add(mesh.Mitre(line, i).Mul(distance)) }
	for i := 1; i <= last; i++ {
		m := b.city.MeshAt(surface, ranges, line[i])
		lay(m, strip.paint.Pack(), beside(i-1, strip.left), beside(i-1, strip.right), beside(i, strip.right), beside(i, strip.left))
	}
}

// layFloor covers a deck with what its pavements are laid with.
func (b builder) layFloor(deck *terrain.Deck, ranges render.Range, triangles iter.Seq[[3]terrain.Corner]) {
	_, pavement := b.city.PaintsOf(deck.Ways[0].Road)
	pavement.Layer = floorLayer
	for corners := range triangles {
		addTriangle(b.city.MeshAt(render.Deck, ranges, corners[0].Position), pavement.Pack(), corners)
	}
}
