package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

type shape int

const (
	lettering shape = iota
	filled
	outlined
	diamond
	pictured
)

// mark is one thing to draw, in pixels. Size is a radius, a font's size, or 1 for a square picture.
type mark struct {
	shape      shape
	rect, clip image.Rectangle
	color      Color
	size       float32
	text       string
	font       Font
	image      *image.RGBA
}

func (u *UI) add(m mark) {
	m.clip = u.clip
	u.marks = append(u.marks, m)
}

func (u *UI) addShape(s shape, r Rect, radius float32, c Color) {
	rect := u.Pixels(r)
	u.add(mark{shape: s, rect: rect, color: c, size: float32(min(u.pixel(radius), rect.Dx()/2, rect.Dy()/2))})
}

// Fill draws a rounded rectangle, or with a large radius a circle.
func (u *UI) Fill(r Rect, radius float32, c Color) { u.addShape(filled, r, radius, c) }

// Outline draws the edge of a rounded rectangle.
func (u *UI) Outline(r Rect, radius float32, c Color) { u.addShape(outlined, r, radius, c) }

// Diamond draws a square on its corner.
func (u *UI) Diamond(r Rect, c Color) { u.addShape(diamond, r, r.W, c) }

// Draw paints what the last tick described, where it differs from what was painted before.
func (u *UI) Draw(screen *ebiten.Image) {
	area := changed(u.painted, u.marks)
	if screen != u.canvas {
		area, u.canvas, u.covered = screen.Bounds(), screen, []image.Rectangle{screen.Bounds()}
	}
	for _, r := range u.covered {
		if r.Overlaps(area) {
			screen.SubImage(r.Intersect(area)).(*ebiten.Image).Clear()
		}
	}
	u.covered, u.painted = coveredBy(u.marks, screen.Bounds()), append(u.painted[:0], u.marks...)
	for _, m := range u.marks {
		if !m.bounds().Overlaps(area) {
			continue
		}
		target := screen.SubImage(m.clip.Intersect(area)).(*ebiten.Image)
		tint := color.NRGBA{m.color[0], m.color[1], m.color[2], m.color[3]}
		if m.shape == pictured {
			var options ebiten.DrawImageOptions
			options.GeoM.Translate(float64(m.rect.Min.X), float64(m.rect.Min.Y))
			target.DrawImage(u.discs.of(m.image, m.rect.Dx(), m.size > 0), &options)
			continue
		}
		if m.shape != lettering {
			stretch(target, u.masks.of(m.shape, int(m.size), max(u.pixel(1), 1)), m.rect, tint, m.shape == outlined && m.size > 0)
			continue
		}
		face := u.letters.face(m.font, m.size)
		var options text.DrawOptions
		options.GeoM.Translate(float64(m.rect.Min.X), float64(m.rect.Min.Y)-face.Metrics().HAscent)
		options.ColorScale.ScaleWithColor(tint)
		text.Draw(target, m.text, face, &options)
	}
}

// Lay copies what Draw painted onto the window, and spares the pixels between.
func (u *UI) Lay(window ebiten.FinalScreen, screen *ebiten.Image, place ebiten.GeoM) {
	for _, r := range u.covered {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
		options.GeoM.Concat(place)
		window.DrawImage(screen.SubImage(r).(*ebiten.Image), &options)
	}
}
