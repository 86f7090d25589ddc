package works

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// carrier is a way that piers and arches follow. They are as wide as the whole deck, so ways beside it need none.
type carrier struct {
	builder
	*bridge
	line path
	// left and right are how far the deck reaches to each side.
	left, right float32
}

func (b builder) addSupports(one *bridge) {
	var carriers []carrier
	for i, line := range one.lines {
		middle, _ := line.at(line.length() / 2)
		if slices.ContainsFunc(carriers, func(c carrier) bool { return c.carries(middle) }) {
			continue
		}
		c := carrier{builder: b, bridge: one, line: line}
		c.left = c.reachToward(-1, one.ways[i])
		c.right = c.reachToward(1, one.ways[i])
		c.addPiersAndArches()
		carriers = append(carriers, c)
	}
}

func (c carrier) carries(at vec) bool {
	for s := range c.line.sides() {
		along := at.Sub(s.From).Dot(s.ahead())
		aside := at.Sub(s.From).Dot(s.right())
		if along >= 0 && along <= s.length() && aside > -c.left-1 && aside < c.right+1 {
			return true
		}
	}
	return false
}

// reachToward measures the deck to the left (-1) or the right (1), where it is usual. The supports are set back a little under it.
func (c carrier) reachToward(sign float32, way *terrain.Way) float32 {
	const stations, stride, widest, setBack = 7, 0.1, 16, 0.2
	var reaches []float32
	for station := range stations {
		at, right := c.line.at(c.line.length() * float32(station+1) / (stations + 1))
		reach := way.HalfWidth
		for reach < widest {
			if _, onDeck := c.deck.HeightAt(at.Add(right.Mul(sign * (reach + stride)))); !onDeck {
				break
			}
			reach += stride
		}
		reaches = append(reaches, reach)
	}
	slices.Sort(reaches)
	return reaches[stations/3] - setBack
}

// across is the deck's underside at a distance along the bridge, from left to right.
func (c carrier) across(distance float32) side {
	at, right := c.line.at(distance)
	if deck, onDeck := c.deck.HeightAt(at); onDeck {
		at = mesh.AtHeight(at, deck)
	}
	under := mesh.Raised(at, -terrain.BridgeThickness)
	return side{From: under.Sub(right.Mul(c.left)), To: under.Add(right.Mul(c.right))}
}

// bars reports whether masonry from a height up to the deck would stand in a road or route.
func (c carrier) bars(distance, bottom, radius float32) bool {
	const probeSpacing = 0.6
	top := c.across(distance)
	for piece := range top.pieces(probeSpacing) {
		at := piece.middle()
		if c.land.IsInTheWay(terrain.Obstacle{At: at, Radius: radius, Bottom: bottom, Top: at.Y(), SparesRoads: true}) {
			return true
		}
	}
	return false
}

func (c carrier) addPiersAndArches() {
	piers := c.placePiers()
	for i, distance := range piers {
		c.addPier(distance)
		switch {
		case !c.hasStatueNear(distance):
			c.addLanterns(distance)
		case i > 0:
			c.addLanterns((piers[i-1] + distance) / 2)
		}
		if i > 0 && c.style.arched {
			c.addArch(piers[i-1]+c.style.pierLength/2, distance-c.style.pierLength/2)
		}
	}
	if !c.style.arched {
		return
	}
	// An end that has no room for a pier is spanned to the bank.
	length := c.line.length()
	if len(piers) == 0 {
		c.addArch(0, length)
		return
	}
	c.addArch(0, piers[0]-c.style.pierLength/2)
	c.addArch(piers[len(piers)-1]+c.style.pierLength/2, length)
}

// placePiers spaces them evenly between the ends and any statues, and moves each out of the way of what passes under the bridge.
func (c carrier) placePiers() []float32 {
	length := c.line.length()
	var piers []float32
	var from float32
	for _, to := range append(c.statueDistances(), length) {
		spans := max(float32(math.Round(float64((to-from)/c.style.span))), 1)
		if to < length {
			// Statues mark the true piers, so none is guessed between two of them.
			spans = max(float32(math.Floor(float64((to-from)/c.style.span))), 1)
		}
		span := (to - from) / spans
		for i := float32(1); i < spans || i == spans && to < length; i++ {
			if pier, found := c.roomForPier(from+span*i, span/3); found {
				piers = append(piers, pier)
			}
		}
		from = to
	}
	return piers
}

