package film

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"stiny/game/brief"
)

// wordsOf drops what is not writing, such as line breaks and the marks that turn text around. A run of letters that would not fit a
// subtitle is parted.
func wordsOf(text string) []string {
	const longestWord = 32
	isGap := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}
	var words []string
	for word := range strings.FieldsFuncSeq(text, isGap) {
		for part := range slices.Chunk([]rune(word), longestWord) {
			words = append(words, string(part))
		}
	}
	return words
}

func oneLine(text string) string { return strings.Join(wordsOf(text), " ") }

func endsSentence(word string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(word, `"'”“’)`))
	return strings.ContainsRune(".!?…。", last)
}

// fitting counts the first words that are within so many characters, and those among them that make whole sentences. A scrap such
// as "Yes." does not count as whole by itself.
func fitting(words []string, most int) (all, whole int) {
	length := -1
	for i, word := range words {
		length += 1 + utf8.RuneCountInString(word)
		if length > most {
			break
		}
		all = i + 1
		if all == len(words) || endsSentence(word) && length >= most/5 {
			whole = all
		}
	}
	return all, whole
}

// shortened keeps the first sentences of a quote, up to about so many characters, and marks the cut. A first sentence may be half as
// long again, and past that it is cut after a word.
func shortened(quote brief.Quote, most int) brief.Quote {
	// No voice says more.
	const longest = 400
	words := wordsOf(quote.Text)
	within, kept := fitting(words, min(most, longest))
	if kept == 0 {
		kept = within
		atMost, _ := fitting(words, min(most*3/2, longest))
		if end := slices.IndexFunc(words[within:atMost], endsSentence); end >= 0 {
			kept += end + 1
		} else if atMost == len(words) {
			kept = atMost
		}
	}
	quote.Text = strings.Join(words[:kept], " ")
	quote.CutAfter = quote.CutAfter || kept < len(words)
	return quote
}

// parted splits a text into pieces of at most so many characters, at the ends of sentences where it can.
func parted(text string, most int) []string {
	var pieces []string
	for words := wordsOf(text); len(words) > 0; {
		_, count := fitting(words, most)
		if count == 0 {
			// Two halves read better than a full piece and a stray word.
			half := utf8.RuneCountInString(strings.Join(words, " ")) * 6 / 10
			count, _ = fitting(words, min(most, half))
		}
		count = max(count, 1)
		pieces = append(pieces, strings.Join(words[:count], " "))
		words = words[count:]
	}
	return pieces
}
