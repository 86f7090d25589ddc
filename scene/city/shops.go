package city

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/lettering"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// shopfront is how a trade shows itself. Outside the Czech lands its word is one that is read anywhere.
type shopfront struct {
	trade           district.Trade
	czech, anywhere string
	board           uint32
}

var shopfronts = []shopfront{
	{trade: district.Bakery, czech: "Pekařství", anywhere: "Patisserie", board: 0x4a2814},
	{trade: district.Bookshop, czech: "Antikvariát", anywhere: "Ex libris", board: 0x14301f},
	{trade: district.Butcher, czech: "Řeznictví", anywhere: "Gourmet", board: 0x581414},
	{trade: district.Cafe, czech: "Kavárna", anywhere: "Café", board: 0x24160e},
	{trade: district.Clothier, czech: "Krejčovství", anywhere: "Boutique", board: 0x16161c},
	{trade: district.Florist, czech: "Květiny", anywhere: "Flora", board: 0x1c3c24},
	{trade: district.Grocer, czech: "Lahůdky", anywhere: "Market", board: 0x182c48},
	{trade: district.Hotel, czech: "Hotel", anywhere: "Hotel", board: 0x141c38},
	{trade: district.Jeweller, czech: "Hodinářství", anywhere: "Bijoux", board: 0x101418},
	{trade: district.Pharmacy, czech: "Lékárna", anywhere: "Pharma", board: 0x0c3c30},
	{trade: district.Pub, czech: "Pivnice", anywhere: "Bar", board: 0x1a2c16},
	{trade: district.Restaurant, czech: "Vinárna", anywhere: "Bistro", board: 0x48121c},
	{trade: district.OtherTrade, czech: "Bazar", anywhere: "Bazar", board: 0x30242c},
}

// inns are the trades that have tables.
var inns = []district.Trade{district.Cafe, district.Hotel, district.Pub, district.Restaurant}

var (
	goldLeaf     = mesh.RGB(0xf4d488)
	awningColors = palette{0x7c2020, 0x24503a, 0x243c64, 0xb8a47c, 0x8c4820}
	shopLight    = render.Lamp{Color: vec{0.7, 0.4, 0.15}, Reach: 8, Core: 2.6}
)

// houseShops gives each of the map's shops to the building that it is in, or beside.
func (b *builder) houseShops(designs []*design) {
	designOf := map[*district.Building]*design{}
	for _, d := range designs {
		designOf[d.Building] = d
	}
	for _, shop := range b.district.Shops {
		at := mesh.Ground(shop.At)
		if d := designOf[cmp.Or(b.site.buildingAt(at, 0), b.site.buildingAt(at, 3))]; d != nil {
			d.mappedShops = append(d.mappedShops, shop)
		}
	}
}

// mappedShopsIn returns those for which a wall is the nearest that has a street before it.
func (b *builder) mappedShopsIn(d *design, wall segment) []district.Shop {
	canHaveShops := func(w segment) bool {
		return w == d.front || w.length() > narrowestBay && b.isExposed(d, w) && b.site.facesStreet(w)
	}
	if len(d.mappedShops) == 0 || !canHaveShops(wall) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(d.mappedShops), func(shop district.Shop) bool {
		at := mesh.Ground(shop.At)
		for other := range sidesOf(d.outer()) {
			if other.distance(at) < wall.distance(at) && canHaveShops(other) {
				return true
			}
		}
		return false
	})
}

// vacantRuns returns the stretches of a wall's ground floor that could be one shop each.
func vacantRuns(d *design, wall frontage, hasDoor bool) [][]bay {
	const widestShop = 3
	var runs [][]bay
	first := 0
	for i, next := range wall.bays {
		isVacant := next.isAtStreet && d.heightOf(next.lowestStorey+1) < d.top+0.1 && (!hasDoor || i != d.doorBayOf(wall.segment))
		if !isVacant || i-first == widestShop || next.lowestStorey != wall.bays[first].lowestStorey {
			runs = append(runs, wall.bays[first:i])
			first = i
		}
		if !isVacant {
			first = i + 1
		}
	}
	runs = append(runs, wall.bays[first:])
	return slices.DeleteFunc(runs, func(run []bay) bool { return len(run) == 0 })
}

func spanOf(run []bay) segment { return segment{from: run[0].from, to: run[len(run)-1].to} }

func (b *builder) openMappedShops(d *design, wall frontage, shops []district.Shop, hasDoor bool) {
	runs := vacantRuns(d, wall, hasDoor)
	for _, shop := range shops[:min(len(shops), len(runs))] {
		at := mesh.Ground(shop.At)
		slices.SortStableFunc(runs, func(p, q []bay) int { return cmp.Compare(spanOf(p).distance(at), spanOf(q).distance(at)) })
		b.openShop(d, runs[0], shop)
		runs = runs[1:]
	}
}

// inventShops adds fewer where the map knows of some itself.
func (b *builder) inventShops(d *design, wall frontage, hasDoor bool) {
	const wellMapped, longestHouse = 20, 9
	var chance float32 = 0.55
	if len(b.district.Shops) >= wellMapped {
		chance = 0.15
	}
	if len(wall.bays) > longestHouse {
		chance /= 3
	}
	for _, run := range vacantRuns(d, wall, hasDoor) {
		if dice := diceAt(run[0].middle()); dice.chance(chance) {
			trade := pick(dice, pick(dice, shopfronts...).trade, pick(dice, shopfronts...).trade, pick(dice, inns...))
			b.openShop(d, run, district.Shop{Trade: trade})
		}
	}
}

