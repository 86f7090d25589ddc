package works

import (
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

func (b builder) addSteps() {
	for _, flight := range b.land.Flights() {
		way := flight.Way
		if way.Road.Level == district.OnGround && !way.Road.Bridge {
			landing, _ := b.city.PaintsOf(way.Road)
			b.layBand(render.Ground, render.Always, b.land.Drape, way, band{paint: landing, left: -way.HalfWidth, right: way.HalfWidth})
		}
		for i, tread := range flight.Treads {
			b.addTread(tread, stepTops[i%len(stepTops)])
		}
		b.addHandrails(flight.Treads)
		if way.Road.Level == district.OnGround {
			b.lightSteps(flight.Treads)
		}
	}
}

// addTread adds a block that reaches down into the ramp.
func (b builder) addTread(tread terrain.Tread, top mesh.Paint) {
	const depth = 0.65
	corners := tread.Corners
	m := b.solidAt(nearby, corners[0])
	m.Level(top, corners[:]...)
	for i, corner := range corners {
		edge := side{From: corner, To: corners[(i+1)%len(corners)]}
		if edge.length() > 0 {
			addUpright(m, stepRiser, edge.raised(-depth), edge)
		}
	}
}

// addHandrails puts a post on every few treads, on each side, and a rail from post to post.
func (b builder) addHandrails(treads []terrain.Tread) {
	const treadsBetweenPosts, longestRail, height, radius, inset = 4, 9, 0.95, 0.022, 0.08
	for _, share := range []float32{inset, 1 - inset} {
		for i := treadsBetweenPosts; i < len(treads); i += treadsBetweenPosts {
			footOn := func(t terrain.Tread) vec { return side{From: t.Corners[0], To: t.Corners[1]}.at(share) }
			feet := side{From: footOn(treads[i-treadsBetweenPosts]), To: footOn(treads[i])}
			if feet.length() > longestRail || b.barsARoute(feet, height) {
				continue
			}
			rail := feet.raised(height)
			m := b.solidAt(render.Near, feet.From)
			m.Rod(iron, rail.From, rail.To, 4, radius, radius)
			m.Rod(iron, feet.From, rail.From, 4, radius, radius)
			m.Rod(iron, feet.To, rail.To, 4, radius, radius)
		}
	}
}

// lightSteps stands a lantern beside a long flight now and then, where there is room.
func (b builder) lightSteps(treads []terrain.Tread) {
	const first, spacing, aside, radius, height = 20, 55, 0.5, 0.15, 4
	for i := first; i < len(treads); i += spacing {
		across := side{From: treads[i].Corners[0], To: treads[i].Corners[1]}
		foot := b.land.OnEarth(across.To.Add(across.ahead().Mul(aside)))
		post := terrain.Obstacle{At: foot, Radius: 2 * radius, Bottom: foot.Y(), Top: foot.Y() + height, SparesRoads: true}
		if b.land.IsOpen(foot, radius) && !b.land.IsInTheWay(post) {
			b.city.AddLantern(foot)
		}
	}
}
