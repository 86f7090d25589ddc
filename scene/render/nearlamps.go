package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// mostNearLamps is how many lamps glow in the fog, and can give a figure a shadow.
const mostNearLamps = 12

// nearLamps is those of a set's housed lamps that are nearest to what a camera looks at, the nearest first. It has one more than are
// used, toward whose distance the others fade.
type nearLamps struct {
	lamps     [mostNearLamps + 1]*Lamp
	distances [mostNearLamps + 1]float32
	count     int
	// closeness falls from 1 to 0 as the camera draws back.
	closeness float32
}

// lampsNear finds none for a camera that is too far away for their shadows and their glow to be seen.
func (t *lampTable) lampsNear(target mgl32.Vec3, cameraDistance float32) nearLamps {
	const fadeFrom, fadeTo = 70, 130
	near := nearLamps{closeness: mgl32.Clamp((fadeTo-cameraDistance)/(fadeTo-fadeFrom), 0, 1)}
	if near.closeness == 0 {
		return near
	}
	for i := range t.housed {
		lamp := &t.housed[i]
		x, z := lamp.At[0]-target[0], lamp.At[2]-target[2]
		near.offer(lamp, float32(math.Sqrt(float64(x*x+z*z))))
	}
	return near
}

// offer puts a lamp in its place in the list, if it is near enough.
func (n *nearLamps) offer(lamp *Lamp, distance float32) {
	place := n.count
	for place > 0 && distance < n.distances[place-1] {
		place--
	}
	if place == len(n.lamps) {
		return
	}
	copy(n.lamps[place+1:], n.lamps[place:])
	copy(n.distances[place+1:], n.distances[place:])
	n.lamps[place] = lamp
	n.distances[place] = distance
	n.count = min(n.count+1, len(n.lamps))
}

// share is how fully a lamp counts when only so many do. It falls to 0 before another takes its place, so that nothing pops.
func (n *nearLamps) share(i, counted int) float32 {
	const fadeMetres = 4
	if counted >= n.count {
		return n.closeness
	}
	return n.closeness * min((n.distances[counted]-n.distances[i])/fadeMetres, 1)
}
