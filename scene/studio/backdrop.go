package studio

import (
	"image"
	"image/color"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

// The backdrop is roofs and lamps at dusk, as a lens shows them when it is focused on a face. Its measures are in degrees, as seen from
// the middle of the room, and its colours are linear.

const (
	// panels is how many times it goes into the room.
	panels          = 3
	panelWidth      = 360 / panels
	highest, lowest = 26, -28
	pixelsPerDegree = 5
	// blur is the radius of the disc that a point of light becomes.
	blur = 1.45
)

type vec = mgl32.Vec3

// backdropUV takes a share of a panel's width. It keeps clear of the picture's edges.
func backdropUV(across, elevation float32) mgl32.Vec2 {
	const margin = 0.002
	down := (highest - elevation) / (highest - lowest)
	return mgl32.Vec2{curve.Lerp(margin, 1-margin, across), mgl32.Clamp(down, 10*margin, 1-10*margin)}
}

// painting is the light of each pixel.
type painting struct {
	image.Rectangle
	light []vec
}

func backdrop() *image.NRGBA {
	p := painting{Rectangle: image.Rect(0, 0, panelWidth*pixelsPerDegree, (highest-lowest)*pixelsPerDegree)}
	p.light = make([]vec, p.Dx()*p.Dy())
	dice := rand.New(rand.NewPCG(5, 9))
	p.paintTown(dice)
	p.paintLamps(dice)

	// This keeps the floor from showing the warmth of the key light.
	balance := vec{1, 1.12, 1.24}
	pixels := image.NewNRGBA(p.Rectangle)
	for i, light := range p.light {
		channel := func(c int) uint8 { return uint8(min(255*curve.Sqrt(light[c]*balance[c])+dice.Float32(), 255)) }
		pixels.SetNRGBA(i%p.Dx(), i/p.Dx(), color.NRGBA{R: channel(0), G: channel(1), B: channel(2), A: 255})
	}
	return pixels
}

func elevationOf(row int) float32 { return highest - float32(row)/pixelsPerDegree }

// skyline returns the elevation of the roofs in each column: gables, with a spire on every few.
func (p painting) skyline(dice *rand.Rand, houses int, eaves float32) []float32 {
	heights := make([]float32, p.Dx())
	width := p.Dx() / houses
	for house := range houses {
		wall, roof := eaves+3*dice.Float32(), float32(2)
		if house%5 == 2 {
			wall, roof = wall+2.5, 9
		}
		for x := range width {
			toRidge := 1 - mgl32.Abs(2*float32(x)/float32(width)-1)
			heights[house*width+x] = wall + roof*toRidge*curve.Sqrt(toRidge)
		}
	}
	return heights
}

// shareUnder is how much of the blur round a point lies under a skyline.
func shareUnder(skyline []float32, column int, elevation float32) (share float32) {
	// No roof is lower or higher than this.
	const taps, lowestRoof, highestRoof = 11, -5, 18
	if elevation < lowestRoof {
		return 1
	}
	if elevation > highestRoof {
		return 0
	}
	for tap := range taps {
		height := skyline[(column+tap-taps/2+len(skyline))%len(skyline)]
		share += mgl32.Clamp(0.5+(height-elevation)/(1.4*blur), 0, 1) / taps
	}
	return share
}

func (p painting) paintTown(dice *rand.Rand) {
	var (
		zenith, afterglow = vec{0.006, 0.014, 0.04}, vec{0.085, 0.06, 0.085}
		farHouses, houses = vec{0.012, 0.016, 0.034}, vec{0.007, 0.008, 0.015}
		street, floor     = vec{0.04, 0.019, 0.009}, vec{0.05, 0.047, 0.05}
	)
	far, near := p.skyline(dice, 25, 2), p.skyline(dice, 12, -3)
	for row := range p.Dy() {
		elevation := elevationOf(row)
		lowness := curve.Smoothstep(24, 0, elevation)
		sky := model.Lerp(zenith, afterglow, lowness*lowness*lowness).Add(vec{0, 0.008, 0.02}.Mul(lowness))
		lit := model.Lerp(houses, floor, curve.Smoothstep(-14, -27, elevation)).Add(street.Mul(0.5 * curve.Bell(elevation+7, 4.5)))
		for column := range p.Dx() {
			light := model.Lerp(sky, farHouses, shareUnder(far, column, elevation))
			p.light[row*p.Dx()+column] = model.Lerp(light, lit, shareUnder(near, column, elevation))
		}
	}
}

// paintLamps adds many dim windows and a few bright lanterns, which the street mirrors.
func (p painting) paintLamps(dice *rand.Rand) {
	const windows, lanterns, streetLevel = 70, 13, -8
	// No lantern is so near this as to touch the head in a portrait.
	const behindSitter = 62
	tints := []vec{{1, 0.5, 0.14}, {1, 0.42, 0.1}, {1, 0.66, 0.3}, {1, 0.56, 0.2}, {0.3, 0.55, 0.9}}
	for i := range windows {
		at := mgl32.Vec2{panelWidth * dice.Float32(), curve.Lerp(streetLevel, 2.5, dice.Float32())}
		strength := 0.012 + 0.07*dice.Float32()*dice.Float32()
		p.addDisc(at, blur*curve.Lerp(0.65, 1, dice.Float32()), tints[i%len(tints)].Mul(strength))
	}
	for i := range lanterns {
		at := mgl32.Vec2{panelWidth * (float32(i) + 0.8*dice.Float32()) / lanterns, curve.Lerp(-5, 1, dice.Float32())}
		if mgl32.Abs(at.X()-behindSitter) < 10 {
			continue
		}
		light := tints[i%3].Mul(0.12 + 0.2*dice.Float32())
		p.addDisc(at, 1.25*blur, light)
		p.add(at, mgl32.Vec2{7, 7}, light.Mul(0.1), softSpot)
		p.add(mgl32.Vec2{at.X(), streetLevel - 5.5}, mgl32.Vec2{3.4, 6.5}, light.Mul(0.15), softSpot)
	}
}

func softSpot(distance float32) float32 { return (1 - distance*distance) * (1 - distance) }

// addDisc is a little brighter at its rim.
func (p painting) addDisc(centre mgl32.Vec2, radius float32, light vec) {
	p.add(centre, mgl32.Vec2{radius, radius}, light, func(distance float32) float32 {
		return (0.8 + 0.3*distance*distance) * curve.Smoothstep(1, 0.78, distance)
	})
}

// add lights an ellipse. The shape is given a distance from 0 at the centre to 1 at the edge.
func (p painting) add(centre, radii mgl32.Vec2, light vec, shape func(distance float32) float32) {
	middle := image.Pt(int(centre.X()*pixelsPerDegree), int((highest-centre.Y())*pixelsPerDegree))
	reach := radii.Mul(pixelsPerDegree)
	for y := -int(reach.Y()); y <= int(reach.Y()); y++ {
		for x := -int(reach.X()); x <= int(reach.X()); x++ {
			if distance := (mgl32.Vec2{float32(x) / reach.X(), float32(y) / reach.Y()}).Len(); distance < 1 {
				at := middle.Add(image.Pt(x, y)).Mod(p.Rectangle)
				pixel := &p.light[at.Y*p.Dx()+at.X]
				*pixel = pixel.Add(light.Mul(shape(distance)))
			}
		}
	}
}
