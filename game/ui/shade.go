package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// shadeOpacity is that of a shade where it is darkest.
const shadeOpacity = 0.9

// ShadeLeft darkens the scene from the left edge of the screen, so that words can stand on it with no panel.
// It is even up to a width, and then fades away.
func (u *UI) ShadeLeft(width float32) {
	const fadeWidth = 280
	// The fade is slow at first, so it can begin under the words.
	const overlap = 150
	rest := u.Screen
	u.Fill(rest.CutLeft(width-overlap), 0, Night.Fade(shadeOpacity))
	u.addShape(fadingRight, rest.CutLeft(fadeWidth), 0, Night.Fade(shadeOpacity))
}

// ShadeBottom darkens the scene toward the bottom of the screen, over a height.
func (u *UI) ShadeBottom(height float32) {
	rest := u.Screen
	u.addShape(fadingUp, rest.CutBottom(height), 0, Night.Fade(shadeOpacity))
}

// paintFade draws a rectangle in strips, each more transparent than the last. Solid is a white pixel.
func paintFade(target, solid *ebiten.Image, s shape, r image.Rectangle, tint color.NRGBA) {
	const strips = 16
	vertices := make([]ebiten.Vertex, 0, 2*(strips+1))
	indices := make([]uint32, 0, 6*strips)
	for i := range uint32(strips + 1) {
		share := float32(i) / strips
		left := 1 - share*share*(3-2*share)
		one := ebiten.Vertex{SrcX: 0.5, SrcY: 0.5}
		one.ColorR, one.ColorG, one.ColorB = float32(tint.R)/255, float32(tint.G)/255, float32(tint.B)/255
		one.ColorA = left * float32(tint.A) / 255
		other := one
		if s == fadingRight {
			x := float32(r.Min.X) + share*float32(r.Dx())
			one.DstX, one.DstY = x, float32(r.Min.Y)
			other.DstX, other.DstY = x, float32(r.Max.Y)
		} else {
			y := float32(r.Max.Y) - share*float32(r.Dy())
			one.DstX, one.DstY = float32(r.Min.X), y
			other.DstX, other.DstY = float32(r.Max.X), y
		}
		vertices = append(vertices, one, other)
		if i < strips {
			indices = append(indices, 2*i, 2*i+1, 2*i+2, 2*i+1, 2*i+3, 2*i+2)
		}
	}
	target.DrawTriangles32(vertices, indices, solid, nil)
}
