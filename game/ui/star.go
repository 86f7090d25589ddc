package ui

import (
	"image"
	"math"
)

// Star draws a five-pointed star in the middle of r, as large as fits.
func (u *UI) Star(r Rect, c Color) { u.addStar(star, r, c) }

// HollowStar draws the edge of one.
func (u *UI) HollowStar(r Rect, c Color) { u.addStar(hollowStar, r, c) }

func (u *UI) addStar(s shape, r Rect, c Color) {
	side := u.pixel(min(r.W, r.H))
	corner := u.Pixels(r.Centre(u.unit(side), u.unit(side))).Min
	u.add(mark{shape: s, rect: image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))}, color: c})
}

// starMask is a star that fills a square, with smooth edges.
func starMask(s shape, side int) *image.Alpha {
	const points, innerShare, edgeShare = 5, 0.46, 0.07
	const halfSector = math.Pi / points
	outer := float64(side) / 2
	// One edge runs from the tip at (0, outer) to the notch beside it. Every pixel is folded into that edge's sector.
	notchX := outer * innerShare * math.Sin(halfSector)
	notchY := outer * innerShare * math.Cos(halfSector)
	edgeLength := math.Hypot(notchX, outer-notchY)
	// A star reaches further above its centre than below.
	centreY := outer + outer*(1-math.Cos(halfSector))/2

	img := image.NewAlpha(image.Rect(0, 0, side, side))
	for i := range img.Pix {
		right := float64(i%side) + 0.5 - outer
		up := centreY - float64(i/side) - 0.5
		angle := math.Abs(math.Remainder(math.Atan2(right, up), 2*halfSector))
		x := math.Hypot(right, up) * math.Sin(angle)
		y := math.Hypot(right, up) * math.Cos(angle)
		depth := ((outer-y)*notchX - x*(outer-notchY)) / edgeLength
		if s == hollowStar {
			depth = min(depth, edgeShare*float64(side)-depth)
		}
		img.Pix[i] = uint8(255 * min(max(depth+0.5, 0), 1))
	}
	return img
}
