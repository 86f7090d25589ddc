package stage

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/shadows"
	"stiny/scene/mesh"
)

// The colours of things in the games.
var (
	Gold   = mesh.RGB(0xf2b84b)
	Green  = mesh.RGB(0x7fe0b0)
	Red    = mesh.RGB(0xff6a55)
	Violet = mesh.RGB(0xd9a0ff)
	White  = mesh.RGB(0xf4eee2)
)

// TeamColor is blue for those who hunt and orange for the hunted, which the colour-blind can
// tell apart. It always comes with a shape or a word.
func TeamColor(team engine.Team) mesh.Color {
	switch team {
	case "":
		return White
	case shadows.Detectives, castle.Faithful:
		return mesh.RGB(0x6cb8ff)
	}
	return mesh.RGB(0xff8a66)
}
