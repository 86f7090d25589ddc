package city

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"stiny/scene/lettering"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// signJunctions names the streets at each junction, on the first corner that has room for a pole.
func (b *builder) signJunctions() {
	const leastGap = 25
	poles := grid[vec]{}
	for _, j := range b.junctions() {
		for _, c := range j.corners() {
			if c.first.Name == c.second.Name {
				continue
			}
			foot := c.at.Add(c.awayFromRoad().Normalize().Mul(1.7))
			isClose := func(other vec) bool { return other.Sub(foot).Len() < leastGap }
			if slices.ContainsFunc(poles.near(foot), isClose) || !b.claimBesideRoad(foot, 0.1) {
				continue
			}
			poles.add(foot, leastGap, foot)
			foot = b.Land.OnEarth(foot)
			b.MeshAt(render.Solid, render.Near, foot).Rod(iron, mesh.Raised(foot, -footing), mesh.Raised(foot, 3.05), 5, 0.035, 0.03)
			b.addStreetSign(c.first, mesh.Raised(foot, 2.75))
			b.addStreetSign(c.second, mesh.Raised(foot, 2.45))
			break
		}
	}
}

// Czech streets and houses are numbered on red plates, and the number along the street is on a blue one. Elsewhere all are blue.
var (
	plateRed   = mesh.RGB(0x961c1a)
	plateBlue  = mesh.RGB(0x1c3478)
	plateWhite = mesh.RGB(0xe2ded4)
)

// isCzech goes by a box around the country.
func (b *builder) isCzech() bool {
	origin := b.district.Origin
	return origin.Lat > 48.55 && origin.Lat < 51.06 && origin.Lon > 12.09 && origin.Lon < 18.86
}

func enamelPlate(text string, ground mesh.Color) plate {
	return plate{text: text, font: lettering.Bold, ground: ground, ink: plateWhite}
}

// addStreetSign adds a plate that points along a street, and reads the same from both sides.
func (b *builder) addStreetSign(street arm, at vec) {
	const height, longest = 0.26, 2.1
	name := strings.ToUpper(lettering.Legible(street.Name, b.district.EnglishNames))
	if !strings.ContainsFunc(name, unicode.IsLetter) {
		return
	}
	p := enamelPlate(name, plateBlue)
	if b.isCzech() {
		p.ground = plateRed
	}
	length := height * p.aspect()
	if length > longest {
		return
	}
	end := at.Add(street.direction.Mul(length))
	for _, side := range []segment{{from: at, to: end}, {from: end, to: at}} {
		b.signs = append(b.signs, sign{plate: p, foot: side, height: height, namesStreet: true})
	}
}

// numberHouse puts invented numbers beside a door, on the side away from its lamp.
func (b *builder) numberHouse(d *design, door vec, at bay) {
	const height, numbers = 0.22, 40
	dice := diceAt(door)
	beside := upright{foot: door.Add(at.right().Mul(0.09)), direction: at.direction()}
	var across, up float32 = -1.05, 1.75
	if d.facade == render.TownFacade {
		across, up = -at.length()*0.43, 2.9
	}
	plates := []plate{enamelPlate(strconv.Itoa(1+dice.IntN(numbers)), plateBlue)}
	if b.isCzech() {
		plates = append(plates, enamelPlate(strconv.Itoa(104+23*dice.IntN(numbers)), plateRed))
	}
	for i, p := range plates {
		b.hangSign(p, beside.moved(across, up+float32(i)*(height+0.03)), height)
	}
}

// hangSign stands a plate on a point, with its middle over it.
func (b *builder) hangSign(p plate, on upright, height float32) {
	half := height * p.aspect() / 2
	b.signs = append(b.signs, sign{plate: p, foot: segment{from: on.at(-half, 0), to: on.at(half, 0)}, height: height})
}
