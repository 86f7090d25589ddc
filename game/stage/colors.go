package stage

import (
	"stiny/engine"
	"stiny/engine/games"
	"stiny/scene/mesh"
)

// The colours of things in the games.
var (
	Gold   = mesh.RGB(0xf2b84b)
	Green  = mesh.RGB(0x7fe0b0)
	Red    = mesh.RGB(0xff6a55)
	Violet = mesh.RGB(0xd9a0ff)
	White  = mesh.RGB(0xf4eee2)

	blue   = mesh.RGB(0x6cb8ff)
	orange = mesh.RGB(0xff905a)
)

// TeamColor is blue for those who hunt and orange for the hunted, which the colour-blind can
// tell apart. It always comes with a shape or a word. One whose team is a secret is white.
func TeamColor(team engine.Team) mesh.Color {
	switch {
	case team == "":
		return White
	case Hunts(team):
		return blue
	}
	return orange
}

// Hunts reports whether a team is the one that hunts in its game. Its shape is round, and the other's a diamond.
func Hunts(team engine.Team) bool {
	for i := range games.All {
		if games.All[i].Teams[0] == team {
			return true
		}
	}
	return false
}
