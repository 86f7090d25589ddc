package actor_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/builtin/motion"
	"stiny/assets/face"
	"stiny/scene/actor"
	"stiny/scene/render"
)

const faceFramesPerSecond = 60

// filmFace returns each frame of a face that looks at nothing, for some seconds.
func filmFace(seed uint64, seconds int, cueAt func(clock float64) actor.Cue) []face.Controls {
	animator := actor.FaceAnimator{Seed: seed}
	var frames []face.Controls
	for frame := range seconds * faceFramesPerSecond {
		clock := float64(frame) / faceFramesPerSecond
		frames = append(frames, animator.Advance(cueAt(clock), face.Gaze{}, clock))
	}
	return frames
}

func noCue(float64) actor.Cue { return actor.Cue{} }

func TestBlinksAreShortAndUnevenAndEachPersonsOwn(t *testing.T) {
	const minutes = 5
	frames := filmFace(7, 60*minutes, noCue)
	var gaps []int
	last, narrowed := 0, 0
	for i := 1; i < len(frames); i++ {
		if frames[i].Blink == 1 && frames[i-1].Blink < 1 {
			gaps = append(gaps, i-last)
			last = i
		}
		if frames[i].Blink > 0 {
			narrowed++
		}
	}
	if perMinute := len(gaps) / minutes; perMinute < 12 || perMinute > 22 {
		t.Fatalf("%d blinks in a minute", perMinute)
	}
	if shortest, longest := slices.Min(gaps), slices.Max(gaps); longest < 4*shortest || longest > 8*faceFramesPerSecond {
		t.Errorf("from %d to %d frames pass between blinks", shortest, longest)
	}
	if length := float64(narrowed) / float64(len(gaps)) / faceFramesPerSecond; length < 0.1 || length > 0.4 {
		t.Errorf("a blink takes %.2f s", length)
	}
	if !slices.Equal(frames, filmFace(7, 60*minutes, noCue)) || slices.Equal(frames, filmFace(8, 60*minutes, noCue)) {
		t.Error("the same seed must give the same face, and another seed another")
	}
}

func TestIdleEyesRestAndThenJump(t *testing.T) {
	frames := filmFace(3, 60, noCue)
	resting, jumping := 0, 0
	for i := 1; i < len(frames); i++ {
		switch turned := mgl32.Abs(frames[i].Gaze.Yaw - frames[i-1].Gaze.Yaw); {
		case turned < 0.001:
			resting++
		case turned > 0.02:
			jumping++
		}
		if mgl32.Abs(frames[i].Gaze.Yaw) > 0.15 {
			t.Fatalf("idle eyes stray to %+v", frames[i].Gaze)
		}
	}
	if resting < len(frames)*3/4 || jumping < 20 {
		t.Errorf("of %d frames, the eyes rest in %d and jump in %d", len(frames), resting, jumping)
	}
}

func TestAMoodEasesInAndOut(t *testing.T) {
	frames := filmFace(1, 5, func(clock float64) actor.Cue {
		if clock >= 1 && clock < 3 {
			return actor.Cue{Mood: face.Glad}
		}
		return actor.Cue{}
	})
	smileAt := func(seconds float64) float32 { return frames[int(seconds*faceFramesPerSecond)].Mood[face.SmileLeft] }
	for _, moment := range []struct {
		seconds     float64
		least, most float32
	}{{0.9, 0, 0}, {1.05, 0.1, 0.6}, {1.6, 0.95, 1}, {3.2, 0.3, 0.7}, {4.9, 0, 0.01}} {
		if smile := smileAt(moment.seconds); smile < moment.least || smile > moment.most {
			t.Errorf("after %v s the smile is %v; want %v to %v", moment.seconds, smile, moment.least, moment.most)
		}
	}
}

func TestAFaceTakesUpItsCueAtOnceAfterACutOrAGap(t *testing.T) {
	for name, next := range map[string]struct {
		cut   bool
		clock float64
	}{"a cut": {true, 10.01}, "a gap": {false, 12}, "a rewind": {false, 9.99}} {
		var animator actor.FaceAnimator
		animator.Advance(actor.Cue{Mood: face.Glad}, face.Gaze{}, 10)
		if got := animator.Advance(actor.Cue{Mood: face.Sad, Cut: next.cut}, face.Gaze{}, next.clock); got.Mood != face.Sad.Shapes() {
			t.Errorf("after %s the mood is %v", name, got.Mood)
		}
	}
}

