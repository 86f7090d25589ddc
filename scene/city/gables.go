package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// The right halves of gables, in shares of their half width and their height. Each encloses the triangle of a plain one.
var (
	scrolledGable = mesh.Profile{{1, 0}, {1, 0.16}, {0.84, 0.22}, {0.68, 0.4}, {0.6, 0.7}, {0.46, 0.87}, {0.25, 0.97}, {0, 1}}
	shoulderGable = mesh.Profile{{1, 0}, {1, 0.2}, {0.92, 0.36}, {0.76, 0.46}, {0.52, 0.5}, {0.52, 0.76}, {0, 1}}
	steppedGable  = mesh.Profile{{1, 0}, {1, 0.27}, {0.75, 0.27}, {0.75, 0.52}, {0.5, 0.52}, {0.5, 0.77}, {0.24, 0.77}, {0.24, 1}, {0, 1}}
	pediment      = mesh.Profile{{1, 0}, {1, 0.07}, {0, 1}}
)

// outlineOf mirrors a gable's half, and gives it a size. The outline runs from the right foot over the top.
func outlineOf(half mesh.Profile, halfWidth, height float32) []mgl32.Vec2 {
	var outline []mgl32.Vec2
	for _, p := range half {
		outline = append(outline, mgl32.Vec2{p.X() * halfWidth, p.Y() * height})
	}
	for _, p := range slices.Backward(outline[:len(outline)-1]) {
		outline = append(outline, mgl32.Vec2{-p.X(), p.Y()})
	}
	return outline
}

// atticPaint lights each attic's window for itself.
func (d *design) atticPaint(at vec) render.WallPaint {
	paint := d.wallPaint()
	paint.Facade = render.AtticFacade
	paint.DoorBay = 0
	paint.Seed = uint8(diceAt(at).Uint32())
	return paint
}

// addAtticFace fills an outline, all of which can be seen from the middle of its foot.
func addAtticFace(m *mesh.Mesh, paint render.WallPaint, on upright, outline []mgl32.Vec2) {
	var corners []uint32
	for _, p := range slices.Concat([]mgl32.Vec2{{}}, outline) {
		uv := p.Mul(1.0 / render.AtticBaySide).Add(mgl32.Vec2{0.5, 1})
		corners = append(corners, m.Add(on.point(p), on.outward(), uv, paint.Pack()))
	}
	m.Join(corners...)
}

// addStreetGable dresses the end of a town house's roof, or raises a gable before its slope. It reports whether the roof is then full.
func (b *builder) addStreetGable(d *design, wall frontage, roof roofTop) bool {
	const narrowest, widestWhole, halfOfCentral = 5.5, 12, 4.2
	top := upright{foot: mesh.AtHeight(wall.middle(), d.top), direction: wall.direction()}
	behind, covered := roof.heightAt(top.forward(-0.4).foot)
	if !roof.hasSlopes || !covered || wall.length() < narrowest {
		return false
	}
	dice := diceAt(wall.middle())
	shape := pick(dice, scrolledGable, scrolledGable, shoulderGable, shoulderGable, steppedGable, pediment)
	if isGableEnd := behind > d.top+max(0.85*d.roofRise, 1.5); isGableEnd {
		b.addGableWall(d, top, shape, wall.length()/2, d.roofRise+0.9)
		return true
	}
	if !dice.chance(0.5) {
		return false
	}
	halfWidth := wall.length()/2 - 0.3
	if wall.length() > widestWhole {
		halfWidth = halfOfCentral
	}
	height := min(1.05*halfWidth, 1.1*d.roofRise)
	ridge := 0.72 * height
	depth, reaches := roof.depthOfHeight(top.foot, top.outward().Mul(-1), d.top+ridge)
	if !reaches || height < 2.6 {
		return false
	}
	b.addGableWall(d, top, shape, halfWidth, height)
	m := b.MeshAt(render.Solid, nearby, d.bounds.centre)
	front, back := top.at(0, ridge), top.forward(-depth).at(0, ridge)
	m.Face(d.roof.Pack(), top.at(0.85*halfWidth, 0), back, front)
	m.Face(d.roof.Pack(), top.at(-0.85*halfWidth, 0), front, back)
	return true
}

