package story

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"stiny/game/locale"
)

// Blanks fills a text that has more to fill than [locale.Args] can hold. Such a text names its blanks in single braces: {place}.
type Blanks map[string]string

var blankPattern = regexp.MustCompile(`\{[^{}]+\}`)

// Say fills a text. Nothing that fills a blank is ever read as one.
func (b Blanks) Say(id locale.ID) string { return b.Count(id, 0) }

// Count is [Blanks.Say] for a text whose form goes by a number. That is its {count} in digits, and its {number} in words, or
// {number:f} before a feminine noun.
func (b Blanks) Count(id locale.ID, count int) string {
	filled := blankPattern.ReplaceAllStringFunc(locale.Fill(id, locale.Args{Count: count}), func(blank string) string {
		switch blank {
		case "{count}":
			return strconv.Itoa(count)
		case "{number}":
			return Number(count)
		case "{number:f}":
			return Spelled("page.feminine_numbers", count)
		}
		if words, isGiven := b[strings.Trim(blank, "{}")]; isGiven {
			return words
		}
		return blank
	})
	return locale.FitPrepositions(filled)
}

// Number is a word for a small one, and else digits.
func Number(count int) string { return Spelled("page.numbers", count) }

// Spelled picks from a text that lists the words for one, two and so on, with commas. Past its end it gives digits.
func Spelled(id locale.ID, count int) string {
	if words := strings.Split(locale.Text(id), ", "); count >= 1 && count <= len(words) {
		return words[count-1]
	}
	return strconv.Itoa(count)
}

// Counted words a number of things, such as "three turns".
func Counted(id locale.ID, count int) string { return Blanks{}.Count(id, count) }

// List joins words with commas, and "and" before the last.
func List(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return Blanks{"first": strings.Join(words[:last], ", "), "last": words[last]}.Say("page.list")
}

// Capitalised begins words with a capital letter.
func Capitalised(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if size == 0 {
		return words
	}
	return string(unicode.ToUpper(first)) + words[size:]
}

// Records cites events by their ids, such as "record 107". It is empty for none.
func Records(ids ...int) string {
	var numbers []string
	for _, id := range ids {
		numbers = append(numbers, strconv.Itoa(id))
	}
	if len(numbers) == 0 {
		return ""
	}
	return Blanks{"numbers": strings.Join(numbers, ", ")}.Count("page.records", len(ids))
}
