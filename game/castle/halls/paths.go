package halls

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// walkingSpeed is in metres a second.
const walkingSpeed = 1.3

// route is where someone goes in a beat.
type route struct {
	// through is empty for one who stays.
	through []mgl32.Vec3
	// delay is the seconds before they set out. It is below 0 for one who is already under way.
	delay float32
}

// after is how far someone has come so many seconds into the beat, and the way that they are going, which is zero while they stand.
func (r route) after(from mgl32.Vec3, seconds float32) (at, way mgl32.Vec3) {
	at = from
	left := walkingSpeed * (seconds - r.delay)
	if left < 0 {
		return at, way
	}
	for _, next := range r.through {
		leg := next.Sub(at)
		if left < leg.Len() {
			return at.Add(leg.Mul(left / leg.Len())), leg
		}
		at = next
		left -= leg.Len()
	}
	return at, way
}

// reversed returns where someone is so many seconds after setting out, and the route that brings them back from there.
func (r route) reversed(from mgl32.Vec3, seconds float32) (start mgl32.Vec3, back route) {
	start, _ = r.after(from, seconds)
	back.through = []mgl32.Vec3{from}
	left := walkingSpeed * seconds
	for _, next := range r.through {
		left -= next.Sub(back.through[0]).Len()
		if left <= 0 {
			break
		}
		back.through = slices.Insert(back.through, 0, next)
	}
	return start, back
}

// Walkers is how many people are heard walking when a share of the beat has been played.
func (b *Beat) Walkers(progress float32) int {
	if b.Kind == CloakSeen || b.Kind == StepsHeard {
		return 1
	}
	walkers := 0
	for seat := range b.parts {
		if _, way := b.whereabouts(seat, progress*b.Seconds); way != (mgl32.Vec3{}) {
			walkers++
		}
	}
	return walkers
}
