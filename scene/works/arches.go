package works

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/render"
	"stiny/scene/terrain"
)

// archSegments is how many flat pieces an arch is made of.
const archSegments = 14

// addArch spans two distances along the bridge. It springs from as low as leaves room for whoever passes under it.
func (c carrier) addArch(from, to float32) {
	const shortest, riseShare, flattening, aboveBed = 2, 0.42, 0.4, 1.9
	if to-from < shortest {
		return
	}
	crown := c.across((from + to) / 2).From.Y()
	lowestSpring := min(c.groundUnder(c.across(from)), c.groundUnder(c.across(to))) + aboveBed
	for rise := min(crown-lowestSpring, riseShare*(to-from)); rise > 0; rise -= flattening {
		ribs := c.archRibs(from, to, rise)
		if !slices.ContainsFunc(ribs, func(r rib) bool { return c.bars(r.distance, r.under.From.Y(), (to-from)/archSegments) }) {
			c.addVault(ribs)
			return
		}
	}
}

// rib is a line across an arch.
type rib struct {
	distance   float32
	under, top side
}

// archRibs follow half an ellipse, at even angles.
func (c carrier) archRibs(from, to, rise float32) []rib {
	const keystone = 0.15
	ribs := make([]rib, archSegments+1)
	for i := range ribs {
		sin, cos := math.Sincos(math.Pi * float64(i) / archSegments)
		distance := from + (to-from)*float32(1-cos)/2
		top := c.across(distance)
		ribs[i] = rib{distance: distance, top: top.raised(keystone), under: top.raised(-keystone - rise*float32(1-sin))}
	}
	return ribs
}

func (c carrier) addVault(ribs []rib) {
	const ringDepth, ringProud = 0.75, 0.07
	m := c.solidAt(render.Always, ribs[0].top.From)
	for i := 1; i < len(ribs); i++ {
		before, after := ribs[i-1], ribs[i]
		m.Face(c.style.underside, before.under.From, after.under.From, after.under.To, before.under.To)
		rightFoot := side{From: before.under.To, To: after.under.To}
		rightTop := side{From: before.top.To, To: after.top.To}
		leftFoot := side{From: after.under.From, To: before.under.From}
		leftTop := side{From: after.top.From, To: before.top.From}
		for _, face := range [][2]side{{rightFoot, rightTop}, {leftFoot, leftTop}} {
			foot, top := face[0], face[1]
			addUpright(m, c.style.body, foot, top)
			// A darker ring of stones stands proud around the opening.
			ring := foot.moved(foot.right().Mul(ringProud))
			depth := mgl32.Clamp(top.middle().Y()-foot.middle().Y(), 0, ringDepth)
			addUpright(c.solidAt(nearby, foot.From), c.style.underside, ring, ring.raised(depth))
		}
	}
	// Where there is no pier, the arch stands on the ground.
	first := ribs[0].under
	last := ribs[len(ribs)-1].under
	for _, end := range []side{first.reversed(), last} {
		if drop := end.From.Y() - c.groundUnder(end); drop > 0 {
			c.addImpost(end, drop)
		}
	}
}

func (c carrier) addImpost(end side, drop float32) {
	const thickness = 0.4
	for piece := range end.pieces(thickness) {
		at := piece.middle()
		if c.land.IsInTheWay(terrain.Obstacle{At: at, Radius: 2 * thickness, Bottom: at.Y() - drop, Top: at.Y(), SparesRoads: true}) {
			return
		}
	}
	impost := wall{left: thickness, bottom: -drop - footing, paint: c.style.body, topPaint: c.style.body}
	impost.addTo(c.solidAt(render.Always, end.From), end)
}
