package staging

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/scene/actor"
	"stiny/scene/city"
	"stiny/scene/mesh"
	"stiny/scene/terrain"
)

// floor is where an act is played. Its marks are metres to the right of its origin and ahead of it,
// and its angles are clockwise from ahead.
type floor struct {
	// land and grounds are nil for a floor that is nowhere.
	land    *terrain.Land
	grounds *city.Grounds
	origin  vec
	bearing float32
	// entry is the angle from which people come, and runUp how much of their usual way in there is room for, from 0 to 1.
	entry, runUp float32
}

func (f floor) groundAt(feet vec) city.GroundKind {
	if f.grounds == nil {
		return city.Paved
	}
	return f.grounds.At(feet)
}

// mark is a spot on a floor.
type mark struct {
	right, ahead float32
}

// Heights over the floor, in metres.
const (
	eyeHeight   = 1.6
	chestHeight = 1.25
)

// toward is the mark at a distance from this one, at an angle.
func (m mark) toward(angle, distance float32) mark {
	sin, cos := math.Sincos(float64(angle))
	return mark{right: m.right + float32(sin)*distance, ahead: m.ahead + float32(cos)*distance}
}

// level is where a mark would be if the floor were level.
func (f floor) level(m mark) vec {
	return f.origin.Add(mesh.Bearing(f.bearing).Mul(m.ahead)).Add(mesh.Bearing(f.bearing + math.Pi/2).Mul(m.right))
}

// above is a point at a height over a mark.
func (f floor) above(m mark, height float32) vec {
	if f.land == nil {
		return mesh.Raised(f.level(m), height)
	}
	return mesh.Raised(f.land.Floor(f.level(m)), height)
}

// stand puts someone on a mark, facing an angle.
func (f floor) stand(seat engine.SeatID, m mark, angle float32) Part {
	place := actor.Placement{At: f.above(m, 0), Bearing: f.bearing + angle, Scale: 1}
	return Part{Seat: seat, Cue: actor.Cue{Placement: place, Ground: f.land}}
}

// enter has someone come to a mark from a distance, and arrive at a second. They then face an angle.
func (f floor) enter(seat engine.SeatID, m mark, angle, distance, arrival, second float32) Part {
	// The last steps slow down, and the first are already under way.
	left := 1 - mgl32.Clamp(second/arrival, 0, 1)
	left = 0.6*left + 0.4*left*left
	if second == 0 && f.runUp > 0 {
		angle = f.entry + math.Pi
	}
	return f.stand(seat, m.toward(f.entry, distance*f.runUp*left), angle)
}

// lookFar turns the head to something far off, at an angle.
func (f floor) lookFar(part *Part, angle float32) {
	const far = 30
	part.LookAt = new(mesh.Raised(part.At.Add(mesh.Bearing(f.bearing+angle).Mul(far)), eyeHeight))
}

func (p *Part) lookAt(other Part) {
	p.LookAt = new(mesh.Raised(other.At, eyeHeight-0.65*other.Crouch))
}

// beside is a point at a height over the feet, so far to the right and ahead of someone.
func (p *Part) beside(right, height, ahead float32) vec {
	offset := mesh.Bearing(p.Bearing).Mul(ahead).Add(mesh.Bearing(p.Bearing + math.Pi/2).Mul(right))
	return mesh.Raised(p.At.Add(offset), height)
}

// reach sends the right hand to a point.
func (p *Part) reach(at vec, weight, grip float32) {
	p.Reach[humanoid.Right] = actor.Reach{At: at, Weight: weight, Grip: grip}
}

// gesture begins one at a second.
func (p *Part) gesture(name humanoid.ClipName, from, second float32) {
	if second > from {
		p.Gesture = name
		p.GestureSeconds = second - from
	}
}

// rise goes smoothly from 0 to 1 between two seconds.
func rise(from, to, second float32) float32 { return curve.Smoothstep(from, to, second) }
