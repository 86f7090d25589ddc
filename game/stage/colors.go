package stage

import "stiny/scene/mesh"

// The colours of things in the games.
var (
	Gold   = mesh.RGB(0xf2b84b)
	Green  = mesh.RGB(0x7fe0b0)
	Red    = mesh.RGB(0xff6a55)
	Violet = mesh.RGB(0xd9a0ff)
	White  = mesh.RGB(0xf4eee2)
)
