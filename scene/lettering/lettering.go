// Package lettering writes a line of text in any script. Text and a [Style] go in, and pixels come out.
//
// The game's own typefaces have Latin, Greek, Cyrillic and Hebrew letters. Any other letter is taken from a font of the
// system, and those are not looked at until such a letter is met. Pass text from a map through [Legible] first, so that
// a name that no font can write is shown in English. Any goroutine may call anything here.
package lettering

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Style is a typeface at a size.
type Style struct {
	Font Font
	// Size is the height of the em, in pixels.
	Size float32
}

// Metrics says how far a line reaches above and below its baseline, in pixels.
func (s Style) Metrics() (ascent, descent float32) {
	face := font.NewFace(s.Font.parsed())
	extents, _ := face.FontHExtents()
	scale := s.Size / float32(face.Upem())
	return extents.Ascender * scale, -extents.Descender * scale
}

// Width measures a line, in pixels.
func (s Style) Width(line string) float32 {
	shaper.Lock()
	defer shaper.Unlock()
	return s.widthOf(shaper.shape(line, s.Font))
}

// Draw writes a line. At is the left end of its baseline, whichever way the line is read.
func (s Style) Draw(dst draw.Image, at image.Point, line string, ink color.Color) {
	mask := s.Mask(line)
	draw.DrawMask(dst, mask.Rect.Add(at), image.NewUniform(ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

// Mask returns the shape of a line. The left end of its baseline is the image's origin.
func (s Style) Mask(line string) *image.Alpha {
	shaper.Lock()
	defer shaper.Unlock()
	runs := shaper.shape(line, s.Font)
	// Marks reach far above and below the letters in some scripts, and a slanted letter reaches out at the side.
	reach := int(s.Size) + 1
	bounds := image.Rect(-reach/2, -reach*3/2, int(s.widthOf(runs))+reach/2, reach)
	outlines := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	x := float32(-bounds.Min.X)
	baseline := float32(-bounds.Min.Y)
	for _, run := range runs {
		scale := s.Size / float32(run.Face.Upem())
		for _, glyph := range run.Glyphs {
			if glyph.GlyphID != missingGlyph {
				outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID)
				trace(outlines, outline, x+s.pixels(glyph.XOffset), baseline-s.pixels(glyph.YOffset), scale)
			}
			x += s.pixels(glyph.Advance)
		}
	}
	mask := image.NewAlpha(bounds)
	outlines.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

// missingGlyph is the empty box of every font.
const missingGlyph = 0

func (s Style) widthOf(runs []shaping.Output) float32 {
	var width fixed.Int26_6
	for _, run := range runs {
		width += run.Advance
	}
	return s.pixels(width)
}

// pixels scales a length that was shaped at shapingSize.
func (s Style) pixels(shaped fixed.Int26_6) float32 {
	return s.Size * float32(shaped) / float32(shapingSize)
}

// trace adds a glyph whose origin is at x and y. A font's Y points up, and a picture's down.
func trace(outlines *vector.Rasterizer, outline font.GlyphOutline, x, y, scale float32) {
	for _, segment := range outline.Segments {
		var p [3]font.SegmentPoint
		for i, point := range segment.Args {
			p[i] = font.SegmentPoint{X: x + point.X*scale, Y: y - point.Y*scale}
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			outlines.ClosePath()
			outlines.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			outlines.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			outlines.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			outlines.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	outlines.ClosePath()
}
