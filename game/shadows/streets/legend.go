package streets

import (
	"image"
	"image/color"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

// LegendEntry explains one kind of mark.
type LegendEntry struct {
	Swatch Swatch
	Text   string
}

// Swatch is a sample of a mark.
type Swatch struct {
	glyph *glyph
	color mesh.Color
	// width is that of the strokes, where the swatch's is 2.
	width float32
}

var (
	streetGlyph = glyph{{{-1, -0.5}, {-0.1, -0.1}, {1, -0.3}}, {{-0.1, -0.1}, {0.2, 0.9}}}
	patchGlyph  = glyph{{{-0.3, 0}, {0.3, 0}}}
	dotsGlyph   = glyph{{{-0.8, -0.2}, {-0.8, -0.2}}, {{0, 0.1}, {0, 0.1}}, {{0.8, -0.2}, {0.8, -0.2}}}
	ringGlyph   = glyph{curve(0, -1.4, 1.6, -0.6, 0.6)}
)

// Legend lists the marks that a team can meet under some rules.
func Legend(rules shadows.Rules, team engine.Team) []LegendEntry {
	const fine, bold, solid = 0.2, 0.34, 1.1
	var entries []LegendEntry
	add := func(applies bool, id locale.ID, metres int, swatch Swatch) {
		if applies {
			entries = append(entries, LegendEntry{Swatch: swatch, Text: locale.Fill(id, locale.Args{Count: metres})})
		}
	}
	hunts := team == shadows.Detectives
	theirs := stage.TeamColor(shadows.Opponents(team))
	warning := DangerInk
	placing := rules.Earshot
	meeting := locale.ID("legend.meeting")
	if hunts {
		meeting = "legend.chance"
		warning = theirs
		placing = rules.LookoutEarshot
	}
	add(hunts, "legend.thief", 0, Swatch{&streetGlyph, TrailInk, bold})
	add(true, "legend.walk", 0, Swatch{&streetGlyph, theirs, bold})
	add(true, "legend.dash", 0, Swatch{&streetGlyph, theirs.Shade(0.7), fine * 0.7})
	add(true, "legend.trace", 0, Swatch{&personGlyph, theirs, fine})
	add(true, meeting, 0, Swatch{&alertGlyph, warning, bold})
	add(true, "legend.seal", 0, Swatch{&starGlyph, stage.Gold, fine})
	add(true, "legend.sight", 0, Swatch{&patchGlyph, SightInk.Shade(0.6), solid})
	add(placing > 0, "legend.placing", placing.Metres(), Swatch{&ringGlyph, SightInk, fine * 0.7})
	add(rules.FaintEarshot > 0, "legend.hearing", rules.FaintEarshot.Metres(), Swatch{&dotsGlyph, SightInk, fine})
	add(rules.FaintEarshot > 0, "legend.footsteps", 0, Swatch{&soundGlyph, theirs, fine})
	add(rules.Witnesses > 0, "legend.witness", rules.WitnessSight.Metres(), Swatch{&eyeGlyph, stage.White, fine})
	add(rules.Witnesses > 0 && hunts, "legend.testimony", 0, Swatch{&eyeGlyph, TrailInk, fine})
	add(rules.HideoutSpacing > 0, "legend.hideout", 0, Swatch{&doorGlyph, stage.White, fine})
	add(rules.HideoutSpacing > 0 && hunts, "legend.searched", 0, Swatch{&tickGlyph, stage.TeamColor(team), fine})
	add(rules.PassReach > 0 && !hunts, "legend.throw", rules.PassReach.Metres(), Swatch{&ringGlyph, stage.Gold, fine})
	return entries
}

// swatchImages keeps each picture, since the interface knows one by its pointer.
var swatchImages sync.Map

// Image is square, and must not be changed.
func (s Swatch) Image() *image.RGBA {
	const side, extent = 54, 1.15
	if kept, found := swatchImages.Load(s); found {
		return kept.(*image.RGBA)
	}
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	const pixel = 2 * extent / side
	for y := range side {
		for x := range side {
			point := mgl32.Vec2{(float32(x)+0.5)*pixel - extent, extent - (float32(y)+0.5)*pixel}
			coverage := mgl32.Clamp((s.width/2-s.glyph.distanceTo(point))/(2*pixel)+0.5, 0, 1)
			img.Set(x, y, color.NRGBA{R: s.color[0], G: s.color[1], B: s.color[2], A: uint8(255 * coverage)})
		}
	}
	swatchImages.Store(s, img)
	return img
}

func (g glyph) distanceTo(point mgl32.Vec2) float32 {
	least := mgl32.MaxValue
	for _, stroke := range g {
		for i := 1; i < len(stroke); i++ {
			side := stroke[i].Sub(stroke[i-1])
			offset := point.Sub(stroke[i-1])
			along := mgl32.Clamp(offset.Dot(side)/max(side.LenSqr(), mgl32.Epsilon), 0, 1)
			least = min(least, offset.Sub(side.Mul(along)).Len())
		}
	}
	return least
}
