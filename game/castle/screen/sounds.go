package screen

import (
	"slices"

	"stiny/game/castle/halls"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/game/ui"
)

// linesAhead is how many lines are prepared before their time. More would be paid for in vain when a round is skipped.
const linesAhead = 3

// isTooFastToHear is true while the playback outruns speech.
func (s *matchScreen) isTooFastToHear() bool {
	p := s.match.Playback
	return p.Speed > 1 || p.Hurrying || p.Quick
}

// speak plays a beat's cue and says its line as the beat comes on the screen, and returns how far that has come.
func (s *matchScreen) speak(u *ui.UI, beat *halls.Beat) speech.State {
	m := s.match
	if !m.Viewport.Shown().InKeep {
		// The lines of the opening are made while the castle loads.
		for _, coming := range s.opening.beats {
			s.prepare(coming)
		}
		return speech.State{}
	}
	line, isSaid := beat.Spoken(s.match.Language)
	// A beat is made anew when the viewer follows another guest, so it is known by what it shows and tells.
	now := spoken{shot: beat.Shot, kind: beat.Kind, line: line}
	if now != s.spoken && !m.Playback.Hurrying {
		if cue := beat.Cue(); cue != "" {
			m.Speaker.Play(cue)
		}
	}
	switch {
	case now == s.spoken:
	case !isSaid:
		m.Speech.Hush()
	case s.isTooFastToHear():
		m.Speech.Mouth(line)
	default:
		m.Speech.Say(line)
	}
	s.spoken = now
	s.prepareAfter(beat)
	state := m.Speech.Now()
	if !state.Over() {
		u.KeepAwake()
	}
	return state
}

// spoken is a line, and the beat that it belongs to.
type spoken struct {
	shot int
	kind halls.Kind
	line speech.Line
}

func (s *matchScreen) prepareAfter(beat *halls.Beat) {
	at := slices.Index(s.beats, beat)
	if at < 0 || s.isTooFastToHear() {
		return
	}
	prepared := 0
	for _, next := range s.beats[at+1:] {
		if line, isSaid := next.Spoken(s.match.Language); isSaid && prepared < linesAhead {
			s.match.Speech.Prepare(line)
			prepared++
		}
	}
}

func (s *matchScreen) prepare(beat *halls.Beat) {
	if line, isSaid := beat.Spoken(s.match.Language); isSaid {
		s.match.Speech.Prepare(line)
	}
}

// wouldInterrupt reports whether going on to a share of the round would cut off a line that is being heard.
func (s *matchScreen) wouldInterrupt(progress float32) bool {
	if len(s.beats) == 0 || s.isTooFastToHear() || !s.match.Speech.Now().Aloud {
		return false
	}
	current, _ := halls.BeatAt(s.beats, s.match.Playback.Progress)
	next, _ := halls.BeatAt(s.beats, progress)
	return next != current || progress >= 1
}

func (s *matchScreen) ambience(beat *halls.Beat, progress float32) sound.Ambience {
	ambience := beat.Ambience(s.camera.Distance, s.match.Weather)
	if !s.match.Playback.Frozen() && !s.match.Dialogs.AnyOpen() {
		beat.AddSteps(&ambience, progress)
	}
	return ambience
}
