package sound

import "math/rand/v2"

const (
	// blocksInEighth makes about 73 beats a minute.
	blocksInEighth  = 41
	eighthsInChord  = 16
	eighthsInPhrase = eighthsInChord * chordsInPhrase
	chordSeconds    = float64(eighthsInChord*blocksInEighth*blockFrames) / Rate
)

// The tension at which each part begins to come in.
const (
	pulseFrom    = 0.2
	motifFrom    = 0.4
	ostinatoFrom = 0.6
	drumFrom     = 0.8
)

// score composes as it plays: slow chords, and over them more and more as the tension rises.
type score struct {
	dice    *rand.Rand
	sampler sampler
	notes   map[note]Clip
	// tension follows the ambience's, and presence is 0 in a place that has no score.
	tension, presence float32
	gain              fader

	blocks, phrases int
	progression     progression
	motif           motif
	// resting leaves a calm phrase without chords, so that the ear does not tire.
	resting bool
}

// note is a struck one that has been made.
type note struct {
	timbre *timbre
	pitch  pitch
}

func newScore(seed uint64) *score {
	const stream = 1
	return &score{dice: rand.New(rand.NewPCG(seed, stream)), notes: map[note]Clip{}}
}

// addTo needs an empty block.
func (s *score) addTo(b *block, ambience Ambience) {
	s.follow(ambience)
	if !s.gain.isHeardAt(s.presence) {
		return
	}
	if s.blocks%blocksInEighth == 0 {
		s.playEighth(s.blocks / blocksInEighth % eighthsInPhrase)
	}
	s.blocks++
	s.sampler.addTo(b)
	s.gain.apply(b, s.presence)
}

// follow lets the tension rise quickly, and ebb slowly.
func (s *score) follow(ambience Ambience) {
	if ambience.Tension > s.tension {
		s.tension = approach(s.tension, ambience.Tension, 1)
	} else {
		s.tension = approach(s.tension, ambience.Tension, 5)
	}
	if ambience.Place == Studio {
		s.presence = approach(s.presence, 0, 0.5)
	} else {
		s.presence = approach(s.presence, 1, 0.5)
	}
}

// part is how much is heard of one that begins at a tension.
func (s *score) part(from float32) float32 {
	const fadeIn = 0.18
	return share((s.tension - from) / fadeIn)
}

func (s *score) playEighth(inPhrase int) {
	if inPhrase == 0 {
		s.beginPhrase()
	}
	number, eighth := inPhrase/eighthsInChord, inPhrase%eighthsInChord
	now := s.progression[number]
	s.resting = s.resting && s.tension < pulseFrom
	if eighth == 0 && !s.resting {
		s.playChord(now)
	}
	s.playPulse(now, eighth)
	s.playOstinato(now, eighth)
	s.playMelody(now, number, eighth)
}

func (s *score) beginPhrase() {
	const phrasesOfMotif, phrasesBetweenRests = 3, 5
	choices := calmProgressions
	if s.tension > ostinatoFrom {
		choices = tenseProgressions
	}
	for last := s.progression; s.progression == last; {
		s.progression = pick(s.dice, choices)
	}
	if s.phrases%phrasesOfMotif == 0 {
		s.motif = newMotif(s.dice)
		// All the notes together would take megabytes.
		clear(s.notes)
	}
	s.phrases++
	s.resting = s.phrases%phrasesBetweenRests == 0
}

func (s *score) playChord(now chord) {
	loudness := 0.014 + 0.005*s.tension
	s.playBowed(now.bass, 0.75*loudness, 0)
	for i, upper := range now.upper {
		s.playBowed(upper, loudness, 0.5*float32(i-1))
	}
}

// playPulse beats twice a bar at first, and then also just after, like a heart.
func (s *score) playPulse(now chord, eighth int) {
	switch eighth % 4 {
	case 0:
		s.play(&bass, now.bass, 0.06*s.part(pulseFrom), 0)
	case 1:
		s.play(&bass, now.bass, 0.035*s.part(motifFrom), 0)
	}
	if inBar := eighth % 8; inBar == 0 || inBar == 3 || inBar == 6 {
		s.play(&drum, now.bass, 0.05*s.part(drumFrom), 0)
	}
}

// playOstinato plucks the chord's notes in groups of three, three and two.
func (s *score) playOstinato(now chord, eighth int) {
	order := [...]int{0, 1, 2, 0, 1, 2, 0, 2}
	which := order[eighth%len(order)]
	loudness := 0.03 * s.part(ostinatoFrom) * float32(between(s.dice, 0.75, 1))
	s.play(&pluck, now.upper[which]+octave, loudness, 0.4*float32(1-which))
}

// playMelody has the motif over the first chord of a phrase, and its answer over the third. Around them, and in
// their place while it is calm, a note of the chord falls now and then.
func (s *score) playMelody(now chord, number, eighth int) {
	const chanceOfStrayNote = 0.2
	hasMotif := number%2 == 0 && s.part(motifFrom) > 0
	place, hasNote := s.motif[eighth]
	switch {
	case hasMotif && hasNote:
		s.play(&piano, now.fitted(scale[place+number/2]), 0.025+0.03*s.part(motifFrom), 0.15)
	case !hasMotif && eighth%2 == 0 && s.dice.Float64() < chanceOfStrayNote:
		loudness := float32(between(s.dice, 0.015, 0.03))
		s.play(&piano, pick(s.dice, now.upper[:])+octave, loudness, float32(between(s.dice, -0.4, 0.4)))
	}
}

// playBowed makes its note anew, since one that is long and seldom played is not worth keeping.
func (s *score) playBowed(height pitch, loudness, side float32) {
	const overlap = 2.5
	s.sampler.start(bow(height, overlap, chordSeconds-overlap, overlap), loudness, side)
}

func (s *score) play(instrument *timbre, height pitch, loudness, side float32) {
	if loudness == 0 {
		return
	}
	wanted := note{timbre: instrument, pitch: height}
	if s.notes[wanted] == nil {
		s.notes[wanted] = instrument.strike(height.hertz())
	}
	s.sampler.start(s.notes[wanted], loudness, side)
}
