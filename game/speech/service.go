package speech

import (
	"time"

	"stiny/game/sound"
)

const (
	// patience is how long a line waits for its sound, before the lips go on without. The first of all has longer,
	// since a speech program has to be started for it.
	patience, firstPatience = 2 * time.Second, 4 * time.Second
	// breath follows a line that is heard, so that the next speaker does not fall into it.
	breath = 300 * time.Millisecond
)

// Output is where speech is heard.
type Output interface {
	// Speak begins a clip in place of the last. An empty one only ends that.
	Speak(sound.Clip)
	SpeechIsAudible() bool
}

// Service says one line at a time. Its methods are for the goroutine that runs the ticks, and none but Close waits.
type Service struct {
	clock func() time.Time
	// output and rehearsal are nil in a service with no voice.
	output    Output
	rehearsal *rehearsal

	line  Line
	stage stage
	// began is when the stage did.
	began time.Time
	take  take
	// hasWaited is true once a line has had its sound, or been given up.
	hasWaited bool
}

// stage is how far a line has come.
type stage int

const (
	over stage = iota
	awaitingSound
	sounding
	mouthing
)

// NewService speaks through an output. It must be closed.
func NewService(voices Voices, output Output) *Service {
	return &Service{clock: time.Now, output: output, rehearsal: newRehearsal(voices)}
}

// NewSilent has no voice, and moves the lips by a clock of the caller's.
func NewSilent(clock func() time.Time) *Service { return &Service{clock: clock} }

// isAudible is false while nobody could hear, so that no work is done and nothing is paid for.
func (s *Service) isAudible() bool { return s.output != nil && s.output.SpeechIsAudible() }

// Prepare gets a line ready in the background.
func (s *Service) Prepare(line Line) {
	if s.isAudible() {
		s.rehearsal.add(line)
	}
}

// Say begins a line, in place of the one under way.
func (s *Service) Say(line Line) {
	s.Mouth(line)
	if s.isAudible() {
		s.rehearsal.hurry(line)
		s.enter(awaitingSound)
		s.checkForSound()
	}
}

// Mouth is Say with no voice.
func (s *Service) Mouth(line Line) {
	s.end()
	s.line = line
	s.enter(mouthing)
}

// Hush ends the line under way, and drops those that are still waiting to be prepared.
func (s *Service) Hush() {
	s.end()
	if s.rehearsal != nil {
		s.rehearsal.dropWaiting()
	}
}

// Forget drops all that was prepared, for when the voices have changed or the match is over.
func (s *Service) Forget() {
	if s.rehearsal != nil {
		s.rehearsal.forget()
	}
}

// Close returns once the voices are no longer in use.
func (s *Service) Close() {
	s.end()
	if s.rehearsal != nil {
		s.rehearsal.close()
	}
}

// Now is the state of speech at this instant. A line that was not ready at once begins to sound here.
func (s *Service) Now() State {
	if s.stage == awaitingSound {
		s.checkForSound()
	}
	seconds := s.clock().Sub(s.began).Seconds()
	heard := seconds - sound.Latency.Seconds()
	switch {
	case s.stage == awaitingSound:
		return State{Line: s.line, Aloud: true}
	case s.stage == sounding && heard < s.take.clip.Seconds()+breath.Seconds():
		return State{Line: s.line, Lips: s.take.lips.At(heard), Aloud: true}
	case s.stage == mouthing && seconds < ReadingTime(s.line.Text):
		return State{Line: s.line, Lips: LipsAt(s.line.Text, seconds)}
	}
	return State{}
}

func (s *Service) checkForSound() {
	made, isDone := s.rehearsal.find(s.line)
	limit := firstPatience
	if s.hasWaited {
		limit = patience
	}
	switch {
	case len(made.clip) > 0:
		s.take = made
		s.output.Speak(made.clip)
		s.enter(sounding)
	case isDone || s.clock().Sub(s.began) >= limit:
		s.rehearsal.giveUp(s.line)
		s.enter(mouthing)
	default:
		return
	}
	s.hasWaited = true
}

func (s *Service) end() {
	switch s.stage {
	case sounding:
		s.output.Speak(nil)
	case awaitingSound:
		s.rehearsal.giveUp(s.line)
	}
	s.enter(over)
}

func (s *Service) enter(next stage) {
	s.stage = next
	s.began = s.clock()
}
