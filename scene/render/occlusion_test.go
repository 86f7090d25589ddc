package render

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// crowdedTown has glowing boxes and bushes on all sides of the origin, behind a ring of walls with slits narrower than a pixel.
// None of them cross, since a sample at the same depth in two would show whichever was drawn last.
func crowdedTown(dice *rand.Rand) *World {
	const walls, wallsAt, plots, plotSide = 14, 15, 28, 12
	var bush Form
	bush.Reach = TreeReach
	leaves := LeafPaint{Spray: flora.HedgeSpray, Openness: 1, Radius: 1.8, Flutter: 1}
	middle := vec{0, 3, 0}
	bush.Leaves.Quad(leaves.Pack(), [4]vec{middle, middle, middle, middle}, mesh.Up, mgl32.Vec2{-1, -1}, mgl32.Vec2{1, 1})
	bushes := &Model{Forms: []Form{bush}}

	world := worldAround(vec{})
	var solids mesh.Mesh
	for i := range walls {
		wall := plainBox(north.Mul(wallsAt), vec{6.7, 2 + 2*dice.Float32(), 0.1})
		solids.Append(wall, mesh.Placed(vec{}, 6.2832*float32(i)/walls, 1))
	}
	for i := range plots * plots {
		foot := vec{float32(i%plots - plots/2), 0, float32(i/plots - plots/2)}.Mul(plotSide)
		switch {
		case foot.Len() < wallsAt+plotSide/2:
		case dice.IntN(2) == 0:
			solids.Append(glowingBox(red, foot, vec{1, 1 + 5*dice.Float32(), 1}), mgl32.Ident4())
		default:
			place := mesh.Placed(foot, 7*dice.Float32(), 0.5+1.5*dice.Float32())
			world.Copies = append(world.Copies, Copy{Model: bushes, Place: place, Tint: green})
		}
	}
	world.add(Solid, &solids)
	world.add(Earth, carpet(GroundPaint{Color: grey}.Pack(), Floor{}, 400, 40))
	return world
}

func TestLeavingOutWhatIsHiddenChangesNoPixel(t *testing.T) {
	for _, quality := range []Quality{Low, Medium} {
		t.Run(string(quality), func(t *testing.T) { checkLeavingOutWhatIsHidden(t, quality) })
	}
}

func checkLeavingOutWhatIsHidden(t *testing.T, quality Quality) {
	dice := rand.New(rand.NewPCG(1, 2))
	frame := frameOf(t, crowdedTown(dice), plainDay, camera.Camera{})
	// This size ends in parts of blocks.
	frame.Size = image.Pt(243, 163)
	frame.Quality = quality
	beacon := glowingBox(green, vec{}, vec{0.5, 2.5, 1})
	for i := range 20 {
		landmark := Landmark{Mesh: beacon, Place: mesh.Placed(mesh.Bearing(float32(i)).Mul(24), float32(i), 0.4+0.1*float32(i))}
		frame.Landmarks = append(frame.Landmarks, landmark)
		thing := Thing{Mesh: beacon, Place: landmark.Place.Mul4(mgl32.Translate3D(1.5, 0, 0)), Opacity: 1}
		frame.Life.Things = append(frame.Life.Things, thing)
	}
	var culledTriangles, wholeTriangles int
	for range 6 {
		frame.Camera = camera.Camera{Target: vec{0, 1.5, 0}, Yaw: 7 * dice.Float32(), Pitch: 0.2 * dice.Float32(), Distance: 4}
		frame.Clock += 3
		frame.Set.hasClusters = false
		// The first frame from a camera may draw a shadow map too.
		drawn(t, frame)
		whole, wholeStats := drawn(t, frame)
		frame.Set.hasClusters = frame.Set.renderer.Software()
		// On low the first of these follows a frame that looked elsewhere, and the second one that saw the same.
		afterCut, _ := drawn(t, frame)
		culled, culledStats := drawn(t, frame)
		if difference := max(meanDifference(afterCut, whole), meanDifference(culled, whole)); difference > 0 {
			t.Errorf("from %+v the pictures differ by %.5f", frame.Camera, difference)
		}
		culledTriangles += culledStats.Triangles
		wholeTriangles += wholeStats.Triangles
	}
	if frame.Set.renderer.Software() && culledTriangles > wholeTriangles*3/4 {
		t.Errorf("%d of %d triangles were drawn", culledTriangles, wholeTriangles)
	}
}

func TestABoxIsHiddenOnlyIfEveryBlockThatItCoversIsNearer(t *testing.T) {
	var view viewBlock
	view.setCamera(camera.Camera{Target: north.Mul(10), Distance: 10}, pictureSize)
	var s shell
	s.begin(&view, pictureSize)
	for range s.blocks.X * s.blocks.Y {
		s.sight = append(s.sight, 20)
	}
	for name, c := range map[string]struct {
		box    box
		hidden bool
	}{
		"behind":        {boxAround(north.Mul(30), 2), true},
		"in front":      {boxAround(north.Mul(15), 2), false},
		"reaching out":  {boxAround(north.Mul(21), 2), false},
		"about the eye": {boxAround(north.Mul(30), 40), false},
		"out of view":   {boxAround(vec{500, 0, -5}, 2), true},
	} {
		if s.hides(&c.box) != c.hidden {
			t.Errorf("a box that is %s: hidden is %t", name, !c.hidden)
		}
	}
	s.sight[s.blocks.Y/2*s.blocks.X+s.blocks.X/2] = 100
	if behind := boxAround(north.Mul(30), 2); s.hides(&behind) {
		t.Error("a box is hidden, though one of its blocks sees past it")
	}
}
