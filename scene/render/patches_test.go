package render

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
)

func TestPatchesHoldEachWantedBlockOnceAndStayInBounds(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	var p patches
	for range 200 {
		bounds := image.Rect(dice.IntN(9), dice.IntN(9), 10+dice.IntN(30), 10+dice.IntN(20))
		var wanted []image.Point
		for range dice.IntN(40) {
			wanted = append(wanted, bounds.Min.Add(image.Pt(dice.IntN(bounds.Dx()), dice.IntN(bounds.Dy()))))
		}
		p.cover(bounds, func(blocks image.Rectangle) bool {
			return slices.ContainsFunc(wanted, func(block image.Point) bool { return block.In(blocks) })
		})
		for _, block := range wanted {
			if !slices.ContainsFunc(p, block.In) {
				t.Fatalf("%v is in none of %v", block, p)
			}
		}
		for i, patch := range p {
			if !patch.In(bounds) || slices.ContainsFunc(p[:i], patch.Overlaps) {
				t.Fatalf("%v overlaps another of %v, or leaves %v", patch, p, bounds)
			}
		}
	}
}

// pavedStreet has a road on a pavement on the earth, a wall that reaches under them, and a wide house behind that. A bank of earth hides
// part of the road.
func pavedStreet() *World {
	world := worldAround(vec{})
	solids := plainBox(vec{-5, -2, -9}, vec{9, 6, 0.3})
	solids.Append(glowingBox(red, north.Mul(45), vec{70, 12, 5}), mgl32.Ident4())
	world.add(Solid, solids)
	world.add(Ground, carpet(GroundPaint{Color: grey, Layer: 9}.Pack(), Floor{}, 13, 1))
	world.add(Ground, carpet(GroundPaint{Color: red, Layer: 5}.Pack(), Floor{}, 17, 2))
	grass := GroundPaint{Color: green}.Pack()
	world.add(Earth, carpet(grass, Floor{}, 400, 20))
	world.add(Earth, carpet(grass, Floor{At: vec{2, 0.05, -2}, Slope: mgl32.Vec2{0.1, -0.2}}, 1.2, 1))
	return world
}

func TestDrawingInPatchesChangesNoPixel(t *testing.T) {
	light := plainDay
	light.Zenith, light.Horizon = vec{0.1, 0.2, 0.6}, vec{0.4, 0.5, 0.6}
	frame := frameOf(t, pavedStreet(), light, camera.Camera{})
	frame.Size = image.Pt(483, 275)
	frame.Quality = Medium
	r := frame.Set.renderer
	for _, yaw := range []float32{-0.3, 0, 0.4} {
		frame.Camera = camera.Camera{Target: vec{0, 1.5, 0}, Yaw: yaw, Pitch: 0.15, Distance: 5}
		frame.Set.hasClusters = false
		whole, _ := drawn(t, frame)
		frame.Set.hasClusters = r.Software()
		patched, _ := drawn(t, frame)
		if difference := meanDifference(patched, whole); difference > 0 {
			t.Errorf("at a yaw of %v the pictures differ by %.5f", yaw, difference)
		}
		all := r.shell.blocks.X * r.shell.blocks.Y
		if shaded := r.blanks.patches.area(); r.Software() && (!r.blanks.isKnown || shaded > all*3/4) {
			t.Errorf("at a yaw of %v the earth was drawn in %d of %d blocks", yaw, shaded, all)
		}
	}
}
