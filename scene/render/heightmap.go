package render

import (
	"image"

	"stiny/scene/gl"
)

// paintHeightMap draws the heights of the land and the decks from above, over the same square as the light map.
func (r *Renderer) paintHeightMap(s *Set, world *World) (err error) {
	const texelsPerMetreOfRadius, smallest, largest = 2, 64, 1024
	side := min(max(int(world.Radius*texelsPerMetreOfRadius), smallest), largest)
	s.heightMap, err = gl.NewTarget(gl.TargetSpec{Size: image.Pt(side, side), Format: gl.Heights})
	if err != nil {
		return err
	}
	fromAbove := viewFromAbove(world)
	r.view.Set(&viewBlock{ToClip: fromAbove, LowestHeight: s.lowest})
	r.pipeline.Clear(s.heightMap)
	highestWins := gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: gl.Brightest}
	r.use(heightPass, highestWins)
	// The studio has a floor and no ground, and leaves the map at its lowest.
	r.drawSurface(s, Earth, allAsFar(fromAbove))
	r.drawSurface(s, Ground, allAsFar(fromAbove))
	r.drawSurface(s, Water, allAsFar(fromAbove))
	r.use(deckHeightPass, highestWins)
	r.drawSurface(s, Deck, allAsFar(fromAbove))
	return nil
}
