package builtin

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// Conifer is the index of the last crown. Those before it are broad-leaved.
const Conifer = 3

// CrownKinds is how many pictures of crowns there are.
const CrownKinds = Conifer + 1

// crownSide is the size of each picture, in pixels.
const crownSide = 512

// noLeaf is transparent, but has a likely normal and openness, which filtering mixes into the edges of leaves.
var noLeaf = color.NRGBA{R: 128, G: 128, B: 170, A: 0}

// Crowns returns a row of four tree crowns, seen from the side: a normal in red
// and green, openness to the sky in blue, and coverage in alpha. Read only.
var Crowns = sync.OnceValue(func() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, CrownKinds*crownSide, crownSide))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			img.SetNRGBA(x, y, noLeaf)
		}
	}
	for kind := range CrownKinds {
		painter := crownPainter{
			img:      img,
			left:     kind * crownSide,
			nearness: make([]float32, crownSide*crownSide),
			random:   rand.New(rand.NewPCG(uint64(kind), 7)),
		}
		if kind == Conifer {
			painter.paintConifer()
		} else {
			painter.paintBroadleaf()
		}
	}
	return img
})

// crownPainter scatters leaves through the unit ball, and keeps the nearest at each pixel.
type crownPainter struct {
	img *image.NRGBA
	// left is where this crown's picture begins in img.
	left int
	// nearness is a depth buffer, in which zero is behind everything.
	nearness []float32
	random   *rand.Rand
}

type leaf struct {
	position, facing mgl32.Vec3
	// openness is how much of the sky it sees.
	openness float32
	// halfLength is in the crown's radii.
	halfLength float32
}

func (c *crownPainter) randomDirection() mgl32.Vec3 {
	var direction mgl32.Vec3
	for axis := range direction {
		direction[axis] = float32(c.random.NormFloat64())
	}
	return direction.Normalize()
}

// randomFrom returns a number from low to low+spread.
func (c *crownPainter) randomFrom(low, spread float32) float32 {
	return low + spread*c.random.Float32()
}

// paintBroadleaf makes each bough a hollow ball of leaves.
func (c *crownPainter) paintBroadleaf() {
	const boughs, leavesPerBough, lowestBough = 60, 330, -0.55
	for range boughs {
		direction := c.randomDirection()
		centre := direction.Mul(c.randomFrom(0.42, 0.3))
		centre[model.Y] = max(centre.Y(), lowestBough)
		radius := c.randomFrom(0.14, 0.12)
		for range leavesPerBough {
			outward := c.randomDirection()
			position := centre.Add(outward.Mul(radius * c.randomFrom(0.6, 0.4)))
			c.paintLeaf(leaf{
				position: position,
				facing:   position.Add(outward.Mul(0.45)),
				// A leaf sees more sky at the outside of the crown, on top of its bough, and high up.
				openness:   0.5*position.Len() + 0.2*outward.Y() + 0.14*position.Y() + 0.38,
				halfLength: 0.02,
			})
		}
	}
}

// paintConifer works from the top down. Each bough is a drooping line of needles, and the lower ones are longer.
func (c *crownPainter) paintConifer() {
	const boughs, needlesPerBough = 190, 130
	for bough := range boughs {
		fromTop := float32(math.Pow(float64(bough)/boughs, 0.7))
		height := 0.93 * (1 - fromTop)
		outward := c.randomDirection()
		outward[model.Y] = 0
		outward = outward.Normalize()
		length := (1 - height) * c.randomFrom(0.7, 0.22)
		for range needlesPerBough {
			along := c.random.Float32()
			droop := 0.24 * length * along
			onBough := outward.Mul(length * along).Add(mgl32.Vec3{0, height*1.62 - 0.68 - droop, 0})
			scatter := c.randomDirection().Mul(0.05 * (1.2 - along) * (length + 0.3))
			c.paintLeaf(leaf{
				position:   onBough.Add(scatter),
				facing:     outward.Add(mgl32.Vec3{0, 0.6, 0}),
				openness:   0.35 + 0.65*along,
				halfLength: 0.012,
			})
		}
	}
}

// paintLeaf draws a pointed oval at a random angle.
func (c *crownPainter) paintLeaf(painted leaf) {
	const widthPerLength = 0.6
	colour := c.colourOf(painted)
	sin, cos := math.Sincos(c.random.Float64() * math.Pi)
	centreX := (painted.position.X() + 1) / 2 * crownSide
	centreY := (1 - painted.position.Y()) / 2 * crownSide
	radius := painted.halfLength * crownSide / 2
	nearness := painted.position.Z() + 2
	for y := max(int(centreY-radius), 0); y <= min(int(centreY+radius), crownSide-1); y++ {
		for x := max(int(centreX-radius), 0); x <= min(int(centreX+radius), crownSide-1); x++ {
			dx := float64((float32(x) - centreX) / radius)
			dy := float64((float32(y) - centreY) / radius)
			along := dx*cos + dy*sin
			across := dy*cos - dx*sin
			inside := math.Abs(across) < widthPerLength*(1-along*along)
			if inside && nearness > c.nearness[y*crownSide+x] {
				c.nearness[y*crownSide+x] = nearness
				c.img.SetNRGBA(c.left+x, y, colour)
			}
		}
	}
}

// colourOf varies a leaf's normal and openness a little.
func (c *crownPainter) colourOf(painted leaf) color.NRGBA {
	tilt := c.randomDirection().Mul(0.3)
	normal := painted.facing.Normalize().Add(tilt).Normalize()
	openness := painted.openness * c.randomFrom(0.8, 0.3)
	toByte := func(value float32) uint8 { return uint8(255 * mgl32.Clamp(value, 0, 1)) }
	return color.NRGBA{R: toByte(normal.X()/2 + 0.5), G: toByte(normal.Y()/2 + 0.5), B: toByte(openness), A: 255}
}
