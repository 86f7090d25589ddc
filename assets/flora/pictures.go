package flora

import (
	"image"
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
)

// The sides of each picture in a row, in pixels.
const (
	spraySide = 512
	crownSide = 384
)

// The bytes of a pixel.
const (
	red = iota
	green
	blue
	alpha
	bytesPerPixel
)

// meanBrightness is that of the leaves of every twig, whatever its picture had.
const meanBrightness = 0.72

// Pictures are two rows of squares. Both have brightness in blue and coverage in alpha, and take their colour from the tree.
type Pictures struct {
	// Sprays has how a leaf is tilted in red, and its ripeness in green.
	Sprays *image.NRGBA
	// Crowns shows each of [Trees] from the side, with the leaves' normal in red and green.
	Crowns *image.NRGBA
}

// Paint makes the pictures from the twigs given. Where that gives nil, it draws a twig of its own.
func Paint(twigOf func(Twig) *image.RGBA) Pictures {
	p := Pictures{Sprays: emptyRow(int(SprayCount), spraySide), Crowns: emptyRow(int(SpeciesCount), crownSide)}
	var painting sync.WaitGroup
	for spray := range SprayCount {
		painting.Go(func() {
			paintSpray(p.spray(spray), spray, twigOf)
			for species, tree := range Trees() {
				if tree.Spray == spray {
					paintCrown(squareOf(p.Crowns, species), tree, p.spray(spray))
				}
			}
		})
	}
	painting.Wait()
	return p
}

func (p Pictures) spray(s Spray) *image.NRGBA { return squareOf(p.Sprays, int(s)) }

// emptyRow is transparent, but has likely values, which filtering mixes into the edges of leaves.
func emptyRow(count, side int) *image.NRGBA {
	noLeaf := []uint8{red: 128, green: 128, blue: toByte(0.7 * meanBrightness), alpha: 0}
	width := count * side
	return &image.NRGBA{Pix: slices.Repeat(noLeaf, width*side), Stride: width * bytesPerPixel, Rect: image.Rect(0, 0, width, side)}
}

// squareOf shares the pixels of one picture in a row, and counts them from its own corner.
func squareOf(row *image.NRGBA, index int) *image.NRGBA {
	side := row.Rect.Dy()
	return &image.NRGBA{Pix: row.Pix[index*side*bytesPerPixel:], Stride: row.Stride, Rect: image.Rect(0, 0, side, side)}
}

// bunch is how twigs are gathered on a spray.
type bunch struct {
	twig  Twig
	twigs int
	// length is a twig's, in sides of the spray.
	length float32
	// variety is how much the twigs differ in ripeness.
	variety float32
}

var bunches = map[Spray]bunch{
	LimeSpray:   {twig: AspenTwig, twigs: 9, length: 0.66, variety: 0.5},
	OakSpray:    {twig: OakTwig, twigs: 9, length: 0.5, variety: 0.5},
	BirchSpray:  {twig: AspenTwig, twigs: 9, length: 0.55, variety: 0.4},
	AshSpray:    {twig: AshTwig, twigs: 9, length: 0.6, variety: 0.4},
	NeedleSpray: {twig: PineTwig, twigs: 12, length: 0.52, variety: 0.15},
	HedgeSpray:  {twig: AspenTwig, twigs: 13, length: 0.72, variety: 0.35},
}

func paintSpray(img *image.NRGBA, spray Spray, twigOf func(Twig) *image.RGBA) {
	dice := newDice(int(spray) + 100)
	switch spray {
	case GrassSpray:
		paintGrass(img, dice)
	case LitterSpray:
		paintLitter(img, dice)
	default:
		b := bunches[spray]
		twig := twigOf(b.twig)
		if twig == nil {
			twig = drawTwig(b.twig)
		}
		b.paint(img, newStamp(twig), dice)
	}
}

// paint spreads twigs from near the middle. Those that are painted first lie behind, and are darker.
func (b bunch) paint(img *image.NRGBA, twig stamp, dice dice) {
	const rim = 0.47
	for i := range b.twigs {
		nearness := float32(i) / float32(b.twigs)
		angle := goldenAngle * float32(i)
		tip := heading(angle).Mul(rim * (1 - 0.4*nearness*dice.Float32())).Add(mgl32.Vec2{0.5, 0.5})
		axis := heading(angle + dice.between(-0.45, 0.45)).Mul(b.length * dice.between(0.8, 1.05))
		look := leafLook{tilt: dice.Float32(), ripeness: 0.5 + b.variety*dice.between(-1, 1), shade: 0.66 + 0.58*nearness}
		twig.press(img, tip.Sub(axis), axis, look)
	}
}

