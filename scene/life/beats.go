package life

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/terrain"
)

// Lengths are in metres.
const (
	bodyRadius = 0.28
	// playerRadius is kept clear on each side of every route.
	playerRadius = 0.45
	beatSpacing  = 0.5
	shortestBeat = 20
	// mostBeats is how many people a block has at most.
	mostBeats    = 6
	pauseSeconds = 5
)

// beat is a stretch of pavement that one person walks up and down, with a pause at each end.
type beat struct {
	line
	// speed is in metres a second, and headStart in seconds.
	speed, headStart float32
	// look counts among the [People].
	look        int
	hasUmbrella bool
	// dog is nil for most.
	dog *dogWalk

	passer passerBy
	// shortened is the beat that takes this one's place during the last scene that was staged on it, at stagedAt.
	shortened *beat
	stagedAt  vec
}

// outside returns the longest part that keeps away from a staged scene, which may be empty. The cut to the scene hides the change.
// It has no dog, which might lack the room to turn.
func (b *beat) outside(staged vec) *beat {
	if b.shortened == nil || b.stagedAt != staged {
		isClear := func(at vec) bool { return at.Sub(staged).Len() > stageRadius }
		part := longestRun(b.line, math.MaxFloat32, isClear)
		b.shortened = &beat{line: part, speed: b.speed, headStart: b.headStart, look: b.look, hasUmbrella: b.hasUmbrella}
		b.stagedAt = staged
	}
	return b.shortened
}

// stroll is how far someone has got on a beat.
type stroll struct {
	distance float32
	// way is 1 on the way out and in the pause that ends it, and -1 on the way back.
	way float32
	// paused is the share of the pause that has gone by, or 0.
	paused float32
}

func (b *beat) strollAt(seconds float64) stroll {
	// The ends are left to a dog, which goes ahead.
	walkSeconds := (b.length() - 2*leadLength) / b.speed
	oneWay := walkSeconds + pauseSeconds
	period := float64(2 * oneWay)
	since := float32(math.Mod(math.Mod(seconds+float64(b.headStart), period)+period, period))
	s := stroll{distance: leadLength, way: 1}
	if since >= oneWay {
		since -= oneWay
		s = stroll{distance: b.length() - leadLength, way: -1}
	}
	s.distance += s.way * b.speed * min(since, walkSeconds)
	s.paused = max(since-walkSeconds, 0) / pauseSeconds
	return s
}

// bearingOf turns round half-way through a pause.
func (b *beat) bearingOf(s stroll) float32 {
	way := s.way
	if s.paused > 0.5 {
		way = -way
	}
	return mesh.BearingOf(b.ahead(s.distance).Mul(way))
}

// walkway is one side of a road. Its offsets are the distances to the right of the middle at which people may walk, the best first.
type walkway struct {
	road    *district.Road
	offsets []float32
}

func walkwaysOf(road *district.Road) []walkway {
	const narrowestPavement, fromEdge, fromParapet = 1.2, 0.3, 1.1
	onDeck := terrain.IsDecked(*road)
	if road.Passage || onDeck && road.Level <= district.OnGround || len(road.Line) < 2 {
		return nil
	}
	section := terrain.SectionOf(*road)
	var walkways []walkway
	add := func(sign, pavement float32) {
		var offsets []float32
		switch {
		case section.Driven && pavement >= narrowestPavement && onDeck:
			offsets = []float32{section.HalfWidth + 0.35*pavement}
		case section.Driven && pavement >= narrowestPavement:
			offsets = []float32{section.HalfWidth + 0.65*pavement, section.HalfWidth + 0.35*pavement}
		case road.Class != district.Footway && road.Class != district.Mall:
			return
		case onDeck:
			offsets = []float32{max(min(0.5*section.HalfWidth, section.HalfWidth-fromParapet), 0)}
		case road.Class == district.Mall:
			offsets = []float32{0.55 * section.HalfWidth, 0.3 * section.HalfWidth}
		default:
			offsets = []float32{section.HalfWidth - fromEdge}
		}
		for i := range offsets {
			offsets[i] *= sign
		}
		walkways = append(walkways, walkway{road: road, offsets: offsets})
	}
	add(-1, section.Pavements.Left)
	add(1, section.Pavements.Right)
	return walkways
}