// hasShopsAlong is for the simpler walls that are seen from afar.
func (d *design) hasShopsAlong(wall segment) bool {
	var length float32
	for _, shop := range d.shopWalls {
		if wall.distance(shop.middle()) < 2 {
			length += shop.length()
		}
	}
	return length > wall.length()/2
}

func (b *builder) openShop(d *design, run []bay, shop district.Shop) {
	const tallestBoard = 0.5
	fillBays(run, render.ShopFloor)
	if slices.Contains(inns, shop.Trade) {
		fillBays(run, render.InnFloor)
	}
	span := spanOf(run)
	d.shopWalls = append(d.shopWalls, span)
	front := upright{foot: mesh.AtHeight(span.middle(), d.heightOf(run[0].lowestStorey)), direction: span.direction()}
	b.shineFrom(front, shopLight)

	board := b.signboardOf(shop)
	height := min(tallestBoard, (span.length()-0.5)/board.aspect())
	b.hangSign(board, front.forward(0.08).moved(0, render.ShopBoardMiddle*d.floorToFloor-height/2), height)
	dice := diceAt(span.to)
	if dice.chance(0.3) || d.isSouthern && dice.chance(0.6) {
		cloth := render.SolidPaint{Material: material.Plaster, Color: dice.tint(awningColors), Glow: 5}
		b.addAwning(front.moved(0, render.ShopWindowTop*d.floorToFloor), span.length()-0.5, cloth.Pack())
	} else if dice.chance(0.6) && d.heightOf(run[0].lowestStorey+1)+1 < d.top {
		b.addHangingSign(front.moved(span.length()/2-0.1, d.floorToFloor+0.35), board)
	}
}

// signboardOf has the shop's name if it can be written and is short enough to read, and else its trade.
func (b *builder) signboardOf(shop district.Shop) plate {
	const longestAspect = 12
	known := slices.IndexFunc(shopfronts, func(front shopfront) bool { return front.trade == shop.Trade })
	if known < 0 {
		known = len(shopfronts) - 1
	}
	front := shopfronts[known]
	board := plate{text: shop.Name, font: lettering.Display, ground: mesh.RGB(front.board), ink: goldLeaf}
	isPrintable := !strings.ContainsFunc(shop.Name, func(letter rune) bool { return !unicode.IsGraphic(letter) })
	if shop.Name != "" && len(shop.Name) < 100 && isPrintable && lettering.Sans.CanWrite(shop.Name) && board.aspect() < longestAspect {
		return board
	}
	board.text = strings.ToUpper(front.anywhere)
	if b.isCzech() {
		board.text = strings.ToUpper(front.czech)
	}
	return board
}

// shineFrom sends a lamp's light out of a ground floor, onto the street.
func (b *builder) shineFrom(front upright, lamp render.Lamp) {
	// So wide a beam also warms the wall under the window.
	const spread = 2.1
	lamp.At = front.forward(0.6).at(0, 2)
	lamp.Aim = front.outward().Sub(mesh.Up.Mul(0.5)).Normalize()
	lamp.Spread = spread
	b.AddLamp(lamp)
}

// addAwning hangs one from the middle of its upper edge.
func (b *builder) addAwning(top upright, width float32, cloth mesh.Paint) {
	const reach, drop, valance = 1.1, 0.32, 0.14
	edge := top.forward(reach).moved(0, -drop)
	for _, at := range subdivide([]vec{edge.at(-width/2, -valance), edge.at(width/2, -valance)}, 1.5) {
		if b.site.isInTheWay(at, 0.8, 1) || b.site.distanceToCarriageway(onPlan(at)) < 0 {
			return
		}
	}
	m := b.MeshAt(render.Solid, render.Near, top.foot)
	addSheet(m, cloth, edge.at(-width/2, 0), edge.at(width/2, 0), top.at(width/2, 0), top.at(-width/2, 0))
	addSheet(m, cloth, edge.at(-width/2, -valance), edge.at(width/2, -valance), edge.at(width/2, 0), edge.at(-width/2, 0))
}

// addHangingSign puts a board's first letter on a bracket, where it is seen along the street.
func (b *builder) addHangingSign(anchor upright, board plate) {
	const reach, height = 1.05, 0.62
	tip := anchor.forward(reach).foot
	if b.site.isInTheWay(mesh.Raised(tip, -1), reach, 1.5) {
		return
	}
	bracket := upright{foot: anchor.foot, direction: anchor.outward()}
	m := b.MeshAt(render.Solid, render.Near, tip)
	addSheet(m, iron, bracket.at(0, 0), bracket.at(reach, 0), bracket.at(reach, 0.04), bracket.at(0, 0.04))
	addSheet(m, iron, bracket.at(0, 0.4), bracket.at(reach*0.7, 0.04), bracket.at(reach*0.7+0.07, 0.04), bracket.at(0, 0.44))
	board.text = string([]rune(board.text)[:1])
	b.hangSign(board, bracket.moved(0.62, -height), height)
	b.hangSign(board, bracket.moved(0.62, -height).reversed(), height)
}
