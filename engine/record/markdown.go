package record

import (
	"strings"
	"unicode"

	"stiny/engine/harmless"
)

// Literal escapes text so that Markdown shows it as typed, a terminal obeys
// none of it, and nothing in it reorders the page.
func Literal(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune("\\`*_[]<>#|~&$=+-@:", r):
			out.WriteString(`\` + string(r))
		case r != '\n' && unicode.IsControl(r):
			out.WriteByte(' ')
		default:
			out.WriteRune(r)
		}
	}
	return harmless.Text(out.String())
}
