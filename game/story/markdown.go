package story

import (
	"fmt"
	"strings"

	"stiny/engine/record"
	"stiny/game/locale"
)

// Markdown tells a whole run, with its messages and diaries.
func (n Narrator) Markdown(protocol record.Protocol) string {
	var page strings.Builder
	// Text from a run stays text, and a line break in it cannot start a heading.
	write := func(format, text string) {
		literal := strings.ReplaceAll(record.Literal(text), "\n", "\n> ")
		// Before a space a colon can begin no link, and the page is also read as it stands.
		literal = strings.ReplaceAll(literal, `\: `, ": ")
		fmt.Fprintf(&page, format, literal)
	}

	write("# %s\n\n", Title(protocol.Game, n.District))
	setting := locale.Args{Text: string(protocol.Rules.Title()), Other: fmt.Sprint(protocol.Seed)}
	write("%s\n\n", locale.Fill("story.setting", setting))
	for _, entrant := range protocol.Players {
		write("- %s\n", fmt.Sprintf("%s (%s): %s", entrant.Name, TeamName(entrant.Team), entrant.Player))
	}
	write("\n%s\n", locale.Text("story.key"))

	var when string
	for _, line := range n.Lines() {
		if line.When != when {
			when = line.When
			write("\n## %s\n", when)
		}
		if line.Speaker == nil {
			write("\n%s\n", line.Text)
			continue
		}
		write("\n> **%s**\n", line.Heading)
		write("> %s\n", line.Text)
		if line.Note != "" {
			write("> *(%s)*\n", line.Note)
		}
	}

	ending, how := Ending(n.Standpoint)
	if how != "" {
		ending += ". " + how
	}
	write("\n## %s\n", ending)
	if n.District != nil && n.District.Credit != "" {
		write("\n%s\n", n.District.Credit)
	}
	return page.String()
}
