package mesh

import "github.com/go-gl/mathgl/mgl32"

// Color is sRGB with straight alpha.
type Color [4]uint8

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// Fade returns the colour with an opacity from 0 to 1.
func (c Color) Fade(opacity float32) Color {
	const alpha = 3
	c[alpha] = uint8(255 * mgl32.Clamp(opacity, 0, 1))
	return c
}

// Shade returns the colour darker or lighter by a factor.
func (c Color) Shade(factor float32) Color {
	for channel := range 3 {
		c[channel] = uint8(min(float32(c[channel])*factor, 255))
	}
	return c
}

// Detail is four bytes that each shader reads in its own way. The paints of package render, such as SolidPaint, name and pack them.
type Detail [4]uint8

// Paint is how a surface looks. With only a colour, it is a matte solid or a mark with sharp edges.
type Paint struct {
	Color  Color
	Detail Detail
}

// WithColor returns the same paint in another colour.
func (p Paint) WithColor(color Color) Paint {
	p.Color = color
	return p
}
