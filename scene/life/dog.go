package life

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// Lengths are in metres.
const (
	// leadLength is how far ahead a dog goes, and dogSwing how far to the side it comes round its owner at the end of a beat.
	leadLength, dogSwing = 1.35, 0.55
	dogRadius            = 0.16
)

// dogWalk has the side on which a dog turns at the start of a beat, and at its end: 1 on the right, and -1 on the left.
type dogWalk struct {
	sideAtStart, sideAtEnd float32
}

// findRoomForDog returns nil if it could not turn at both ends. Otherwise it takes that room.
func (t *Town) findRoomForDog(b *beat, inTheWay *obstacles) *dogWalk {
	const steps = 8
	var taken []vec
	findSide := func(end stroll) float32 {
		for _, side := range [...]float32{-1, 1} {
			var arc []vec
			for step := range steps + 1 {
				end.paused = float32(step) / steps
				if at := b.dogOn(end, side); t.hasRoom(inTheWay, at, dogRadius+0.05) {
					arc = append(arc, at)
				}
			}
			if len(arc) > steps {
				taken = append(taken, arc...)
				return side
			}
		}
		return 0
	}
	walk := dogWalk{
		sideAtStart: findSide(stroll{distance: leadLength, way: -1}),
		sideAtEnd:   findSide(stroll{distance: b.length() - leadLength, way: 1}),
	}
	if walk.sideAtStart == 0 || walk.sideAtEnd == 0 {
		return nil
	}
	for _, at := range taken {
		inTheWay.add(obstacle{from: at, to: at, radius: 2 * bodyRadius, onBridge: true})
	}
	return &walk
}

// dogOn is ahead of its owner, and comes round them in a pause.
func (b *beat) dogOn(s stroll, side float32) vec {
	aside, ahead := math.Sincos(math.Pi * float64(s.paused))
	along := b.at(s.distance + s.way*leadLength*float32(ahead))
	return along.Add(rightOf(b.ahead(s.distance)).Mul(side * dogSwing * float32(aside)))
}

func (b *beat) dogAt(seconds float64) vec {
	s := b.strollAt(seconds)
	if s.way > 0 {
		return b.dogOn(s, b.dog.sideAtEnd)
	}
	return b.dogOn(s, b.dog.sideAtStart)
}

// dogStrides counts them by the ground covered. Each way is a whole number, so that the legs do not jump at its end.
func (b *beat) dogStrides(s stroll) float32 {
	const stride, roundOwner = 0.62, 5
	length := b.length() - 2*leadLength
	share := (s.distance - leadLength) / length
	if s.way < 0 {
		share = 1 - share
	}
	return share*float32(math.Round(float64(length/stride))) + s.paused*roundOwner
}

// dogHips are where the legs hang from, and their signs pair them for a trot.
var dogHips = [...]struct {
	at   vec
	sign float32
}{
	{at: vec{-0.065, 0.36, -0.19}, sign: 1},
	{at: vec{0.065, 0.36, -0.19}, sign: -1},
	{at: vec{-0.06, 0.36, 0.21}, sign: -1},
	{at: vec{0.06, 0.36, 0.21}, sign: 1},
}

var dogCollar = vec{0, 0.53, -0.28}

func (p *picture) addDog(b *beat, hand vec, opacity float32) {
	const turnSeconds, widestSwing = 0.45, 0.45
	at := p.land.Floor(b.dogAt(p.Seconds))
	heading := b.dogAt(p.Seconds + turnSeconds).Sub(b.dogAt(p.Seconds - turnSeconds))
	place := mesh.Placed(at, mesh.BearingOf(heading), 1)
	var swing float32
	if !p.Still {
		swing = widestSwing * float32(math.Sin(2*math.Pi*float64(b.dogStrides(b.strollAt(p.Seconds)))))
	}
	// It sinks as its legs spread, which keeps its paws on the ground.
	place = place.Mul4(mgl32.Translate3D(0, -0.15*swing*swing, 0))
	p.addThing(dogBody(), place, opacity)
	for _, hip := range dogHips {
		p.addThing(dogLeg(), place.Mul4(mgl32.Translate3D(hip.at.Elem())).Mul4(mgl32.HomogRotate3DX(hip.sign*swing)), opacity)
	}
	p.addShade(at, 0.35, opacity)
	p.addLead(hand, mgl32.TransformCoordinate(dogCollar, place), opacity)
}

// addLead lets it sag.
func (p *picture) addLead(hand, collar vec, opacity float32) {
	const pieces, sag = 5, 0.6
	from := hand
	for piece := range pieces {
		share := float32(piece+1) / pieces
		to := mesh.Raised(hand.Add(collar.Sub(hand).Mul(share)), -sag*share*(1-share))
		p.frame.Life.AddWire(from, to, mesh.RGB(0xb09070).Fade(opacity))
		from = to
	}
}

var (
	dogCoat = mesh.Paint{Color: mesh.RGB(0x96744e)}
	dogEars = mesh.Paint{Color: mesh.RGB(0x4c3824)}
)

// knot is a point of a limb, with its radius there.
type knot struct {
	at     vec
	radius float32
}

// addLimb joins balls with rods.
func addLimb(m *mesh.Mesh, paint mesh.Paint, knots ...knot) {
	const sides = 7
	for i, k := range knots {
		r := k.radius
		m.Lathe(paint, k.at, sides, mesh.Profile{{0, -r}, {0.85 * r, -0.5 * r}, {0.85 * r, 0.5 * r}, {0, r}})
		if i > 0 {
			m.Rod(paint, knots[i-1].at, k.at, sides, knots[i-1].radius, r)
		}
	}
}

// dogBody faces north.
var dogBody = sync.OnceValue(func() *mesh.Mesh {
	var m mesh.Mesh
	addLimb(&m, dogCoat,
		knot{vec{0, 0.41, 0.21}, 0.088}, knot{vec{0, 0.41, 0.06}, 0.082}, knot{vec{0, 0.385, -0.16}, 0.115},
		knot{vec{0, 0.52, -0.3}, 0.06}, knot{vec{0, 0.57, -0.37}, 0.068}, knot{vec{0, 0.535, -0.5}, 0.03},
	)
	addLimb(&m, dogEars, knot{vec{0, 0.545, -0.525}, 0.017})
	addLimb(&m, dogCoat, knot{vec{0, 0.45, 0.27}, 0.026}, knot{vec{0, 0.52, 0.39}, 0.022}, knot{vec{0, 0.63, 0.42}, 0.009})
	for _, side := range [...]float32{-1, 1} {
		addLimb(&m, dogEars, knot{vec{side * 0.05, 0.61, -0.35}, 0.02}, knot{vec{side * 0.075, 0.53, -0.34}, 0.027})
	}
	return &m
})

// dogLeg hangs from the origin.
var dogLeg = sync.OnceValue(func() *mesh.Mesh {
	var m mesh.Mesh
	addLimb(&m, dogCoat, knot{vec{}, 0.05}, knot{vec{0, -0.19, 0.025}, 0.023}, knot{vec{0, -0.335, -0.01}, 0.025})
	return &m
})
