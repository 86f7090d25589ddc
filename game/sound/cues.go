package sound

import "sync"

// Cue names a short sound that marks an event. The zero value is none.
type Cue string

// The cues.
const (
	Commit     Cue = "commit"
	Alert      Cue = "alert"
	Theft      Cue = "theft"
	Pass       Cue = "pass"
	Mark       Cue = "mark"
	Barking    Cue = "barking"
	Find       Cue = "find"
	Arrest     Cue = "arrest"
	Delivery   Cue = "delivery"
	Victory    Cue = "victory"
	Defeat     Cue = "defeat"
	Sighting   Cue = "sighting"
	NearMiss   Cue = "near_miss"
	Diversion  Cue = "diversion"
	Hiding     Cue = "hiding"
	BrokenPact Cue = "broken_pact"
)

// The cues of ceremonies.
const (
	Knock      Cue = "knock"
	Heartbeats Cue = "heartbeats"
	Knell      Cue = "knell"
	Tumblers   Cue = "tumblers"
	GreenFlare Cue = "green_flare"
	RedFlare   Cue = "red_flare"
	Breathing  Cue = "breathing"
)

// cueSounds makes each when it is first played. Their notes are in the score's key, but for those that are meant to jar.
var cueSounds = map[Cue]func() Clip{
	Commit:    once(func() Clip { return chimes(-9).Times(0.7) }),
	Alert:     once(func() Clip { return chimes(3, 2) }),
	Theft:     once(func() Clip { return chimes(7, 3, 7, 3).With(drumbeat(), 0, 0.2) }),
	Pass:      once(func() Clip { return chimes(5, 10) }),
	Mark:      once(func() Clip { return chimes(10, 10) }),
	Barking:   once(barking),
	Find:      once(func() Clip { return chimes(2, -5, -12) }),
	Arrest:    once(func() Clip { return chimes(-5, -12).With(drumbeat(), 0, 0.2).With(drumbeat(), chimesApart, 0.25) }),
	Delivery:  once(func() Clip { return chimes(-2, 3, 7) }),
	Victory:   once(func() Clip { return chimes(-9, -5, -2, 3).With(heldChord(-21, -14, -5), 0, 0.07) }),
	Defeat:    once(func() Clip { return chimes(-2, -6, -9, -14).With(heldChord(-21, -14, -6), 0, 0.07) }),
	Sighting:  once(func() Clip { return pluck.tune(0.09, 0, 7).Times(0.16).With(bow(7, 0.1, 0.2, 0.8), 0.09, 0.08) }),
	NearMiss:  once(nearMiss),
	Diversion: once(clatter),
	Hiding:    once(func() Clip { return pluck.tune(0.16, -4, -7, -12).Times(0.11).With(drumbeat(), 0.5, 0.08) }),
	BrokenPact: once(func() Clip {
		return piano.tune(0.02, -24, -18, -13).Times(0.12).With(burst(fixedDice(), 2500, 1, 0.12), 0, 0.2)
	}),

	Knock:      once(knock),
	Heartbeats: once(heartbeats),
	Knell:      once(knell),
	Tumblers:   once(tumblers),
	GreenFlare: once(func() Clip { return flare(-9, -5, -2) }),
	RedFlare:   once(func() Clip { return flare(-24, -18, -13) }),
	Breathing:  once(breathing),
}

func once(build func() Clip) func() Clip { return sync.OnceValue(build) }

// chimesApart is in seconds.
const chimesApart = 1.0 / 7

func chimes(notes ...pitch) Clip { return chime.tune(chimesApart, notes...).Times(0.18) }

func drumbeat() Clip { return drum.strike(73) }

func heldChord(notes ...pitch) Clip {
	var chord Clip
	for _, note := range notes {
		chord = chord.With(bow(note, 0.5, 0.8, 2), 0, 1)
	}
	return chord
}

func barking() Clip {
	bark := cry(430, 260, 0.16, 12).Band(900, 0.9).With(burst(fixedDice(), 1100, 1.5, 0.25), 0.01, 0.25)
	return bark.With(bark, 0.27, 0.9).With(bark.Faster(1.08), 0.72, 1).Times(0.25)
}

// nearMiss is two strings a semitone apart, over a heartbeat.
func nearMiss() Clip {
	strings := bow(7, 0.5, 0, 0.4).With(bow(8, 0.5, 0, 0.4), 0, 1)
	return strings.Times(0.09).With(drumbeat(), 0.5, 0.22).With(drumbeat(), 0.72, 0.15)
}

// clatter is a tin that is thrown, and bounces.
func clatter() Clip {
	tin := timbre{attack: 0.001, length: 0.3, partials: []partial{{1, 1, 1}, {1.47, 0.8, 1.2}, {2.09, 0.7, 1.5}, {3.3, 0.5, 2}}}
	dice := fixedDice()
	var bounces Clip
	at, height := 0.0, 1.0
	for range 7 {
		bounces = bounces.With(tin.strike(between(dice, 780, 900)), at, float32(0.18*height))
		at += 0.3 * height
		height *= 0.68
	}
	return bounces
}
