package life

import (
	"errors"
	"slices"

	"stiny/assets/builtin/figure"
	"stiny/assets/builtin/motion"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine/parallel"
	"stiny/scene/actor"
	"stiny/scene/render"
)

// looks are drab, and have none of the brims, belts and scarves by which players are known.
var looks = [...]figure.Look{
	{
		Height: 1.77, Girth: 0.5, Age: 0.5, Parting: 0.6, HairStyle: figure.Short,
		Skin: 0xc89c80, Eyes: 0x403428, Hair: 0x3c3028, Lips: 0xa87464,
		Clothes: figure.Clothes{Hem: 0.84, Coat: 0x555a52, Lapels: 0x4a4e48, Shirt: 0x44464a, Legs: 0x343c4a, Shoes: 0x28241f},
	},
	{
		Woman: true, Height: 1.63, Girth: 0.45, Age: 0.8, HairStyle: figure.Bun,
		Skin: 0xd0a68c, Eyes: 0x403428, Hair: 0x8c8680, Lips: 0xa87068,
		Clothes: figure.Clothes{Hem: 0.62, Flare: 0.02, Coat: 0x6a625c, Lapels: 0x5e5650, Shirt: 0x504c50, Legs: 0x38343a, Shoes: 0x28241f},
	},
	{
		Woman: true, Height: 1.69, Girth: 0.15, Parting: -0.5, HairStyle: figure.Bob,
		Skin: 0xcca286, Eyes: 0x403428, Hair: 0x54402c, Lips: 0xa87068,
		Clothes: figure.Clothes{Hem: 0.8, Coat: 0x585c66, Lapels: 0x4e525a, Shirt: 0x66625c, Legs: 0x2c2e34, Shoes: 0x3c3028},
	},
}

// People are the bodies that all passers-by share. With the zero value, there are no passers-by.
type People [len(looks)]*actor.Person

// LoadPeople makes them coarse, and with faces that do not move.
func LoadPeople(r *render.Renderer) (People, error) {
	var people People
	var problems [len(looks)]error
	var jobs []func()
	for i, look := range looks {
		jobs = append(jobs, func() { people[i], problems[i] = loadPerson(r, look) })
	}
	parallel.Do(jobs...)
	return people, errors.Join(problems[:]...)
}

func loadPerson(r *render.Renderer, look figure.Look) (*actor.Person, error) {
	m := look.Model()
	coarsen(m)
	rig, err := humanoid.NewRig(m)
	if err != nil {
		return nil, err
	}
	body, err := r.LoadBody(m, nil)
	return &actor.Person{Body: body, Rig: rig, Clips: motion.Clips()}, err
}

// coarsen leaves one light part in one material, so that a passer-by takes one draw call. Their colours are in the vertices.
func coarsen(m *model.Model) {
	const mostTriangles, fewestOfAPart = 3600, 80
	for i := range m.Nodes {
		isLooseHair := func(part model.Primitive) bool { return m.Materials[part.Material].Grain == model.Strands }
		m.Nodes[i].Primitives = slices.DeleteFunc(m.Nodes[i].Primitives, isLooseHair)
	}
	share := min(mostTriangles/float32(m.Triangles()), 1)
	for i := range m.Nodes {
		var whole model.Primitive
		for _, part := range m.Nodes[i].Primitives {
			part.Morphs = nil
			part = part.Simplify(max(int(share*float32(len(part.Indices)/3)), fewestOfAPart))
			for _, index := range part.Indices {
				whole.Indices = append(whole.Indices, uint32(len(whole.Vertices))+index)
			}
			whole.Vertices = append(whole.Vertices, part.Vertices...)
		}
		if len(whole.Indices) > 0 {
			m.Nodes[i].Primitives = []model.Primitive{whole}
		}
	}
	cloth := model.Matte("cloth", 0.85)
	cloth.TwoSided = true
	m.Materials = []model.Material{cloth}
	m.Images = nil
}
