package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
)

// hipRoof covers a level ring with slopes that rise from every side. It shrinks
// the ring, lifting it as it goes, and drops each side that shrinks to nothing;
// where the ring would cut itself, the rest is flat. It adds nothing and
// returns false for a ring too tangled to begin.
func hipRoof(m *mesh.Mesh, top []vec, tiles mesh.Paint, pitch float32, full bool) bool {
	ring := withoutSlivers(top, 0.3)
	if len(ring) < 3 || len(ring) > 40 {
		return false
	}
	if ring = inset(ring, -eaves, pitch); tangled(ring) {
		return false
	}
	if full {
		underside(m, timber, [][]vec{ring}, ring[0][1])
	}
	for i, p := range ring {
		if q := ring[(i+1)%len(ring)]; full {
			m.Face(timber, p, q, raised(q, q[1]+fascia), raised(p, p[1]+fascia))
		}
	}
	for i := range ring {
		ring[i][1] += fascia
	}
	for room := float32(deepestSlope); len(ring) >= 3 && mesh.Area(ring) > 0.05 && room > 0.01; {
		step := min(room, firstCollapse(ring))
		for tangled(inset(ring, step*0.99, 0)) {
			step, room = step*0.8, 0
			if step < 0.05 {
				step = 0
				break
			}
		}
		upper := inset(ring, step, pitch)
		for i := range ring {
			next := (i + 1) % len(ring)
			m.Face(tiles, ring[i], ring[next], upper[next], upper[i])
		}
		ring, room = withoutSlivers(upper, 0.02), room-max(step, 0.02)
	}
	if len(ring) >= 3 {
		m.Polygon(made(material.Asphalt, tiles.Color.Shade(0.8)), ring)
	}
	return true
}

// inward is how fast a corner moves when both its sides move in at unit speed.
func inward(ring []vec, i int) vec {
	before, after := ring[i].Sub(ring[(i+len(ring)-1)%len(ring)]), ring[(i+1)%len(ring)].Sub(ring[i])
	a, b := mesh.Up.Cross(before).Normalize(), mesh.Up.Cross(after).Normalize()
	return a.Add(b).Mul(1 / max(1+a.Dot(b), 0.05))
}

func inset(ring []vec, depth, pitch float32) []vec {
	moved := make([]vec, len(ring))
	for i, p := range ring {
		moved[i] = p.Add(inward(ring, i).Add(mesh.Up.Mul(pitch)).Mul(depth))
	}
	return moved
}

// firstCollapse is the inset at which a side first shrinks to nothing.
func firstCollapse(ring []vec) float32 {
	first := float32(deepestSlope)
	for i, p := range ring {
		next := (i + 1) % len(ring)
		side := ring[next].Sub(p)
		if closing := inward(ring, i).Sub(inward(ring, next)).Dot(side.Normalize()); closing > 1e-4 {
			first = min(first, side.Len()/closing)
		}
	}
	return first
}

func tangled(ring []vec) bool {
	for i := range ring {
		for j := range i {
			if mesh.Crosses(ring[i], ring[(i+1)%len(ring)], ring[j], ring[j+1]) {
				return true
			}
		}
	}
	return mesh.Area(ring) < 0
}

// withoutSlivers drops corners that stand less than tolerance from the line
// through their neighbours.
func withoutSlivers(ring []vec, tolerance float32) []vec {
	ring = slices.Clone(ring)
	for i := 0; i < len(ring) && len(ring) >= 3; i++ {
		a, b, c := ring[(i+len(ring)-1)%len(ring)], ring[i], ring[(i+1)%len(ring)]
		if mgl32.Abs(float32(mesh.Turn(a, b, c))) <= tolerance*max(c.Sub(a).Len(), b.Sub(a).Len(), c.Sub(b).Len()) {
			ring, i = slices.Delete(ring, i, i+1), -1
		}
	}
	return ring
}
