package city

import (
	"cmp"
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// arm is a carriageway as it leaves a junction.
type arm struct {
	*road
	way vec
}

type junction struct {
	at vec
	// arms run clockwise.
	arms []arm
}

// junctions lists where three or more carriageways meet.
func (b *builder) junctions() []junction {
	var all []junction
	index := map[district.Point]int{}
	for _, r := range b.site.roads {
		for i := 0; i < len(r.Line) && r.driven; i++ {
			p := r.Line[i]
			if _, known := index[p]; !known {
				index[p], all = len(all), append(all, junction{at: mesh.Ground(p)})
			}
			for _, k := range []int{i - 1, i + 1} {
				if j := &all[index[p]]; k >= 0 && k < len(r.Line) && r.Line[k] != p {
					j.arms = append(j.arms, arm{r, mesh.Ground(r.Line[k]).Sub(j.at).Normalize()})
				}
			}
		}
	}
	all = slices.DeleteFunc(all, func(j junction) bool { return len(j.arms) < 3 || !b.isFurnished(j.at) })
	for _, j := range all {
		slices.SortStableFunc(j.arms, func(p, q arm) int { return cmp.Compare(mesh.BearingOf(p.way), mesh.BearingOf(q.way)) })
	}
	return all
}

// corner is where two kerbs would meet, and how far back along each it is rounded.
type corner struct {
	at    vec
	reach float32
}

// cornerAfter returns the corner between an arm and the next, if they make one.
func (j junction) cornerAfter(i int) (c corner, p, q arm, found bool) {
	const radius = 3
	p, q = j.arms[i], j.arms[(i+1)%len(j.arms)]
	sin, cos := rightOf(p.way).Dot(q.way), p.way.Dot(q.way)
	if sin < 0.5 {
		return c, p, q, false
	}
	return corner{j.at.Add(p.way.Mul(q.half / sin)).Add(q.way.Mul(p.half / sin)), min(radius*(1+cos)/sin, 5)}, p, q, true
}

// roundCorners fills each corner with road, and bends the kerb round it.
func (b *builder) roundCorners() grid[corner] {
	const steps = 6
	corners := grid[corner]{}
	for _, j := range b.junctions() {
		for i := range j.arms {
			c, p, q, found := j.cornerAfter(i)
			from, to := c.at.Add(p.way.Mul(c.reach)), c.at.Add(q.way.Mul(c.reach))
			if !found || max(abs(b.site.offCarriageway(from, nil)), abs(b.site.offCarriageway(to, nil))) > 0.25 {
				continue
			}
			corners.add(c, c.reach, c.at)
			surface, last := slices.MinFunc([]arm{p, q}, func(a, b arm) int { return int(a.layer) - int(b.layer) }).paint(), from
			// The fill begins a little inside the road, in case that bends.
			inside := c.at.Sub(p.way.Add(q.way).Mul(0.4))
			for step := range steps {
				t := float32(step+1) / steps
				next := from.Mul((1 - t) * (1 - t)).Add(c.at.Mul(2 * t * (1 - t))).Add(to.Mul(t * t))
				b.meshAt(render.Ground, nearby, c.at).Level(surface, inside, next, last)
				if max(p.reach()-p.half, q.reach()-q.half) > 0 {
					b.kerb(stretch{last, next})
				}
				last = next
			}
		}
	}
	return corners
}

func abs(x float32) float32 { return max(x, -x) }

// layCrossings follows the map, or else paints them where streets meet a main road.
func (b *builder) layCrossings() {
	mapped := b.fixtures(district.Crossing)
	for _, f := range mapped {
		if r, found := b.site.kerbside(f[0]); found && r.driven && r.distance(f[0]) < 1 {
			b.zebra(f[0], r.way(), r.half)
		}
	}
	for _, j := range b.junctions() {
		main := slices.IndexFunc(j.arms, func(a arm) bool { return a.Class == district.Main })
		if len(mapped) > 0 || main < 0 || slices.ContainsFunc(j.arms, func(a arm) bool { return a.Class == district.Service }) {
			continue
		}
		for i, a := range j.arms {
			if at := j.at.Add(a.way.Mul(10)); (i == main || a.Class != district.Main) && b.site.offCarriageway(at, nil) < 0.5-a.half && b.site.offCarriageway(at, a.road) > 2 {
				b.zebra(at, a.way, a.half)
			}
		}
	}
}

func (b *builder) zebra(at, way vec, half float32) {
	long, wide := way.Mul(1.6), rightOf(way).Mul(0.25)
	for across := -float32(int(half - 0.5)); across < half-0.4; across++ {
		middle := at.Add(rightOf(way).Mul(across))
		b.meshAt(render.Ground, nearby, at).Level(white.paint(), middle.Sub(long).Sub(wide), middle.Sub(long).Add(wide), middle.Add(long).Add(wide), middle.Add(long).Sub(wide))
	}
}

// fixtures returns the points of each fixture of a kind.
func (b *builder) fixtures(kind district.FixtureKind) (found [][]vec) {
	for _, f := range b.district.Fixtures {
		if f.Kind == kind {
			found = append(found, mesh.GroundLine(f.At))
		}
	}
	return found
}
