package tomledit

import "strings"

// lineStart returns the start of the line that holds an offset.
func lineStart(text string, at int) int {
	return strings.LastIndexByte(text[:at], '\n') + 1
}

// nextLine returns the start of the line after the one that holds an offset.
func nextLine(text string, at int) int {
	length := strings.IndexByte(text[at:], '\n')
	if length < 0 {
		return len(text)
	}
	return at + length + 1
}

// isBlankLine is true at the end of the text too.
func isBlankLine(text string, at int) bool {
	return strings.TrimSpace(text[lineStart(text, at):nextLine(text, at)]) == ""
}

// indentation returns the white space that begins the line.
func indentation(text string, at int) string {
	start := lineStart(text, at)
	return text[start:skipSpaces(text, start)]
}

func skipSpaces(text string, at int) int {
	return len(text) - len(strings.TrimLeft(text[at:], " \t"))
}

func skipSpaceAndComments(text string, at int) int {
	for {
		rest := strings.TrimLeft(text[at:], " \t\r\n")
		at = len(text) - len(rest)
		if !strings.HasPrefix(rest, "#") {
			return at
		}
		at = nextLine(text, at)
	}
}

// commentsAbove returns the start of the comment lines that stand directly above a line.
// It looks no further back than limit, since a line of a long string may look like a comment.
func commentsAbove(text string, at, limit int) int {
	start := lineStart(text, at)
	for start > limit {
		above := lineStart(text, start-1)
		if above < limit || text[skipSpaces(text, above)] != '#' {
			break
		}
		start = above
	}
	return start
}
