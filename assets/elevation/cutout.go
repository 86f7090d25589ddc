package elevation

import (
	"context"
	"image"

	"stiny/engine/district"
	"stiny/engine/fault"
)

const (
	// maxTiles bounds the memory. At the best zoom, the largest district needs 9 in Prague and 36 in Svalbard.
	maxTiles = 81
	// padding is how far beyond the scenery samples are kept, so that smoothing does not bend its rim.
	padding = 200 * district.Metre
	// fineTilingSide is the fewest samples around the Earth of heights that are taken to be of the bare land.
	// Coarser ones are measured from space, and have roofs and trees in them.
	fineTilingSide = largePictureSide << bestZoom
)

// cutout is the samples around a place, joined across the seams of their tiles.
type cutout struct {
	raster
	tiling tiling
	// tiles are those of the span, row by row.
	span  image.Rectangle
	tiles []*tile
	// side is how many samples a tile has each way.
	side int
	// corner is the column and row of the first sample, among all of the Earth's.
	corner image.Point
	credit string
}

// cutOut fails with errNoTile at the first tile that is missing.
func cutOut(ctx context.Context, from Source, t tiling, around place, onProgress func(done float64)) (*cutout, error) {
	span := t.span(around)
	ids := t.tilesOf(span)
	if len(ids) > maxTiles {
		return nil, fault.New("zoom %d takes over %d tiles: %w", t, maxTiles, errNoTile)
	}
	var tiles []*tile
	for _, id := range ids {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		read, err := from.read(ctx, id)
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, read)
		onProgress(float64(len(tiles)) / float64(len(ids)))
	}
	return join(t, span, tiles, around), nil
}

// join takes the tiles of a span, row by row. If some are finer than others, it thins them to match.
func join(t tiling, span image.Rectangle, tiles []*tile, around place) *cutout {
	c := &cutout{tiling: t, span: span, tiles: tiles, side: tiles[0].side, credit: tiles[0].credit}
	for _, other := range tiles {
		c.side = min(c.side, other.side)
	}
	around.world = around.world.Grow(padding)
	first := c.positionOf(around.northWest())
	last := c.positionOf(around.southEast())
	c.columnSpacing = float64(around.world.Width().Metres()) / (last.x - first.x)
	c.rowSpacing = float64(around.world.Height().Metres()) / (last.y - first.y)

	available := image.Rectangle{Min: span.Min.Mul(c.side), Max: span.Max.Mul(c.side)}
	kept := image.Rect(floor(first.x), floor(first.y), floor(last.x)+2, floor(last.y)+2).Intersect(available)
	c.corner = kept.Min
	c.columns, c.rows = kept.Dx(), kept.Dy()
	c.metres = make([]float32, 0, c.columns*c.rows)
	inSpan := kept.Sub(available.Min)
	for y := inSpan.Min.Y; y < inSpan.Max.Y; y++ {
		for x := inSpan.Min.X; x < inSpan.Max.X; x++ {
			holder := tiles[y/c.side*span.Dx()+x/c.side]
			column := x % c.side * holder.side / c.side
			row := y % c.side * holder.side / c.side
			c.metres = append(c.metres, holder.at(column, row))
		}
	}
	return c
}

// positionOf counts samples from the corner.
func (c *cutout) positionOf(at district.LatLon) position {
	inTiles := c.tiling.positionOf(at)
	return position{
		x: inTiles.x*float64(c.side) - c.tiling.firstSample() - float64(c.corner.X),
		y: inTiles.y*float64(c.side) - c.tiling.firstSample() - float64(c.corner.Y),
	}
}

// smooth takes out of the heights what is not land, or is too fine for the district's grid.
func (c *cutout) smooth() {
	// These are standard deviations, in metres.
	const (
		bareLandBlur = 4
		roofBlur     = 30
	)
	if c.side*c.tiling.tilesAround() >= fineTilingSide {
		c.blur(bareLandBlur)
		return
	}
	c.removeSpikes()
	c.blur(roofBlur)
}
