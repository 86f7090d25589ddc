package record

import (
	"bytes"
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"stiny/engine/harmless"
)

func TestOrdinaryWritingGetsNoBackslash(t *testing.T) {
	for _, text := range []string{
		"gemini:gemini-3.5-flash-lite?thinking=low&mind=full",
		"Plan: go north-east to ales+120NE#2 (about ~200 m) - then close_exit [if I can].",
		"3 * 4 = 12 > 11, and 5 < 6; it cost $0.03 & more, @Ada!",
		`Ve 2. tahu: „Jdu na sever“ C:\temp`,
	} {
		if got := Literal(text); got != text {
			t.Errorf("got %s", got)
		}
	}
}

// markupPieces are what random texts are made of.
var markupPieces = append(strings.Split(asciiPunctuation, ""),
	" ", " ", " ", "    ", "\n", "\n", "\n\n", "\t", "\r", "\u00a0", "\u202e", "\x1b", "\xff", "a", "a", "ž", "1", "12", "x",
	"**", "__", "~~", "```", "---", "===", "[a]", "(b)", "[a]: b", "[^1]", "[ ]", "![", "<b>", "</b>", "<!--", "&amp;", "&#35;",
	"www.a.cz", "WWW.a.cz", "http://a.cz", "a@b.cz", "<a:b>", "1. ", "1) ", "- ", "# ", " #", "> ", "|-|", ":-:", "„", "“",
)

var htmlTag = regexp.MustCompile(`</?([a-z0-9]+)[^>]*>`)

// checkStaysText puts a text in each kind of place that a page has for one.
func checkStaysText(t *testing.T, parser goldmark.Markdown, text string) {
	literal := Literal(text)
	line := Literal(strings.ReplaceAll(text, "\n", " "))
	if line == "" {
		return
	}
	if harmless.Text(literal) != literal {
		t.Fatalf("%q can command a terminal", literal)
	}
	typed := harmless.Text(strings.Map(controlToSpace, text))
	for _, place := range []struct{ page, shown, tags string }{
		{page: "> " + strings.ReplaceAll(literal, "\n", "\n> "), shown: typed, tags: "blockquote blockquote"},
		{page: "## " + line, shown: typed, tags: "h2 h2"},
		{page: "- " + line, shown: typed, tags: "ul li li ul"},
		{page: "[1] **" + line + "** · " + line + " [2]", shown: "[1] " + typed + " · " + typed + " [2]", tags: "strong strong"},
		{page: "| " + line + " |\n|---|", shown: typed, tags: "table thead tr th th tr thead table"},
	} {
		var rendered bytes.Buffer
		if err := parser.Convert([]byte(place.page), &rendered); err != nil {
			t.Fatal(err)
		}
		var tags []string
		for _, tag := range htmlTag.FindAllStringSubmatch(rendered.String(), -1) {
			if tag[1] != "p" {
				tags = append(tags, tag[1])
			}
		}
		shown := html.UnescapeString(htmlTag.ReplaceAllString(rendered.String(), ""))
		if strings.Join(tags, " ") != place.tags || inWords(shown) != inWords(place.shown) {
			t.Fatalf("%q is written %q, and shown as %q", text, place.page, rendered.String())
		}
	}
}

func inWords(text string) string { return strings.Join(strings.Fields(text), " ") }

func newParser() goldmark.Markdown {
	return goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote))
}

func TestAnyTextStaysTextUnderAMarkdownParser(t *testing.T) {
	parser := newParser()
	dice := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var text strings.Builder
		for range 1 + dice.IntN(10) {
			text.WriteString(markupPieces[dice.IntN(len(markupPieces))])
		}
		checkStaysText(t, parser, text.String())
	}
}

func FuzzLiteral(f *testing.F) {
	f.Add(strings.Join(markupPieces, ""))
	parser := newParser()
	f.Fuzz(func(t *testing.T, text string) { checkStaysText(t, parser, text) })
}
