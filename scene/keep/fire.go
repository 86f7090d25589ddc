package keep

import (
	"stiny/assets/model"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Flame is the colour that a fire burns with.
type Flame int

// The flames.
const (
	Natural Flame = iota
	Green
	Red
)

// flameColors has that of a flame's edge, and that of the light which it gives. The light is the paler, so that clothes keep their own.
var flameColors = [...]struct {
	edge  mesh.Color
	light vec
}{
	Natural: {edge: mesh.RGB(0xff6814), light: vec{1, 0.45, 0.15}},
	Green:   {edge: mesh.RGB(0x38d828), light: vec{0.36, 0.62, 0.28}},
	Red:     {edge: mesh.RGB(0xe01c10), light: vec{0.9, 0.24, 0.16}},
}

// AddFire adds the tongues, the sparks and the glow of a fire. Its size is 1 for a bonfire. Under half of that it has no sparks, and
// above it a shower of them.
func AddFire(life *render.Life, foot vec, size float32, burning Flame) {
	const lesserFlames = 5
	color := flameColors[burning].edge
	sparks := int(100*max(size-0.5, 0) + 800*max(size-1, 0))
	life.Glows.Card(mesh.Paint{Color: color.Fade(0.22)}, mesh.Raised(foot, 0.5*size), 1.15*size, 0)
	life.Flames = append(life.Flames, render.Flame{Foot: foot, Width: 1.3 * size, Height: 1.4 * size, Color: color, Sparks: sparks})
	for i := range lesserFlames {
		at := foot.Add(around(turn(float32(i)/lesserFlames), 0.3*min(size, 1)))
		height := size * (0.65 + 0.14*float32(i%3))
		life.Flames = append(life.Flames, render.Flame{Foot: at, Width: 0.68 * size, Height: height, Color: color})
	}
}

var (
	charredWood = mesh.Paint{Color: mesh.RGB(0x0c0806)}
	embers      = render.SolidPaint{Color: mesh.RGB(0xc03c0c), Glow: 30}.Pack()
)

// addLogs leans them together over a bed of embers of a radius. Each has burnt thin and glows where they meet.
func addLogs(m *mesh.Mesh, foot vec, radius float32) {
	const logs = 9
	m.Disc(embers, foot, radius, logs)
	for i := range logs {
		out := around(turn(float32(i)/logs), radius)
		top := mesh.Raised(foot.Add(around(mesh.GoldenAngle*float32(i), 0.2*radius)), radius*(0.5+0.15*float32(i%3)))
		butt := foot.Add(out)
		burnt := model.Lerp(butt, top, 0.45+0.08*float32(i%4))
		m.Rod(charredWood, butt, burnt, 5, 0.06, 0.05)
		m.Rod(embers, burnt, top, 5, 0.048, 0.015)
		m.Lathe(embers, foot.Add(around(turn((float32(i)+0.5)/logs), 0.85*radius)), 5, ball(0.04))
	}
}
