package keep

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/prop"
	"stiny/scene/mesh"
)

const (
	// seatHeight suits the sitting pose of people of usual height.
	seatHeight = 0.42
	// TrestleTop is the height of the benches and of the desk.
	TrestleTop = 0.78
)

// addChair faces north. Its back is low, so that it hides no face from across the table.
func addChair(m *mesh.Mesh) {
	const backZ = 0.28
	turnedLeg := mesh.Profile{{0.035, 0}, {0.02, 0.06}, {0.04, 0.2}, {0.022, 0.27}, {0.035, seatHeight - 0.1}}
	post := mesh.Profile{
		{0.03, 0}, {0.03, 0.9}, {0.018, 0.93}, {0.036, 0.96}, {0.014, 0.99}, {0.03, 1.025}, {0.02, 1.055}, {0, 1.09},
	}
	for _, side := range mesh.BothSides {
		m.Lathe(darkWood, vec{0.27 * side, 0, -0.19}, 6, turnedLeg)
		m.Lathe(darkWood, vec{0.29 * side, 0, backZ}, 6, post)
		m.Rod(darkWood, vec{0.27 * side, 0.12, -0.19}, vec{0.29 * side, 0.12, backZ}, 4, 0.018, 0.018)
	}
	// The seat and the back each have a cushion.
	addBox(m, darkWood, vec{0, seatHeight - 0.1, 0.03}, vec{0.62, 0.06, 0.52})
	addBox(m, crimson, vec{0, seatHeight - 0.04, 0.02}, vec{0.54, 0.04, 0.46})
	addBox(m, darkWood, vec{0, seatHeight + 0.08, backZ}, vec{0.54, 0.42, 0.035})
	addBox(m, crimson, vec{0, seatHeight + 0.13, backZ}, vec{0.44, 0.33, 0.06})
	placeBackToBack(m, vec{0, 0.92, backZ}, addChairsCrest)
}

// addChairsCrest adds one face of the gable that a back ends in, with a boss in it and a row of studs below.
func addChairsCrest(m *mesh.Mesh) {
	const z = 0.018
	for _, x := range []float32{-0.18, -0.09, 0, 0.09, 0.18} {
		addPanel(m, brass, vec{x, -0.07, 0.033}, 0.016, 0.016)
	}
	m.Face(darkWood, vec{-0.27, 0, z}, vec{0.27, 0, z}, vec{0.2, 0.06, z}, vec{0, 0.1, z}, vec{-0.2, 0.06, z})
	m.Face(darkWood, vec{-0.1, 0.07, z}, vec{0.1, 0.07, z}, vec{0, 0.17, z})
	m.Face(brass, vec{0, 0.02, 0.022}, vec{0.035, 0.06, 0.022}, vec{0, 0.1, 0.022}, vec{-0.035, 0.06, 0.022})
}

func addTrestleTable(m *mesh.Mesh, length, width float32) {
	const thickness = 0.06
	board := vec{length, thickness, width}
	stretcher := vec{length * 0.8, 0.08, 0.06}
	leg := vec{0.08, TrestleTop - thickness, width * 0.5}
	foot := vec{0.1, 0.08, width * 0.9}
	addBox(m, oak, vec{0, TrestleTop - thickness, 0}, board)
	addBox(m, walnut, vec{0, 0.25, 0}, stretcher)
	for _, share := range []float32{-0.4, 0.4} {
		addBox(m, walnut, vec{share * length, 0, 0}, leg)
		addBox(m, walnut, vec{share * length, 0, 0}, foot)
	}
}

func addOpenBook(m *mesh.Mesh, at vec) {
	cover := vec{0.48, 0.02, 0.32}
	pages := vec{0.22, 0.025, 0.29}
	addBox(m, crimson, at, cover)
	addBox(m, paper, at.Add(vec{-0.115, 0.02, 0}), pages)
	addBox(m, paper, at.Add(vec{0.115, 0.02, 0}), pages)
}

// addWainscot panels the foot of a wall.
func addWainscot(m *mesh.Mesh, width float32) {
	const height, usualPanel = 1.15, 0.5
	addPanel(m, darkWood.WithColor(darkWood.Color.Shade(0.7)), vec{0, 0, 0.08}, width, height)
	addBox(m, darkWood, vec{0, height, 0.08}, vec{width, 0.06, 0.14})
	addBox(m, darkWood, vec{0, 0, 0.08}, vec{width, 0.16, 0.08})
	panels := int(width / usualPanel)
	for i := range panels {
		x := width * ((float32(i)+0.5)/float32(panels) - 0.5)
		addBox(m, walnut, vec{x, 0.25, 0.08}, vec{usualPanel - 0.1, 0.8, 0.04})
	}
}

