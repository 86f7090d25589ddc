package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// The roof map is a height map of all that stops the rain near the eye. Drops end on it and splash there, so none falls in a passage, in a
// tunnel or under a bridge.

const (
	// roofMapRadius is half of its side in metres, and roofMapStep how far it moves at a time. That is a whole number of texels.
	roofMapRadius, roofMapStep = 48, 12
	roofMapSide                = 256
)

// roofsShown is what the roof map shows.
type roofsShown struct {
	set    *Set
	centre mgl32.Vec3
}

// paintRoofMap does nothing in dry weather, or if the camera has not left the last map.
func (r *Renderer) paintRoofMap(frame *Frame) error {
	if frame.Life.Rain == 0 {
		return nil
	}
	const middleOfRain = 20
	ahead := frame.Camera.Eye().Add(frame.Camera.Forward().Mul(middleOfRain))
	snapped := func(metres float32) float32 { return snappedTo(0, roofMapStep, metres) }
	wanted := roofsShown{set: frame.Set, centre: mgl32.Vec3{snapped(ahead.X()), 0, snapped(ahead.Z())}}
	if r.roofMap != nil && r.roofs == wanted {
		return nil
	}
	if err := fitTarget(&r.roofMap, gl.TargetSpec{Size: image.Pt(roofMapSide, roofMapSide), Format: gl.Heights}); err != nil {
		return err
	}
	r.roofs = wanted

	fromAbove := viewFromAbove(&World{Centre: wanted.centre, Radius: roofMapRadius})
	r.view.Set(&viewBlock{ToClip: fromAbove, LowestHeight: frame.Set.lowest})
	r.white.Bind(pictureUnit)
	r.pipeline.Clear(r.roofMap)
	r.use(heightPass, gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: gl.Brightest})
	for _, surface := range [...]Surface{Earth, Ground, Deck, Water, Solid} {
		r.drawSurface(frame.Set, surface, allAsFar(fromAbove))
	}
	return nil
}
