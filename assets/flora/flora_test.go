package flora

import (
	"image"
	"math"
	"testing"
)

// coverOf gives the share of a picture that has leaves, and their mean brightness.
func coverOf(img *image.NRGBA) (share, brightness float64) {
	var leaves float64
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if pixel := img.NRGBAAt(x, y); pixel.A > 0 {
				leaves++
				brightness += float64(pixel.B) / 255
			}
		}
	}
	return leaves / float64(img.Rect.Dx()*img.Rect.Dy()), brightness / leaves
}

func TestEveryCrownIsRaggedAndAsBrightWhateverItsTwigs(t *testing.T) {
	drawn := Paint(func(Twig) *image.RGBA { return nil })
	darkened := Paint(func(twig Twig) *image.RGBA {
		img := drawTwig(twig)
		for i := range img.Pix {
			if i%bytesPerPixel != alpha {
				img.Pix[i] /= 4
			}
		}
		return img
	})
	for species := range int(SpeciesCount) {
		share, brightness := coverOf(squareOf(drawn.Crowns, species))
		// A ball would cover 0.79.
		if share < 0.25 || share > 0.7 {
			t.Errorf("crown %d covers %.2f of its card", species, share)
		}
		if _, other := coverOf(squareOf(darkened.Crowns, species)); math.Abs(other-brightness) > 0.02 {
			t.Errorf("crown %d has a brightness of %.2f, and of %.2f from darker twigs", species, brightness, other)
		}
	}
}

func TestBranchesThinOutwardAndReachEveryBough(t *testing.T) {
	for species, tree := range Trees() {
		ends := map[vec]bool{}
		for i, joint := range tree.Joints[1:] {
			ends[joint.At] = true
			if joint.Parent > i || joint.Radius > tree.Joints[joint.Parent].Radius {
				t.Fatalf("tree %d has the joint %+v", species, joint)
			}
		}
		for _, bough := range tree.Boughs {
			if Species(species) != Spruce && !ends[bough.Centre] {
				t.Fatalf("tree %d has no branch to %v", species, bough.Centre)
			}
		}
	}
}
