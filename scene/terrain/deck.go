package terrain

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

const (
	// deckMargin is the room for a parapet beside a road.
	deckMargin = 0.45
	// WidestClosedGap is the most that two ways on one bridge, or in one tunnel, lie apart.
	WidestClosedGap = 3.5
	// deckOverlap is how far a deck reaches past the end of its way.
	deckOverlap = 0.25
)

// Deck is all the bridges or all the tunnels of one level. Ways that run side by side or branch share one floor.
type Deck struct {
	Level district.Level
	Ways  []*Way

	surface *surface
	extent  *region
	// cuttings is the part of a tunnel that is too shallow to have a roof.
	cuttings *region
	// lids are the roads on the ground that pass over a cutting.
	lids *region
	// notches are cut out of the deck, to let other ways through.
	notches *region
}

// OpenFloor yields the triangles that lie under the sky.
func (d *Deck) OpenFloor() iter.Seq[[3]Corner] { return d.surface.trianglesOf(openAir) }

// RoofedFloor yields the triangles that lie in a tunnel.
func (d *Deck) RoofedFloor() iter.Seq[[3]Corner] { return d.surface.trianglesOf(roofed) }

// OpenRim yields the outline of the open floor, but not where a tunnel goes on.
func (d *Deck) OpenRim() iter.Seq[Side] { return d.surface.borders(openAir, nothing) }

// RoofedRim yields the walls of tunnels.
func (d *Deck) RoofedRim() iter.Seq[Side] { return d.surface.borders(roofed, nothing) }

// Mouths yields where a tunnel begins. The tunnel is on the left.
func (d *Deck) Mouths() iter.Seq[Side] { return d.surface.borders(roofed, openAir) }

// Drape is like [Land.Drape]. What would lie beside the deck is left out.
func (d *Deck) Drape(onto *mesh.Mesh, paint mesh.Paint, corners ...vec) {
	d.surface.drape(onto, paint, corners)
}

// HeightAt reports false beside the deck.
func (d *Deck) HeightAt(at vec) (height float32, onDeck bool) {
	height, kind := d.floorAt(pointOf(at))
	return height, kind != nothing
}

// IsRoofed reports whether a point is within a tunnel of this level, seen from above.
func (d *Deck) IsRoofed(at vec) bool {
	_, kind := d.floorAt(pointOf(at))
	return kind == roofed
}

func (d *Deck) floorAt(p district.Point) (float32, kind) {
	if len(d.extent.index.near(p)) == 0 {
		return 0, nothing
	}
	triangle := d.surface.triangleAt(p)
	return d.surface.heightIn(triangle, p), d.surface.kinds[triangle]
}

// addDecks builds one for each level, the lowest first.
func (l *Land) addDecks() {
	var levels []district.Level
	for _, way := range l.network.ways {
		if way.level != district.OnGround {
			levels = append(levels, way.level)
		}
	}
	slices.Sort(levels)
	for _, level := range slices.Compact(levels) {
		l.decks = append(l.decks, l.newDeck(level))
	}
}

func (l *Land) newDeck(level district.Level) *Deck {
	const tolerance = 0.04
	d := &Deck{
		Level:    level,
		extent:   newRegion(l.world),
		cuttings: newRegion(l.world),
		lids:     newRegion(l.world),
		notches:  newRegion(l.world),
	}
	heightAt := func(at vec) float32 { return l.network.deckAt(at, level).height }
	for _, way := range l.network.ways {
		if way.level == level {
			d.Ways = append(d.Ways, way)
			l.extendDeck(d, way)
		}
	}
	var middles []district.Segment
	for _, s := range l.network.stretches {
		if !d.extent.isNear(s.from.at, s.to.at) {
			continue
		}
		if _, _, found := s.partWhere(d.extent.touches); !found {
			continue
		}
		middles = append(middles, district.Segment{A: pointOf(s.from.at), B: pointOf(s.to.at)})
		if s.way.level != level && !s.way.isRailway() {
			l.makeWayFor(s, d)
		}
	}
	outlines := slices.Concat(d.extent.outline(), d.cuttings.outline(), d.lids.outline(), d.notches.outline())
	samples := append(samplesAlong(middles, fineSpacing, tolerance), samplesAlong(outlines, 2*fineSpacing, 2*tolerance)...)
	d.surface = newSurface(l.world, fit{heightAt: heightAt, outlines: outlines, samples: samples})
	d.surface.finish(d.kindOf)
	d.surface.smoothNormals()
	return d
}

func (d *Deck) kindOf(triangle triangleID) kind {
	middle := d.surface.middleOf(triangle)
	switch {
	case !d.extent.contains(middle), d.notches.contains(middle):
		return nothing
	case d.Level.IsTunnel() && !d.isCut(middle):
		return roofed
	default:
		return openAir
	}
}

// extendDeck adds a patch for each stretch of a way, and one at each sharp bend or joint.
func (l *Land) extendDeck(d *Deck, way *Way) {
	const sharpBend = 1.05
	line := way.plan()
	last := len(line) - 1
	line[0] = line[0].Add(line[0].Sub(line[1]).Normalize().Mul(deckOverlap))
	line[last] = line[last].Add(line[last].Sub(line[last-1]).Normalize().Mul(deckOverlap))
	lefts := make([]vec, len(line))
	rights := make([]vec, len(line))
	for i, n := range way.nodes {
		toRight := mesh.Mitre(line, i)
		left, right := l.network.deckWidths(way, n.at, toRight.Normalize())
		lefts[i] = line[i].Sub(toRight.Mul(left))
		rights[i] = line[i].Add(toRight.Mul(right))

		isJoint := (i == 0 || i == last) && n.level != district.OnGround && len(n.stretches) > 1
		if isJoint || toRight.Len() > sharpBend {
			l.addPatch(d, octagon(n.at, min(left, right)), n, n)
		}
		if i > 0 {
			l.addPatch(d, ringOf(lefts[i-1], rights[i-1], rights[i], lefts[i]), way.nodes[i-1], n)
		}
	}
}

// addPatch also opens the earth over a tunnel's patch, if the way between its nodes is too shallow for a roof.
func (l *Land) addPatch(d *Deck, patch district.Ring, from, to *node) {
	const thinnestCover = 0.25
	d.extent.add(patch)
	isShallow := func(at vec) bool { return l.gradedHeight(at) < at.Y()+TunnelHeight+thinnestCover }
	middle := append(subdivide(from.position(), to.position(), 2*fineSpacing), from.position())
	if d.Level.IsTunnel() && slices.ContainsFunc(middle, isShallow) {
		d.cuttings.add(patch)
	}
}

// deckWidths widens a way's deck to the middle of any that runs close beside it, so that no gap is left between them.
func (n *network) deckWidths(way *Way, at, toRight vec) (left, right float32) {
	const mostSkew = 0.35
	left = way.HalfWidth + way.Pavements.Left + deckMargin
	right = way.HalfWidth + way.Pavements.Right + deckMargin
	for _, other := range n.near(at) {
		if other.way == way || other.way.level != way.level || mgl32.Abs(other.ahead.Dot(toRight)) > mostSkew {
			continue
		}
		along, aside := other.measure(at)
		distance := mgl32.Abs(aside)
		if along < 0 || along > other.length || distance > way.Reach()+other.way.Reach()+WidestClosedGap {
			continue
		}
		abreast := other.from.at.Add(other.ahead.Mul(along))
		if abreast.Sub(at).Dot(toRight) > 0 {
			right = max(right, distance)
		} else {
			left = max(left, distance)
		}
	}
	return left, right
}
