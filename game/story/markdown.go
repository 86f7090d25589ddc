package story

import (
	"fmt"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/game/locale"
)

// Title names a game, and its district if it has one.
func Title(game engine.GameID, d *district.District) string {
	title := locale.Text(locale.Of("game", game))
	if d != nil {
		title += ": " + d.Title
	}
	return title
}

// Of is the narrator of everything in a game.
func Of(game engine.Game, d *district.District) Narrator {
	return Narrator{d, game.Seats(), engine.Standpoint{Played: game.Turn() - 1, Memories: engine.Everything(game.Events()), Outcome: game.Outcome()}}
}

// Ending says who won and how, or that nobody has yet.
func Ending(s engine.Standpoint) (verdict, how string) {
	if s.Outcome == nil {
		return locale.Text("ending.stopped"), ""
	}
	return locale.Text(locale.Of("ending", s.Outcome.Winner)), locale.Fill(locale.Of("ending", s.Outcome.Reason), locale.Args{Turn: s.Played})
}

// Markdown tells a whole run, with its messages and diaries.
func Markdown(run *record.Run) string {
	var page strings.Builder
	write := func(format, text string) {
		fmt.Fprintf(&page, format, strings.ReplaceAll(record.Literal(text), "\n", "\n> "))
	}
	write("# %s\n\n", Title(run.Protocol.Game, run.District))
	write("%s\n\n", locale.Fill("story.setting", locale.Args{Text: string(run.Protocol.Rules.Title()), Other: fmt.Sprint(run.Protocol.Seed)}))
	for _, entrant := range run.Protocol.Players {
		write("- %s\n", fmt.Sprintf("%s (%s): %s", entrant.Name, locale.Text(locale.Of("team", entrant.Team)), entrant.Player))
	}
	write("\n%s\n", locale.Text("story.key"))
	narrator, when := Of(run.Game, run.District), ""
	for _, l := range narrator.Lines() {
		if l.When != when {
			when = l.When
			write("\n## %s\n", when)
		}
		if l.Speaker == nil {
			write("\n%s\n", l.Text)
			continue
		}
		write("\n> **%s**\n", l.Heading)
		write("> %s\n", l.Text)
	}
	verdict, how := Ending(narrator.Standpoint)
	write("\n## %s\n", strings.TrimSuffix(verdict+". "+how, ". "))
	if run.District != nil && run.District.Credit != "" {
		write("\n%s\n", run.District.Credit)
	}
	return page.String()
}
