package city

import (
	"stiny/engine/parallel"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// withCrews does a job on the builder itself, and at the same time each other job on a builder of its own. Those may add triangles,
// lamps, homes, signs and props, which are then taken over in the order of the jobs. They may lay nothing on the earth.
func (b *builder) withCrews(own func(), others ...func(crew *builder)) {
	jobs := []func(){own}
	crews := make([]*builder, len(others))
	for i, job := range others {
		crews[i] = b.newCrew()
		jobs = append(jobs, func() { job(crews[i]) })
	}
	parallel.Do(jobs...)
	b.takeOverMeshes(crews)
	for _, crew := range crews {
		b.takeOver(crew)
	}
}

func (b *builder) newCrew() *builder {
	crew := *b
	crew.World = &render.World{Centre: b.World.Centre, Radius: b.World.Radius}
	crew.tiles = map[layerKey]map[cell]*mesh.Mesh{}
	crew.quilt = nil
	crew.homes = nil
	crew.signs = nil
	crew.Props = nil
	return &crew
}

// takeOverMeshes goes a tile at a time, and lets go of the crews' own.
func (b *builder) takeOverMeshes(crews []*builder) {
	additions := map[*mesh.Mesh][]*mesh.Mesh{}
	for _, crew := range crews {
		for key, meshes := range crew.tiles {
			for tile, m := range meshes {
				own := b.meshOf(key, tile)
				additions[own] = append(additions[own], m)
			}
		}
		crew.tiles = nil
		lightMap := &b.World.LightMap
		additions[lightMap] = append(additions[lightMap], &crew.World.LightMap)
	}
	for own, added := range additions {
		if len(own.Vertices) == 0 && len(added) == 1 {
			*own = *added[0]
		} else {
			own.MergeAll(added)
		}
		delete(additions, own)
	}
}

func (b *builder) takeOver(crew *builder) {
	b.World.Lamps = append(b.World.Lamps, crew.World.Lamps...)
	b.World.Copies = append(b.World.Copies, crew.World.Copies...)
	b.homes = append(b.homes, crew.homes...)
	b.signs = append(b.signs, crew.signs...)
	b.Props = append(b.Props, crew.Props...)
}
