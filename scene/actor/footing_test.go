package actor_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/builtin/motion"
	"stiny/assets/humanoid"
	"stiny/scene/actor"
)

// profile is a floor whose height depends only on how far east it is.
type profile func(east float32) float32

func (p profile) Floor(near mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{near.X(), p(near.X()), near.Z()}
}

func stairs(riser float32) profile {
	const tread = 0.32
	return func(east float32) float32 { return riser * float32(math.Floor(float64(east/tread))) }
}

// climb is what is measured of a walk, in metres.
type climb struct {
	// gap is the farthest that the ball of a planted foot is from its floor, and jolt the most that the hips rise or fall in a frame.
	gap, jolt float32
	planted   int
}

func walkEastOn(floor profile, speed float32) climb {
	const frameSeconds, frames, framesToSettle = 1.0 / 60, 300, 90
	p := person(builtin.Looks()["nora"].Model(), motion.Clips())
	standing := p.Rig.Fit(new(humanoid.TPose()))
	animator := actor.Animator{Person: p}
	var measured climb
	var lastHips mgl32.Vec3
	var lastToes [2]mgl32.Vec3
	for frame := range frames {
		at := floor.Floor(mgl32.Vec3{speed * frameSeconds * float32(frame), 0, 0})
		cue := actor.Cue{Placement: actor.Placement{At: at, Bearing: math.Pi / 2, Scale: 1}, Ground: floor}
		skeleton, place := animator.Advance(cue, frameSeconds)
		hips := mgl32.TransformCoordinate(skeleton.At[humanoid.Hips], place.Matrix())
		if frame > framesToSettle {
			measured.jolt = max(measured.jolt, mgl32.Abs(hips.Y()-lastHips.Y()))
		}
		lastHips = hips
		for _, side := range humanoid.Sides {
			bone := side.Of(humanoid.Toes)
			toes := mgl32.TransformCoordinate(skeleton.At[bone], place.Matrix())
			if frame > framesToSettle && toes.Sub(lastToes[side]).Len() < 0.002 {
				measured.planted++
				measured.gap = max(measured.gap, mgl32.Abs(toes.Y()-standing.At[bone].Y()-floor(toes.X())))
			}
			lastToes[side] = toes
		}
	}
	return measured
}

func TestFeetKeepToSlopesAndStairsAndTheBodyGlides(t *testing.T) {
	for name, floor := range map[string]profile{
		"uphill":     func(east float32) float32 { return east / 4 },
		"downhill":   func(east float32) float32 { return -east / 4 },
		"upstairs":   stairs(0.16),
		"downstairs": stairs(-0.16),
	} {
		for _, speed := range []float32{1.4, 3.5} {
			got := walkEastOn(floor, speed)
			if got.planted < 50 || got.gap > 0.03 || got.jolt > 0.06 {
				t.Errorf("%s at %v m/s: %+v", name, speed, got)
			}
		}
	}
}

func TestAFootDoesNotReachDownOverTheEdgeOfABridge(t *testing.T) {
	edge := profile(func(east float32) float32 {
		if east > 0.05 {
			return -8
		}
		return 0
	})
	if got := actor.Glide(edge, mgl32.Vec3{}, math.Pi/2); got.Y() != 0 {
		t.Errorf("the body is at %v", got)
	}
}
