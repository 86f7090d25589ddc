package boats

import (
	"slices"

	"stiny/assets/material"
	"stiny/assets/model"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	// White paint glows a little, for the light that a harbour throws on it.
	hullPaint = render.SolidPaint{Color: render.Tinted, Gloss: 150, Glow: 2}.Pack()
	white     = render.SolidPaint{Color: mesh.RGB(0xe0d8c8), Gloss: 130, Glow: 3}.Pack()
	teak      = render.SolidPaint{Color: mesh.RGB(0x8c6c48), Gloss: 50, Material: material.Planks, Glow: 2}.Pack()
	litTeak   = render.SolidPaint{Color: mesh.RGB(0x9c6834), Gloss: 50, Material: material.Planks, Glow: 12}.Pack()
	darkGlass = render.SolidPaint{Color: mesh.RGB(0x10141c), Gloss: 220}.Pack()
	litGlass  = render.SolidPaint{Color: mesh.RGB(0xf89c48), Glow: 26}.Pack()
	canvas    = mesh.Paint{Color: mesh.RGB(0x243c68)}
	steel     = render.SolidPaint{Color: mesh.RGB(0xc0c0bc), Gloss: 150, Glow: 4}.Pack()
)

// outline is a level ring in the shape of a deck: square at its after end, and pointed ahead.
type outline struct {
	// aft and fore are distances from the stern.
	aft, fore, halfWidth, height float32
	// sheer is how much higher it is at the point.
	sheer float32
}

// station is a share of the way along an outline, and the share of its width there.
type station struct {
	along, width float32
}

var (
	fineStations   = []station{{0, 0.9}, {0.3, 1}, {0.58, 0.95}, {0.78, 0.68}, {0.92, 0.32}}
	coarseStations = []station{{0, 0.95}, {0.66, 0.95}}
)

// ring runs anticlockwise, from the starboard corner of the stern.
func (o outline) ring(stations []station) []vec {
	ring := make([]vec, 2*len(stations)+1)
	for i, s := range stations {
		at := vec{s.width * o.halfWidth, o.height + o.sheer*s.along*s.along, -o.aft - s.along*(o.fore-o.aft)}
		ring[i] = at
		ring[len(ring)-1-i] = vec{-at.X(), at.Y(), at.Z()}
	}
	ring[len(stations)] = vec{0, o.height + o.sheer, -o.fore}
	return ring
}

// addBand joins two rings, one above the other.
func addBand(m *mesh.Mesh, paint mesh.Paint, lower, upper []vec) {
	for i := range lower {
		next := (i + 1) % len(lower)
		m.Face(paint, lower[i], lower[next], upper[next], upper[i])
	}
}

func (k kind) gunwale() outline {
	return outline{aft: 0.04 * k.length, fore: k.length, halfWidth: k.beam / 2, height: k.freeboard, sheer: 0.4 * k.freeboard}
}

func (v variant) addBody(m *mesh.Mesh, inDetail bool) {
	stations := coarseStations
	if inDetail {
		stations = fineStations
	}
	waterline := outline{fore: 0.9 * v.length, halfWidth: 0.44 * v.beam, height: -0.2}.ring(stations)
	gunwale := v.gunwale().ring(stations)
	addBand(m, hullPaint, waterline, gunwale)
	deck := white
	if v.decks > 1 || v.mast > 0 {
		deck = teak
	}
	// The deck is laid in strips, since it curves up to the bow.
	last := len(gunwale) - 1
	for i := range stations {
		m.Face(deck, gunwale[i], gunwale[i+1], gunwale[last-i-1], gunwale[last-i])
	}
	for storey := range v.decks {
		v.addCabin(m, storey, stations)
	}
	if v.decks > 1 {
		v.addRadarMast(m, inDetail)
	}
	if inDetail {
		m.Slab(teak, vec{0, 0, -0.025 * v.length}, vec{0.8 * v.beam, 0.25 * v.freeboard, 0.06 * v.length})
		addPortholes(m, waterline, gunwale)
	}
}

