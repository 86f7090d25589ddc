package stage

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Distances and heights are in metres, and angles in radians.
const (
	// StreetDistance is the farthest that a camera is from its target while it is among the houses.
	StreetDistance = 30
	// headroom keeps an eye so far from floors, ceilings and water that its near plane does not cut them.
	headroom = 0.3
)

// FloorUnder returns the floor of whoever a camera's target is aimed at.
func (t *Town) FloorUnder(target mgl32.Vec3) render.Floor {
	const usualHeight = 1.4
	at := t.Land.Floor(target.Sub(mesh.Up.Mul(usualHeight)))
	return render.Floor{At: at, Slope: t.Land.Slope(at)}
}

// HasRoom reports whether an eye can be at a point: not in a house, the earth, water or a deck.
func (t *Town) HasRoom(eye mgl32.Vec3) bool {
	if t.Skyline.Contains(eye) {
		return false
	}
	if eye.Y() >= t.Land.Top(eye)+headroom {
		return true
	}
	ceiling, covered := t.Land.Ceiling(eye)
	floor := t.Land.Floor(eye.Sub(mesh.Up.Mul(2)))
	return covered && eye.Y() <= ceiling-headroom && eye.Y() >= floor.Y()+headroom
}

// Lift raises a camera, without turning it, until its eye has room.
func (t *Town) Lift(c camera.Camera) camera.Camera {
	// A distant camera draws nothing that is very near it, and so would look through the ground.
	const step, heightPerDistance = 0.5, 0.02
	least := heightPerDistance * c.Distance
	if height := c.Eye().Y() - t.Land.Top(c.Eye()); c.Distance > StreetDistance && height < least {
		c.Target[1] += least - height
	}
	if t.HasRoom(c.Eye()) {
		return c
	}
	// The extra centimetre is for rounding.
	c.Target[1] += max(t.Land.Top(c.Eye())+headroom+0.01-c.Eye().Y(), 0)
	for !t.HasRoom(c.Eye()) {
		c.Target[1] += step
	}
	return c
}

// Hides reports whether a camera fails to show its target. From beyond the street only a hill can hide it, since people are
// outlined there through houses, bridges and the roof of a tunnel.
func (t *Town) Hides(c camera.Camera) bool {
	eye := c.Eye()
	if !t.HasRoom(eye) {
		return true
	}
	if c.Distance > StreetDistance {
		const aboveTheTop = 2
		surface := mgl32.Vec3{c.Target.X(), t.Land.Top(c.Target) + aboveTheTop, c.Target.Z()}
		return t.Land.Hides(eye, surface)
	}
	return t.Land.Hides(eye, c.Target) || t.housesHide(c)
}

// housesHide passes over a house that the target itself is in, as where a map has a street run through one.
func (t *Town) housesHide(c camera.Camera) bool {
	const step = 0.4
	leaving := t.Skyline.Contains(c.Target)
	for back := float32(step); back < c.Distance; back += step {
		inside := t.Skyline.Contains(c.Target.Sub(c.Forward().Mul(back)))
		if inside && !leaving {
			return true
		}
		leaving = inside
	}
	return false
}

// Clear returns a camera that shows the target of another, and is as like it as can be.
func (t *Town) Clear(c camera.Camera) camera.Camera {
	if c.Distance <= StreetDistance {
		c.Pitch += t.riseBehind(c)
	}
	for tried := range alternativesTo(c) {
		if !t.Hides(tried) {
			return tried
		}
	}
	// There is no room anywhere near, so it looks down from where the target is outlined.
	c.Pitch = camera.HighestPitch
	c.Distance = max(c.Distance, 2*StreetDistance)
	return t.Lift(c)
}

// ClearFrom is [Town.Clear] for a camera that is on its way to a goal. It first tries the yaws between the two, so that at a corner
// it trails along the street that it came by, and does not cross to the far side of a house.
func (t *Town) ClearFrom(current, goal camera.Camera) camera.Camera {
	const swingStep = 0.05
	if goal.Distance > StreetDistance {
		return t.Clear(goal)
	}
	tried := goal
	tried.Pitch += t.riseBehind(goal)
	swing := float32(math.Remainder(float64(current.Yaw-goal.Yaw), 2*math.Pi))
	steps := int(mgl32.Abs(swing)/swingStep) + 1
	for i := range steps + 1 {
		tried.Yaw = goal.Yaw + swing*float32(i)/float32(steps)
		if !t.Hides(tried) {
			return tried
		}
	}
	return t.Clear(goal)
}

// riseBehind is the angle by which the floor rises from a camera's target toward its eye. Adding it to the pitch keeps the eye as high
// over a slope or stairs as over a level street.
func (t *Town) riseBehind(c camera.Camera) float32 {
	const samples, steepest = 12, 0.9
	step := mesh.Bearing(c.Yaw).Mul(-c.Distance / samples)
	start := t.FloorUnder(c.Target).At
	var rises, runs float32
	at := start
	for i := range samples {
		next := t.Land.Floor(at.Add(step))
		// Beyond a wall or the edge of a bridge, the floor is taken to go on level.
		if mgl32.Abs(next.Y()-at.Y()) > steepest*step.Len()+headroom {
			next[1] = at.Y()
		}
		at = next
		rises += at.Y() - start.Y()
		runs += float32(i+1) * step.Len()
	}
	angle := float32(math.Atan(float64(rises / runs)))
	// Looking up a slope is half as steep, or the picture would be all sky.
	return max(angle, angle/2) * max(1-c.Pitch, 0)
}

// alternativesTo yields a camera and then others with its target, the most alike first. In the street they swing round and come
// closer before they rise, which finds the way along a lane, a passage or a tunnel.
func alternativesTo(c camera.Camera) iter.Seq[camera.Camera] {
	const riseStep = 0.1
	return func(yield func(camera.Camera) bool) {
		if c.Distance <= StreetDistance {
			// The first of the list is the camera itself, which is nearly always enough.
			if !yield(c) {
				return
			}
			for _, tried := range nearAlternativesTo(c)[1:] {
				if !yield(tried) {
					return
				}
			}
		}
		for risen := c; risen.Pitch <= camera.HighestPitch; risen.Pitch += riseStep {
			if !yield(risen) {
				return
			}
		}
	}
}

func nearAlternativesTo(c camera.Camera) []camera.Camera {
	const swingStep, narrowSwings, allSwings, closest = 0.1, 6, 32, 2.6
	level := c
	level.Pitch = min(c.Pitch, 0.05)
	var cameras []camera.Camera
	addSwings := func(from camera.Camera, distance float32, count int) {
		for i := range 2*count + 1 {
			// The swings go 0, 1, -1, 2, -2 steps, and so on.
			steps := (i + 1) / 2 * (i%2*2 - 1)
			tried := from
			tried.Yaw += swingStep * float32(steps)
			tried.Distance = distance
			cameras = append(cameras, tried)
		}
	}
	nearer := min(c.Distance, max(0.6*c.Distance, closest))
	addSwings(c, c.Distance, narrowSwings)
	addSwings(c, nearer, narrowSwings)
	addSwings(level, nearer, allSwings)
	addSwings(level, min(c.Distance, closest), allSwings)
	return cameras
}