func paintGrass(img *image.NRGBA, dice dice) {
	const tufts = 9
	tuft := newStamp(drawTuft())
	for i := range tufts {
		across := 0.25 + 0.5*dice.Float32()
		axis := heading(dice.between(-0.15, 0.15)).Mul(dice.between(0.5, 1) * (1 - 1.8*mgl32.Abs(across-0.5)))
		look := leafLook{tilt: dice.Float32(), ripeness: dice.between(0.2, 0.9), shade: 0.75 + 0.4*float32(i)/tufts}
		tuft.press(img, mgl32.Vec2{across, 1}, axis, look)
	}
}

// paintLitter drops leaves most thickly in the middle.
func paintLitter(img *image.NRGBA, dice dice) {
	const leaves = 120
	stamps := []stamp{newStamp(drawSingleLeaf(heartLeaf)), newStamp(drawSingleLeaf(lobedLeaf)), newStamp(drawSingleLeaf(heartLeaf))}
	for i := range leaves {
		at := heading(dice.between(0, 2*math.Pi)).Mul(0.42 * dice.between(0.08, 1)).Add(mgl32.Vec2{0.5, 0.5})
		axis := heading(dice.between(0, 2*math.Pi)).Mul(dice.between(0.055, 0.095))
		look := leafLook{tilt: dice.Float32(), ripeness: dice.between(0.25, 1), shade: dice.between(0.55, 1.3)}
		stamps[i%len(stamps)].press(img, at.Sub(axis.Mul(0.5)), axis, look)
	}
}

// stamp is a square picture with no colour, whose brightness has been evened out.
type stamp struct {
	side   int
	texels []stampTexel
}

// stampTexel has its coverage multiplied into its brightness.
type stampTexel struct {
	brightness, coverage float32
}

func newStamp(img *image.RGBA) stamp {
	s := stamp{side: img.Rect.Dx(), texels: make([]stampTexel, 0, len(img.Pix)/bytesPerPixel)}
	sum := stampTexel{brightness: 1e-6}
	for pixel := range slices.Chunk(img.Pix, bytesPerPixel) {
		texel := stampTexel{brightness: 0.4*float32(pixel[red]) + 0.6*float32(pixel[green]), coverage: float32(pixel[alpha]) / 255}
		s.texels = append(s.texels, texel)
		sum.brightness += texel.brightness
		sum.coverage += texel.coverage
	}
	for i := range s.texels {
		s.texels[i].brightness *= meanBrightness * sum.coverage / sum.brightness
	}
	return s
}

// leafLook runs from 0 to 1, but for the shade, which multiplies the brightness.
type leafLook struct {
	tilt, ripeness, shade float32
}

// press copies the stamp onto a picture, with the middle of its lower edge at a root. Lengths are in sides of the picture.
func (s stamp) press(img *image.NRGBA, root, axis mgl32.Vec2, look leafLook) {
	// The margin keeps a picture apart from its neighbours in the row.
	const margin = 4
	side := float32(img.Rect.Dx())
	root, axis = root.Mul(side), axis.Mul(side)
	inside := image.Rect(margin, margin, img.Rect.Dx()-margin, img.Rect.Dy())
	area := squareAround(root.Add(axis.Mul(0.5)), 0.7*axis.Len()).Intersect(inside)
	step := axis.Mul(float32(s.side) / axis.LenSqr())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dx, dy := float32(x)-root[0], float32(y)-root[1]
			column := int(float32(s.side)/2 + dy*step[0] - dx*step[1])
			row := int(float32(s.side) - dx*step[0] - dy*step[1])
			if column < 0 || row < 0 || column >= s.side || row >= s.side {
				continue
			}
			texel := s.texels[row*s.side+column]
			if texel.coverage < 0.4 {
				continue
			}
			pixel := img.Pix[img.PixOffset(x, y):]
			pixel[red] = toByte(look.tilt)
			pixel[green] = toByte(look.ripeness)
			pixel[blue] = toByte(look.shade * texel.brightness / texel.coverage)
			pixel[alpha] = 255
		}
	}
}
