package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/prop"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/props"
	"stiny/scene/render"
)

// addSights stands the map's monuments and tram stops where there is room for them.
func (b *builder) addSights() {
	for _, sight := range b.district.Sights {
		at := mesh.Ground(sight.At)
		switch sight.Kind {
		case district.Statue:
			if _, isOnBridge := b.parapetNear(at, sight.Kind); !isOnBridge {
				b.addMonument(at, prop.Statue, 1, 1.1)
			}
		case district.Bust:
			b.addMonument(at, prop.Bust, 0.4, 1.5)
		case district.Artwork:
			// Nothing says what it looks like.
		case district.TramStop:
			b.addTramStop(at)
		}
	}
}

// addMonument sets a figure of some scale on a pedestal of a share of its full width. It may step aside, since paths often lead
// right through a monument on a map.
func (b *builder) addMonument(mapped vec, figure prop.Name, width, scale float32) {
	const pedestalRadius = 1.2
	spots := append([]vec{mapped}, mesh.Circle(mapped, 1.5+pedestalRadius*width, 8)...)
	for _, at := range spots {
		if !b.isLevel(at, width) || !b.claimBesideRoad(at, pedestalRadius*width) {
			continue
		}
		facing, _ := b.site.towardRoad(at)
		foot := b.Land.OnEarth(at)
		narrowed := mesh.Placed(foot, mesh.BearingOf(facing), 1).Mul4(mgl32.Scale3D(width, 1, width))
		b.World.Copies = append(b.World.Copies, render.Copy{Model: pedestal(), Place: narrowed})
		props.Place(b.World, figure, mesh.Placed(mesh.Raised(foot, pedestalHeight), mesh.BearingOf(facing), scale))
		b.World.LightMap.Disc(shelter(0.6), at, 2*width, 6)
		b.AddLamp(smallLamp.at(mesh.Raised(foot.Add(facing.Mul(1+width)), 2)))
		return
	}
}

// addTramStop goes from the rails, where a map has it, to the nearest spot that is clear of them and of the road.
func (b *builder) addTramStop(onRails vec) {
	const farthest = 9
	for distance := float32(2); distance < farthest; distance++ {
		for _, at := range mesh.Circle(onRails, distance, 12) {
			if b.site.distanceToCarriageway(at) > 0.5 && b.claimBesideRoad(at, 0.3) {
				toRails, _ := b.site.towardRoad(at)
				b.stand(stopPost, at, rightOf(toRails), mesh.Color{})
				b.addShelter(at.Add(rightOf(toRails).Mul(3.2)).Sub(toRails.Mul(1.4)), toRails)
				return
			}
		}
	}
}