// roomForPier returns the distance along the bridge that is nearest to the one wanted, and where a pier would bar nobody's way.
func (c carrier) roomForPier(wanted, mostShift float32) (distance float32, found bool) {
	const stride, deepest, clearance = 0.5, -1000, 0.6
	for shift := float32(0); shift < mostShift; shift += stride {
		for _, tried := range []float32{wanted - shift, wanted + shift} {
			if !c.bars(tried, deepest, c.style.pierLength/2+clearance) {
				return tried, true
			}
		}
	}
	return 0, false
}

// statueDistances returns how far along an arched bridge each statue, or pair of them, stands.
func (c carrier) statueDistances() []float32 {
	const shortestSpan, beyondRim = 14, 1.5
	if !c.style.arched {
		return nil
	}
	var distances []float32
	for _, statue := range c.statues {
		distance, aside := c.line.locate(statue)
		if aside < max(c.left, c.right)+beyondRim && distance > shortestSpan && distance < c.line.length()-shortestSpan {
			distances = append(distances, distance)
		}
	}
	slices.Sort(distances)
	return slices.CompactFunc(distances, func(p, q float32) bool { return mgl32.Abs(p-q) < shortestSpan })
}

func (c carrier) hasStatueNear(distance float32) bool {
	const near = 4
	at := c.line.point(distance)
	return slices.ContainsFunc(c.statues, func(statue vec) bool { return statue.Sub(at).Len() < max(c.left, c.right)+near })
}

// groundUnder is the lowest earth, or the bed of the water, under a side.
func (c carrier) groundUnder(s side) float32 {
	return min(c.land.Height(s.From), c.land.Height(s.middle()), c.land.Height(s.To))
}

func (c carrier) addPier(distance float32) {
	const beamShare = 0.2
	top := c.across(distance)
	if !c.style.arched {
		top = top.part(beamShare, 1-beamShare)
	}
	ground := c.groundUnder(top)
	half := c.style.pierLength / 2
	// The pier is let into the deck, which may slope over it.
	pier := wall{left: half, right: half, bottom: ground - footing - top.From.Y(), top: 0.3, paint: c.style.body, topPaint: c.style.body}
	pier.addTo(c.solidAt(render.Always, top.middle()), top)
	if c.style.arched && c.land.IsWater(top.middle()) {
		c.addCutwater(top, ground)
		c.addCutwater(top.reversed(), ground)
	}
}

// addCutwater points the end of a pier, under a sloping cap.
func (c carrier) addCutwater(top side, bed float32) {
	const shareOfHeight, capRise = 0.62, 1.1
	half := c.style.pierLength / 2
	shoulder := bed + shareOfHeight*(top.To.Y()-bed)
	base := mesh.AtHeight(top.To, shoulder)
	tip := base.Add(top.ahead().Mul(1.5 * half))
	if c.land.IsInTheWay(terrain.Obstacle{At: tip, Radius: half, Bottom: bed, Top: shoulder + capRise, SparesRoads: true}) {
		return
	}
	peak := mesh.AtHeight(base, min(shoulder+capRise, top.To.Y()))
	m := c.solidAt(render.Always, base)
	flank := top.right().Mul(half)
	for _, face := range []side{{From: base.Add(flank), To: tip}, {From: tip, To: base.Sub(flank)}} {
		addUpright(m, c.style.body, face.raised(bed-shoulder), face)
		m.Face(coping, face.From, face.To, peak)
	}
	if c.style.walled {
		// A floodlight shines from the cutwater on the arches to each side.
		c.city.AddLamp(render.Lamp{At: tip.Add(top.ahead().Mul(3)), Color: render.LanternColor.Mul(1.5), Reach: 17, Core: 6})
	}
}

// addLanterns stands one at each side of the deck.
func (c carrier) addLanterns(distance float32) {
	const inset, height = 0.45, 4
	edges := c.across(distance)
	for _, foot := range []vec{edges.From.Add(edges.ahead().Mul(inset)), edges.To.Sub(edges.ahead().Mul(inset))} {
		deck, onDeck := c.deck.HeightAt(foot)
		foot = mesh.AtHeight(foot, deck)
		obstacle := terrain.Obstacle{At: foot, Radius: 0.6, Bottom: deck, Top: deck + height}
		if onDeck && !c.land.IsInTheWay(obstacle) {
			c.city.AddLantern(foot)
		}
	}
}
