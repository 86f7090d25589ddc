package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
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
}

// NewPainter returns one that has painted nothing yet.
func NewPainter(u *UI) *Painter {
	return &Painter{ui: u, masks: maskCache{}, pictures: pictureCache{}}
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
	x := float64(m.rect.Min.X)
	y := float64(m.rect.Min.Y)
	switch m.shape {
	case roundPicture, squarePicture:
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(x, y)
		target.DrawImage(p.pictures.of(m), &options)
	case lettering:
		face := p.ui.typesetter.face(m.font, m.size)
		var options text.DrawOptions
		options.GeoM.Translate(x, y-face.Metrics().HAscent)
		options.ColorScale.ScaleWithColor(tint)
		text.Draw(target, m.text, face, &options)
	case filled, outlined, diamond:
		thickness := max(p.ui.pixel(1), 1)
		mask := p.masks.of(m.shape, int(m.size), thickness)
		hollow := m.shape == outlined && m.size > 0
		stretch(target, mask, m.rect, tint, hollow)
	}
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
