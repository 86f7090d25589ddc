package sound

import "math"

// knock is a slate that is stood on wood.
func knock() Clip {
	dice := fixedDice()
	return burst(dice, 1500, 4, 0.08).With(burst(dice, 240, 6, 0.25), 0, 1).Times(0.2).With(drumbeat(), 0, 0.09)
}

// heartbeats are two, under a string that swells.
func heartbeats() Clip {
	beat := drum.strike(58).With(drum.strike(52), 0.2, 0.7)
	return beat.With(beat, 0.8, 1).Times(0.19).With(bow(-13, 1.2, 0.1, 0.4), 0, 0.05)
}

func knell() Clip { return churchBell.strike(pitch(-12).hertz()).Times(0.12) }

// tumblers click as a code is set, each a little higher.
func tumblers() Clip {
	dice := fixedDice()
	var clicks Clip
	for i := range 4 {
		click := burst(dice, 1900+250*float64(i), 7, 0.12).With(burst(dice, 330, 5, 0.2), 0, 0.9)
		clicks = clicks.With(click, 0.35*float64(i), 0.22)
	}
	return clicks
}

// flare is a fire that leaps up, and a chord for its colour.
func flare(notes ...pitch) Clip {
	dice := fixedDice()
	roar := burst(dice, 320, 0.7, 1.4).With(burst(dice, 1800, 0.8, 0.7), 0.03, 0.35)
	return roar.Times(0.16).With(piano.tune(0.03, notes...), 0.05, 0.06)
}

// breathing is a sleeper's: in, and more slowly out.
func breathing() Clip {
	breath := func(hertz, seconds float64) Clip {
		dice := fixedDice()
		air := make(Clip, samplesIn(seconds))
		for i := range air {
			swell := math.Sin(math.Pi * float64(i) / float64(len(air)))
			air[i] = float32(swell*swell) * (2*dice.Float32() - 1)
		}
		air = air.Band(hertz, 1.6)
		return air.Times(0.045 / air.Loudness())
	}
	return breath(900, 1.1).With(breath(480, 1.6), 1.2, 1)
}
