package wardrobe

import (
	"slices"

	"stiny/assets/builtin/figure"
	"stiny/assets/model"
)

// Portray is [Dress] for an avatar that is to be a particular person. It also gets the look's hat, glasses, build and height, and its
// head gets the look's hair colour, beard and age. A robe that is kept is dyed the colour of the look's coat.
func Portray(m *model.Model, outfit Outfit, look figure.Look) (*model.Model, error) {
	if outfit == AsMade {
		return m, nil
	}
	f, err := stand(m, figure.ArmDrop)
	if err != nil {
		return nil, err
	}
	var portrayed *model.Model
	switch {
	case f.wearsRobe() && outfit == Everyday:
		portrayed, err = f.withRobeDyed(look.Coat)
	case f.wearsRobe():
		// There is no hair to be seen.
		portrayed = f.dress(look, f.measure())
	default:
		// An avatar is measured over its own clothes, and so needs less padding than a figure.
		const padding = 0.55
		portrayed, err = madeUp(f.dress(look, look.FillOut(f.measure(), padding)), look)
	}
	if err != nil {
		return nil, err
	}
	enlarge(portrayed, look.Height/f.rig.Height)
	return portrayed, nil
}

func enlarge(m *model.Model, factor float32) {
	for i := range m.Nodes {
		if node := &m.Nodes[i]; node.Parent == model.None {
			node.Translation = node.Translation.Mul(factor)
			node.Scale = node.Scale.Mul(factor)
		}
	}
}

// withRobeDyed returns a copy of the model. A headcloth that is a piece of its own keeps its colour.
func (f *fitting) withRobeDyed(color figure.Color) (*model.Model, error) {
	dyed := *f.model
	dyed.Nodes = slices.Clone(dyed.Nodes)
	dyed.Images = slices.Clone(dyed.Images)
	easel := newEasel(&dyed)
	for _, p := range f.pieces {
		if !p.hasLegs() {
			continue
		}
		if err := easel.workOn(p, func(s *sheet) { dyeRobe(p, s, rgbOf(color)) }); err != nil {
			return nil, err
		}
	}
	return &dyed, easel.finish()
}

// dyeRobe spares the skin, and any trimming of another hue.
func dyeRobe(p piece, sheet *sheet, color rgb) {
	cloth := sheet.middleColor(p, func(s spot) bool { return s.region == leg })
	sheet.paint(p, func(s spot) bool { return s.region != hand }, func(t texel) rgb {
		return model.Lerp(t.color, redyed(t.color, cloth, color), likeness(t.color, cloth))
	})
}