func TestLipsAndBrowsMoveInSpeechAndRestInSilence(t *testing.T) {
	const speechSeconds = 6
	frames := filmFace(5, speechSeconds+2, func(clock float64) actor.Cue {
		// There are five syllables in a second.
		if clock < speechSeconds && math.Mod(clock, 0.2) < 0.1 {
			return actor.Cue{Lips: face.Lips{Open: 1}}
		}
		return actor.Cue{}
	})
	var open, brows []float32
	for _, frame := range frames[faceFramesPerSecond : speechSeconds*faceFramesPerSecond] {
		open = append(open, frame.Lips.Open)
		brows = append(brows, frame.Brows)
	}
	if slices.Min(open) > 0.1 || slices.Max(open) < 0.9 {
		t.Errorf("the lips open from %v to %v", slices.Min(open), slices.Max(open))
	}
	if slices.Max(brows)-slices.Min(brows) < 0.05 || slices.Max(brows) > 0.5 {
		t.Errorf("the brows rise from %v to %v", slices.Min(brows), slices.Max(brows))
	}
	if last := frames[len(frames)-1]; last.Lips.Open > 0.001 || last.Brows > 0.001 {
		t.Errorf("in silence the face is %+v", last)
	}
}

func personWithFace() *actor.Person {
	m := builtin.Looks()["nora"].Model()
	p := person(m, motion.Clips())
	p.Face = face.NewRig(m, p.Rig)
	return p
}

func TestTheEyesFindWhatIsLookedAtBeforeTheHeadDoes(t *testing.T) {
	p := personWithFace()
	body := actor.Animator{Person: p}
	var animator actor.FaceAnimator
	cue := actor.Cue{Placement: actor.Placement{Scale: 1}}
	target := mgl32.Vec3{-1.2, 1.55, -3}
	var neededEarly float32
	for frame := range 3 * faceFramesPerSecond {
		if frame == faceFramesPerSecond {
			cue.LookAt = &target
		}
		skeleton, place := body.Advance(cue, 1.0/faceFramesPerSecond)
		needed := p.Face.GazeAt(p.Figure(&render.Frame{}, skeleton, place).Worlds, target)
		gaze := animator.Advance(cue, needed, float64(frame)/faceFramesPerSecond).Gaze
		early := faceFramesPerSecond + 6
		if frame == early {
			neededEarly = needed.Yaw
		}
		if frame >= early && mgl32.Abs(gaze.Yaw-needed.Yaw) > 0.06 {
			t.Fatalf("in frame %d the eyes are at %v, and what they look at is at %v", frame, gaze.Yaw, needed.Yaw)
		}
	}
	if neededEarly < 0.15 {
		t.Errorf("after a tenth of a second the head had only %v radians left to turn", neededEarly)
	}
}

func TestAFarFigureIsGivenNoFace(t *testing.T) {
	p := personWithFace()
	body := actor.Animator{Person: p}
	cue := actor.Cue{Placement: actor.Placement{Scale: 1}, Mood: face.Glad}
	skeleton, place := body.Advance(cue, 0)
	figure := p.Figure(&render.Frame{}, skeleton, place)
	var animator actor.FaceAnimator

	figure.Pixels = 60
	if allocations := testing.AllocsPerRun(5, func() { animator.Animate(p, &figure, cue, 1) }); figure.Face != nil || allocations > 0 {
		t.Errorf("a far figure has the face %v, after %v allocations", figure.Face, allocations)
	}
	figure.Pixels = 600
	if animator.Animate(p, &figure, cue, 1); figure.Face == nil || slices.Max(figure.Face.Morphs[:]) < 0.9 {
		t.Errorf("a near figure has the face %v", figure.Face)
	}
}

func TestEyesStayShutForAsLongAsTheyAreAskedTo(t *testing.T) {
	frames := filmFace(7, 10, func(clock float64) actor.Cue { return actor.Cue{EyesShut: clock < 5} })
	isOpen := func(frame face.Controls) bool { return frame.Blink < 0.1 }
	half := len(frames) / 2
	if slices.ContainsFunc(frames[:half], isOpen) || !slices.ContainsFunc(frames[half:], isOpen) {
		t.Error("they open too soon, or never")
	}
}
