package story

import (
	"fmt"
	"strings"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/locale"
)

// Markdown tells a whole run, with its messages and diaries.
func Markdown(run *record.Run) string {
	game, summary := run.Game.(*shadows.Game), run.Summary()
	var page strings.Builder
	write := func(format, text string) {
		fmt.Fprintf(&page, format, strings.ReplaceAll(record.Literal(text), "\n", "\n> "))
	}
	write("# %s\n\n", locale.Text("app.title")+": "+game.District.Title)
	write("%s\n\n", locale.Fill("story.setting", locale.Args{Text: summary.Rules, Other: fmt.Sprint(summary.Seed)}))
	for _, entrant := range run.Protocol.Players {
		write("- %s\n", fmt.Sprintf("%s (%s): %s", entrant.Name, locale.Text(locale.Of("team", entrant.Team)), entrant.Player))
	}
	write("\n%s\n", locale.Text("story.key"))
	turn := 0
	for _, l := range Narrate(game.District, game.View(engine.Spectator)) {
		if l.Turn != turn {
			turn = l.Turn
			write("\n## %s\n", locale.Fill("journal.turn", locale.Args{Turn: turn}))
		}
		if l.Speaker == nil {
			write("\n%s\n", l.Text)
			continue
		}
		write("\n> **%s**\n", l.Heading())
		write("> %s\n", l.Text)
	}
	ending := locale.Text("ending.stopped")
	if outcome := game.Outcome(); outcome != nil {
		ending = locale.Text(locale.Of("ending", outcome.Winner)) + ". " + locale.Fill(locale.Of("ending", outcome.Reason), locale.Args{Turn: summary.Turns})
	}
	write("\n## %s\n", ending)
	if game.District.Credit != "" {
		write("\n%s\n", game.District.Credit)
	}
	return page.String()
}

// Heading says whose words a line is.
func (l Line) Heading() string {
	return locale.Fill(map[engine.Source]locale.ID{engine.Told: "journal.says", engine.Own: "journal.writes"}[l.Source], locale.Args{Who: l.Speaker.Name})
}
