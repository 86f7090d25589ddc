package screen

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/halls"
	"stiny/game/castle/moments"
	"stiny/game/locale"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/game/ui"
	"stiny/scene/keep"
)

// linesAhead is how many lines are prepared before their time. More would be paid for in vain when a round is skipped.
const linesAhead = 3

// lineOf reports false for a beat that nobody says.
func (s *matchScreen) lineOf(beat *halls.Beat) (speech.Line, bool) {
	switch {
	case beat.Announced():
		return speech.Line{Speaker: castle.Aurelian.ID, Text: beat.Text, Language: locale.Current()}, true
	case beat.Kind == halls.RoleTold:
		// These words are the ceremony's, and not a player's.
		return s.guestLine(beat.Subject, beat.Text, locale.Current()), true
	case beat.Speaker != nil:
		return s.guestLine(beat.Speaker.ID, beat.Text, s.match.Language), true
	}
	return speech.Line{}, false
}

func (s *matchScreen) guestLine(guest engine.SeatID, text string, language engine.Language) speech.Line {
	return speech.Line{Speaker: guest, Text: text, Language: language, OtherSex: s.rules.Guests.IsOfOtherSex(guest)}
}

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
	line, isSaid := s.lineOf(beat)
	// A beat is made anew when the viewer follows another guest, so it is known by what it shows and tells.
	now := spoken{shot: beat.Shot, kind: beat.Kind, line: line}
	if now != s.spoken && !m.Playback.Hurrying {
		if cue := cueOf(beat); cue != "" {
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
		if line, isSaid := s.lineOf(next); isSaid && prepared < linesAhead {
			s.match.Speech.Prepare(line)
			prepared++
		}
	}
}

func (s *matchScreen) prepare(beat *halls.Beat) {
	if line, isSaid := s.lineOf(beat); isSaid {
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

// ambience owes nothing to what the viewer does not know: the place and the phase are on the screen.
func (s *matchScreen) ambience(beat *halls.Beat, progress float32) sound.Ambience {
	ambience := sound.Ambience{Place: sound.Grounds, Nearness: sound.NearnessAt(s.camera.Distance), Tension: tensionOf(beat)}
	ambience.Weather = s.match.Weather
	switch {
	case beat.Place.Indoors():
		ambience.Place = sound.Hall
	case beat.Phase == castle.Fire || beat.Phase == castle.Conclave:
		ambience.Place = sound.Fire
	}
	isPlaying := !s.match.Playback.Frozen() && !s.match.Dialogs.AnyOpen()
	if isPlaying {
		for range beat.Walkers(progress) {
			ambience.AddSteps(floorOf(beat.Place), sound.Walking)
		}
	}
	return ambience
}

var cueOfKind = map[halls.Kind]sound.Cue{
	halls.Touch:          sound.Knell,
	halls.Doom:           sound.Theft,
	halls.NightWalk:      sound.Hiding,
	halls.CloakSeen:      sound.NearMiss,
	halls.StepsHeard:     sound.Hiding,
	halls.SleeperHeard:   sound.Breathing,
	halls.Waiting:        sound.Heartbeats,
	halls.EmptyChair:     sound.Knell,
	halls.FullTable:      sound.Pass,
	halls.PairDisputes:   sound.Sighting,
	halls.CodeSet:        sound.Tumblers,
	halls.ChestOpens:     sound.Delivery,
	halls.ChestStaysShut: sound.Alert,
	halls.SlateTurned:    sound.Knock,
	halls.BrokenPromise:  sound.BrokenPact,
	halls.Pause:          sound.Heartbeats,
	halls.SilentLeaving:  sound.Knell,
	halls.Distrust:       sound.BrokenPact,
}

// cueOf is empty for a beat that reveals nothing.
func cueOf(beat *halls.Beat) sound.Cue {
	switch {
	case beat.Kind == halls.FlameTurns && beat.Pouches[len(beat.Pouches)-1].Ends:
		return sound.GreenFlare
	case beat.Kind == halls.FlameTurns:
		return sound.RedFlare
	case beat.Kind == halls.RoleTold:
		return cueOfRole(beat.View.Figure(beat.Subject))
	case beat.Moment.Kind == moments.LieCaught:
		return sound.Sighting
	}
	return cueOfKind[beat.Kind]
}

// cueOfRole is good news for the faithful if a traitor has been banished, or if one who is left is no traitor.
func cueOfRole(guest *castle.Figure) sound.Cue {
	isBanished := guest.Fate != nil
	switch {
	case isBanished && guest.Team == castle.Traitors:
		return sound.Find
	case isBanished:
		return sound.Arrest
	case guest.Team == castle.Traitors:
		return sound.Knell
	}
	return sound.Pass
}

var tensionOfPhase = map[castle.Phase]float32{
	castle.Mission:      0.3,
	castle.RoundTable:   0.45,
	castle.Answers:      0.6,
	castle.Voting:       0.7,
	castle.LastWords:    0.7,
	castle.Confessional: 0.15,
	castle.Conclave:     0.55,
	castle.Fire:         0.8,
}

// tensionOfKind is highest just before a reveal, and falls with it.
var tensionOfKind = map[halls.Kind]float32{
	halls.ComingDown:  0.5,
	halls.Waiting:     0.85,
	halls.LateComer:   0.85,
	halls.EmptyChair:  0.3,
	halls.FullTable:   0,
	halls.CloakSeen:   0.85,
	halls.CodeSet:     0.7,
	halls.ChestOpens:  0.1,
	halls.Pause:       1,
	halls.RoleTold:    0.4,
	halls.PouchThrown: 0.95,
	halls.FlameTurns:  0.75,
	halls.Distrust:    0.2,
	halls.Ending:      0,
}

// tensionOf rises through each day, and a little with each guest who has gone and with each slate that is turned.
func tensionOf(beat *halls.Beat) float32 {
	const ofEachGone, ofEachSlate = 0.025, 0.025
	if tension, hasOwn := tensionOfKind[beat.Kind]; hasOwn {
		return tension
	}
	if beat.View.Outcome != nil {
		return 0
	}
	gone := len(castle.Guests) - len(beat.View.Record.StillIn)
	return min(tensionOfPhase[beat.Phase]+ofEachGone*float32(gone)+ofEachSlate*float32(len(beat.Slates)), 1)
}

func floorOf(place keep.Place) sound.Surface {
	switch place {
	case keep.Courtyard:
		return sound.Cobbles
	case keep.Garden:
		return sound.Gravel
	case keep.Library:
		return sound.Wood
	}
	return sound.Stone
}
