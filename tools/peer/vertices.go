package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/assets/material"
	"stiny/scene/camera"
	"stiny/scene/export"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// The renderer's vertex shaders work out UVs and turn cards to the view. For the page that is done here, before any frame is timed.

// vertex is as the page reads it. Its colour is linear.
type vertex struct {
	Position, Normal mgl32.Vec3
	UV               mgl32.Vec2
	Color            mgl32.Vec3
}

// look names a material of page/materials.js.
type look string

const (
	unseen    look = ""
	solid     look = "solid"
	farSolid  look = "farSolid"
	glowing   look = "glowing"
	wall      look = "wall"
	farWall   look = "farWall"
	sign      look = "sign"
	leaves    look = "leaves"
	crown     look = "crown"
	ground    look = "ground"
	road      look = "road"
	farGround look = "farGround"
	water     look = "water"
	fence     look = "fence"
	halo      look = "halo"
	mark      look = "mark"
)

// style is how a triangle is drawn.
type style struct {
	Look     look
	Material material.ID
	// Tinted takes the colour of each copy.
	Tinted bool
}

type conversion func(mesh.Vertex) (style, vertex)

func asItIs(v mesh.Vertex) vertex {
	return vertex{Position: v.Position, Normal: v.Normal, UV: v.UV, Color: export.LinearColor(v.Color)}
}

// converter has what a conversion may need to know of the view.
type converter struct {
	camera camera.Camera
	detail render.Detail
}

func (c converter) ofSurface(surface render.Surface, far bool) conversion {
	conversions := map[render.Surface]conversion{
		render.Solid: solidOf, render.Wall: wallOf, render.Crown: c.crownOf, render.Halo: c.haloOf,
		render.Earth: groundOf, render.Ground: groundOf, render.Deck: groundOf,
		render.Sign: unchanged(sign), render.Water: unchanged(water), render.Fence: unchanged(fence),
	}
	if far {
		return fromAfar(conversions[surface])
	}
	return conversions[surface]
}

var farLooks = map[look]look{solid: farSolid, wall: farWall, ground: farGround, road: farGround}

// fromAfar leaves out the material.
func fromAfar(near conversion) conversion {
	return func(from mesh.Vertex) (style, vertex) {
		s, v := near(from)
		if far, found := farLooks[s.Look]; found {
			s = style{Look: far}
		}
		return s, v
	}
}

func unchanged(l look) conversion {
	return func(v mesh.Vertex) (style, vertex) { return style{Look: l}, asItIs(v) }
}

func markOf(from mesh.Vertex) (style, vertex) { return unchanged(mark)(from) }

func solidOf(from mesh.Vertex) (style, vertex) {
	// A solid with so much glow has next to no other light.
	const shining = 32
	v := asItIs(from)
	if glow := render.GlowOf(from.Detail); glow >= shining {
		v.Color = v.Color.Mul(float32(glow) / shining)
		return style{Look: glowing}, v
	}
	s := style{Look: solid, Material: render.MaterialOf(from.Detail), Tinted: from.Color == render.Tinted}
	if s.Tinted {
		v.Color = mgl32.Vec3{1, 1, 1}
	}
	v.UV = export.MaterialUV(v.Position, v.Normal, s.Material)
	return s, v
}

func woodOf(from mesh.Vertex) (style, vertex) {
	s, v := solidOf(from)
	v.UV = from.UV.Mul(1 / material.Kinds[s.Material].Metres)
	return s, v
}

// wallOf counts bays from a start of its own for each house, so that different windows are lit.
func wallOf(from mesh.Vertex) (style, vertex) {
	if !render.FacadeOf(from.Detail).HasWindows() {
		from.Detail = render.Matte(render.MaterialOf(from.Detail), from.Color).Detail
		return solidOf(from)
	}
	v := asItIs(from)
	v.UV[0] += float32(render.SeedOf(from.Detail))
	return style{Look: wall, Material: render.MaterialOf(from.Detail)}, v
}

// groundOf lays the layers a little apart.
func groundOf(from mesh.Vertex) (style, vertex) {
	const layerGap, roadLayer = 0.003, 14
	s := style{Look: ground, Material: render.MaterialOf(from.Detail)}
	if render.IsWet(from.Detail) {
		s.Look = road
	}
	v := asItIs(from)
	v.Position[1] += (float32(render.GroundLayerOf(from.Detail)) - roadLayer) * layerGap
	v.UV = export.MaterialUV(v.Position, mesh.Up, s.Material)
	return s, v
}

// toCorner is from the centre of a card that faces the view.
func (c converter) toCorner(uv mgl32.Vec2, across, up float32) mgl32.Vec3 {
	return c.camera.Right().Mul(uv.X() * across).Add(c.camera.Up().Mul(uv.Y() * up))
}

func (c converter) crownOf(from mesh.Vertex) (style, vertex) {
	if !c.detail.DrawsCrown(from) {
		return style{}, vertex{}
	}
	across := from.Normal.X()
	up := across + (from.Normal.Y()-across)*mgl32.Abs(c.camera.Up().Y())
	v := asItIs(from)
	v.Position = v.Position.Add(c.toCorner(from.UV, across, up))
	v.Normal = mesh.Up
	v.UV = export.CardUV(from.UV, int(render.SpeciesOf(from.Detail)), int(flora.SpeciesCount))
	return style{Look: crown}, v
}

func (c converter) haloOf(from mesh.Vertex) (style, vertex) {
	const leastRadians = 0.004
	radius := max(from.Normal.X(), leastRadians*from.Position.Sub(c.camera.Eye()).Len())
	v := asItIs(from)
	v.Position = v.Position.Add(c.toCorner(from.UV, radius, radius)).Sub(c.camera.Forward().Mul(from.Normal.X()))
	v.UV = export.CardUV(from.UV, 0, 1)
	return style{Look: halo}, v
}

func facesTheView(leaf mesh.Vertex) bool { return render.LeafPaintOf(leaf).Radius > 0 }

func leavesOf(from mesh.Vertex) (style, vertex) {
	paint := render.LeafPaintOf(from)
	v := asItIs(from)
	v.Color = mgl32.Vec3{paint.Openness, paint.Openness, paint.Openness}
	v.UV = export.CardUV(from.UV, int(paint.Spray), int(flora.SprayCount))
	return style{Look: leaves, Tinted: true}, v
}

// facingLeavesOf puts the cards of a copy in their place. As in the renderer, those at the back of a crown are left out.
func (c converter) facingLeavesOf(placed instance) conversion {
	return func(from mesh.Vertex) (style, vertex) {
		paint := render.LeafPaintOf(from)
		_, v := leavesOf(from)
		v.Position = mgl32.TransformCoordinate(v.Position, placed.Place)
		v.Normal = mgl32.TransformNormal(v.Normal, placed.Place).Normalize()
		if paint.OnTree && !c.detail.Fine && v.Normal.Dot(v.Position.Sub(c.camera.Eye()).Normalize()) > 0.5 {
			return style{}, vertex{}
		}
		radius := paint.Radius * placed.Place.Col(1).Len()
		v.Position = v.Position.Add(c.toCorner(from.UV, radius, radius))
		v.Color = placed.Tint.Mul(paint.Openness)
		return style{Look: leaves}, v
	}
}
