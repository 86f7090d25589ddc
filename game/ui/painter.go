package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"stiny/scene/lettering"
)

// Painter turns the marks of an interface into pixels. It needs a window.
type Painter struct {
	ui *UI
	// painted are the marks that are on canvas, all within covered.
	painted  []mark
	canvas   *ebiten.Image
	covered  []image.Rectangle
	masks    maskCache
	pictures pictureCache
	foreign  foreignImages
}

// NewPainter returns one that has painted nothing yet.
func NewPainter(u *UI) *Painter {
	return &Painter{ui: u, masks: maskCache{}, pictures: pictureCache{}, foreign: foreignImages{}}
}

// Draw paints what the last tick described, where it differs from what was painted before.
func (p *Painter) Draw(screen *ebiten.Image) {
	marks := p.ui.marks
	area := changed(p.painted, marks)
	if screen != p.canvas {
		area = screen.Bounds()
		p.canvas = screen
		p.covered = []image.Rectangle{area}
	}
	for _, r := range p.covered {
		if r.Overlaps(area) {
			partOf(screen, r.Intersect(area)).Clear()
		}
	}
	p.covered = coveredBy(marks, screen.Bounds())
	p.painted = append(p.painted[:0], marks...)
	for _, m := range marks {
		if m.bounds().Overlaps(area) {
			p.paint(partOf(screen, m.clip.Intersect(area)), m)
		}
	}
}

func (p *Painter) paint(target *ebiten.Image, m mark) {
	tint := color.NRGBA{R: m.color[0], G: m.color[1], B: m.color[2], A: m.color[3]}
	switch m.shape {
	case roundPicture, plainPicture:
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(m.rect.Min.X), float64(m.rect.Min.Y))
		target.DrawImage(p.pictures.of(m), &options)
	case textLine:
		p.paintLine(target, m, tint)
	case star, hollowStar:
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(m.rect.Min.X), float64(m.rect.Min.Y))
		options.ColorScale.ScaleWithColor(tint)
		target.DrawImage(p.masks.star(m.shape, m.rect.Dx()), &options)
	case fadingRight, fadingUp:
		paintFade(target, p.masks.of(filled, 0, 0), m.shape, m.rect, tint)
	case filled, outlined, diamond:
		thickness := max(p.ui.pixel(1), 1)
		mask := p.masks.of(m.shape, int(m.size), thickness)
		hollow := m.shape == outlined && m.size > 0
		stretch(target, mask, m.rect, tint, hollow)
	}
}

func (p *Painter) paintLine(target *ebiten.Image, m mark, tint color.Color) {
	var options text.DrawOptions
	options.GeoM.Translate(float64(m.rect.Min.X), float64(m.rect.Min.Y))
	options.ColorScale.ScaleWithColor(tint)
	if m.font.CanWrite(m.text) {
		face := p.ui.typesetter.face(m.font, m.size)
		options.GeoM.Translate(0, -face.Metrics().HAscent)
		text.Draw(target, m.text, face, &options)
		return
	}
	line := p.foreign.of(foreignLine{text: m.text, style: lettering.Style{Font: m.font, Size: m.size}})
	options.GeoM.Translate(float64(line.corner.X), float64(line.corner.Y))
	target.DrawImage(line.image, &options.DrawImageOptions)
}

// CopyTo lays what Draw painted over the window, and spares the pixels between.
func (p *Painter) CopyTo(window ebiten.FinalScreen, screen *ebiten.Image, place ebiten.GeoM) {
	for _, r := range p.covered {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
		options.GeoM.Concat(place)
		window.DrawImage(partOf(screen, r), &options)
	}
}

func partOf(img *ebiten.Image, r image.Rectangle) *ebiten.Image {
	return img.SubImage(r).(*ebiten.Image)
}
