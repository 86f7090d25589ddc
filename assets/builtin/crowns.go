package builtin

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

// Conifer is the index of the last crown. Those before it are broad-leaved.
const Conifer = 3

// CrownKinds is how many pictures of crowns there are.
const CrownKinds = Conifer + 1

const crownSide = 512

// Crowns returns a row of four tree crowns, seen from the side: a normal in red
// and green, openness to the sky in blue, and coverage in alpha. Read only.
var Crowns = sync.OnceValue(func() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, (Conifer+1)*crownSide, crownSide))
	for i := range len(img.Pix) / 4 {
		copy(img.Pix[4*i:], []uint8{128, 128, 170, 0})
	}
	for kind := range Conifer + 1 {
		c := crown{img: img, left: kind * crownSide, depth: make([]float32, crownSide*crownSide), dice: rand.New(rand.NewPCG(uint64(kind), 7))}
		if kind == Conifer {
			c.growNeedles()
		} else {
			c.growLeaves()
		}
	}
	return img
})

// crown scatters leaves through the unit ball, and keeps the nearest.
type crown struct {
	img   *image.NRGBA
	left  int
	depth []float32
	dice  *rand.Rand
}

func (c *crown) direction() mgl32.Vec3 {
	return mgl32.Vec3{float32(c.dice.NormFloat64()), float32(c.dice.NormFloat64()), float32(c.dice.NormFloat64())}.Normalize()
}

func (c *crown) growLeaves() {
	for range 60 {
		bough, size := c.direction().Mul(0.42+0.3*c.dice.Float32()), 0.14+0.12*c.dice.Float32()
		bough[1] = max(bough[1], -0.55)
		for range 330 {
			out := c.direction()
			at := bough.Add(out.Mul(size * (0.6 + 0.4*c.dice.Float32())))
			c.leaf(at, at.Add(out.Mul(0.45)), 0.5*at.Len()+0.2*out[1]+0.14*at[1]+0.38, 0.02)
		}
	}
}

func (c *crown) growNeedles() {
	const boughs = 190
	for bough := range boughs {
		height := 0.93 * (1 - float32(math.Pow(float64(bough)/boughs, 0.7)))
		out := c.direction()
		out = mgl32.Vec3{out[0], 0, out[2]}.Normalize()
		reach := (1 - height) * (0.7 + 0.22*c.dice.Float32())
		for range 130 {
			along := c.dice.Float32()
			at := out.Mul(reach * along).Add(mgl32.Vec3{0, height*1.62 - 0.68 - 0.24*reach*along}).Add(c.direction().Mul(0.05 * (1.2 - along) * (reach + 0.3)))
			c.leaf(at, out.Add(mgl32.Vec3{0, 0.6}), 0.35+0.65*along, 0.012)
		}
	}
}

func (c *crown) leaf(at, facing mgl32.Vec3, openness, size float32) {
	normal := facing.Normalize().Add(c.direction().Mul(0.3)).Normalize()
	byteOf := func(v float32) uint8 { return uint8(255 * mgl32.Clamp(v, 0, 1)) }
	shade := color.NRGBA{byteOf(normal[0]/2 + 0.5), byteOf(normal[1]/2 + 0.5), byteOf(openness * (0.8 + 0.3*c.dice.Float32())), 255}
	x, y, radius := (at[0]+1)/2*crownSide, (1-at[1])/2*crownSide, size*crownSide/2
	sin, cos := math.Sincos(c.dice.Float64() * math.Pi)
	for py := max(int(y-radius), 0); py <= min(int(y+radius), crownSide-1); py++ {
		for px := max(int(x-radius), 0); px <= min(int(x+radius), crownSide-1); px++ {
			dx, dy := float64((float32(px)-x)/radius), float64((float32(py)-y)/radius)
			along, across := dx*cos+dy*sin, dy*cos-dx*sin
			if math.Abs(across) < 0.6*(1-along*along) && at[2]+2 > c.depth[py*crownSide+px] {
				c.depth[py*crownSide+px] = at[2] + 2
				c.img.SetNRGBA(c.left+px, py, shade)
			}
		}
	}
}
