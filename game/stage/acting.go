package stage

import (
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/scene/actor"
	"stiny/scene/render"
)

// performance is the motion of one of the cast, which goes on from scene to scene.
type performance struct {
	animator actor.Animator
	face     actor.FaceAnimator
	// clock is the time of the last scene that they were in, in seconds.
	clock float64
	shot  int
}

// Act moves a member of the cast on to a time in seconds, and adds them to a frame.
// The figure that it returns may be changed until the next is added.
func (s *Stage) Act(frame *render.Frame, seat engine.SeatID, cue actor.Cue, clock float64) *render.Figure {
	const longestStep = 0.5
	p := s.performances[seat]
	if p == nil {
		p = s.beginPerformance(seat, clock)
	}
	step := min(max(clock-p.clock, 0), longestStep)
	p.clock = clock
	cue.Cut = cue.Cut || cue.Shot != p.shot
	p.shot = cue.Shot
	skeleton, place := p.animator.Advance(cue, float32(step))

	if cue.Carrying {
		actor.HoldSeal(&frame.Pieces, skeleton, place)
	}
	actor.Dress(&frame.Props, cue, skeleton, place)
	frame.Figures = append(frame.Figures, p.animator.Person.Figure(frame, skeleton, place))
	figure := &frame.Figures[len(frame.Figures)-1]
	p.face.Animate(p.animator.Person, figure, cue, clock)
	return figure
}

// beginPerformance gives each person a head start of their own, so that no two breathe or blink in step.
func (s *Stage) beginPerformance(seat engine.SeatID, clock float64) *performance {
	const longestHeadStart = 97
	seed := engine.Seed(0).Derive(string(seat))
	headStart := seed % longestHeadStart
	p := &performance{animator: actor.Animator{Person: s.cast[seat].Person, Clock: float32(headStart)}, clock: clock}
	p.animator.StandsOn = humanoid.Sides[headStart%2]
	p.animator.Habit = actor.Habit(headStart/2) % actor.Habits
	p.face.Seed = uint64(seed)
	s.performances[seat] = p
	return p
}
