package screens

import (
	"stiny/engine"
	"stiny/game/stage"
	"stiny/game/ui"
)

// The colours that the interface shares with the scene.
var (
	Red    = ui.Color(stage.Red)
	Green  = ui.Color(stage.Green)
	Violet = ui.Color(stage.Violet)
)

// TeamColor is the colour that a team has in the scene.
func TeamColor(team engine.Team) ui.Color { return ui.Color(stage.TeamColor(team)) }

// ShowBadge draws a team's shape in its colour, in the middle of r: a disc for those who hunt, and a diamond for the hunted.
func ShowBadge(u *ui.UI, r ui.Rect, team engine.Team) {
	if stage.Hunts(team) {
		u.Fill(r.Centre(10, 10), 5, TeamColor(team))
	} else {
		u.Diamond(r.Centre(13, 13), TeamColor(team))
	}
}