// layBeats never returns nil.
func (t *Town) layBeats(ground plot) []*beat {
	// There are no lamps or pavements much beyond the play area.
	const peopledMargin = 60 * district.Metre
	const dogChance = 0.45
	beats := []*beat{}
	if !t.district.Area.Grow(peopledMargin).Overlaps(ground.area()) {
		return beats
	}
	inTheWay, walkways := t.survey(ground)
	dice := ground.dice(forBeats)
	dice.Shuffle(len(walkways), func(i, j int) { walkways[i], walkways[j] = walkways[j], walkways[i] })
	wantsDog := dice.Float32() < dogChance
	for _, way := range walkways {
		clearLine := t.clearLineOf(way, inTheWay)
		if clearLine.length() < shortestBeat {
			continue
		}
		b := newBeat(clearLine, dice)
		if wantsDog {
			b.dog = t.findRoomForDog(b, inTheWay)
			wantsDog = b.dog == nil
		}
		inTheWay.addLine(b.points, 2*bodyRadius, way.road.Level > district.OnGround)
		beats = append(beats, b)
		if len(beats) == mostBeats {
			break
		}
	}
	return beats
}

func newBeat(l line, dice *rand.Rand) *beat {
	return &beat{
		line:        l,
		speed:       between(dice, 0.95, 1.35),
		headStart:   between(dice, 0, 1000),
		look:        dice.IntN(len(looks)),
		hasUmbrella: dice.Float32() < 0.75,
	}
}

// survey finds what is in a walker's way on a plot, and where they might walk.
func (t *Town) survey(ground plot) (*obstacles, []walkway) {
	const widestRoad, tramOverhang = 16 * district.Metre, 0.4
	inTheWay := newObstacles(ground.low, ground.high)
	for _, prop := range t.props {
		inTheWay.add(obstacleOf(prop))
	}
	for _, edge := range t.district.Edges {
		from, to := mesh.Ground(t.district.Nodes[edge.A]), mesh.Ground(t.district.Nodes[edge.B])
		if !edge.Level.IsTunnel() {
			inTheWay.add(obstacle{from: from, to: to, radius: playerRadius, onBridge: edge.Level > district.OnGround})
		}
	}
	for _, l := range t.lanes {
		inTheWay.addLine(l.points, l.vehicle.halfWidth+tramOverhang, true)
	}

	var walkways []walkway
	around := ground.area().Grow(widestRoad)
	for i := range t.district.Roads {
		road := &t.district.Roads[i]
		if road.Level.IsTunnel() || len(road.Line) < 2 || !around.Overlaps(district.Bounds(road.Line...)) {
			continue
		}
		walkways = append(walkways, walkwaysOf(road)...)
		section := terrain.SectionOf(*road)
		// People do cross the mouth of a drive.
		isStreet := section.Driven && road.Class != district.Service
		if isStreet || road.Class == district.Railway || road.Class == district.Stream {
			inTheWay.addLine(mesh.GroundLine(road.Line), section.HalfWidth, road.Bridge)
		}
	}
	return inTheWay, walkways
}

// clearLineOf returns the longest stretch of a walkway that has nothing in the way. It may be empty.
func (t *Town) clearLineOf(way walkway, inTheWay *obstacles) line {
	const steepest, roundingPasses = 0.3, 4
	middle := mesh.GroundLine(way.road.Line)
	longest := line{spacing: beatSpacing}
	for _, offset := range way.offsets {
		points := rounded(evenly(beside(middle, offset), beatSpacing), beatSpacing, roundingPasses)
		for i, at := range points {
			if inTheWay.covers(at, bodyRadius) {
				points[i] = t.floorAt(at, way.road.Level)
			}
		}
		run := longestRun(line{points: points, spacing: beatSpacing}, steepest, func(at vec) bool {
			return t.hasRoom(inTheWay, at, bodyRadius) && t.hasFooting(at, way.road.Level)
		})
		if len(run.points) > len(longest.points) {
			longest = run
		}
	}
	return longest
}

// hasFooting is false in water, on steps, and at the edge of a deck or a cliff.
func (t *Town) hasFooting(at vec, on district.Level) bool {
	const fromEdge, uneven = 0.7, 0.3
	if on == district.OnGround {
		return t.land.IsOpen(at, bodyRadius)
	}
	for _, aside := range [...]vec{{fromEdge, 0, 0}, {-fromEdge, 0, 0}, {0, 0, fromEdge}, {0, 0, -fromEdge}} {
		if mgl32.Abs(t.floorAt(at.Add(aside), on).Y()-at.Y()) > uneven {
			return false
		}
	}
	return at.Y() > t.land.Surface(at)
}
