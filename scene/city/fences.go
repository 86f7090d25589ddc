package city

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/plants"
	"stiny/scene/render"
)

// bars is the open part of a fence.
type bars struct {
	paint   render.FencePaint
	spacing float32
}

var (
	ironBars = bars{paint: render.FencePaint{Color: mesh.RGB(0x24282a), BarWidth: 50}, spacing: 0.12}
	wireMesh = bars{paint: render.FencePaint{Color: mesh.RGB(0x34483a), BarWidth: 45}, spacing: 0.06}
	pickets  = []bars{
		{paint: render.FencePaint{Color: mesh.RGB(0x5a4028), BarWidth: 175}, spacing: 0.13},
		{paint: render.FencePaint{Color: mesh.RGB(0x38483a), BarWidth: 165}, spacing: 0.11},
		{paint: render.FencePaint{Color: mesh.RGB(0x9c968a), BarWidth: 160}, spacing: 0.13},
		{paint: render.FencePaint{Color: mesh.RGB(0x42301f), BarWidth: 205}, spacing: 0.15},
	}
)

// fenceStyle is a hedge, or else a low wall with bars above it. Either of those two may have no height.
type fenceStyle struct {
	isHedge bool
	// paint is that of the hedge, or of the wall and the posts.
	paint              mesh.Paint
	wallHeight, height float32
	bars               bars
}

var wireFence = fenceStyle{paint: concrete, height: 1.5, bars: wireMesh}

var styleOfFixture = map[district.FixtureKind]fenceStyle{
	district.Fence: wireFence,
	district.Wall:  {paint: render.Matte(material.Rubble, mesh.RGB(0x847a68)), wallHeight: 1.7, height: 1.7},
	district.Hedge: hedgeStyle(mesh.RGB(hedgeColors[0]), 1.4),
}

func hedgeStyle(color mesh.Color, height float32) fenceStyle {
	return fenceStyle{isHedge: true, paint: render.Matte(material.Foliage, color), height: height}
}

// fenceStyleOf gives a home the same style each time.
func fenceStyleOf(h *home) fenceStyle {
	dice := diceAt(h.centre)
	rubble := render.Matte(material.Rubble, mesh.RGB(0x786c58))
	brick := render.Matte(material.Brick, dice.tint(brickColors))
	stucco := render.Matte(material.Stucco, dice.tint(plasterColors).Shade(0.85))
	masonry := pick(dice, rubble, brick, concrete, stucco)
	switch dice.IntN(5) {
	case 0:
		color := dice.tint(hedgeColors)
		return hedgeStyle(color, dice.between(1.2, 1.7))
	case 1, 2:
		return fenceStyle{paint: masonry, wallHeight: 0.5, height: 1.45, bars: ironBars}
	default:
		return fenceStyle{paint: masonry, wallHeight: 0.28, height: 1.3, bars: pick(dice, pickets...)}
	}
}

// gate is a taller panel whose bars reach the ground.
func (s fenceStyle) gate() fenceStyle {
	if s.isHedge {
		s = fenceStyle{paint: concrete, bars: ironBars}
	}
	s.wallHeight = 0
	s.height = 1.55
	return s
}

// addFencePanel adds one that follows the slope, and reports whether there was room for it.
func (b *builder) addFencePanel(style fenceStyle, planned segment) bool {
	const radius = 0.45
	panel, fits := b.fitPanel(planned, radius, 0.5)
	if !fits {
		return false
	}
	for _, at := range []vec{panel.from, panel.middle(), panel.to} {
		b.Props = append(b.Props, Prop{Kind: FenceProp, At: b.Land.OnEarth(at), Radius: radius})
	}
	b.World.LightMap.Disc(shelter(0.4), planned.middle(), 1.9, 6)
	if style.isHedge {
		b.addHedge(style, panel)
	} else {
		b.addWallAndBars(style, panel)
	}
	return true
}

// fitPanel stands a panel of the plan on the earth, if that is even enough, and has room for a radius at each stride along it.
func (b *builder) fitPanel(panel segment, radius, stride float32) (onEarth segment, fits bool) {
	const steepest = 0.8
	blocked := func(at vec) bool { return !b.site.isFree(at, radius) || b.site.distanceToRoad(at) < 0.1 }
	if !b.isFurnished(panel.from) || slices.ContainsFunc(subdivide(panel.line(), stride), blocked) {
		return segment{}, false
	}
	onEarth = segment{from: b.Land.OnEarth(panel.from), to: b.Land.OnEarth(panel.to)}
	return onEarth, !onEarth.isSteeperThan(steepest) && mgl32.Abs(onEarth.middle().Y()-b.Land.Height(panel.middle())) <= footing
}

// addWallAndBars adds a post only at the start of the panel, since the next panel has its own.
func (b *builder) addWallAndBars(style fenceStyle, panel segment) {
	const wallWidth = 0.24
	posts := b.MeshAt(render.Solid, render.Near, panel.from)
	if style.wallHeight > 0 {
		addBar(b.MeshAt(render.Solid, nearby, panel.from), style.paint, panel, wallWidth, -footing, style.wallHeight)
	}
	if style.height <= style.wallHeight {
		return
	}
	foot := mesh.Raised(panel.from, -footing)
	if style.bars == wireMesh {
		posts.Rod(iron, foot, mesh.Raised(panel.from, style.height), 3, 0.035, 0.035)
	} else {
		posts.Box(style.paint, foot, panel.right(), vec{0.3, footing + style.height + 0.1, 0.3})
		top := mesh.Placed(mesh.Raised(panel.from, style.height+0.1), mesh.BearingOf(panel.right()), 1)
		b.World.Copies = append(b.World.Copies, render.Copy{Model: postCap(), Place: top})
	}
	addRailing(b.MeshAt(render.Fence, nearby, panel.from), style.bars, panel, style.wallHeight+0.04, style.height)
}

var postCap = sync.OnceValue(func() *render.Model {
	form := render.Form{Reach: 22, Fine: true}
	form.Solid.Pillar(concrete, vec{}, mesh.Profile{{0.15, -0.02}, {0.19, 0}, {0.19, 0.05}, {0, 0.13}})
	return &render.Model{Forms: []render.Form{form}}
})

// addRailing adds one face, on which the shader draws a whole number of bars.
func addRailing(m *mesh.Mesh, style bars, s segment, bottom, top float32) {
	count := int(s.length() / style.spacing)
	m.Quad(style.paint.Pack(), s.upright(bottom, top), s.right(), mgl32.Vec2{0, 0}, mgl32.Vec2{float32(count), 1})
}

// addHedge adds a clipped core, which is covered with leaves from near.
func (b *builder) addHedge(style fenceStyle, panel segment) {
	core := style.paint.WithColor(style.paint.Color.Shade(0.72))
	addBar(b.MeshAt(render.Solid, nearby, panel.from), core, panel, plants.HedgeWidth, -footing, style.height)
	plants.CoverHedge(b.World, panel.from, panel.to, style.height, style.paint.Color)
}
