package keep

import (
	"image"
	"math/rand/v2"
	"slices"

	"golang.org/x/image/vector"

	"stiny/assets/builtin/curve"
	"stiny/scene/mesh"
)

// The tapestries, the portraits and the pattern of the rugs are parts of one picture, which is painted as the castle is built.
const picturesWidth, picturesHeight = 1024, 768

var (
	huntTapestry  = image.Rect(0, 0, 512, 384)
	ravenTapestry = image.Rect(512, 0, 1024, 384)
	rugPattern    = image.Rect(0, 384, 96, 768)
)

func portraitOf(ancestor int) image.Rectangle {
	return image.Rect(0, 0, 192, 256).Add(image.Pt(128+208*ancestor, 400))
}

// The dyes of wool.
var (
	madder = mesh.RGB(0x602c28)
	woad   = mesh.RGB(0x2c384c)
	weld   = mesh.RGB(0x947c50)
	undyed = mesh.RGB(0xa89870)
	soot   = mesh.RGB(0x141218)
	greens = []uint32{0x2c4434, 0x40583c, 0x5c6c40, 0x28403c, 0x7c7c48}
)

func paintPictures() *image.NRGBA {
	picture := image.NewRGBA(image.Rect(0, 0, picturesWidth, picturesHeight))
	dice := rand.New(rand.NewPCG(6, 6))
	shapes := vector.NewRasterizer(0, 0)
	on := func(part image.Rectangle) canvas { return canvas{picture: picture, part: part, shapes: shapes} }
	on(picture.Rect).band(soot, 0, picturesHeight)
	paintHunt(on(huntTapestry), dice)
	paintRavens(on(ravenTapestry), dice)
	paintRug(on(rugPattern))
	for i, a := range ancestors {
		a.paint(on(portraitOf(i)))
	}
	addWeave(picture, dice)
	// It is opaque, so its bytes mean the same in either form.
	return (*image.NRGBA)(picture)
}

// addWeave makes each thread a little darker or lighter than the next.
func addWeave(picture *image.RGBA, dice *rand.Rand) {
	const threadPixels, pixelBytes = 2, 4
	for thread := range slices.Chunk(picture.Pix, threadPixels*pixelBytes) {
		shade := 0.88 + 0.2*dice.Float32()
		for i, value := range thread {
			if isAlpha := i%pixelBytes == pixelBytes-1; !isAlpha {
				thread[i] = uint8(min(float32(value)*shade, 255))
			}
		}
	}
}

func anyGreen(dice *rand.Rand) mesh.Color { return mesh.RGB(greens[dice.IntN(len(greens))]) }

// paintHunt shows a stag in a wood, under the castle.
func paintHunt(c canvas, dice *rand.Rand) {
	c.band(mesh.RGB(0x848468), 0, 384)
	c.oval(mesh.RGB(0x546860), point{270, 220}, 230, 75)
	for i, top := range []float32{118, 92, 112, 128} {
		x := 215 + 26*float32(i)
		c.box(undyed, point{x - 9, top}, point{x + 9, 160})
		c.box(undyed.Shade(0.8), point{x, 138}, point{x + 20, 160})
		c.fill(madder, point{x - 12, top}, point{x, top - 28}, point{x + 12, top})
		c.oval(soot, point{x, top + 12}, 2, 4)
	}
	c.oval(mesh.RGB(0x48543e), point{90, 270}, 260, 80)
	c.oval(mesh.RGB(0x344038), point{350, 335}, 420, 105)
	paintFlowers(c, 245, 90, dice)
	for _, foot := range []point{{150, 250}, {365, 245}, {75, 320}, {440, 325}} {
		paintTree(c, foot, 0.58*foot.Y(), dice)
	}
	paintStag(c, point{250, 275})
	paintBorder(c, madder)
}

// paintRavens shows them in an apple tree, on a field of flowers.
func paintRavens(c canvas, dice *rand.Rand) {
	c.band(madder, 0, 384)
	paintFlowers(c, 30, 300, dice)
	c.oval(woad, point{256, 315}, 170, 32)
	paintTree(c, point{256, 315}, 185, dice)
	for _, side := range mesh.BothSides {
		at := point{256 + 140*side, 215}
		c.oval(weld, at, 58, 58)
		for _, part := range ravenParts {
			c.figure(soot, part, at, -125*side)
		}
	}
	paintBorder(c, woad)
}

