package life

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/weather"
)

// farthestPerson is the distance from the eye at which a passer-by has faded away.
const farthestPerson = 85

// passerBy is the motion of the limbs of someone who is in view.
type passerBy struct {
	animator actor.Animator
	// seconds and bearing are those of the last pose.
	seconds float64
	bearing float32
}

func (p *picture) addPassersBy(people People) {
	const reachOfDog = 3
	if p.camera.Distance >= peopleUpTo || people == (People{}) {
		return
	}
	for ground := range p.plotsInView(farthestPerson) {
		for _, b := range p.beatsOn(ground) {
			if p.runsIntoScene(b.line) {
				b = b.outside(*p.Staged)
			}
			if b.length() < shortestBeat/2 {
				continue
			}
			at := b.at(b.strollAt(p.Seconds).distance)
			opacity := p.opacityOfPerson(at)
			if opacity > 0 && p.shows(at, reachOfDog) {
				p.addPasserBy(b, people[b.look], opacity)
			}
		}
	}
}

// opacityOfPerson fades them in the distance. A beat keeps off the routes and away from scenes, so the rest is for a camera that
// crosses the pavement, or a player who has been moved aside.
func (p *picture) opacityOfPerson(feet vec) float32 {
	const chestHeight = 1.3
	chest := mesh.Raised(feet, chestHeight)
	opacity := p.nearness(feet, farthestPerson) * within(p.camera.Distance, peopleUpTo)
	opacity *= curve.Smoothstep(0.9, 1.8, chest.Sub(p.eye).Len())
	for _, player := range p.Players {
		opacity *= curve.Smoothstep(2*bodyRadius, bodyRadius+playerRadius, player.Sub(feet).Len())
	}
	if p.Staged != nil {
		opacity *= curve.Smoothstep(2, 3.5, gapToSegment(chest, p.eye, p.camera.Target))
	}
	return opacity
}

func (p *picture) addPasserBy(b *beat, person *actor.Person, opacity float32) {
	figure, place := p.pose(b, person)
	figure.Floor = render.Floor{At: place.At, Slope: p.land.Slope(place.At)}
	figure.Fill = 0.1
	figure.Faded = 1 - opacity
	p.frame.Figures = append(p.frame.Figures, figure)
	p.addShade(place.At, 0.5, opacity)

	if !p.holdsUmbrella(b) && b.dog == nil {
		return
	}
	palms := b.passer.animator.Stance().Palms
	if p.holdsUmbrella(b) {
		p.addThing(umbrellas()[b.look], mesh.Placed(palms[humanoid.Right], place.Bearing, 1), opacity)
	}
	if b.dog != nil {
		p.addDog(b, palms[humanoid.Left], opacity)
	}
}

func (p *picture) holdsUmbrella(b *beat) bool { return b.hasUmbrella && p.Weather == weather.Rain }

// pose gives someone who has just come into view a run-up, so that they are already in their stride.
func (p *picture) pose(b *beat, person *actor.Person) (render.Figure, actor.Placement) {
	const runUp = 0.5
	passer := &b.passer
	step := p.Seconds - passer.seconds
	if passer.animator.Person != person || step < 0 || step > runUp {
		step = runUp
		*passer = passerBy{animator: actor.Animator{Person: person, Clock: b.headStart}, bearing: b.bearingOf(b.strollAt(p.Seconds))}
		if !p.Still {
			passer.animator.Advance(p.cueOf(b, p.Seconds-runUp), 0)
		}
	}
	skeleton, place := passer.animator.Advance(p.cueOf(b, p.Seconds), float32(step))
	passer.seconds = p.Seconds
	passer.bearing = place.Bearing
	return person.Figure(p.frame, skeleton, place), place
}

func (p *picture) cueOf(b *beat, seconds float64) actor.Cue {
	s := b.strollAt(seconds)
	feet := p.land.Floor(b.at(s.distance))
	cue := actor.Cue{Placement: actor.Placement{At: feet, Bearing: b.bearingOf(s), Scale: 1}, Ground: p.land, Cut: p.Still}
	if p.holdsUmbrella(b) {
		handle := vec{0.13, 0.71 * looks[b.look].Height, -0.27}
		at := mgl32.TransformCoordinate(handle, mesh.Placed(feet, b.passer.bearing, 1))
		cue.Reach[humanoid.Right] = actor.Reach{At: at, Weight: 1, Grip: 1}
	}
	if p.Weather == weather.Rain && !b.hasUmbrella {
		cue.Nod = 0.3
	}
	return cue
}

// umbrellas has one for each look. Each is held at the origin by someone who faces north, and leans back over their head.
var umbrellas = sync.OnceValue(func() (made [len(looks)]*mesh.Mesh) {
	const ribs = 8
	lean := mgl32.HomogRotate3DX(0.27).Mul4(mgl32.HomogRotate3DZ(0.1))
	for i, color := range [len(looks)]uint32{0x2a2c30, 0x4e4a44, 0x3c4640} {
		cloth := render.SolidPaint{Color: mesh.RGB(color), Gloss: 150}.Pack()
		var upright mesh.Mesh
		upright.Rod(blackPaint, vec{0, -0.08, 0}, vec{0, 0.95, 0}, 5, 0.011, 0.006)
		upright.Lathe(cloth, vec{}, ribs, mesh.Profile{{0, 0.85}, {0.3, 0.79}, {0.48, 0.64}})
		upright.Lathe(cloth, vec{}, ribs, mesh.Profile{{0.48, 0.64}, {0.41, 0.73}, {0.3, 0.81}, {0.15, 0.86}, {0, 0.88}})
		made[i] = &mesh.Mesh{}
		made[i].Append(&upright, lean)
	}
	return made
})
