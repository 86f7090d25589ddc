package keep

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/assets/prop"
	"stiny/scene/mesh"
	"stiny/scene/plants"
	"stiny/scene/props"
	"stiny/scene/render"
)

// site is what stands in one place, or in a part of one, about its own origin.
type site struct {
	solid, pictures mesh.Mesh
	copies          []render.Copy
	lamps           []render.Lamp
	flames          []render.Flame
	halos           []halo

	// Only a whole place has these.
	ground, water, crowns, lightMap mesh.Mesh
	trees                           []plants.Tree
	// litter is the middle of each patch of fallen leaves.
	litter []vec
}

// halo is the glow round a flame.
type halo struct {
	at     vec
	radius float32
}

// place builds a part about the origin, and adds it at a point, turned to a bearing.
func (s *site) place(at vec, bearing float32, build func(*site)) {
	var part site
	build(&part)
	s.append(&part, mesh.Placed(at, bearing, 1))
}

func (s *site) append(part *site, transform mgl32.Mat4) {
	s.solid.Append(&part.solid, transform)
	s.pictures.Append(&part.pictures, transform)
	for _, c := range part.copies {
		c.Place = transform.Mul4(c.Place)
		s.copies = append(s.copies, c)
	}
	for _, lamp := range part.lamps {
		lamp.At = mgl32.TransformCoordinate(lamp.At, transform)
		s.lamps = append(s.lamps, lamp)
	}
	for _, flame := range part.flames {
		flame.Foot = mgl32.TransformCoordinate(flame.Foot, transform)
		s.flames = append(s.flames, flame)
	}
	for _, h := range part.halos {
		h.at = mgl32.TransformCoordinate(h.at, transform)
		s.halos = append(s.halos, h)
	}
}

// addTo moves the site to its place, and hands all that it has to a world.
func (s *site) addTo(world *render.World, place Place) {
	centre := place.Centre()
	var moved site
	moved.append(s, mesh.Placed(centre, 0, 1))
	for _, m := range []*mesh.Mesh{&s.ground, &s.water, &s.crowns, &s.lightMap} {
		for i := range m.Vertices {
			m.Vertices[i].Position = m.Vertices[i].Position.Add(centre)
		}
	}
	world.Copies = append(world.Copies, moved.copies...)
	world.Lamps = append(world.Lamps, moved.lamps...)
	world.Flames = append(world.Flames, moved.flames...)
	world.LightMap.Merge(&s.lightMap)
	for _, tree := range s.trees {
		tree.Foot = tree.Foot.Add(centre)
		tree.Plant(world, &s.crowns)
		tree.AddPost(&moved.solid)
	}
	for i, at := range s.litter {
		color := mesh.RGB(plants.AutumnColors[flora.Oak][0])
		plants.DropLeaves(world, at.Add(centre), mgl32.Vec2{}, mesh.GoldenAngle*float32(i), color)
	}
	var halos mesh.Mesh
	for _, h := range moved.halos {
		halos.Card(haloPaint, h.at, h.radius, 0)
	}

	addLayer := func(surface render.Surface, m *mesh.Mesh) {
		if len(m.Indices) > 0 {
			tiles := []render.Tile{{Centre: centre, HalfSide: 100, Mesh: m}}
			world.Layers = append(world.Layers, render.Layer{Surface: surface, Range: render.Near | render.Middling, Tiles: tiles})
		}
	}
	drawLastFirst(&moved.solid)
	addLayer(render.Solid, &moved.solid)
	addLayer(render.Sign, &moved.pictures)
	addLayer(render.Ground, &s.ground)
	addLayer(render.Water, &s.water)
	addLayer(render.Halo, &halos)
	addLayer(render.Crown, &s.crowns)
}

// drawLastFirst reverses the order of the triangles. What is built later mostly stands in front, and what it hides is then never shaded.
func drawLastFirst(m *mesh.Mesh) {
	slices.Reverse(m.Indices)
	for triangle := range slices.Chunk(m.Indices, 3) {
		slices.Reverse(triangle)
	}
}

// shade darkens the ground under something that stands outdoors.
func (s *site) shade(at vec, radius float32) {
	s.lightMap.Disc(render.LightMapPaint{Shelter: 2.0 / 3}.Pack(), at, radius, 10)
}

// addProp stands one so that it faces +Z, and returns the middle of its top.
func (s *site) addProp(name prop.Name, foot vec) vec {
	var alone render.World
	props.Place(&alone, name, mesh.Placed(foot, turn(0.5), 1))
	s.copies = append(s.copies, alone.Copies...)
	return mesh.Raised(foot, prop.KindOf(name).Size.Y())
}