// addPortholes sets a row of dark panes into each side of a hull, short of where it curves in to the bow.
func addPortholes(m *mesh.Mesh, waterline, gunwale []vec) {
	const panes, proud = 3, 0.03
	last := len(gunwale) - 1
	for _, i := range []int{0, 1, last - 2, last - 1} {
		at := func(along, up float32) vec {
			low := model.Lerp(waterline[i], waterline[i+1], along)
			high := model.Lerp(gunwale[i], gunwale[i+1], along)
			point := model.Lerp(low, high, up)
			point[0] *= 1 + proud
			return point
		}
		for pane := range panes {
			from, to := (float32(pane)+0.2)/panes, (float32(pane)+0.8)/panes
			m.Face(darkGlass, at(from, 0.56), at(to, 0.56), at(to, 0.7), at(from, 0.7))
		}
	}
}

// cabin is the foot of that on a storey. Each is shorter and narrower than the one below.
func (k kind) cabin(storey int) outline {
	step := float32(storey)
	return outline{
		aft:       (0.25 + 0.07*step) * k.length,
		fore:      (0.78 - 0.11*step) * k.length,
		halfWidth: (0.39 - 0.045*step) * k.beam,
		height:    k.freeboard + step*k.storey,
	}
}

// addCabin adds raked walls with a band of windows, under a roof that reaches aft over the open deck.
func (v variant) addCabin(m *mesh.Mesh, storey int, stations []station) {
	foot := v.cabin(storey)
	at := func(share float32) outline {
		o := foot
		o.height += share * v.storey
		o.fore -= 1.3 * share * v.storey
		return o
	}
	glass := darkGlass
	// The bridge is dark in harbour.
	if v.lit && (storey < v.decks-1 || storey == 0) {
		glass = litGlass
	}
	sill, lintel, roof := at(0.46).ring(stations), at(0.8).ring(stations), at(1)
	addBand(m, white, foot.ring(stations), sill)
	addBand(m, glass, sill, lintel)
	eaves := at(0.8)
	if v.decks > 1 {
		eaves.aft -= 0.13 * v.length
		roof.aft -= 0.12 * v.length
	}
	addBand(m, white, eaves.ring(stations), roof.ring(stations))
	ceiling := eaves.ring(stations)
	slices.Reverse(ceiling)
	m.Face(white, ceiling...)
	m.Face(white, roof.ring(stations)...)
	if v.lit && v.decks > 1 {
		terrace := vec{0, foot.height + 0.04*v.freeboard, 0.085*v.length - foot.aft}
		m.Slab(litTeak, terrace, vec{1.7 * foot.halfWidth, 0.02, 0.17 * v.length})
	}
}

func (k kind) addRadarMast(m *mesh.Mesh, withDomes bool) {
	top := k.cabin(k.decks)
	foot := vec{0, top.height, -top.aft}
	m.Pillar(white, foot, mesh.Profile{{0.2 * k.storey, 0}, {0.1 * k.storey, 0.9 * k.storey}, {0, 0.9 * k.storey}})
	if !withDomes {
		return
	}
	radius := 0.26 * k.storey
	dome := mesh.Profile{{0.5 * radius, 0}, {radius, radius}, {0.8 * radius, 1.8 * radius}, {0, 2.2 * radius}}
	for _, side := range []float32{-0.7, 0.7} {
		m.Lathe(white, foot.Add(vec{side * top.halfWidth, 0, 0}), 7, dome)
	}
}

// addFittings adds the rail, and a mast with its furled sail and its stays.
func (k kind) addFittings(m *mesh.Mesh) {
	const wire, railHeight = 0.025, 0.7
	gunwale := k.gunwale().ring(fineStations)
	var rail []vec
	for _, foot := range gunwale[2 : len(gunwale)-2] {
		head := mesh.Raised(foot, min(railHeight, k.freeboard/2))
		m.Rod(steel, foot, head, 3, wire, wire)
		rail = append(rail, head)
	}
	m.Pipe(steel, 3, wire, rail...)
	if k.mast == 0 {
		return
	}
	step := vec{0, k.freeboard, -0.56 * k.length}
	head := mesh.Raised(step, k.mast)
	m.Rod(steel, step, head, 4, 0.13, 0.09)
	m.Rod(canvas, mesh.Raised(step, 1.7), vec{0, k.freeboard + 1.6, -0.16 * k.length}, 4, 0.28, 0.16)
	m.Rod(white, gunwale[len(fineStations)], head, 3, 0.08, 0.03)
	spreader := mesh.Raised(step, 0.55*k.mast)
	m.Rod(steel, spreader.Sub(vec{1, 0, 0}), spreader.Add(vec{1, 0, 0}), 3, 0.04, 0.04)
}