// addGableWall stands a thick one on a wall's top, with a pale border and a window.
func (b *builder) addGableWall(d *design, top upright, half mesh.Profile, halfWidth, height float32) {
	const border, thickness = 0.24, 0.4
	front := top.forward(0.1)
	outer := outlineOf(half, halfWidth, height)
	inner := outlineOf(half, halfWidth-1.4*border, height-border)
	paint := d.atticPaint(top.foot)
	// The window stands clear of the cornice.
	const raised = 0.45
	lowered := make([]mgl32.Vec2, len(inner))
	for i, p := range inner {
		lowered[i] = mgl32.Vec2{p.X(), p.Y() - raised}
	}
	lowered = append(lowered, lowered[0])
	addAtticFace(b.MeshAt(render.Wall, nearby, d.bounds.centre), paint, front.moved(0, raised), lowered)

	m := b.MeshAt(render.Solid, nearby, d.bounds.centre)
	addStrip(m, d.moulding(), front.outward(), front.points(outer), front.points(inner))
	back := front.forward(-thickness)
	m.Face(d.wall.Pack(), slices.Concat([]vec{back.foot}, back.reversed().points(outer))...)
	addStrip(b.MeshAt(render.Solid, nearIfFine, d.bounds.centre), d.moulding(), mesh.Up, back.points(outer), front.points(outer))
}

// addDormers sets them over the middle of a villa's wall, or over every other bay of a town house's.
func (b *builder) addDormers(d *design, wall frontage, roof roofTop) {
	if !roof.hasSlopes {
		return
	}
	eaves := upright{foot: wall.middle(), direction: wall.direction()}
	if d.facade == render.VillaFacade {
		b.addDormer(d, eaves, roof, 0.95, nearby)
		return
	}
	for i := 1; i < len(wall.bays)-1; i += 2 {
		eaves.foot = wall.bays[i].middle()
		b.addDormer(d, eaves, roof, 0.68, nearbyIfFine)
	}
}

// addDormer adds one behind a point of the eaves, if the roof is an even slope there.
func (b *builder) addDormer(d *design, eaves upright, roof roofTop, halfWidth float32, ranges render.Range) {
	const setback, cheek, overhang = 0.55, 1.5, 0.16
	front := eaves.forward(-setback)
	left, hasLeft := roof.heightAt(front.at(-halfWidth-0.9, 0))
	right, hasRight := roof.heightAt(front.at(halfWidth+0.9, 0))
	if !hasLeft || !hasRight || mgl32.Abs(left-right) > 0.15 || left > d.top+1.3 {
		return
	}
	front.foot = mesh.AtHeight(front.foot, min(left, right)-0.05)
	peak := cheek + 0.6*halfWidth
	depth, reaches := roof.depthOfHeight(front.foot, front.outward().Mul(-1), front.foot.Y()+peak+0.05)
	if !reaches {
		return
	}
	outline := []mgl32.Vec2{{halfWidth, 0}, {halfWidth, cheek}, {0, peak}, {-halfWidth, cheek}, {-halfWidth, 0}}
	addAtticFace(b.MeshAt(render.Wall, ranges, d.bounds.centre), d.atticPaint(front.foot), front, outline)

	m := b.MeshAt(render.Solid, ranges, d.bounds.centre)
	brow, back := front.forward(overhang), front.forward(-depth)
	wide := halfWidth + overhang
	low := cheek - 0.6*float32(overhang) + 0.04
	m.Face(d.wall.Pack(), front.at(halfWidth, 0), back.at(halfWidth, cheek), front.at(halfWidth, cheek))
	m.Face(d.wall.Pack(), front.at(-halfWidth, 0), front.at(-halfWidth, cheek), back.at(-halfWidth, cheek))
	m.Face(d.roof.Pack(), brow.at(wide, low), back.at(wide, low), back.at(0, peak+0.04), brow.at(0, peak+0.04))
	m.Face(d.roof.Pack(), back.at(-wide, low), brow.at(-wide, low), brow.at(0, peak+0.04), back.at(0, peak+0.04))
	verge := []mgl32.Vec2{{wide, low}, {0, peak + 0.04}, {-wide, low}}
	addStrip(m, timber, brow.outward(), brow.points(verge), front.moved(0, -0.14).points(verge))
}
