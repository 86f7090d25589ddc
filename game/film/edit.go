package film

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/game/speech"
	"stiny/game/story"
)

// editor fits the scenes of a match into a film's length.
type editor struct {
	footage Footage
	cutter  Cutter
	seconds float64
	record  func(speech.Line) recording

	recorded map[speech.Line]recording
	chosen   []scene
	// room is the seconds that are still free.
	room float64
}

// scene is a moment as it is filmed: people say their words, and then the deed is shown.
type scene struct {
	moment      brief.Moment
	words, deed []take
	// said is how many of the words are in the film.
	said int
}

func newEditor(footage Footage, cutter Cutter, seconds int, record func(speech.Line) recording) *editor {
	return &editor{footage: footage, cutter: cutter, seconds: float64(seconds), record: record, recorded: map[speech.Line]recording{}}
}

// cut returns takes that are no longer in all than the film. The moments come in by the brief's ranks, each with its first quote.
// Further quotes get the room that is left, and interludes come in only if every moment has.
func (e *editor) cut(told brief.Brief, interludes []brief.Moment) []take {
	opening := e.card(e.cutter.Opening(), heading{when: told.Note, title: told.Title, note: told.WhoPlayed})
	verdict, how := story.Ending(e.footage.LastView().Standpoint)
	ending := e.card(e.cutter.Ending(), heading{title: verdict, note: strings.TrimSpace(how + " " + told.Bill.Text)})
	e.room = e.seconds - opening.length - ending.length

	ranked := slices.Clone(told.Moments)
	slices.SortStableFunc(ranked, func(a, b brief.Moment) int { return cmp.Compare(rankInFilm(a), rankInFilm(b)) })
	hasEveryMoment := true
	for _, m := range ranked {
		s := e.stage(m)
		if !s.isEmpty() && !e.add(s) {
			hasEveryMoment = false
		}
	}
	for i := range e.chosen {
		e.addFurtherWords(&e.chosen[i])
	}
	if hasEveryMoment {
		e.addInterludes(interludes)
	}

	slices.SortStableFunc(e.chosen, inOrderOfEvents)
	takes := []take{opening}
	for _, s := range e.chosen {
		takes = append(takes, e.takesOf(s, e.recordOnce)...)
	}
	return append(takes, ending)
}

// rankInFilm puts last a swing that no event explains, since it has nothing to stage, unless it is what turned the match.
func rankInFilm(m brief.Moment) int {
	if m.Kind == brief.SwingKind && !m.Key {
		return math.MaxInt
	}
	return m.Rank
}

func inOrderOfEvents(a, b scene) int {
	mainRecord := func(s scene) int {
		if len(s.moment.Records) == 0 {
			return math.MaxInt
		}
		return s.moment.Records[0]
	}
	return cmp.Or(cmp.Compare(a.moment.Turn, b.moment.Turn), cmp.Compare(mainRecord(a), mainRecord(b)))
}

// card is the opening or the ending. Each has at most a fifth of the film.
func (e *editor) card(shot Shot, words heading) take {
	const least, most = 4.5, 10
	words.isCard = true
	length := min(max(words.readingTime(), least), most, e.seconds/5)
	return take{Shot: shot, heading: words, length: length, opens: true, closes: true}
}

// stage leaves out what the replay does not have, since the events may come from a stranger's files.
func (e *editor) stage(m brief.Moment) scene {
	isPlayed := func(turn int) bool { return turn > 0 && turn < len(e.footage.Views) }
	s := scene{moment: m}
	for _, quote := range m.Quotes {
		isSeated := slices.ContainsFunc(e.footage.LastView().Cast, func(seat engine.Seat) bool { return seat.ID == quote.Seat })
		if !isSeated || !isPlayed(quote.Turn) {
			continue
		}
		if shot, isShown := e.cutter.Words(quote); isShown {
			kept := shortened(quote, e.longestQuote())
			shot.Line.Text = kept.Text
			s.words = append(s.words, take{Shot: shot, quote: &kept})
		}
	}
	s.words = slices.DeleteFunc(s.words, func(t take) bool { return t.Line.Text == "" })
	isOnlyTalk := m.Kind == "" && len(m.Quotes) > 0
	if isPlayed(m.Turn) && !isOnlyTalk {
		for _, shot := range e.cutter.Deed(m) {
			s.deed = append(s.deed, take{Shot: shot})
		}
	}
	return s
}

