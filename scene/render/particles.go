package render

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// A particle has no state. All swarms draw the same cards, whose vertices hold only random numbers, and particle.vert.glsl works out from
// those and the time where each card is.

// SwarmKind is what a swarm is made of.
type SwarmKind int

// The kinds. Their twins are in shaders/particle.vert.glsl.
const (
	// Smoke rises from a point.
	Smoke SwarmKind = iota
	// Leaves fall from a crown of a radius, which is at a height over a point on the land.
	Leaves
	// Birds wheel round a point, within a radius.
	Birds
	raindrops
	splashes
	wires
)

// Swarm is many small things that belong to one spot.
type Swarm struct {
	Kind           SwarmKind
	At             mgl32.Vec3
	Radius, Height float32
	Opacity        float32
}

const (
	mostCards = 3600
	// particlePeriod is the seconds after which the particles' time starts again, to stay exact.
	particlePeriod = 1800
)

func particleSeconds(seconds float64) float32 { return float32(math.Mod(seconds, particlePeriod)) }

// cardsOf is how many a swarm of each kind has. A bird takes three.
var cardsOf = [...]int{Smoke: 16, Leaves: 20, Birds: 3 * 11}

// showers are the parts of the rain, which is thickest near the eye. Each is a cube ahead of it.
var showers = [...]struct {
	kind   SwarmKind
	radius float32
	cards  int
}{
	{kind: raindrops, radius: 22, cards: mostCards},
	{kind: raindrops, radius: 9, cards: 2400},
	{kind: raindrops, radius: 3.5, cards: 600},
	{kind: splashes, radius: 9, cards: 1800},
}

// swarmBlock is the block Swarm of particle.vert.glsl, which describes the fields.
type swarmBlock struct {
	At         mgl32.Vec3
	Radius     float32
	Kind       int32
	Seconds    float32
	Height     float32
	Opacity    float32
	RoofCentre mgl32.Vec2
	RoofScale  float32
	Thickening float32
}

var cardCorners = [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}

// newParticleCards gives each card six random numbers, from 0 to 1, as its position and its normal.
func newParticleCards() *geometry {
	dice := rand.New(rand.NewPCG(1, 1))
	throw := func() mgl32.Vec3 { return mgl32.Vec3{dice.Float32(), dice.Float32(), dice.Float32()} }
	var cards mesh.Mesh
	for range mostCards {
		position, normal := throw(), throw()
		first := uint32(len(cards.Vertices))
		for _, corner := range cardCorners {
			cards.Add(position, normal, corner, mesh.Paint{})
		}
		cards.Join(first, first+1, first+2, first+3)
	}
	return gl.NewGeometry(cards.Vertices, cards.Indices)
}

func (r *Renderer) drawParticles(frame *Frame) {
	life := &frame.Life
	if len(life.Wires.Indices) > 0 {
		r.setSwarm(Swarm{Kind: wires}, 0, 1)
		r.drawMesh(&life.Wires, particlePass, glowState)
	}
	for _, swarm := range life.Swarms {
		// Every tree has a swarm, which is more draws than the lowest quality can spare.
		if swarm.Kind != Leaves || r.shading == fine {
			r.setSwarm(swarm, life.Seconds, 1)
			r.drawCards(cardsOf[swarm.Kind])
		}
	}
	if life.Rain > 0 {
		r.drawRain(frame)
	}
}

// drawRain draws fewer and thicker drops on the lowest quality, and where edges are left rough to save time.
func (r *Renderer) drawRain(frame *Frame) {
	const plainThinning, plainThickening = 5, 2.6
	thinning := 1
	var thickening float32 = 1
	if r.shading != fine || frame.RoughEdges {
		thinning = plainThinning
		thickening = plainThickening
	}
	r.roofMap.Texture.Bind(pictureUnit)
	for _, shower := range showers {
		middle := frame.Camera.Eye().Add(frame.Camera.Forward().Mul(0.9 * shower.radius))
		swarm := Swarm{Kind: shower.kind, At: middle, Radius: shower.radius, Opacity: frame.Life.Rain}
		r.setSwarm(swarm, frame.Life.Seconds, thickening)
		r.drawCards(shower.cards / thinning)
	}
}

func (r *Renderer) setSwarm(swarm Swarm, seconds float64, thickening float32) {
	r.nextSwarm = swarmBlock{
		At:         swarm.At,
		Radius:     swarm.Radius,
		Kind:       int32(swarm.Kind),
		Seconds:    particleSeconds(seconds),
		Height:     swarm.Height,
		Opacity:    swarm.Opacity,
		RoofCentre: mgl32.Vec2{r.roofs.centre.X(), r.roofs.centre.Z()},
		RoofScale:  1.0 / (2 * roofMapRadius),
		Thickening: thickening,
	}
	r.swarm.Set(&r.nextSwarm)
}

func (r *Renderer) drawCards(count int) {
	const indicesPerCard = 6
	r.use(particlePass, glowState)
	r.drawIndices(r.cards, 0, count*indicesPerCard)
}
