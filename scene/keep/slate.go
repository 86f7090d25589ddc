package keep

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/scene/lettering"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// SlateWidth is that of its frame.
const SlateWidth = 0.36

const slateHeight = 0.2

var (
	slateFrame = render.SolidPaint{Color: mesh.RGB(0x6a4c30), Gloss: 70}.Pack()
	slateStone = render.SolidPaint{Color: mesh.RGB(0x1c1e22), Gloss: 40}.Pack()
	// chalk glows a little, so that it can be read with the fire behind it.
	chalk = render.SolidPaint{Color: mesh.RGB(0xe8e8e0), Glow: 14}.Pack()
)

// Slate returns an upright one about its own middle, with a name chalked on the side that faces north. The name may be empty.
func Slate(name string) *mesh.Mesh {
	const rim, thickness = 0.016, 0.012
	var southward mesh.Mesh
	foot := vec{0, -slateHeight / 2, 0}
	addBox(&southward, slateFrame, foot, vec{SlateWidth, slateHeight, thickness})
	addBox(&southward, slateStone, mesh.Raised(foot, rim), vec{SlateWidth - 2*rim, slateHeight - 2*rim, thickness + 0.004})
	addChalk(&southward, name, thickness/2+0.004)
	var m mesh.Mesh
	m.Append(&southward, mesh.Placed(vec{}, turn(0.5), 1))
	return &m
}

// addChalk writes a name as large as fits, facing +Z. Props have no textures, so each run of pixels in a row is a strip.
func addChalk(m *mesh.Mesh, name string, z float32) {
	const em, largestEm, widest = 56, 0.12, 0.8 * SlateWidth
	name = lettering.Legible(name, nil)
	if name == "" {
		return
	}
	style := lettering.Style{Font: lettering.Italic, Size: em}
	width := style.Width(name)
	pixel := min(largestEm/em, widest/width)
	mask := style.Mask(name)
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for _, run := range runsInRow(mask, y) {
			middle := float32(run.Min.X+run.Max.X) / 2
			// The middle of a capital is a third of the em above the baseline.
			foot := vec{(middle - width/2) * pixel, -(float32(run.Max.Y) + em/3) * pixel, z}
			// A hand writes a little uphill.
			foot[1] += 0.05 * foot[0]
			addPanel(m, chalk, foot, float32(run.Dx())*pixel, 1.5*pixel)
		}
	}
}

// runsInRow lists the stretches of a row that are covered, but for the specks where chalk does not take.
func runsInRow(mask *image.Alpha, y int) []image.Rectangle {
	var runs []image.Rectangle
	for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
		isSpeck := (x*x*7+y*y*13+x*y*5)%11 == 3
		if mask.AlphaAt(x, y).A < 24 || isSpeck {
			continue
		}
		if last := len(runs) - 1; last >= 0 && runs[last].Max.X == x {
			runs[last].Max.X++
		} else {
			runs = append(runs, image.Rect(x, y, x+1, y+1))
		}
	}
	return runs
}

// SlateAtChair places a [Slate] between lying face down on the round table, at 0, and standing on it before its guest, at 1.
func SlateAtChair(chair Spot, raised float32) mgl32.Mat4 {
	return slateBefore(chair, vec{0, TableTop + 0.012, -0.54}, vec{0, TableTop + slateHeight/2 + 0.005, -0.41}, raised)
}

// SlateInHands is [SlateAtChair] for someone who stands, and lifts it from their waist to their chest.
func SlateInHands(spot Spot, raised float32) mgl32.Mat4 {
	return slateBefore(spot, vec{0, 0.98, -0.36}, vec{0, 1.15, -0.33}, raised)
}

// slateBefore takes the places of its middle as they are for someone who faces north.
func slateBefore(spot Spot, down, up vec, raised float32) mgl32.Mat4 {
	const faceDown, leaningBack = -math.Pi / 2, 0.1
	middle := model.Lerp(down, up, raised)
	tilt := mgl32.HomogRotate3DX(faceDown + (leaningBack-faceDown)*raised)
	return mesh.Placed(spot.At, spot.Bearing, 1).Mul4(mgl32.Translate3D(middle.Elem())).Mul4(tilt)
}