// addCurtains hangs one to each side of a window, gathered by a cord.
func addCurtains(m *mesh.Mesh, a arch) {
	top := a.foot.Y() + a.height + 0.1
	m.Rod(iron, vec{-a.width, top, 0.25}, vec{a.width, top, 0.25}, 5, 0.025, 0.025)
	for _, side := range mesh.BothSides {
		outer := a.width/2 + 0.62
		for fold := float32(0); fold < 5; fold++ {
			gathered := vec{side * (outer - 0.06*fold), 1.3, 0.25}
			m.Rod(crimson, gathered, vec{side * (outer - 0.17*fold), top, 0.25}, 5, 0.045, 0.1)
			m.Rod(crimson, vec{side * (outer - 0.1*fold), 0, 0.25}, gathered, 5, 0.07, 0.045)
		}
		addBox(m, goldThread, vec{side * (outer - 0.12), 1.27, 0.25}, vec{0.36, 0.05, 0.11})
	}
}

// addSettle adds a bench with cushions, against a wall.
func addSettle(m *mesh.Mesh) {
	addBox(m, walnut, vec{0, 0, 0.42}, vec{1.6, seatHeight - 0.04, 0.5})
	for _, side := range mesh.BothSides {
		addBox(m, darkWood, vec{0.83 * side, 0, 0.42}, vec{0.06, 0.66, 0.56})
		addBox(m, mesh.Paint{Color: mesh.RGB(0x2c4034)}, vec{0.39 * side, seatHeight - 0.04, 0.43}, vec{0.74, 0.08, 0.48})
	}
}

// addBookPile stacks so many, each a little askew.
func addBookPile(m *mesh.Mesh, foot vec, books int) {
	const thickness = 0.055
	for i := range books {
		cover := mesh.Paint{Color: mesh.RGB(spineColors[(i+books)%len(spineColors)])}
		size := vec{0.3 - 0.015*float32(i%4), 0.008, 0.22}
		place(m, mesh.Raised(foot, thickness*float32(i)), 0.25*float32((i*i+books)%4), func(m *mesh.Mesh) {
			addBox(m, cover, vec{}, size)
			addBox(m, paper, vec{}, vec{size.X() - 0.016, thickness - 0.008, 0.2})
			addBox(m, cover, vec{0, 0, 0.105}, vec{size.X(), thickness - 0.008, 0.01})
			addBox(m, cover, vec{0, thickness - 0.008, 0}, size)
		})
	}
}

// addWoodpile stacks logs, whose ends face +Z.
func addWoodpile(m *mesh.Mesh, foot vec, rows int) {
	const radius = 0.085
	for row := range rows {
		for i := range rows + 1 - row {
			x := radius * float32(2*i+row-rows)
			log := mesh.Profile{{radius, 0}, {radius, 0.5 + 0.03*float32((i*i+row)%4)}}
			var upright mesh.Mesh
			upright.Lathe(bark, vec{}, 6, log)
			upright.Disc(sawnWood, vec{0, log[1].Y(), 0}, radius, 6)
			at := foot.Add(vec{x, radius * (1 + 1.7*float32(row)), 0})
			m.Append(&upright, mgl32.Translate3D(at.Elem()).Mul4(mgl32.HomogRotate3DX(turn(0.25))))
		}
	}
}

// addInkwell has a quill in it.
func addInkwell(m *mesh.Mesh, foot vec) {
	m.Lathe(blueGlaze, foot, 8, mesh.Profile{{0.035, 0}, {0.035, 0.04}, {0.015, 0.055}, {0, 0.055}})
	widest := foot.Add(vec{0.045, 0.17, 0})
	m.Rod(paper, mesh.Raised(foot, 0.04), widest, 3, 0.002, 0.014)
	m.Rod(paper, widest, foot.Add(vec{0.085, 0.25, 0}), 3, 0.014, 0.001)
}

// addTwoCrates stands one on the other, and returns the middle of their top.
func (s *site) addTwoCrates(foot vec) vec {
	onLower := s.addProp(prop.Crate, foot)
	return s.addProp(prop.Crate, onLower)
}
