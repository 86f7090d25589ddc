package terrain

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
	"stiny/engine/district"
	"stiny/engine/parallel"
	"stiny/scene/mesh"
)

// fineSpacing is how closely the middle of a way is sampled where other ways are near.
const fineSpacing = 0.3

const (
	// cliffCosine is that of the steepest slope that anything grows or lies on.
	cliffCosine = 0.55
	// bankCosine is that of a slope which is stony too if it is beside a cliff. Steps are less steep.
	bankCosine = 0.78
)

// fineness is how closely the earth follows its shape, in metres.
type fineness struct {
	spacing                      district.Length
	roadTolerance, landTolerance float32
}

var (
	nearFineness = fineness{spacing: 5 * district.Metre, roadTolerance: 0.08, landTolerance: 0.3}
	farFineness  = fineness{spacing: 20 * district.Metre, roadTolerance: 0.8, landTolerance: 1.2}
)

// gradedHeight is the shape that the earth follows: the relief, with roads cut into it or banked up, and with room under bridges.
func (l *Land) gradedHeight(at vec) float32 {
	const narrowestShoulder, shoulderPerMetre = 2, 1.7
	height := l.relief.at(at)
	road := l.network.roadwayAt(at, district.OnGround)
	if road.weight > 0 {
		shoulder := min(narrowestShoulder+shoulderPerMetre*mgl32.Abs(road.height-height), widestShoulder)
		height = curve.Lerp(road.height, height, curve.Smoothstep(0, shoulder, road.gap))
	}
	return l.network.lowerUnderBridges(at, height, road.distance)
}

// lowerUnderBridges takes the height of the earth at a point, and the distance from there to the middle of a road on the ground.
func (n *network) lowerUnderBridges(at vec, height, toRoad float32) float32 {
	const underDeck, slopeFromDeck, roadAisle = 0.03, 0.8, 0.5
	for _, s := range n.near(at) {
		if !s.way.level.IsBridge() {
			continue
		}
		along, right := s.measure(at)
		if along < 0 || along > s.length {
			continue
		}
		distance := mgl32.Abs(right)
		gap := max(distance-s.way.Reach()-deckMargin, 0)
		capped := min(height, s.heightAt(along/s.length)-underDeck+slopeFromDeck*gap*(1+gap))
		// The middle of a road on the ground is spared, unless that of the bridge is nearer.
		toBridge := min(distance, 1)
		share := curve.Smoothstep(0, toBridge+0.01, toRoad-roadAisle*toBridge)
		height = curve.Lerp(height, capped, share)
	}
	return height
}

// earthHeight also keeps the earth above the water that it holds.
func (l *Land) earthHeight(at vec) float32 {
	const lowestShore, shoreWidth = 0.15, 0.1
	height := l.gradedHeight(at)
	for _, offset := range [...]vec{{shoreWidth, 0, 0}, {-shoreWidth, 0, 0}, {0, 0, shoreWidth}, {0, 0, -shoreWidth}} {
		if body := l.waters.bodyAt(pointOf(at.Add(offset))); body != nil {
			return max(height, body.LevelAt(at)+lowestShore)
		}
	}
	return height
}

func (l *Land) shapeEarth() {
	l.causeways = l.findCauseways()
	var shores []district.Segment
	for _, s := range l.waters.shapes {
		shores = slices.AppendSeq(shores, s.outline.Sides())
	}
	cuts := l.causeways.outline()
	for _, deck := range l.decks {
		if deck.Level.IsTunnel() {
			cuts = slices.Concat(cuts, deck.cuttings.outline(), deck.lids.outline(), deck.notches.outline())
		}
	}
	const shoreSpacing = 4
	samples := l.earthSamples()
	samples = append(samples, samplesAlong(shores, shoreSpacing, nearFineness.landTolerance)...)
	samples = append(samples, samplesAlong(cuts, fineSpacing, nearFineness.roadTolerance)...)
	l.earth = newSurface(l.world, fit{heightAt: l.earthHeight, seeds: l.seeds(), outlines: append(shores, cuts...), samples: samples})
	l.bodies = make([]*Body, l.earth.triangles())
	l.earth.finish(l.kindOfEarth)
	l.spreadCliffs()
	l.earth.smoothNormals()
	l.levelRoadNormals()
}

// findCauseways keeps the earth under a road on the ground that the map has in water, such as a pier.
func (l *Land) findCauseways() *region {
	causeways := newRegion(l.world)
	for _, s := range l.network.stretches {
		if s.way.level != district.OnGround || !l.waters.isNear(s.from.at, s.to.at) {
			continue
		}
		if _, _, found := s.partWhere(l.waters.touches); found {
			causeways.add(s.patch(0, s.length, s.way.HalfWidth+verge))
		}
	}
	return causeways
}

// seeds keep the triangles small enough to be culled, and let them grow by degrees toward the horizon.
func (l *Land) seeds() []district.Point {
	const spacing, ringPoints = 100 * district.Metre, 24
	seeds := slices.Collect(lattice(l.world.Grow(spacing), spacing))
	centre := mesh.Ground(l.world.Centre())
	for radius := mesh.Metres(max(l.world.Width(), l.world.Height())); radius < mesh.Metres(horizon-district.Horizon); radius *= 1.8 {
		seeds = append(seeds, ringOf(mesh.Circle(centre, radius, ringPoints)...)...)
	}
	return seeds
}

