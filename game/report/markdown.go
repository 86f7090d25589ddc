package report

import (
	"fmt"
	"io"
	"strings"

	"stiny/engine/record"
)

func (r report) writeMarkdown(w io.Writer) error {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\n", markdownText(r.title()))
	fmt.Fprintf(&page, "%s\n\n", markdownText(r.summary()))
	for _, finding := range Findings(r.standings) {
		fmt.Fprintf(&page, "- %s\n", markdownText(finding))
	}
	tables := []Table{Ratings(r.standings), Pairings(r.standings), r.starts()}
	tables = append(tables, r.measures()...)
	tables = append(tables, r.players())
	for _, table := range tables {
		writeMarkdownTable(&page, table)
	}
	_, err := io.WriteString(w, page.String())
	return err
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
