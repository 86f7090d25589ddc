package elevation

import (
	"context"
	"slices"

	"stiny/engine/district"
)

const (
	// beyondStep is that of the grid of distant hills.
	beyondStep = 100 * district.Metre
	// beyondZoom has a height every 50 to 150 m, and few tiles reach to the horizon.
	beyondZoom tiling = 10
)

// sampleBeyond returns the hills out to the horizon, or nil. They are only a backdrop, so nothing that is wrong with them is an error.
// Tiles that are too small to reach far give way to those of a low zoom, if the source has them.
func sampleBeyond(ctx context.Context, from Source, near *cutout, around place) *district.Heights {
	around.world = district.Rect{}.Grow(district.Horizon)
	wide := join(near.tiling, near.span, near.tiles, around)
	if near.tiling > beyondZoom && slices.Contains(from.tilings(), beyondZoom) {
		if coarse, err := cutOut(ctx, from, beyondZoom, around, func(float64) {}); err == nil {
			wide = coarse
		}
	}
	if _, err := wide.fillVoids(); err != nil {
		return nil
	}
	return district.SampleHeights(around.world, beyondStep, func(point district.Point) district.Length {
		// Whole metres take a third less room.
		return wide.altitudeAt(around, point) / district.Metre * district.Metre
	})
}