// lattice yields the multiples of a spacing in a rectangle. Its rows run to and fro, so that each point is near the one before.
func lattice(bounds district.Rect, spacing district.Length) iter.Seq[district.Point] {
	return func(yield func(district.Point) bool) {
		west, east := bounds.Min.X/spacing, bounds.Max.X/spacing
		for row := bounds.Min.Y / spacing; row <= bounds.Max.Y/spacing; row++ {
			for step := range east - west + 1 {
				column := west + step
				if row%2 != 0 {
					column = east - step
				}
				if !yield(district.Point{X: column * spacing, Y: row * spacing}) {
					return
				}
			}
		}
	}
}

// earthSamples lie across every road, and all over the land.
func (l *Land) earthSamples() []sample {
	var samples []sample
	detailed := l.network.detailed
	for p := range lattice(detailed, nearFineness.spacing) {
		samples = append(samples, sample{point: p, tolerance: nearFineness.landTolerance})
	}
	for p := range lattice(l.world, farFineness.spacing) {
		if !detailed.Contains(p) {
			samples = append(samples, sample{point: p, tolerance: farFineness.landTolerance})
		}
	}
	for _, s := range l.network.stretches {
		samples = s.appendSamples(samples, detailed, l.network.isUneven(s))
	}
	return slices.DeleteFunc(samples, func(s sample) bool { return l.waters.contains(s.point) && !l.causeways.contains(s.point) })
}

// isUneven is true near a deck, or near a way at quite another height.
func (n *network) isUneven(own *stretch) bool {
	const near, steep = 8, 0.3
	middle := model.Lerp(own.from.at, own.to.at, 0.5)
	return slices.ContainsFunc(n.near(middle), func(s *stretch) bool {
		share, squaredDistance := s.nearest(middle)
		rise := s.heightAt(share) - own.heightAt(0.5)
		return squaredDistance < near*near && (s.way.level != district.OnGround || rise*rise > steep*steep*squaredDistance+0.01)
	})
}

// appendSamples adds the middle and the edges of a stretch. Near the play area it adds more of its middle, and its shoulders.
func (s *stretch) appendSamples(samples []sample, detailed district.Rect, uneven bool) []sample {
	const shoulder = 2
	middleSpacing := float32(2.5)
	if uneven {
		middleSpacing = fineSpacing
	}
	toRight := s.ahead.Cross(mesh.Up)
	reach := s.way.Reach() + verge/2
	add := func(at vec, tolerance float32) {
		samples = append(samples, sample{point: pointOf(at), tolerance: tolerance})
	}
	isNear := detailed.Contains(pointOf(s.from.at))
	tolerance := farFineness.roadTolerance
	if isNear {
		tolerance = nearFineness.roadTolerance
	}
	if s.way.level != district.OnGround {
		tolerance = max(tolerance, nearFineness.landTolerance/2)
	}
	ends := []vec{s.to.at}
	if s.from == s.way.nodes[0] {
		ends = append(ends, s.from.at)
	}
	for _, end := range ends {
		add(end, tolerance)
		add(end.Add(toRight.Mul(reach)), tolerance)
		add(end.Sub(toRight.Mul(reach)), tolerance)
		if isNear {
			add(end.Add(toRight.Mul(reach+shoulder)), nearFineness.landTolerance)
			add(end.Sub(toRight.Mul(reach+shoulder)), nearFineness.landTolerance)
		}
	}
	if isNear {
		for _, at := range subdivide(s.from.at, s.to.at, middleSpacing) {
			add(at, 1.5*tolerance)
		}
	}
	return samples
}

// kindOfEarth also notes the body of water that a triangle is part of.
func (l *Land) kindOfEarth(triangle triangleID) kind {
	middle := l.earth.middleOf(triangle)
	for _, deck := range l.decks {
		if deck.isCut(middle) {
			return nothing
		}
	}
	if body := l.waters.bodyAt(middle); body != nil && !l.causeways.contains(middle) {
		l.bodies[triangle] = body
		return wet
	}
	if l.earth.isSteeperThan(cliffCosine, triangle) {
		return cliff
	}
	return openAir
}

// spreadCliffs takes in the steep banks beside them. Otherwise stone and grass would alternate along a slope like the teeth of a saw.
func (l *Land) spreadCliffs() {
	var queue []triangleID
	for triangle := range l.earth.triangles() {
		if l.earth.kinds[triangle] == cliff {
			queue = append(queue, triangle)
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, side := range queue[i].sides() {
			twin := l.earth.sides[side].twin
			if twin == noSide {
				continue
			}
			if beside := twin.triangle(); l.earth.kinds[beside] == openAir && l.earth.isSteeperThan(bankCosine, beside) {
				l.earth.kinds[beside] = cliff
				queue = append(queue, beside)
			}
		}
	}
}

// levelRoadNormals lights a road as level across, where its vertices would otherwise lean with the bank beside it.
func (l *Land) levelRoadNormals() {
	parallel.For(len(l.earth.points), func(i int) {
		at := mesh.Ground(l.earth.points[i])
		var sum vec
		for _, s := range l.network.near(at) {
			if s.way.level == district.OnGround && s.isWithin(s.way.Reach()+verge, at) {
				slope := (s.to.height - s.from.height) / s.length
				sum = sum.Add(mesh.Up.Sub(s.ahead.Mul(slope)).Mul(s.length * s.way.Reach()))
			}
		}
		if sum != (vec{}) {
			l.earth.normals[i] = sum.Normalize()
		}
	})
}