// paintFlowers scatters so many over all that is below a height.
func paintFlowers(c canvas, top float32, count int, dice *rand.Rand) {
	width, height := c.size()
	for range count {
		foot := point{width * dice.Float32(), top + (height-top)*dice.Float32()}
		green := anyGreen(dice)
		for _, tip := range []point{{-9, -7}, {0, -13}, {9, -7}} {
			c.leaf(green, foot, foot.Add(tip), 1.8)
		}
		c.oval([]mesh.Color{undyed, weld}[dice.IntN(2)], foot.Add(point{0, -14}), 2.5, 2.5)
	}
}

func paintTree(c canvas, foot point, height float32, dice *rand.Rand) {
	const leaves = 330
	middle := foot.Sub(point{0, height})
	radius := 0.42 * height
	c.fill(mesh.RGB(0x54402c), foot.Add(point{-10, 0}), middle.Add(point{-4, 0}), middle.Add(point{4, 0}), foot.Add(point{10, 0}))
	c.oval(mesh.RGB(0x242e26), middle, radius, 0.9*radius)
	for i := range leaves {
		bearing := dice.Float32()
		outward := point{curve.Cos(bearing), 0.9 * curve.Sin(bearing)}
		stalk := middle.Add(outward.Mul(radius * curve.Sqrt(dice.Float32())))
		c.leaf(anyGreen(dice), stalk, stalk.Add(outward.Mul(12)).Add(point{10*dice.Float32() - 5, 4}), 3.2)
		if i%22 == 0 {
			c.oval(weld, stalk, 4.5, 4.5)
		}
	}
}

func paintStag(c canvas, at point) {
	body := []point{
		{-46, 8}, {-38, 16}, {0, 13}, {24, 18}, {34, 44}, {44, 50}, {62, 40}, {60, 35}, {46, 35},
		{42, 6}, {32, -14}, {-10, -12}, {-40, -14},
	}
	c.figure(undyed, body, at, 1)
	for _, leg := range [][3]point{
		{{-34, 0}, {-46, 28}, {-58, 50}}, {{-26, 0}, {-28, 30}, {-34, 54}}, {{26, 0}, {30, 30}, {27, 55}}, {{32, 0}, {54, 16}, {50, 38}},
	} {
		c.leaf(undyed, at.Add(leg[0]), at.Add(leg[1].Mul(1.15)), 5.5)
		c.leaf(undyed, at.Add(leg[1].Mul(0.9)), at.Add(leg[2]), 2.4)
	}
	brow := at.Add(point{42, -48})
	for _, beam := range []point{{-28, -40}, {10, -44}} {
		c.leaf(weld, brow, brow.Add(beam), 2)
		for _, share := range []float32{0.3, 0.5, 0.7} {
			fork := brow.Add(beam.Mul(share))
			c.leaf(weld, fork, fork.Add(point{11, -12}), 1.5)
		}
	}
	c.oval(soot, at.Add(point{48, -43}), 1.5, 1.5)
}

// paintBorder frames a tapestry in a band of rosettes and leaves.
func paintBorder(c canvas, ground mesh.Color) {
	width, height := c.size()
	frame := func(paint mesh.Color, thickness float32) {
		c.band(paint, 0, thickness)
		c.band(paint, height-thickness, height)
		c.box(paint, point{}, point{thickness, height})
		c.box(paint, point{width - thickness, 0}, point{width, height})
	}
	frame(weld, 32)
	frame(ground, 29)
	frame(weld, 6)
	for along := float32(16); along < width; along += 32 {
		for _, at := range []point{{along, 17}, {along, height - 17}, {17, along}, {width - 17, along}} {
			c.diamond(mesh.RGB(greens[2]), at, 13, 11)
			c.oval(undyed, at, 5.5, 5.5)
			c.oval(madder, at, 2.5, 2.5)
		}
	}
}

