package record

import (
	"regexp"
	"strings"
	"unicode"

	"stiny/engine/harmless"
)

// Literal escapes text so that Markdown shows it as typed, a terminal obeys none of it, and nothing in it reorders the page.
// It puts a backslash only where CommonMark or GitHub could find markup, so that the page can also be read as it stands.
// The text may begin a line, and may be a heading or a table's cell. Its lines lose their outer spaces.
func Literal(text string) string {
	lines := strings.Split(harmless.Text(strings.Map(controlToSpace, text)), "\n")
	for i, line := range lines {
		lines[i] = literalLine(strings.TrimSpace(line))
	}
	return strings.Join(lines, "\n")
}

func controlToSpace(r rune) rune {
	if r != '\n' && unicode.IsControl(r) {
		return ' '
	}
	return r
}

func literalLine(line string) string {
	var out strings.Builder
	// A tag is escaped at both ends, so that not even a search for it finds one.
	inTag := false
	for at, r := range line {
		isEscaped := mayBeMarkup(line[:at], r, line[at+len(string(r)):]) || r == '>' && inTag
		if isEscaped {
			out.WriteByte('\\')
		}
		if r == '<' || r == '>' {
			inTag = r == '<' && isEscaped
		}
		out.WriteRune(r)
	}
	return out.String()
}

var (
	entityAfterAmpersand = regexp.MustCompile(`^#?[0-9A-Za-z]{1,32};`)
	listNumber           = regexp.MustCompile(`^[0-9]{1,9}$`)
)

const asciiPunctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

// mayBeMarkup judges a character by the rest of its line.
func mayBeMarkup(before string, r rune, after string) bool {
	spaceBefore := strings.HasSuffix(before, " ")
	spaceAfter := strings.HasPrefix(after, " ")
	switch r {
	case '`', '|':
		return true
	case '\\':
		return after == "" || strings.ContainsAny(after[:1], asciiPunctuation)
	case '*':
		return !spaceBefore || !spaceAfter
	case '_':
		isInWord := endsWithLetterOrDigit(before) && startsWithLetterOrDigit(after)
		return !isInWord && (!spaceBefore || !spaceAfter)
	case '~':
		// One that follows a space can close nothing.
		return !spaceBefore
	case '$':
		// GitHub closes no formula before a digit.
		return after == "" || !unicode.IsDigit(rune(after[0]))
	case '<':
		return !spaceAfter
	case '&':
		return entityAfterAmpersand.MatchString(after)
	case '@':
		return before != "" && !spaceBefore && !spaceAfter
	case '#':
		endsHeading := spaceBefore && strings.TrimLeft(after, "#") == ""
		return before == "" || endsHeading
	case '>', '+', '-', '=', '[':
		return before == ""
	case ':':
		return before == "" || strings.HasPrefix(after, "//")
	case '(':
		return strings.HasSuffix(before, "]")
	case '.', ')':
		beginsList := listNumber.MatchString(before) && (spaceAfter || after == "")
		beginsAddress := r == '.' && strings.EqualFold(before[max(len(before)-len("www"), 0):], "www")
		return beginsList || beginsAddress
	}
	return false
}

func endsWithLetterOrDigit(text string) bool {
	return strings.TrimRightFunc(text, isLetterOrDigit) != text
}

func startsWithLetterOrDigit(text string) bool {
	return strings.TrimLeftFunc(text, isLetterOrDigit) != text
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
