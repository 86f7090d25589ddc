package sound

import (
	"math/rand/v2"
	"sync"

	"stiny/scene/weather"
)

// levels says how much is heard of each thing in the surroundings, from 0 to 1.
type levels struct {
	rain, drops, traffic, bells, wind, fire, birds, crickets float32
}

func levelsOf(ambience Ambience) levels {
	heard := levelsInClearWeather(ambience)
	if ambience.Place == Hall || ambience.Place == Studio {
		return heard
	}
	switch ambience.Weather {
	case weather.Rain:
		heard.rain = 0.6 + 0.4*ambience.Nearness
		heard.drops = ambience.Nearness
		heard.birds = 0
		heard.crickets = 0
	case weather.Fog:
		// The air is still, the town is muffled, and the trees drip.
		heard.wind *= 0.3
		heard.traffic *= 0.6
		heard.drops = 0.15 * ambience.Nearness
	}
	return heard
}

func levelsInClearWeather(ambience Ambience) levels {
	near := ambience.Nearness
	switch ambience.Place {
	case Town:
		return levels{traffic: 1 - 0.3*near, bells: 1, wind: 0.6 - 0.3*near}
	case Grounds:
		return levels{wind: 0.7, birds: 1}
	case Hall:
		return levels{wind: 0.2, fire: 0.55}
	case Fire:
		return levels{wind: 0.5, fire: 0.2 + 0.8*near, crickets: 1}
	}
	return levels{}
}

// bed is noise around a frequency, which goes on and wanders.
type bed struct {
	level                      func(levels) float32
	hertz, sharpness, loudness float64
	// A gust comes about every gustSeconds. At its height it adds so much of the loudness, and of the frequency.
	gustSeconds, gustLoudness, gustHertz float64
}

var beds = [...]bed{
	{level: rain, hertz: 3600, sharpness: 0.5, loudness: 0.018, gustSeconds: 5, gustLoudness: 0.4},
	{level: rain, hertz: 900, sharpness: 0.6, loudness: 0.022, gustSeconds: 7, gustLoudness: 0.3},
	{level: traffic, hertz: 95, sharpness: 1.2, loudness: 0.055, gustSeconds: 6, gustLoudness: 0.9, gustHertz: 0.5},
	{level: wind, hertz: 300, sharpness: 2, loudness: 0.035, gustSeconds: 3, gustLoudness: 2, gustHertz: 0.9},
	{level: fire, hertz: 130, sharpness: 1, loudness: 0.07, gustSeconds: 0.2, gustLoudness: 1.2, gustHertz: 0.4},
	{level: fire, hertz: 2400, sharpness: 0.6, loudness: 0.002, gustSeconds: 0.4, gustLoudness: 2},
}

func rain(l levels) float32    { return l.rain }
func traffic(l levels) float32 { return l.traffic }
func wind(l levels) float32    { return l.wind }
func fire(l levels) float32    { return l.fire }

// happening is a sound that comes now and then.
type happening struct {
	level func(levels) float32
	// apart is the mean of the seconds between two.
	apart, loudness float64
	takes           []Clip
}

var happenings = sync.OnceValue(func() []happening {
	drops := func(l levels) float32 { return l.drops }
	bells := func(l levels) float32 { return l.bells }
	birds := func(l levels) float32 { return l.birds }
	crickets := func(l levels) float32 { return l.crickets }
	return []happening{
		{level: drops, apart: 0.035, loudness: 0.07, takes: takes(16, raindrop)},
		{level: bells, apart: 90, loudness: 0.03, takes: takes(1, churchClock)},
		{level: traffic, apart: 70, loudness: 0.025, takes: takes(2, tramBell)},
		{level: fire, apart: 0.09, loudness: 0.14, takes: takes(16, crackle)},
		{level: birds, apart: 4, loudness: 0.025, takes: takes(8, birdsong)},
		{level: birds, apart: 30, loudness: 0.035, takes: takes(3, raven)},
		{level: crickets, apart: 1.1, loudness: 0.012, takes: takes(3, cricket)},
	}
})

func raindrop(dice *rand.Rand) Clip {
	return burst(dice, between(dice, 1200, 5500), between(dice, 3, 12), between(dice, 0.015, 0.05))
}

