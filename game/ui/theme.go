package ui

import "stiny/scene/lettering"

// The usual spaces, in units.
const (
	// Gap is the space between neighbours.
	Gap = 8
	// Margin is the space inside a panel, and around the screen.
	Margin = 12
	// Gutter is the space between two columns.
	Gutter = 28
)

// Color is sRGB with straight alpha.
type Color [4]uint8

// Fade returns the colour with an opacity from 0 to 1.
func (c Color) Fade(opacity float32) Color {
	c[3] = uint8(255 * opacity)
	return c
}

// The palette: dark glass, warm ink and one accent.
var (
	Glass  = Color{15, 17, 24, 240}
	Night  = Color{15, 17, 24, 255}
	Ink    = Color{240, 234, 222, 255}
	Muted  = Color{160, 162, 172, 255}
	Dim    = Color{104, 107, 118, 255}
	Accent = Color{242, 184, 75, 255}
	Line   = Color{255, 255, 255, 26}

	brightAccent = Color{255, 206, 116, 255}
	fieldFill    = Color{0, 0, 0, 90}
)

// Font is a typeface.
type Font = lettering.Font

// The typefaces.
const (
	Sans    = lettering.Sans
	Bold    = lettering.Bold
	Italic  = lettering.Italic
	Serif   = lettering.Serif
	Display = lettering.Display
)

// Align is where text stands in its rectangle.
type Align int

// The alignments.
const (
	Left Align = iota
	Middle
	Right
)

// Style is how text looks.
type Style struct {
	Font  Font
	Size  float32
	Color Color
	Align Align
}

// The styles of text.
var (
	Title   = Style{Font: Display, Size: 33, Color: Ink}
	Heading = Style{Font: Display, Size: 22, Color: Ink}
	Body    = Style{Font: Sans, Size: 13.5, Color: Ink}
	Strong  = Style{Font: Bold, Size: 13.5, Color: Ink}
	Quote   = Style{Font: Italic, Size: 13.5, Color: Color{205, 206, 214, 255}}
	Small   = Style{Font: Sans, Size: 11.5, Color: Muted}
	Section = Strong.In(Accent)
)

// In returns the style in a colour.
func (s Style) In(c Color) Style {
	s.Color = c
	return s
}

// At returns the style with an alignment.
func (s Style) At(a Align) Style {
	s.Align = a
	return s
}

// Sized returns the style in a size.
func (s Style) Sized(size float32) Style {
	s.Size = size
	return s
}

// Leading is the height of a line.
func (s Style) Leading() float32 { return s.Size * 1.34 }
