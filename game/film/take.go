package film

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"stiny/assets/face"
	"stiny/game/brief"
	"stiny/game/sound"
	"stiny/game/speech"
)

// A line begins so many seconds into its shot, and is followed by so many at the least.
const leadIn, breath = 0.3, 0.35

// take is a shot with all that the film adds to it.
type take struct {
	Shot
	// start and length are in seconds.
	start, length float64
	voice         recording
	// quote is nil unless the line is a player's own words.
	quote   *brief.Quote
	heading heading
	// opens and closes are true of the first and the last take of a scene.
	opens, closes bool
}

// heading is the words over a take. Any of them may be empty.
type heading struct {
	// when stands above the title, and note under it.
	when, title, note string
	// isCard is true of the opening and the ending, whose words are large.
	isCard bool
}

// readingTime is in seconds. A note is only glanced at.
func (h heading) readingTime() float64 {
	const least, titlePerSecond, notePerSecond = 0.6, 24, 45
	return least + float64(utf8.RuneCountInString(h.title))/titlePerSecond + float64(utf8.RuneCountInString(h.note))/notePerSecond
}

// recording is a line as it is heard.
type recording struct {
	// clip and lips are empty if no voice could say it.
	clip    sound.Clip
	lips    speech.Track
	seconds float64
}

// recordingOf gives a line with no sound the time that it takes to mouth and to read.
func recordingOf(line speech.Line, clip sound.Clip) recording {
	const least, charactersPerSecond = 0.7, 20
	if len(clip) == 0 {
		reading := least + float64(utf8.RuneCountInString(line.Text))/charactersPerSecond
		return recording{seconds: max(reading, speech.ReadingTime(line.Text))}
	}
	return recording{clip: clip, lips: speech.TrackOf(clip), seconds: clip.Seconds()}
}

// needs is the least length of a take, for its action and its line.
func (t take) needs() float64 {
	if t.Line.Text == "" {
		return t.Seconds
	}
	return max(t.Seconds, leadIn+t.voice.seconds+max(t.Reaction, breath))
}

func (t take) instantAt(clock float64) Instant {
	second := clock - t.start
	return Instant{Second: second, Length: t.length, Clock: clock, Lips: t.lipsAt(second - leadIn)}
}

func (t take) lipsAt(second float64) face.Lips {
	switch {
	case second < 0 || second >= t.voice.seconds:
		return face.Lips{}
	case len(t.voice.clip) > 0:
		return t.voice.lips.At(second)
	}
	return speech.LipsAt(t.Line.Text, second)
}

func lengthOf(takes []take) (seconds float64) {
	for _, t := range takes {
		seconds += t.length
	}
	return seconds
}

// fitted lays takes end to end, and stretches them all alike to fill some seconds.
func fitted(takes []take, seconds float64) []take {
	stretch := seconds / lengthOf(takes)
	takes = slices.Clone(takes)
	var start float64
	for i := range takes {
		takes[i].start = start
		takes[i].length *= stretch
		start += takes[i].length
	}
	return takes
}

// takeAt is the one that is under way at a time of the film.
func (f *Film) takeAt(clock float64) take {
	next, isAtItsStart := slices.BinarySearchFunc(f.takes, clock, func(t take, clock float64) int { return cmp.Compare(t.start, clock) })
	if isAtItsStart {
		return f.takes[next]
	}
	return f.takes[next-1]
}