func crackle(dice *rand.Rand) Clip {
	snap := burst(dice, between(dice, 900, 4500), 0.9, between(dice, 0.005, 0.03))
	return snap.With(snap, between(dice, 0.01, 0.05), dice.Float32()/2)
}

func churchClock(*rand.Rand) Clip { return churchBell.tune(2.4, -12, -12, -12) }

func tramBell(dice *rand.Rand) Clip {
	return chime.tune(between(dice, 0.07, 0.1), 19, 19, 19, 19).Times(0.5)
}

func birdsong(dice *rand.Rand) Clip {
	hertz := between(dice, 2600, 4200)
	chirp := cry(hertz, hertz*between(dice, 0.7, 1.35), between(dice, 0.05, 0.12), 1)
	return repeated(chirp, 2+dice.IntN(4), between(dice, 0.13, 0.2))
}

func raven(dice *rand.Rand) Clip {
	hertz := between(dice, 170, 200)
	croak := cry(hertz, 0.8*hertz, 0.26, 14).Band(1200, 2).With(burst(dice, 1300, 3, 0.5), 0.02, 0.15)
	return repeated(croak, 2+dice.IntN(2), 0.5)
}

func cricket(dice *rand.Rand) Clip {
	hertz := between(dice, 4100, 4600)
	return repeated(cry(hertz, hertz, 0.022, 1), 4, 0.036)
}

func repeated(clip Clip, times int, apart float64) Clip {
	var all Clip
	for i := range times {
		all = all.With(clip, float64(i)*apart, 1)
	}
	return all
}

// surroundings plays the weather and the life of a place.
type surroundings struct {
	dice    *rand.Rand
	noise   rand.PCG
	beds    [len(beds)]soundingBed
	sampler sampler
}

type soundingBed struct {
	// Each ear has noise of its own, which is what makes it surround the listener.
	ears [channels]band
	// level follows the place's, and gust follows nextGust. All run from 0 to 1.
	level, gust, nextGust float32
	gain                  fader
}

func newSurroundings(seed uint64) *surroundings {
	const stream = 2
	return &surroundings{dice: rand.New(rand.NewPCG(seed, stream))}
}

func (s *surroundings) addTo(b *block, ambience Ambience) {
	now := levelsOf(ambience)
	for i, each := range beds {
		s.addBed(b, &s.beds[i], each, each.level(now))
	}
	for _, each := range happenings() {
		if level := each.level(now); level > 0 && s.happensNow(each.apart) {
			// Most are far off, and a few are near.
			nearness := between(s.dice, 0.45, 1)
			gain := level * float32(each.loudness*nearness*nearness)
			s.sampler.start(pick(s.dice, each.takes), gain, float32(between(s.dice, -0.8, 0.8)))
		}
	}
	s.sampler.addTo(b)
}

// happensNow is true in one block of so many seconds, on average.
func (s *surroundings) happensNow(apart float64) bool {
	return s.dice.Float64()*apart < float64(blockSeconds)
}

func (s *surroundings) addBed(b *block, sounding *soundingBed, kind bed, level float32) {
	const crossfadeSeconds = 0.25
	sounding.level = approach(sounding.level, level, crossfadeSeconds)
	if !sounding.gain.isHeardAt(sounding.level) {
		return
	}
	if s.happensNow(kind.gustSeconds) {
		sounding.nextGust = s.dice.Float32()
	}
	sounding.gust = approach(sounding.gust, sounding.nextGust, float32(kind.gustSeconds/2))
	gust := float64(sounding.gust)

	var part block
	for ear := range sounding.ears {
		sounding.ears[ear].tune(kind.hertz*(1+gust*kind.gustHertz), kind.sharpness)
	}
	for i := range part {
		// Each half of the bits is a sample from -1 to 1.
		bits := s.noise.Uint64()
		part[i][0] = sounding.ears[0].pass(float32(int32(bits)) / (1 << 31))
		part[i][1] = sounding.ears[1].pass(float32(int32(bits>>32)) / (1 << 31))
	}
	sounding.gain.apply(&part, sounding.level*float32(kind.loudness*(1+gust*kind.gustLoudness)))
	b.add(&part, 1)
}