// paintRug paints one repeat of it, from the fringe at the top to the rug's middle.
func paintRug(c canvas) {
	width, height := c.size()
	gold := weld.Shade(0.8)
	c.band(madder.Shade(0.9), 0, height)
	c.band(gold, 0, 70)
	c.band(madder, 4, 14)
	c.band(woad, 16, 56)
	c.band(madder, 58, 68)
	for x := float32(0); x <= width; x += width / 8 {
		c.diamond(gold, point{x, 9}, 4, 3.5)
		c.diamond(gold, point{x, 63}, 4, 3.5)
	}
	medallion := func(at point, size float32, ground mesh.Color) {
		c.diamond(gold, at, size, 0.8*size)
		c.diamond(ground, at, 0.85*size, 0.68*size)
		for petal := float32(0); petal < 8; petal++ {
			c.leaf(gold, at, at.Add(point{curve.Cos(petal / 8), 0.8 * curve.Sin(petal/8)}.Mul(0.52*size)), 0.07*size)
		}
	}
	for x := float32(0); x <= width; x += width / 2 {
		medallion(point{x, 36}, 21, madder)
	}
	for y := float32(104); y < height; y += 68 {
		medallion(point{width / 2, y}, 33, woad)
		medallion(point{0, y + 34}, 18, mesh.RGB(greens[0]))
		medallion(point{width, y + 34}, 18, mesh.RGB(greens[0]))
	}
}

// ancestor is the sitter of a portrait. Each colour is 0xRRGGBB.
type ancestor struct {
	background, clothes, hair uint32
	bearded, ruffed           bool
}

var ancestors = []ancestor{
	{background: 0x585034, clothes: 0x18161c, hair: 0x38281c, bearded: true, ruffed: true},
	{background: 0x38484c, clothes: 0x6c2024, hair: 0x5c341c},
	{background: 0x583828, clothes: 0x284030, hair: 0x241c18, ruffed: true},
	{background: 0x484438, clothes: 0x242c48, hair: 0x98948c, bearded: true},
}

// paint has the light come from the left.
func (a ancestor) paint(c canvas) {
	skin, shadow := mesh.RGB(0xb88c68), mesh.RGB(0x583824)
	clothes, hair := mesh.RGB(a.clothes), mesh.RGB(a.hair)
	face := point{94, 92}
	c.band(mesh.RGB(a.background).Shade(0.35), 0, 256)
	c.blur(mesh.RGB(a.background), point{110, 100}, 120, 140)
	c.oval(hair, face.Add(point{3, -3}), 33, 39)
	c.oval(clothes, point{98, 240}, 80, 102)
	c.blur(clothes.Shade(1.6), point{62, 200}, 30, 50)
	c.oval(skin.Shade(0.8), point{96, 132}, 14, 24)
	for link := float32(0); link <= 0.5; link += 0.025 {
		c.oval(weld, point{97 + 38*curve.Cos(link), 152 + 50*curve.Sin(link)}, 2.6, 2.6)
	}
	c.diamond(weld, point{97, 212}, 8, 11)
	for pleat := float32(-0.1); a.ruffed && pleat < 0.62; pleat += 0.04 {
		c.oval(undyed.Shade(1.1-0.2*curve.Cos(pleat)), point{96 + 30*curve.Cos(pleat), 128 + 13*curve.Sin(pleat)}, 5, 10)
	}
	c.oval(skin, face, 24, 32)
	c.blur(shadow, face.Add(point{19, 5}), 13, 28)
	c.oval(hair, face.Add(point{4, -28}), 24, 10)
	if a.bearded {
		c.leaf(hair, face.Add(point{-1, 12}), face.Add(point{-2, 52}), 16)
	}
	for _, side := range mesh.BothSides {
		eye := face.Add(point{10*side - 2, -4})
		c.blur(shadow, eye, 8, 5)
		c.oval(soot, eye, 2.4, 2)
		c.leaf(hair, eye.Add(point{-6, -6}), eye.Add(point{6, -7}), 1.2)
	}
	c.fill(shadow.Fade(0.6), face.Add(point{-1, -3}), face.Add(point{3, 11}), face.Add(point{-5, 11}), face.Add(point{-1, 8}))
	c.oval(madder, face.Add(point{-2, 19}), 6.5, 1.7)
}
