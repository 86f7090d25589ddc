package keep

import (
	"math/rand/v2"

	"stiny/assets/material"
	"stiny/assets/model"
	"stiny/assets/prop"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const libraryRadius, libraryBays = 6.4, 12

var libraryWindow = arch{foot: vec{0, 1, 0}, width: 1.4, height: 3.2}

// deskCandle is from the library's centre.
var deskCandle = mesh.Raised(around(turn(0.107), 3.9), TrestleTop)

var (
	globeStand  = render.SolidPaint{Color: mesh.RGB(0x3a2818), Gloss: 90}.Pack()
	globeMap    = render.SolidPaint{Color: mesh.RGB(0x8c7c54), Gloss: 120}.Pack()
	gilding     = render.SolidPaint{Color: mesh.RGB(0x94783c), Gloss: 90}.Pack()
	spineColors = []uint32{0x5a2420, 0x3c2c1e, 0x2c3c30, 0x6c5434, 0x283044, 0x847454}
)

func buildLibrary() *site {
	const north, east, south, west = 0, 3, 6, 9
	dice := rand.New(rand.NewPCG(4, 4))
	furnishBay := func(s *site, bay int) {
		m := &s.solid
		switch bay {
		case south:
			addDoor(m, arch{width: 1.6, height: 3})
		case north, east, west:
			addWindow(m, moonlitGlass, libraryWindow)
			addCurtains(m, libraryWindow)
			s.addReadingTable()
		default:
			addBookcase(m, dice)
			s.addBeforeBookcase(bay)
		}
	}
	limewash := render.Matte(material.Limewash, mesh.RGB(0x8c806c))

	s := &site{}
	s.layFloor(floor(material.Planks, 0x54402e, baseLayer))
	s.layRug(3.1)
	s.addRotunda(rotunda{wall: limewash, radius: libraryRadius, height: 4.6, bays: libraryBays, furnishBay: furnishBay})
	place(&s.solid, vec{}, 0, addGlobe)
	place(&s.solid, Desk.At.Sub(Library.Centre()), Desk.Bearing, addChairAndDesk)
	s.addCandelabrum(candelabrum{foot: deskCandle, height: 0.2, spread: 0.11, arms: 2})
	for _, share := range []float32{0.04, 0.46, 0.71} {
		s.addCandelabrum(candelabrum{foot: around(turn(share), 5.2), height: 1.4, spread: 0.25, arms: 4})
	}
	return s
}

// addReadingTable stands under a window.
func (s *site) addReadingTable() {
	top := s.addProp(prop.Table, vec{0, 0, 0.65})
	addOpenBook(&s.solid, top.Add(vec{0.1, 0, 0.1}))
	addBookPile(&s.solid, top.Add(vec{-0.6, 0, 0}), 5)
	s.addProp(prop.Lantern, top.Add(vec{0.65, 0, 0}))
}

// addBeforeBookcase adds a ladder, a bust or books that nobody has put back.
func (s *site) addBeforeBookcase(bay int) {
	m := &s.solid
	switch bay {
	case 1, 7:
		addLadder(m, vec{-0.6, 0, 1.2}, vec{-0.6, 3.4, 0.48})
	case 4, 11:
		s.addBustOnPedestal(vec{0.3, 0, 0.8})
	default:
		addBookPile(m, vec{-0.7, 0, 0.75}, 9)
		addBookPile(m, vec{-0.33, 0, 0.85}, 4)
	}
}

func addLadder(m *mesh.Mesh, foot, top vec) {
	const rungs = 11
	toSide := vec{0.22, 0, 0}
	m.Rod(sawnWood, foot.Add(toSide), top.Add(toSide), 4, 0.03, 0.03)
	m.Rod(sawnWood, foot.Sub(toSide), top.Sub(toSide), 4, 0.03, 0.03)
	for i := float32(0.7); i < rungs; i++ {
		middle := model.Lerp(foot, top, i/rungs)
		m.Rod(sawnWood, middle.Sub(toSide), middle.Add(toSide), 4, 0.018, 0.018)
	}
}

func addGlobe(m *mesh.Mesh) {
	stand := mesh.Profile{{0.3, 0}, {0.06, 0.1}, {0.1, 0.3}, {0.04, 0.5}}
	sphere := mesh.Profile{{0, -0.24}, {0.13, -0.2}, {0.22, -0.1}, {0.24, 0}, {0.22, 0.1}, {0.13, 0.2}, {0, 0.24}}
	centre := vec{0, 0.72, 0}
	m.Lathe(globeStand, vec{}, 10, stand)
	m.Lathe(globeMap, centre, 16, sphere)
	m.Loop(brass, centre, 0.28, 0.07, 20)
}

// addChairAndDesk faces north.
func addChairAndDesk(m *mesh.Mesh) {
	addChair(m)
	place(m, vec{0, 0, -0.78}, 0, func(m *mesh.Mesh) {
		addTrestleTable(m, 1.7, 0.7)
		addOpenBook(m, vec{0, TrestleTop, 0.08})
		addBookPile(m, vec{-0.62, TrestleTop, 0}, 3)
		addInkwell(m, vec{-0.33, TrestleTop, -0.18})
	})
}

const bookcaseWidth, shelfThickness = 2.8, 0.05

func addBookcase(m *mesh.Mesh, dice *rand.Rand) {
	const shelves, shelfSpacing = 8, 0.44
	const height = shelves * shelfSpacing
	addPanel(m, walnut, vec{0, 0, 0.08}, bookcaseWidth, height)
	for _, x := range []float32{-bookcaseWidth / 2, 0, bookcaseWidth / 2} {
		addBox(m, walnut, vec{x, 0, 0.22}, vec{0.08, height, 0.44})
	}
	for board := range shelves + 1 {
		y := float32(board) * shelfSpacing
		addBox(m, walnut, vec{0, y, 0.22}, vec{bookcaseWidth, shelfThickness, 0.42})
		if board < shelves {
			addRowOfBooks(m, y+shelfThickness, dice)
		}
	}
}

// addRowOfBooks adds only their spines, each with a gilt band, and leaves a few gaps.
func addRowOfBooks(m *mesh.Mesh, y float32, dice *rand.Rand) {
	x := float32(0.06 - bookcaseWidth/2)
	for x < bookcaseWidth/2-0.14 {
		thickness := 0.05 + 0.06*dice.Float32()
		height := 0.24 + 0.12*dice.Float32()
		color := mesh.RGB(spineColors[dice.IntN(len(spineColors))])
		borrowed := dice.IntN(14) == 0
		if !borrowed {
			foot := vec{x + thickness/2, y, 0.34 + 0.04*dice.Float32()}
			addPanel(m, render.SolidPaint{Color: color, Gloss: 50}.Pack(), foot, thickness-0.006, height)
			addPanel(m, gilding, foot.Add(vec{0, 0.7 * height, 0.004}), thickness-0.012, 0.022)
		}
		x += thickness
	}
}
