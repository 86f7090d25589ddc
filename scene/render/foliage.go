package render

import (
	"image"
	"slices"

	"stiny/assets/flora"
	"stiny/assets/model"
	"stiny/assets/prop"
	"stiny/scene/gl"
)

// foliage is the pictures of a set's leaves.
type foliage struct {
	sprays, crowns gl.Texture
	anisotropy     int
	// sways is true of a set that has any.
	sways bool
}

func (w *World) hasFoliage() bool {
	isCrowns := func(l Layer) bool { return l.Surface == Crown }
	hasLeaves := func(c Copy) bool { return len(c.Model.Forms[0].Leaves.Indices) > 0 }
	return slices.ContainsFunc(w.Layers, isCrowns) || slices.ContainsFunc(w.Copies, hasLeaves)
}

// loadModels uploads a world's models and the pictures of their leaves.
func (r *Renderer) loadModels(s *Set, world *World, hasFoliage bool) error {
	var pictures flora.Pictures
	if hasFoliage {
		pictures = world.Foliage()
	}
	scanSide := prop.TextureSide
	if r.saveMemory {
		scanSide /= 2
		pictures = flora.Pictures{Sprays: halved(pictures.Sprays), Crowns: halved(pictures.Crowns)}
	}
	return r.run(func() {
		s.foliage = foliage{sprays: uploadPicture(pictures.Sprays), crowns: uploadPicture(pictures.Crowns), sways: pictures.Sprays != nil}
		s.stocks = uploadStocks(world, scanSide)
	})
}

// halved averages each channel by itself, as a mipmap does. It leaves nil as it is.
func halved(img *image.NRGBA) *image.NRGBA {
	if img == nil {
		return nil
	}
	return (*image.NRGBA)(model.Halve((*image.RGBA)(img)))
}

func (f *foliage) filter(anisotropy int) {
	if anisotropy != f.anisotropy {
		f.anisotropy = anisotropy
		// Fallen leaves are seen from a low angle.
		f.sprays.Filter(min(anisotropy, 4))
		f.crowns.Filter(min(anisotropy, 1))
	}
}

// seesWind reports whether the eye is near enough to the ground for any model of a tree to be drawn.
func (v *viewpoint) seesWind() bool {
	return v.preset.fine && v.set.foliage.sways && v.eyeHeight() < TreeReach*v.preset.rangeScale
}

func (s *Set) freeModels() {
	s.foliage.sprays.Delete()
	s.foliage.crowns.Delete()
	for i := range s.stocks {
		s.stocks[i].free()
	}
}
