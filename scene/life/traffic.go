package life

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Distances from the eye, in metres, at which things have faded away.
const farthestVehicle, farthestHeadlight, farthestWire = 230, 130, 110

// driving is how the vehicles of a lane have given way. Only one is near the camera at a time, so they all share it.
type driving struct {
	// seconds is the time of the last frame, and delay how far behind the timetable they are.
	seconds, delay float64
	// braking is the share of the speed that has been given up.
	braking float32
	// gone rises to 1 when someone runs at a vehicle that has stopped for them, and stays while that is in view.
	gone float32
	// fleet is nil until the first frame.
	fleet *fleet
}

func (p *picture) addTraffic() {
	if p.camera.Distance >= trafficUpTo {
		return
	}
	for _, l := range p.lanes {
		if l.vehicle == &tram {
			p.addOverheadWire(l)
		}
		if !p.Still {
			p.addVehiclesOf(l)
		}
	}
}

func (p *picture) addVehiclesOf(l *lane) {
	const longestStep, longestPause = 0.5, 5
	step := p.Seconds - l.driving.seconds
	if step < 0 || step > longestPause {
		l.driving = driving{}
	}
	step = min(max(step, 0), longestStep)
	l.driving.seconds = p.Seconds
	l.driving.delay += step * float64(l.driving.braking)
	p.comeAndGo(l)

	v := l.vehicle
	var wantedBraking float32
	isInView, isRunAt := false, false
	for number := l.driving.fleet.oldest; number <= l.driving.fleet.newest; number++ {
		front := l.frontOf(number)
		opacity := p.opacityOfVehicle(l, front)
		if opacity == 0 {
			continue
		}
		wantedBraking = max(wantedBraking, p.brakingAt(l, front))
		isRunAt = isRunAt || l.roomFor(p.Soon, front) < 1
		isInView = isInView || p.shows(l.at(front-v.length()/2), v.length())
		opacity *= l.roomFor(p.Players, front) * p.roomForEye(l, front) * (1 - l.driving.gone)
		if opacity > 0 && p.showsVehicle(l, front) {
			p.addVehicle(l, front, opacity)
		}
	}
	l.driving.follow(wantedBraking, isRunAt, isInView, float32(step))
}

// opacityOfVehicle fades one in the distance.
func (p *picture) opacityOfVehicle(l *lane, front float32) float32 {
	opacity := p.nearness(l.at(front-l.vehicle.length()/2), farthestVehicle) * within(p.camera.Distance, trafficUpTo)
	if opacity == 0 || p.runsIntoScene(l.line) {
		return 0
	}
	return opacity
}

// showsVehicle reports whether one, or the light that it throws, may be in the picture.
func (p *picture) showsVehicle(l *lane, front float32) bool {
	const beam = 16
	halfLength := l.vehicle.length() / 2
	return p.opacityOfVehicle(l, front) > 0 && p.shows(l.at(front-halfLength), halfLength+beam)
}

// follow brakes at once, and gathers speed slowly.
func (d *driving) follow(wantedBraking float32, isRunAt, isInView bool, seconds float32) {
	const secondsToFullSpeed, secondsToGo, secondsToReturn = 5, 0.6, 1
	d.braking = max(wantedBraking, d.braking-seconds/secondsToFullSpeed)
	switch {
	case isRunAt || isInView && d.gone > 0:
		d.gone = min(d.gone+seconds/secondsToGo, 1)
	case !isInView:
		d.gone = max(d.gone-seconds/secondsToReturn, 0)
	}
}

// What is nearer to a vehicle's side than touching is in it, and what is farther than passing is clear of it. They are in metres.
const touching, passing = 0.3, 0.55

// roomFor is 1 if a vehicle is clear of all of some people, and 0 if it would touch one.
func (l *lane) roomFor(people []vec, front float32) float32 {
	var room float32 = 1
	for _, feet := range people {
		gap := l.gapTo(feet, front-l.vehicle.length(), front) - l.vehicle.halfWidth
		room = min(room, curve.Smoothstep(touching, passing, gap))
	}
	return room
}

// underEye is where the camera would stand, if it is low enough for a vehicle to meet it.
func (p *picture) underEye() vec {
	const tallestVehicle = 3.5
	return mesh.AtHeight(p.eye, max(p.land.Floor(p.eye).Y(), p.eye.Y()-tallestVehicle))
}

func (p *picture) roomForEye(l *lane, front float32) float32 {
	return l.roomFor([]vec{p.underEye()}, front)
}

// brakingDistance is how many metres a vehicle takes to stop.
const brakingDistance = 24

// brakingWith is the share of its speed that a vehicle gives up, to stop evenly within so many metres.
func brakingWith(room float32) float32 {
	return 1 - float32(math.Sqrt(float64(mgl32.Clamp(room/brakingDistance, 0, 1))))
}

