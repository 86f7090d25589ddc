package brief

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/czech"
	"stiny/game/story"
)

// Quote is a character's own words, as their event has them.
type Quote struct {
	Record int `json:"record"`
	Turn   int `json:"turn"`
	// When is set if it was not at the time of its moment.
	When   string        `json:"when,omitempty"`
	Seat   engine.SeatID `json:"seat"`
	Name   string        `json:"name"`
	Medium Medium        `json:"medium"`
	Text   string        `json:"text"`
	// CutBefore and CutAfter mark a text that is only a part of a long one.
	CutBefore bool `json:"cut_before,omitempty"`
	CutAfter  bool `json:"cut_after,omitempty"`
}

// Medium is how some words were given.
type Medium string

// The media.
const (
	Aloud   Medium = "said"
	Whisper Medium = "whisper"
	Diary   Medium = "diary"
)

// longestQuote is in characters, and holds any message whole under the usual rules.
const longestQuote = 400

// QuoteOf returns the words of an event as a list of one, or nothing if it has none. A long text is cut to the sentences around
// the first that has a name in it, if one is given.
func QuoteOf(history engine.History, event engine.Event, name string) []Quote {
	quote := Quote{Record: event.ID, Turn: event.Turn, Medium: Aloud}
	switch fact := event.Fact.(type) {
	case engine.Speech:
		said := fact.Message()
		quote.Seat = said.Speaker
		quote.Text = said.Text
		if said.To != "" {
			quote.Medium = Whisper
		}
	case engine.Wrote:
		quote.Seat = fact.Author
		quote.Text = fact.Text
		quote.Medium = Diary
	}
	quote.Text = strings.TrimSpace(quote.Text)
	if quote.Text == "" {
		return nil
	}
	quote.Name = story.Narrator{Cast: history.Seats}.Name(quote.Seat)
	if utf8.RuneCountInString(quote.Text) > longestQuote {
		quote.cutAround(name)
	}
	return []Quote{quote}
}

// LastSaid quotes a seat's latest message in some turns, if there is one.
func LastSaid(history engine.History, seat engine.SeatID, turns story.Turns) []Quote {
	for _, event := range slices.Backward(EventsIn(history, turns)) {
		if said, isSpeech := engine.SaidIn(event.Fact); isSpeech && said.Speaker == seat && said.Text != "" {
			return QuoteOf(history, event, "")
		}
	}
	return nil
}

// Written quotes a seat's diary entry of a turn, if there is one. The name is for [QuoteOf].
func Written(history engine.History, seat engine.SeatID, turn int, name string) []Quote {
	for _, event := range EventsIn(history, story.Turns{First: turn, Last: turn}) {
		if wrote, isEntry := event.Fact.(engine.Wrote); isEntry && wrote.Author == seat {
			return QuoteOf(history, event, name)
		}
	}
	return nil
}

// EventsIn returns those of some turns.
func EventsIn(history engine.History, turns story.Turns) []engine.Event {
	countUpTo := func(turn int) int {
		count, _ := slices.BinarySearchFunc(history.Events, turn, func(event engine.Event, turn int) int {
			if event.Turn <= turn {
				return -1
			}
			return 1
		})
		return count
	}
	start := countUpTo(turns.First - 1)
	return history.Events[start:max(start, countUpTo(turns.Last))]
}

var sentencePattern = regexp.MustCompile(`[^.!?\n]*[.!?\n]+\s*|[^.!?\n]+$`)

func (q *Quote) cutAround(name string) {
	all := sentencePattern.FindAllString(q.Text, -1)
	first := max(slices.IndexFunc(all, func(sentence string) bool { return names(sentence, name) }), 0)
	kept := all[first]
	for _, sentence := range all[first+1:] {
		if utf8.RuneCountInString(kept+sentence) > longestQuote {
			break
		}
		kept += sentence
	}
	if letters := []rune(kept); len(letters) > longestQuote {
		kept = string(letters[:longestQuote])
	}
	q.CutBefore = first > 0
	q.CutAfter = len(kept) < len(strings.Join(all[first:], ""))
	q.Text = strings.TrimSpace(kept)
}

// Names reports whether the quote has someone's name in it.
func (q Quote) Names(name string) bool { return names(q.Text, name) }

// names goes by the first word of a name, in any Czech case.
func names(text, name string) bool {
	parts := czech.PlainWords(name)
	return len(parts) > 0 && slices.ContainsFunc(czech.PlainWords(text), func(word string) bool { return czech.IsFormOf(word, parts[0]) })
}

// Shown is the text with a mark where it was cut.
func (q Quote) Shown() string {
	text := q.Text
	if q.CutBefore {
		text = "… " + text
	}
	if q.CutAfter {
		text += " …"
	}
	return text
}
