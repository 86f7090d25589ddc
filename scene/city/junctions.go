package city

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// arm is a carriageway as it leaves a junction.
type arm struct {
	*road
	direction vec
}

type junction struct {
	at vec
	// arms run clockwise.
	arms []arm
}

// junctions lists where three or more carriageways meet, in the furnished part of the city.
func (b *builder) junctions() []junction {
	var all []junction
	indexAt := map[district.Point]int{}
	for _, r := range b.site.roads {
		if !r.Driven {
			continue
		}
		for i, point := range r.Line {
			if _, known := indexAt[point]; !known {
				indexAt[point] = len(all)
				all = append(all, junction{at: mesh.Ground(point)})
			}
			all[indexAt[point]].addArms(r, i)
		}
	}
	all = slices.DeleteFunc(all, func(j junction) bool { return len(j.arms) < 3 || !b.isFurnished(j.at) })
	for _, j := range all {
		slices.SortStableFunc(j.arms, func(p, q arm) int { return cmp.Compare(mesh.BearingOf(p.direction), mesh.BearingOf(q.direction)) })
	}
	return all
}

// addArms adds the ways in which a road leaves its point i.
func (j *junction) addArms(r *road, i int) {
	for _, neighbour := range []int{i - 1, i + 1} {
		if neighbour < 0 || neighbour >= len(r.Line) || r.Line[neighbour] == r.Line[i] {
			continue
		}
		direction := mesh.Ground(r.Line[neighbour]).Sub(j.at).Normalize()
		j.arms = append(j.arms, arm{road: r, direction: direction})
	}
}

func (j junction) firstArmOf(class district.RoadClass) (index int, found bool) {
	index = slices.IndexFunc(j.arms, func(a arm) bool { return a.Class == class })
	return index, index >= 0
}

// corner is where the kerbs of two arms would meet.
type corner struct {
	at            vec
	first, second arm
	// reach is how far back along each kerb it is rounded.
	reach float32
}

// corners leaves out those between arms that are nearly in line.
func (j junction) corners() []corner {
	const radius, longestReach = 3, 5
	var corners []corner
	for i, first := range j.arms {
		second := j.arms[(i+1)%len(j.arms)]
		sin := rightOf(first.direction).Dot(second.direction)
		cos := first.direction.Dot(second.direction)
		if sin < 0.5 {
			continue
		}
		alongFirst := first.direction.Mul(second.HalfWidth / sin)
		alongSecond := second.direction.Mul(first.HalfWidth / sin)
		corners = append(corners, corner{
			at:     j.at.Add(alongFirst).Add(alongSecond),
			first:  first,
			second: second,
			reach:  min(radius*(1+cos)/sin, longestReach),
		})
	}
	return corners
}

// awayFromRoad halves the corner's angle. It is not a unit vector.
func (c corner) awayFromRoad() vec { return c.first.direction.Add(c.second.direction) }

// roundCorners returns the corners that it could round.
func (b *builder) roundCorners() grid[corner] {
	onEdgeOfRoad := func(at vec) bool { return mgl32.Abs(b.site.distanceToCarriageway(at)) <= 0.25 }
	rounded := grid[corner]{}
	for _, j := range b.junctions() {
		for _, c := range j.corners() {
			from := c.at.Add(c.first.direction.Mul(c.reach))
			to := c.at.Add(c.second.direction.Mul(c.reach))
			if onEdgeOfRoad(from) && onEdgeOfRoad(to) {
				rounded.add(c, c.reach, c.at)
				b.roundCorner(c, from, to)
			}
		}
	}
	return rounded
}

// roundCorner fills a corner with the lower of its roads, and bends the kerb round it.
func (b *builder) roundCorner(c corner, from, to vec) {
	const steps = 6
	paint := c.first.paint
	if c.second.paint.Layer < paint.Layer {
		paint = c.second.paint
	}
	// The fill begins a little inside the road, in case that bends.
	inside := c.at.Sub(c.awayFromRoad().Mul(0.4))
	last := from
	for step := range steps {
		next := quadraticBezier(from, c.at, to, float32(step+1)/steps)
		b.lay(paint, nearby, inside, next, last)
		kerb := segment{from: last, to: next}
		hasPavement := c.first.hasPavement() || c.second.hasPavement()
		if hasPavement && b.site.distanceToRoute(kerb.middle()) > kerbGap+kerb.length()/2 {
			b.addKerb(kerb)
		}
		last = next
	}
}

func quadraticBezier(from, control, to vec, share float32) vec {
	rest := 1 - share
	return from.Mul(rest * rest).Add(control.Mul(2 * share * rest)).Add(to.Mul(share * share))
}

// layCrossings follows the map. If that has none, it paints them where streets meet a main road.
func (b *builder) layCrossings() {
	mapped := b.fixtureSpots(district.Crossing)
	for _, at := range mapped {
		street, found := b.site.nearestStreet(at)
		if found && street.road.Driven && street.distance(at) < 1 {
			b.paintZebra(at, street.direction(), street.road.HalfWidth)
		}
	}
	if len(mapped) == 0 {
		for _, j := range b.junctions() {
			b.guessCrossings(j)
		}
	}
}

// guessCrossings paints one across a junction's main road, and one across each of its side streets.
func (b *builder) guessCrossings(j junction) {
	const setback = 10
	mainArm, hasMain := j.firstArmOf(district.Main)
	_, hasService := j.firstArmOf(district.Service)
	if !hasMain || hasService {
		return
	}
	for i, a := range j.arms {
		if a.Class == district.Main && i != mainArm {
			continue
		}
		at := j.at.Add(a.direction.Mul(setback))
		inMiddleOfRoad := b.site.distanceToCarriageway(at) < 0.5-a.HalfWidth
		if inMiddleOfRoad && b.site.distanceToOtherCarriageway(at, a.road) > 2 {
			b.paintZebra(at, a.direction, a.HalfWidth)
		}
	}
}

// paintZebra lays a stripe in every metre of a road's width.
func (b *builder) paintZebra(at, ahead vec, halfWidth float32) {
	right := rightOf(ahead)
	toEnd := ahead.Mul(1.6)
	for across := -float32(int(halfWidth - 0.5)); across < halfWidth-0.4; across++ {
		middle := at.Add(right.Mul(across))
		b.layBand(roadMarking, segment{from: middle.Sub(toEnd), to: middle.Add(toEnd)}, 0.5)
	}
}