// brakingAt stops a vehicle at the end of its lane, or short of the first who is in it.
func (p *picture) brakingAt(l *lane, front float32) float32 {
	const stopsShort, step = 6, 1
	braking := brakingWith(l.length() - front)
	for _, people := range [...][]vec{p.Players, p.Soon, {p.underEye()}} {
		for _, feet := range people {
			for gap := float32(0); gap < stopsShort+brakingDistance; gap += step {
				if l.gapTo(feet, front+gap, front+gap+step) < l.vehicle.halfWidth+passing {
					braking = max(braking, brakingWith(gap-stopsShort))
					break
				}
			}
		}
	}
	return braking
}

func (p *picture) addVehicle(l *lane, front, opacity float32) {
	v := l.vehicle
	brightness := opacity * p.nearness(l.at(front), farthestHeadlight)
	for i := range v.bodies {
		middle := front - v.bodyLength*(float32(i)+0.5)
		place := onAxles(l.at(middle-v.wheelbase/2), l.at(middle+v.wheelbase/2))
		body := render.Thing{Mesh: v.meshOf(i), Place: place, Opacity: opacity, Mirrored: brightness > 0}
		p.frame.Life.Things = append(p.frame.Life.Things, body)
		p.addShadeOfBody(v, place, opacity)
		if i == 0 {
			p.addGlows(v.headlights, headlightGlow, place, opacity)
			// A lamp ahead of the vehicle stands in for its beams.
			p.addLight(render.Lamp{At: vec{0, 1.1, -v.bodyLength/2 - 6}, Color: headlight, Reach: 11, Core: 4}, place, brightness)
		}
		if i == v.bodies-1 {
			p.addGlows(v.tailLights, tailLightGlow, place, opacity)
		}
		if v.isLitInside {
			p.addLight(render.Lamp{At: vec{0, 2.2, 0}, Color: cabinLight, Reach: 10}, place, brightness)
		}
	}
}

// onAxles places a body that was made facing north, between the points under its axles.
func onAxles(rear, front vec) mgl32.Mat4 {
	ahead := front.Sub(rear)
	climb := math.Atan2(float64(ahead.Y()), float64(level(ahead).Len()))
	return mesh.Placed(rear.Add(front).Mul(0.5), mesh.BearingOf(ahead), 1).Mul4(mgl32.HomogRotate3DX(float32(climb)))
}

func (p *picture) addShadeOfBody(v *vehicle, place mgl32.Mat4, opacity float32) {
	marks := &p.frame.FloorMarks
	first := len(marks.Vertices)
	marks.Disc(shade(0.85*opacity), vec{}, 1, 12)
	stretched := place.Mul4(mgl32.Scale3D(1.7*v.halfWidth, 1, 0.68*v.bodyLength))
	for i := first; i < len(marks.Vertices); i++ {
		marks.Vertices[i].Position = mgl32.TransformCoordinate(marks.Vertices[i].Position, stretched)
	}
}

var (
	headlight  = vec{1, 0.9, 0.72}.Mul(2.6)
	cabinLight = vec{1, 0.78, 0.48}.Mul(0.55)

	headlightGlow = glow{color: mesh.RGB(0xfff0d0), radius: 0.9, facing: vec{0, 0, -1}}
	tailLightGlow = glow{color: mesh.RGB(0xe02010), radius: 0.4, facing: vec{0, 0, 1}}
)

// glow is the halo of a lamp that shines one way.
type glow struct {
	color  mesh.Color
	radius float32
	facing vec
}

func (p *picture) addLight(lamp render.Lamp, place mgl32.Mat4, brightness float32) {
	if brightness > 0 {
		lamp.At = mgl32.TransformCoordinate(lamp.At, place)
		lamp.Color = lamp.Color.Mul(brightness)
		p.frame.Life.Lights = append(p.frame.Life.Lights, lamp)
	}
}

// addGlows adds a pair, given the right one.
func (p *picture) addGlows(right vec, g glow, place mgl32.Mat4, opacity float32) {
	for _, lamp := range pairOf(right) {
		at := mgl32.TransformCoordinate(lamp, place)
		facing := mgl32.TransformNormal(g.facing, place).Dot(p.eye.Sub(at).Normalize())
		if facing > 0 {
			p.frame.Life.Glows.Card(mesh.Paint{Color: g.color.Fade(opacity * facing)}, at, g.radius, 0)
		}
	}
}

func (p *picture) addOverheadWire(l *lane) {
	const stride = 3
	for i := stride; i < len(l.points); i += stride {
		from, to := mesh.Raised(l.points[i-stride], wireHeight), mesh.Raised(l.points[i], wireHeight)
		if opacity := p.nearness(to, farthestWire); opacity > 0 && p.shows(to, stride*laneSpacing) {
			p.frame.Life.AddWire(from, to, mesh.RGB(0x606060).Fade(opacity*within(p.camera.Distance, trafficUpTo)))
		}
	}
}