// longestQuote is in characters, and takes about a seventh of the film to say.
func (e *editor) longestQuote() int {
	const least, forEachSecond = 60, 2.1
	return max(int(forEachSecond*e.seconds), least)
}

func (s scene) isEmpty() bool { return len(s.words)+len(s.deed) == 0 }

// add reports whether a scene had room. If its first quote is too much, the deed may stand alone, unless the words are its point.
func (e *editor) add(s scene) bool {
	quoteCounts := []int{min(len(s.words), 1)}
	if len(s.deed) > 0 && s.moment.Words == "" {
		quoteCounts = append(quoteCounts, 0)
	}
	for _, count := range quoteCounts {
		s.said = count
		if length, fits := e.measure(s, e.room); fits {
			e.room -= length
			e.chosen = append(e.chosen, s)
			return true
		}
	}
	return false
}

func (e *editor) addFurtherWords(s *scene) {
	for s.said < len(s.words) {
		room := e.room + lengthOf(e.takesOf(*s, e.recordOnce))
		longer := *s
		longer.said++
		length, fits := e.measure(longer, room)
		if !fits {
			return
		}
		*s = longer
		e.room = room - length
	}
}

func (e *editor) addInterludes(interludes []brief.Moment) {
	const worthFilling = 3
	for _, m := range interludes {
		if e.room < worthFilling {
			return
		}
		isShown := func(s scene) bool { return s.moment.Turn == m.Turn && len(s.deed) > 0 }
		if len(m.Quotes) == 0 && slices.ContainsFunc(e.chosen, isShown) {
			continue
		}
		if s := e.stage(m); !s.isEmpty() {
			e.add(s)
		}
	}
}

// measure records a scene's lines only if it seems to fit, since a voice takes time and may cost money.
func (e *editor) measure(s scene, room float64) (length float64, fits bool) {
	if lengthOf(e.takesOf(s, e.guess)) > room {
		return 0, false
	}
	length = lengthOf(e.takesOf(s, e.recordOnce))
	return length, length <= room
}

func (e *editor) guess(line speech.Line) recording {
	if made, isMade := e.recorded[line]; isMade {
		return made
	}
	return recordingOf(line, nil)
}

func (e *editor) recordOnce(line speech.Line) recording {
	if _, isMade := e.recorded[line]; !isMade {
		e.recorded[line] = e.record(line)
	}
	return e.recorded[line]
}

// takesOf gives a scene's takes their voices, headings and lengths. The title waits for the deed if there is one, so that it gives
// nothing away, and stays until it can have been read.
func (e *editor) takesOf(s scene, voiceOf func(speech.Line) recording) []take {
	takes := slices.Concat(s.words[:s.said], s.deed)
	firstTitled := 0
	if len(s.deed) > 0 {
		firstTitled = s.said
	}
	for i := range takes {
		t := &takes[i]
		if t.Line.Text != "" {
			t.voice = voiceOf(t.Line)
		}
		t.length = t.needs()
		t.heading.when = whenOf(s.moment, t.quote)
		if i >= firstTitled {
			t.heading.title = s.moment.Headline
			t.heading.note = cmp.Or(s.moment.Swing.Sentence(), t.Stakes)
		}
	}
	last := &takes[len(takes)-1]
	last.length += max(last.heading.readingTime()-lengthOf(takes[firstTitled:]), 0)
	last.closes = true
	takes[0].opens = true
	return takes
}

// whenOf gives the time and the record of a quote, or with none those of the moment.
func whenOf(m brief.Moment, quote *brief.Quote) string {
	when, records := m.When, m.Records
	if quote != nil {
		when, records = cmp.Or(story.Capitalised(quote.When), when), []int{quote.Record}
	}
	if len(records) == 0 {
		return when
	}
	return locale.Fill("film.when", locale.Args{Text: when, Other: story.Records(records[0])})
}
