package flora

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// crownPainter draws a tree as it is seen from the south, and keeps what is nearest at each pixel.
type crownPainter struct {
	img  *image.NRGBA
	tree *Tree
	dice dice
	// nearness is a depth buffer, in which zero is behind everything.
	nearness []float32
}

func paintCrown(img *image.NRGBA, tree *Tree, spray *image.NRGBA) {
	c := crownPainter{img: img, tree: tree, dice: newDice(len(tree.Joints)), nearness: make([]float32, crownSide*crownSide)}
	for _, joint := range tree.Joints[2:] {
		c.paintWood(tree.Joints[joint.Parent].At, joint)
	}
	for _, bough := range tree.Boughs {
		for _, card := range bough.Cards {
			c.paintCard(bough, card, spray)
		}
	}
}

// project gives the pixel of a point.
func (c *crownPainter) project(at vec) mgl32.Vec2 {
	inCrown := mgl32.Vec2{at.X() / c.tree.Radius, (c.tree.Middle - at.Y()) / c.tree.HalfHeight}
	return inCrown.Add(mgl32.Vec2{1, 1}).Mul(crownSide / 2)
}

// cover visits the pixels of a card that nothing nearer has taken. Paint is told where each is on the card, from -1 to 1, and reports
// whether it took it.
func (c *crownPainter) cover(card Card, paint func(pixel []uint8, across, along float32) bool) {
	const behindEverything, margin = 100, 2
	centre := c.project(card.Centre)
	across := c.project(card.Centre.Add(card.Across)).Sub(centre)
	along := c.project(card.Centre.Add(card.Along)).Sub(centre)
	area := across[0]*along[1] - across[1]*along[0]
	if mgl32.Abs(area) < 1 {
		return
	}
	reach := mgl32.Vec2{mgl32.Abs(across[0]) + mgl32.Abs(along[0]), mgl32.Abs(across[1]) + mgl32.Abs(along[1])}
	low, high := centre.Sub(reach), centre.Add(reach)
	pixels := image.Rect(int(low[0]), int(low[1]), int(high[0])+1, int(high[1])+1).Intersect(c.img.Rect.Inset(margin))
	across, along = across.Mul(1/area), along.Mul(1/area)
	for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
		for x := pixels.Min.X; x < pixels.Max.X; x++ {
			dx, dy := float32(x)-centre[0], float32(y)-centre[1]
			u := dx*along[1] - dy*along[0]
			v := dy*across[0] - dx*across[1]
			if u*u >= 1 || v*v >= 1 {
				continue
			}
			nearness := behindEverything + card.Centre[2] + u*card.Across[2] + v*card.Along[2]
			if nearness > c.nearness[y*crownSide+x] && paint(c.img.Pix[c.img.PixOffset(x, y):], u, v) {
				c.nearness[y*crownSide+x] = nearness
			}
		}
	}
}

func (c *crownPainter) paintWood(from vec, to Joint) {
	along := to.At.Sub(from).Mul(0.55)
	across := along.Cross(vec{0, 0, 1}).Normalize().Mul(to.Radius)
	c.cover(Card{Centre: from.Add(to.At).Mul(0.5), Across: across, Along: along}, func(pixel []uint8, _, _ float32) bool {
		pixel[blue] = toByte(0.1)
		pixel[alpha] = 255
		return true
	})
}

func (c *crownPainter) paintCard(bough Bough, card Card, spray *image.NRGBA) {
	normal, openness := c.tree.Shading(bough, card.Centre)
	openness *= c.dice.between(0.7, 1.15)
	c.cover(card, func(pixel []uint8, across, along float32) bool {
		leaf := spray.Pix[spray.PixOffset(int((1+across)*(spraySide-1)/2), int((1-along)*(spraySide-1)/2)):]
		if leaf[alpha] == 0 {
			return false
		}
		pixel[red] = toByte(0.5 + 0.5*normal[0])
		pixel[green] = toByte(0.5 + 0.5*normal[1])
		// This is the contrast that leaves are drawn with from near.
		brightness := float32(leaf[blue]) / 255
		pixel[blue] = toByte(openness * brightness * brightness / meanBrightness)
		pixel[alpha] = 255
		return true
	})
}
