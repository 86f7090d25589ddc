package flora

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
)

// outline gives the half width of a leaf, in its lengths, at a share of the way from its stalk to its tip.
type outline func(along float32) float32

func heartLeaf(along float32) float32 {
	return 0.44 * sin(math.Pi*curve.Sqrt(along)*(0.75+0.25*along)) * (1 - 0.25*along*along)
}

func lobedLeaf(along float32) float32 {
	return 0.33 * curve.Sqrt(sin(math.Pi*along*(0.45+0.55*along))) * (0.62 + 0.38*mgl32.Abs(sin(14*along)))
}

func narrowLeaf(along float32) float32 { return 0.2 * sin(math.Pi*along) }

// stroke is a needle, a blade or a piece of a stalk, which is about so wide in its lengths.
func stroke(width float32) outline { return func(float32) float32 { return width / 2 } }

// twigHabit is how a twig is drawn. Lengths are in sides of the picture.
type twigHabit struct {
	leaf                outline
	leafLength, spacing float32
	// spread is the angle between a leaf and its stalk, and disorder how much that varies.
	spread, disorder float32
}

var twigHabits = map[Twig]twigHabit{
	AspenTwig: {leaf: heartLeaf, leafLength: 0.1, spacing: 0.062, spread: 1.2, disorder: 0.8},
	OakTwig:   {leaf: lobedLeaf, leafLength: 0.16, spacing: 0.062, spread: 0.9, disorder: 0.5},
	AshTwig:   {leaf: narrowLeaf, leafLength: 0.115, spacing: 0.034, spread: 1, disorder: 0.2},
	PineTwig:  {leaf: stroke(0.11), leafLength: 0.07, spacing: 0.003, spread: 0.65, disorder: 0.45},
}

// drawTwig draws a grey one: a stalk with side shoots.
func drawTwig(twig Twig) *image.RGBA {
	const shoots = 5
	img := image.NewRGBA(image.Rect(0, 0, TwigSide, TwigSide))
	h := twigHabits[twig]
	dice := newDice(len(twig) + int(twig[1]))
	foot := mgl32.Vec2{0.5, 1}
	for i := range shoots {
		side := float32(1 - i%2*2)
		root := foot.Add(heading(0).Mul(0.2 + 0.1*float32(i)))
		h.drawShoot(img, root, side*dice.between(0.45, 0.8), 0.33-0.035*float32(i), dice)
	}
	h.drawShoot(img, foot, 0, 0.86, dice)
	return img
}

func (h twigHabit) drawShoot(img *image.RGBA, root mgl32.Vec2, angle, length float32, dice dice) {
	const stalkWidth, bareShare = 0.009, 0.25
	drawLeaf(img, root, angle, length, stroke(stalkWidth/length), 0.25)
	side := float32(1)
	for along := bareShare * length; along < length; along += h.spacing {
		at := root.Add(heading(angle).Mul(along))
		turn := side*h.spread + h.disorder*dice.between(-1, 1)
		drawLeaf(img, at, angle+turn, h.leafLength*dice.between(0.75, 1.1), h.leaf, dice.between(0.55, 0.95))
		side = -side
	}
	drawLeaf(img, root.Add(heading(angle).Mul(length)), angle, h.leafLength, h.leaf, 0.9)
}

// drawLeaf draws one that is folded along its rib, so that one half is darker. Lengths are in sides of the picture.
func drawLeaf(img *image.RGBA, root mgl32.Vec2, angle, length float32, shape outline, brightness float32) {
	side := float32(img.Rect.Dx())
	axis := heading(angle)
	middle := root.Add(axis.Mul(length / 2)).Mul(side)
	area := squareAround(middle, 0.65*length*side).Intersect(img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dx := ((float32(x)+0.5)/side - root[0]) / length
			dy := ((float32(y)+0.5)/side - root[1]) / length
			along := dx*axis[0] + dy*axis[1]
			across := dx*axis[1] - dy*axis[0]
			if along < 0 || along > 1 || mgl32.Abs(across) > 0.5 || mgl32.Abs(across) > shape(along) {
				continue
			}
			fold := float32(1)
			if across < 0 {
				fold = 0.86
			}
			grey := toByte(brightness * fold * (0.85 + 0.15*along))
			img.SetRGBA(x, y, color.RGBA{R: grey, G: grey, B: grey, A: 255})
		}
	}
}

func squareAround(middle mgl32.Vec2, radius float32) image.Rectangle {
	return image.Rect(int(middle[0]-radius), int(middle[1]-radius), int(middle[0]+radius)+1, int(middle[1]+radius)+1)
}

// drawSingleLeaf fills a small picture with one leaf.
func drawSingleLeaf(shape outline) *image.RGBA {
	const side = 48
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	drawLeaf(img, mgl32.Vec2{0.5, 1}, 0, 0.3, stroke(0.1), 0.5)
	drawLeaf(img, mgl32.Vec2{0.5, 0.85}, 0, 0.85, shape, 0.9)
	return img
}

// drawTuft draws blades of grass that bend away from one root.
func drawTuft() *image.RGBA {
	const blades, pieces = 22, 6
	img := image.NewRGBA(image.Rect(0, 0, TwigSide, TwigSide))
	dice := newDice(blades)
	for range blades {
		lean := dice.between(-0.5, 0.5)
		length := dice.between(0.4, 0.95) / pieces
		brightness := dice.between(0.7, 1)
		at := mgl32.Vec2{0.5 + 0.15*lean, 1}
		for piece := range pieces {
			share := float32(piece) / pieces
			angle := lean * (0.3 + 1.8*share)
			width := 0.02 * (1 - 0.8*share)
			drawLeaf(img, at, angle, 1.05*length, stroke(width/length), brightness*(0.55+0.45*share))
			at = at.Add(heading(angle).Mul(length))
		}
	}
	return img
}
