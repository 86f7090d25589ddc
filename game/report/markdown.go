package report

import (
	"fmt"
	"io"
	"strings"

	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/story"
)

func (r report) writeMarkdown(w io.Writer, highlights []surprise) error {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\n", markdownText(r.title()))
	fmt.Fprintf(&page, "%s\n\n", markdownText(Summary(&r.book.Plan, r.standings, r.currency)))
	if verdict := Verdict(r.standings); verdict != "" {
		fmt.Fprintf(&page, "%s\n\n", markdownText(verdict))
	}
	for _, finding := range Findings(r.standings) {
		fmt.Fprintf(&page, "- %s\n", markdownText(finding))
	}
	tables := []Table{Ratings(r.standings, r.currency), Pairings(r.standings), r.starts()}
	tables = append(tables, r.measures()...)
	tables = append(tables, r.players())
	for _, table := range tables {
		writeMarkdownTable(&page, table)
	}
	writeMarkdownSurprises(&page, highlights)
	_, err := io.WriteString(w, page.String())
	return err
}

// writeMarkdownSurprises links each to its match's brief on the page.
func writeMarkdownSurprises(page *strings.Builder, surprises []surprise) {
	if len(surprises) == 0 {
		return
	}
	fmt.Fprintf(page, "\n## %s\n\n%s\n", locale.Text("surprise.title"), locale.Text("surprise.help"))
	for _, found := range surprises {
		fmt.Fprintf(page, "\n[%s](%s#match-%d) · %s · ", matchName(found.Match), Page, found.Match, markdownText(found.Player))
		fmt.Fprintf(page, "**%s.** %s [%s]\n", story.Inline(found.When), story.Inline(found.Text), found.Records)
		for _, quote := range found.Quotes {
			fmt.Fprintf(page, "\n%s\n", story.Quoted(quote))
		}
	}
}

// writeMarkdownTable leaves out a table that has only its head.
func writeMarkdownTable(page *strings.Builder, table Table) {
	head, body := table.Rows[0], table.Rows[1:]
	if len(body) == 0 {
		return
	}
	fmt.Fprintf(page, "\n## %s\n\n", markdownText(table.Title))
	writeMarkdownRow(page, head)
	page.WriteString(strings.Repeat("|---", len(head)) + "|\n")
	for _, row := range body {
		writeMarkdownRow(page, row)
	}
}

func writeMarkdownRow(page *strings.Builder, cells []string) {
	for _, cell := range cells {
		fmt.Fprintf(page, "| %s ", markdownText(cell))
	}
	page.WriteString("|\n")
}

// markdownText is shown as it is, on one line.
func markdownText(text string) string { return strings.ReplaceAll(record.Literal(text), "\n", " ") }
