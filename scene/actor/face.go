package actor

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/scene/render"
)

// FaceAnimator turns a stream of cues into a living face. The same seed, cues and clocks always give the same face.
// It need not be called while the face is out of sight: after a gap, it takes up the cue at once.
type FaceAnimator struct {
	// Seed keeps people from blinking and glancing together.
	Seed uint64

	started bool
	// clock is the time of the last cue, in seconds.
	clock    float64
	controls face.Controls
	// speaking is near 1 for as long as the lips keep moving.
	speaking float32
	// shut is near 1 for as long as the eyes are kept shut.
	shut float32
	// aim is where the eyes last set out for, and glancedAt when that was last a long way.
	aim       face.Gaze
	glancedAt float64
}

// How quickly each part of a face closes on its goal, as [ease] takes it.
const (
	moodRisingRate = 9
	moodFadingRate = 4
	lipsRate       = 40
	eyesRate       = 30
	speakingRate   = 5
	browsRate      = 8
	lidsRate       = 10
)

// Animate gives a person's figure its face at a time in seconds, unless the figure is too small to show one.
func (f *FaceAnimator) Animate(person *Person, figure *render.Figure, cue Cue, clock float64) {
	if !figure.ShowsFace() {
		return
	}
	var target face.Gaze
	if cue.LookAt != nil {
		target = person.Face.GazeAt(figure.Worlds, *cue.LookAt)
	}
	person.Express(figure, f.Advance(cue, target, clock))
}

// Advance returns the face at a time in seconds. Target is the gaze that would meet the cue's LookAt, if it has one.
func (f *FaceAnimator) Advance(cue Cue, target face.Gaze, clock float64) face.Controls {
	const longestGap, longEnough = 0.5, 10
	seconds := float32(clock - f.clock)
	atOnce := !f.started || cue.Cut || seconds < 0 || seconds > longestGap
	f.started = true
	f.clock = clock
	aim := f.aimOfEyes(cue, target)
	if atOnce {
		seconds = longEnough
		f.aim = aim
		f.glancedAt = math.Inf(-1)
	}
	f.followMood(cue.Mood, seconds)
	f.followLips(cue.Lips, seconds)
	f.followAim(aim, seconds)
	fade(&f.shut, cue.EyesShut, lidsRate, seconds)
	f.controls.Blink = max(f.shut, (1-cue.Stare)*max(f.idleBlink(), blinkAfter(clock-f.glancedAt)))
	return f.controls
}

// followMood lets a mood come quickly and go slowly.
func (f *FaceAnimator) followMood(mood face.Mood, seconds float32) {
	for shape, goal := range mood.Shapes() {
		now := &f.controls.Mood[shape]
		rate := float32(moodFadingRate)
		if goal > *now {
			rate = moodRisingRate
		}
		ease(now, goal, rate, seconds)
	}
}

// followLips also lifts the brows on some of the words.
func (f *FaceAnimator) followLips(wanted face.Lips, seconds float32) {
	const phraseSeconds, stressedShare, mostLift = 0.7, 0.4, 0.45
	lips := &f.controls.Lips
	ease(&lips.Open, wanted.Open, lipsRate, seconds)
	ease(&lips.Round, wanted.Round, lipsRate, seconds)
	ease(&lips.Wide, wanted.Wide, lipsRate, seconds)

	fade(&f.speaking, wanted != face.Lips{}, speakingRate, seconds)
	phrase := f.rollFor(stresses, f.clock/phraseSeconds)
	lift := 0.08 * f.speaking
	if phrase[0] < stressedShare {
		lift = mostLift * f.speaking * float32(0.5+0.5*phrase[1])
	}
	ease(&f.controls.Brows, lift, browsRate, seconds)
}

// aimOfEyes darts about a little on what they look at, and further when there is nothing. What is behind the head counts as nothing.
func (f *FaceAnimator) aimOfEyes(cue Cue, target face.Gaze) face.Gaze {
	const behind, fixedReach, idleReach = 2.0, 0.035, 0.13
	if cue.LookAt == nil || mgl32.Abs(target.Yaw) > behind {
		return f.saccade().Times(idleReach)
	}
	return target.Plus(f.saccade().Times(fixedReach)).WithinReach()
}

// followAim blinks with a long glance, as people do.
func (f *FaceAnimator) followAim(aim face.Gaze, seconds float32) {
	const longGlance, restSeconds = 0.4, 1.5
	if mgl32.Abs(aim.Yaw-f.aim.Yaw) > longGlance && f.clock-f.glancedAt > restSeconds {
		f.glancedAt = f.clock
	}
	f.aim = aim
	ease(&f.controls.Gaze.Yaw, aim.Yaw, eyesRate, seconds)
	ease(&f.controls.Gaze.Pitch, aim.Pitch, eyesRate, seconds)
}

// saccade is where the eyes rest for now, from -1 to 1 across and less than that up and down. They jump once in each spell.
func (f *FaceAnimator) saccade() face.Gaze {
	const spellSeconds = 1.1
	spells := f.clock / spellSeconds
	roll := f.rollFor(saccades, spells)
	if jumpAt := roll[2]; spells-math.Floor(spells) < jumpAt {
		roll = f.rollFor(saccades, spells-1)
	}
	return face.Gaze{Yaw: float32(2*roll[0] - 1), Pitch: float32(0.8*roll[1] - 0.4)}
}

// idleBlink comes once at some time in each spell, and now and then twice.
func (f *FaceAnimator) idleBlink() float32 {
	const spellSeconds, doubledShare, doubledAfter = 3.8, 0.15, 0.32
	spells := f.clock / spellSeconds
	roll := f.rollFor(blinks, spells)
	latestStart := spellSeconds - doubledAfter - blinkSeconds
	sinceStart := (spells-math.Floor(spells))*spellSeconds - roll[0]*latestStart
	if roll[1] < doubledShare && sinceStart > doubledAfter {
		sinceStart -= doubledAfter
	}
	return blinkAfter(sinceStart)
}

// Lids fall quickly, stay shut for a frame or two, and rise more slowly. The times are in seconds.
const (
	closingSeconds = 0.06
	openingSeconds = 0.15
	blinkSeconds   = closingSeconds + 0.045 + openingSeconds
)

// blinkAfter is how far the eyes are shut, some seconds after a blink began.
func blinkAfter(seconds float64) float32 {
	part := max(min(seconds/closingSeconds, (blinkSeconds-seconds)/openingSeconds, 1), 0)
	return float32(part * part * (3 - 2*part))
}

// faceHabit is something that a face does at uneven times.
type faceHabit uint64

const (
	blinks faceHabit = iota
	saccades
	stresses
	faceHabitCount
)

// rollFor returns numbers from 0 to 1 that look random, and stay the same from one whole number of spells to the next.
func (f *FaceAnimator) rollFor(h faceHabit, spells float64) (roll [3]float64) {
	// The odd multiplier spreads neighbouring spells over all the bits of the seed.
	const spreading = 0x9e3779b97f4a7c15
	spell := uint64(int64(math.Floor(spells)))
	var dice rand.PCG
	dice.Seed(f.Seed, (spell*uint64(faceHabitCount)+uint64(h))*spreading)
	for i := range roll {
		roll[i] = float64(dice.Uint64()>>11) / (1 << 53)
	}
	return roll
}
