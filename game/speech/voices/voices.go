// Package voices gives each of the cast a voice: the system's own, Piper's or Gemini's. A line goes in, and its sound comes
// out. The text of a line may be a model's, so only its plain words reach a program, and only on standard input.
package voices

import (
	"context"
	"errors"
	"slices"
	"sync"

	"stiny/engine"
	"stiny/engine/fault"
	"stiny/game/sound"
	"stiny/game/speech"
)

// Source is a program or a service that speaks. Its methods are called one at a time.
type Source interface {
	// Name is what a user knows it by.
	Name() string
	// Voices lists those that it has now. It is empty, with no error, if the source is not installed.
	Voices(context.Context) ([]Voice, error)
	// Record says some plain words.
	Record(context.Context, Request) (sound.Clip, error)
	// Close ends its programs. It can be used again afterwards.
	Close()
}

// Voice is one of a source's.
type Voice struct {
	Name     string
	Language engine.Language
	Woman    bool
	// Version tells apart voices of one name that sound different.
	Version string
	// Acts is true if it heeds a manner of speaking, and so needs no change of pitch or pace.
	Acts bool
}

// Request is what a source is asked to say.
type Request struct {
	Voice  Voice
	Text   string
	Manner string
}

// errDeclined is a source's refusal of one line, which says nothing of the next.
var errDeclined = fault.New("it would not say the line")

// finalError is a failure that would only happen again, or cost money to try again.
type finalError struct{ error }

func (e finalError) Unwrap() error { return e.error }

// mostFailures in a row put a source out of use.
const mostFailures = 3

// Casting is who says a line.
type Casting struct {
	Source Source
	Voice  Voice
}

// Set is some sources, the best first. Use and Problem are for any goroutine, and the rest for one at a time.
type Set struct {
	cache Cache

	mu       sync.Mutex
	wanted   []Source
	changed  bool
	problems []error

	sources []*sourceInUse
}

type sourceInUse struct {
	Source
	voices   []Voice
	listed   bool
	failures int
}

// NewSet has no sources yet.
func NewSet(cache Cache) *Set { return &Set{cache: cache} }

// Use changes the sources, from the next line on. Each gets a fresh start.
func (s *Set) Use(sources ...Source) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wanted = sources
	s.changed = true
}

// Problem returns each failure of a source once, and else nil.
func (s *Set) Problem() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	problem := errors.Join(s.problems...)
	s.problems = nil
	return problem
}

// Close ends the programs of all sources.
func (s *Set) Close() {
	for _, source := range s.sources {
		source.Close()
	}
}

// Record says a line in its speaker's voice. If a source fails, the next is asked. The clip is empty if none can say it.
func (s *Set) Record(ctx context.Context, line speech.Line) sound.Clip {
	person := personOf(line.Speaker)
	// The pitch, the pace and the manner stay those of the seat.
	person.Woman = person.Woman != line.OtherSex
	text := Plain(line.Text, line.Language)
	if text == "" {
		return nil
	}
	for _, casting := range s.candidates(ctx, person, line.Language) {
		clip, err := s.recordBy(ctx, casting.source, Request{Voice: casting.voice, Text: text, Manner: person.Manner})
		if err == nil {
			return person.shape(clip, casting.voice)
		}
		if ctx.Err() != nil {
			break
		}
		s.noteFailure(casting.source, err)
	}
	return nil
}

// Cast says who would speak for a seat, and reports false if nobody could.
func (s *Set) Cast(ctx context.Context, seat engine.SeatID, language engine.Language) (Casting, bool) {
	candidates := s.candidates(ctx, personOf(seat), language)
	if len(candidates) == 0 {
		return Casting{}, false
	}
	return Casting{Source: candidates[0].source.Source, Voice: candidates[0].voice}, true
}

type candidate struct {
	source *sourceInUse
	voice  Voice
}

// candidates has a voice from each source that speaks a language. Those of the other sex come last.
func (s *Set) candidates(ctx context.Context, person person, language engine.Language) []candidate {
	s.takeWanted()
	var fitting, others []candidate
	for _, source := range s.sources {
		s.list(ctx, source)
		voice, found := person.choose(source.voices, language.OrEnglish())
		switch {
		case !found || source.failures >= mostFailures:
		case voice.Woman == person.Woman:
			fitting = append(fitting, candidate{source: source, voice: voice})
		default:
			others = append(others, candidate{source: source, voice: voice})
		}
	}
	return slices.Concat(fitting, others)
}

func (s *Set) takeWanted() {
	s.mu.Lock()
	wanted, changed := s.wanted, s.changed
	s.changed = false
	s.mu.Unlock()
	if !changed {
		return
	}
	s.Close()
	s.sources = nil
	for _, source := range wanted {
		s.sources = append(s.sources, &sourceInUse{Source: source})
	}
}

// list asks a source for its voices, once.
func (s *Set) list(ctx context.Context, source *sourceInUse) {
	if source.listed {
		return
	}
	source.listed = true
	var err error
	source.voices, err = source.Voices(ctx)
	if err != nil {
		s.noteFailure(source, finalError{err})
	}
}

func (s *Set) recordBy(ctx context.Context, source *sourceInUse, request Request) (sound.Clip, error) {
	// A few long numbers can take minutes to say.
	const mostSamples = 40 * sound.Rate
	if clip, found := s.cache.read(source.Name(), request); found {
		return clip, nil
	}
	clip, err := source.Record(ctx, request)
	if err != nil {
		return nil, err
	}
	source.failures = 0
	clip = clip[:min(len(clip), mostSamples)]
	// A cache that cannot be written only makes speech slower the next time.
	_ = s.cache.write(source.Name(), request, clip)
	return clip, nil
}

// noteFailure tells only of the first in a row.
func (s *Set) noteFailure(source *sourceInUse, err error) {
	if errors.Is(err, errDeclined) {
		return
	}
	if source.failures == 0 {
		s.mu.Lock()
		s.problems = append(s.problems, fault.New("%s cannot speak: %w", source.Name(), err))
		s.mu.Unlock()
	}
	source.failures++
	if _, isFinal := errors.AsType[finalError](err); isFinal {
		source.failures = mostFailures
	}
}
