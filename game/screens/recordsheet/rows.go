package recordsheet

import (
	"stiny/engine"
	"stiny/game/career"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// group is one way to divide a game's matches.
type group struct {
	title string
	rows  []row
}

type row struct {
	name        string
	color       ui.Color
	won, played int
}

// add leaves out what has never been played.
func (g *group) add(name string, color ui.Color, matches career.Record) {
	if matches.Played() > 0 {
		g.rows = append(g.rows, row{name: name, color: color, won: matches.Won(), played: matches.Played()})
	}
}

// groupsOf divides the matches of one game.
func groupsOf(game engine.Descriptor, matches career.Record) []group {
	sides := group{title: locale.Text("record.by_side")}
	for _, team := range game.Teams {
		sides.add(locale.Name("team", team), screens.TeamColor(team), matches.For(team))
	}
	characters := group{title: locale.Text("record.by_character")}
	for _, seat := range game.Cast(false) {
		characters.add(seat.Name, ui.Accent, matches.As(seat.ID))
	}
	characters.add(locale.Text("record.leading"), ui.Accent, matches.Leading())
	difficulties := group{title: locale.Text("record.by_difficulty")}
	for _, difficulty := range career.Difficulties {
		difficulties.add(nameOf(difficulty), ui.Accent, matches.At(difficulty))
	}
	return []group{sides, characters, difficulties}
}

func nameOf(difficulty career.Difficulty) string {
	switch difficulty {
	case career.AgainstModels:
		return locale.Text("record.against_models")
	case career.Mixed:
		return locale.Text("record.mixed")
	}
	return locale.Name("level", difficulty)
}
