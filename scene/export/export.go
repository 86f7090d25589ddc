// Package export turns a world into a model for other programs. What the shaders draw, such as windows and leaves, becomes plain
// textures.
package export

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/assets/material"
	"stiny/assets/model"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// partKey decides which node and material of the model a triangle gets. Only a solid has a material of the world's.
type partKey struct {
	surface  render.Surface
	material material.ID
}

func compareKeys(a, b partKey) int {
	return cmp.Or(cmp.Compare(a.surface, b.surface), cmp.Compare(a.material, b.material))
}

// Model returns a world as it looks from a middling distance, in metres with X east, Y up and Z south.
func Model(world *render.World) (*model.Model, error) {
	parts := weldParts(world)
	m := &model.Model{}
	for _, key := range slices.SortedFunc(maps.Keys(parts), compareKeys) {
		primitive := parts[key].Primitive
		if key.surface == render.Crown {
			primitive = crossCards(primitive)
		}
		primitive.Material = len(m.Materials)
		node := model.NewNode(string(key.surface), model.None)
		node.Primitives = []model.Primitive{primitive}
		m.Nodes = append(m.Nodes, node)
		if err := addMaterial(m, key, world); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func weldParts(world *render.World) map[partKey]*model.Welder {
	parts := map[partKey]*model.Welder{}
	weld := func(m *mesh.Mesh, surface render.Surface) {
		for _, index := range m.Indices {
			key, vertex := convertVertex(m.Vertices[index], surface, world)
			if parts[key] == nil {
				parts[key] = &model.Welder{}
			}
			parts[key].Add(vertex)
		}
	}
	for _, layer := range world.Layers {
		if layer.Range&render.Middling == 0 || layer.Surface == render.Halo || layer.Surface == render.Fence {
			continue
		}
		for _, tile := range layer.Tiles {
			weld(tile.Mesh, layer.Surface)
		}
	}
	for _, c := range world.Copies {
		// Only large things, such as cars, are seen from so far.
		const middlingReach = 80
		if farthest := &c.Model.Forms[len(c.Model.Forms)-1]; farthest.Reach >= middlingReach {
			weld(c.Solid(farthest), render.Solid)
		}
	}
	return parts
}

func convertVertex(from mesh.Vertex, surface render.Surface, world *render.World) (partKey, model.Vertex) {
	v := model.Vertex{Position: from.Position, Normal: from.Normal, UV: from.UV, Color: model.White}
	for channel, linear := range LinearColor(from.Color) {
		v.Color[channel] = min(linear/headroom, 1)
	}
	switch {
	case surface == render.Crown:
		// A card keeps its picture in an unused weight, until crossCards reads it.
		v.Weights[0] = float32(render.SpeciesOf(from.Detail))
		return partKey{surface: render.Crown}, v
	case surface == render.Wall && render.FacadeOf(from.Detail).HasWindows():
		v.UV[1] = -v.UV[1]
		return partKey{surface: render.Wall}, v
	case surface == render.Water:
		// It has no texture to leave headroom for.
		v.Color = v.Color.Vec3().Mul(headroom).Vec4(1)
		v.Position = groundPosition(from.Position, 0, world)
		return partKey{surface: render.Water}, v
	case surface == render.Earth, surface == render.Ground, surface == render.Deck:
		v.Position = groundPosition(from.Position, render.GroundLayerOf(from.Detail), world)
	}
	id := render.MaterialOf(from.Detail)
	v.UV = MaterialUV(v.Position, v.Normal, id)
	return partKey{surface: render.Solid, material: id}, v
}

// groundPosition lays the layers a little apart, since other programs cannot order what lies in one plane. It also ends the earth and
// the sea with the world.
func groundPosition(position mgl32.Vec3, layer uint8, world *render.World) mgl32.Vec3 {
	const layerGap = 0.003
	reach := 2 * world.Radius
	height := position.Y() + float32(layer)*layerGap
	fromCentre := position.Sub(world.Centre)
	fromCentre[1] = 0
	if fromCentre.Len() > reach {
		position = world.Centre.Add(fromCentre.Normalize().Mul(reach))
	}
	position[1] = height
	return position
}

// LinearColor decodes a vertex's colour, as the renderer's vertex.glsl does.
func LinearColor(c mesh.Color) (linear mgl32.Vec3) {
	for channel := range linear {
		share := float64(c[channel]) / 255
		linear[channel] = float32(share * share)
	}
	return linear
}

// CardUV maps the UV of a card, which runs from -1 to 1, to one picture in a row of so many.
func CardUV(uv mgl32.Vec2, picture, pictures int) mgl32.Vec2 {
	return mgl32.Vec2{(uv.X()/2 + 0.5 + float32(picture)) / float32(pictures), 0.5 - uv.Y()/2}
}

// MaterialUV lays a material on a face by the face's slope, as the renderer's vertex.glsl does.
func MaterialUV(position, normal mgl32.Vec3, id material.ID) mgl32.Vec2 {
	across := mgl32.Vec3{1, 0, 0}
	if mgl32.Abs(normal.Y()) < 0.99 {
		across = model.Unit(mgl32.Vec3{normal.Z(), 0, -normal.X()})
	}
	upward := normal.Cross(across)
	metres := mgl32.Vec2{position.Dot(across), -position.Dot(upward)}
	return metres.Mul(1 / material.Kinds[id].Metres)
}

// crossedPlanes are the planes of the fixed cards that stand for one that faces the view.
var crossedPlanes = []struct {
	across, up mgl32.Vec3
	level      bool
}{
	{across: mgl32.Vec3{1, 0, 0}, up: mesh.Up},
	{across: mgl32.Vec3{0, 0, 1}, up: mesh.Up},
	{across: mgl32.Vec3{1, 0, 0}, up: mgl32.Vec3{0, 0, -1}, level: true},
}

// crossCards makes two upright cards and a level one of each [mesh.Mesh.Card].
func crossCards(cards model.Primitive) model.Primitive {
	var crossed model.Welder
	for _, plane := range crossedPlanes {
		for _, index := range cards.Indices {
			v := cards.Vertices[index]
			radiusAcross, radiusUp := v.Normal.X(), v.Normal.Y()
			if plane.level {
				radiusUp = radiusAcross
			}
			across := plane.across.Mul(v.UV.X() * radiusAcross)
			up := plane.up.Mul(v.UV.Y() * radiusUp)
			picture := int(v.Weights[0])
			crossed.Add(model.Vertex{
				Position: v.Position.Add(across).Add(up),
				Normal:   mesh.Up,
				Color:    v.Color,
				UV:       CardUV(v.UV, picture, int(flora.SpeciesCount)),
			})
		}
	}
	return crossed.Primitive
}
