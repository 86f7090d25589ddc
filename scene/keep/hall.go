package keep

import (
	"stiny/assets/material"
	"stiny/assets/prop"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	// hallRadius is to the middle of a wall.
	hallRadius   = 9
	hallHeight   = 6.2
	hallBays     = 14
	hallBayWidth = 4.1
)

// LandingDepth is that of the passage outside the hall's door.
const LandingDepth = 1.8

// Fireplace is where the hall's fire burns, from its centre.
var Fireplace = vec{0, 0.12, 0.5 - hallRadius}

var (
	sootyBrick = render.Matte(material.OldBrick, mesh.RGB(0x2c1c16))
	hallWindow = arch{foot: vec{0, 1.35, 0}, width: 1.5, height: 4}
)

func buildHall() *site {
	s := &site{}
	s.layFloor(floor(material.Flagstones, 0x58544e, baseLayer))
	s.layRug(4.3)
	s.layRunner(vec{0, 0, 4.4}, vec{0, 0, hallRadius + 0.6}, 1.9)
	wall := ashlar.WithColor(mesh.RGB(0x7c7468))
	s.addRotunda(rotunda{wall: wall, radius: hallRadius, height: hallHeight, bays: hallBays, furnishBay: furnishHallBay})
	for column := range hallBays {
		bearing := turn((float32(column) + 0.5) / hallBays)
		s.place(around(bearing, hallRadius), bearing, func(s *site) { s.furnishHallColumn(column) })
	}
	s.addTorch(vec{0.7, 1.9, hallRadius + LandingDepth}, 0)
	s.addRoofBeams(hallRadius, hallHeight-0.3)
	s.addChandelier(vec{0, 3, 0}, 0.95, hallHeight)
	s.addRoundTable()
	return s
}

// furnishHallColumn makes the east side like the west, with a torch and a candelabrum in turn.
func (s *site) furnishHallColumn(column int) {
	fromNorth := min(column, hallBays-1-column)
	if fromNorth%2 == 1 {
		s.addCandelabrum(candelabrum{foot: vec{0, 0, 1.1}, height: 1.5, spread: 0.28, arms: 4})
		return
	}
	s.addTorch(vec{0, 2.15, 0.08}, turn(0.5))
	if besideTheDoor := fromNorth == hallBays/2-1; !besideTheDoor {
		place(&s.solid, vec{0, 0, 0.75}, 0, addArmour)
	}
}

func furnishHallBay(s *site, bay int) {
	const north, south = 0, hallBays / 2
	m := &s.solid
	switch {
	case bay == north:
		s.addFireplace()
	case bay == south:
		door := arch{width: 2.2, height: 3.8}
		cutArch(m, door)
		addPanel(m, ashlar.WithColor(ashlar.Color.Shade(0.45)), vec{0, 0, -LandingDepth}, 9, door.height+2)
		s.addPool(vec{0, 2.1, 1.6}, 0.8)
	case bay%2 == 0:
		addWainscot(m, hallBayWidth)
		addWindow(m, moonlitGlass, hallWindow)
		addCurtains(m, hallWindow)
		addSettle(m)
	default:
		addWainscot(m, hallBayWidth)
		addBanner(m, banner{top: vec{0, 5.9, 0}, width: 1.1, height: 2.1})
		s.furnishBlindBay(bay)
	}
}

// furnishBlindBay hangs portraits beside the fireplace, and tapestries elsewhere.
func (s *site) furnishBlindBay(bay int) {
	switch bay {
	case 1:
		s.addPortraitsOverCommode(0, 1)
	case hallBays - 1:
		s.addPortraitsOverCommode(0, 2)
	case 3, 9:
		s.addTapestry(vec{0, 1.3, 0}, 3, huntTapestry)
		top := s.addProp(prop.Table, vec{0, 0, 0.6})
		place(&s.solid, top.Add(vec{-0.6, 0, 0}), 0, addJug)
		place(&s.solid, top.Add(vec{-0.15, 0, 0.1}), turn(0.5), addFruitBowl)
		addBookPile(&s.solid, top.Add(vec{0.68, 0, 0}), 4)
		s.addCandles(top.Add(vec{0.3, 0, 0.15}))
	default:
		s.addTapestry(vec{0, 1.3, 0}, 3, ravenTapestry)
		s.addProp(prop.Sofa, vec{-0.25, 0, 0.65})
		s.addCandles(s.addProp(prop.SideTable, vec{1.4, 0, 0.7}))
	}
}

func (s *site) addPortraitsOverCommode(leftAncestor, rightAncestor int) {
	s.addPortrait(vec{-0.8, 1.55, 0}, 0.95, leftAncestor)
	s.addPortrait(vec{0.8, 1.55, 0}, 0.95, rightAncestor)
	top := s.addProp(prop.Commode, vec{0, 0, 0.5})
	s.addProp(prop.Vase, top)
	s.addCandles(top.Add(vec{0.4, 0, 0.1}))
}

func (s *site) addFireplace() {
	const openingHeight, mantelTop = 1.8, 2.2
	m := &s.solid
	addPanel(m, sootyBrick, vec{0, 0, 0.08}, 2.2, openingHeight)
	addBox(m, dressedStone, vec{0, 0, 0.6}, vec{3.2, 0.1, 1.2})
	for _, side := range mesh.BothSides {
		addBox(m, ashlar, vec{1.25 * side, 0, 0.35}, vec{0.4, openingHeight, 0.7})
		jamb := mesh.Profile{{0.17, 0.1}, {0.17, 0.3}, {0.1, 0.36}, {0.1, 1.55}, {0.19, openingHeight}}
		m.Lathe(frameStone, vec{1.25 * side, 0, 0.75}, 8, jamb)
		m.Lathe(iron, vec{0.6 * side, 0.1, 0.95}, 6, mesh.Profile{{0.09, 0}, {0.02, 0.08}, {0.02, 0.42}, {0.05, 0.47}, {0, 0.53}})
		s.addCandelabrum(candelabrum{foot: vec{1.3 * side, mantelTop, 0.8}, height: 0.25, spread: 0.13, arms: 2})
	}
	addBox(m, ashlar, vec{0, openingHeight, 0.47}, vec{3, 0.3, 0.94})
	addBox(m, dressedStone, vec{0, mantelTop - 0.1, 0.52}, vec{3.25, 0.1, 1.04})
	addBox(m, ashlar, vec{0, mantelTop, 0.22}, vec{2.6, 4, 0.44})
	addBanner(m, banner{top: vec{0, 4.7, 0.45}, width: 1.4, height: 2.4})
	s.addPool(vec{0, mantelTop + 0.6, 1.2}, 0.16)
	addLogs(m, Fireplace.Add(vec{0, 0, hallRadius}), 0.42)
}
