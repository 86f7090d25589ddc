package render

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/assets/model"
	"stiny/assets/prop"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/tools/testenv"
)

func TestEachCopyHasItsOwnPlaceAndTintAndTheFormThatReachesIt(t *testing.T) {
	size := vec{2, 2, 2}
	box := &Model{Forms: []Form{{Reach: 50, Solid: *glowingBox(Tinted, vec{}, size)}, {Reach: 150, Solid: *glowingBox(green, vec{}, size)}}}
	world := worldAround(vec{})
	// So many lie under the last two that those need a draw of their own.
	for i := range mostCopies {
		world.Copies = append(world.Copies, Copy{Model: box, Place: mgl32.Translate3D(-4-float32(i)/100, -3, 0), Tint: grey})
	}
	world.Copies = append(world.Copies,
		Copy{Model: box, Place: mgl32.Translate3D(3, 0, 0), Tint: red}, Copy{Model: box, Place: mgl32.Translate3D(-3, 0, 0), Tint: green})
	frame := frameOf(t, world, plainDay, camera.Camera{Distance: 20})
	frame.Quality = Low
	if !isRed(seenAt(t, frame, vec{3, 1, 1})) || !isGreen(seenAt(t, frame, vec{-3, 1, 1})) {
		t.Error("the near copies do not have their tints")
	}
	frame.Camera.Distance = 45
	if !isGreen(seenAt(t, frame, vec{3, 1, 1})) {
		t.Error("a farther copy does not have the second form")
	}
	frame.Camera.Distance = 200
	if _, stats := drawn(t, frame); stats.Triangles > frame.Set.renderer.screenGrid.Indices()/3 {
		t.Errorf("%d triangles are drawn beyond the last reach", stats.Triangles)
	}
}

// redBarrel is installed content of one prop, which is one red triangle.
type redBarrel struct{}

func (redBarrel) Twig(flora.Twig) *image.RGBA { return nil }

func (redBarrel) Prop(name prop.Name) *model.Model {
	if name != prop.Barrel {
		return nil
	}
	south := vec{0, 0, 1}
	corners := []model.Vertex{
		{Position: vec{-1, 0, 0}, Normal: south}, {Position: vec{1, 0, 0}, Normal: south}, {Position: vec{0, 3, 0}, Normal: south},
	}
	node := model.Node{Primitives: []model.Primitive{{Vertices: corners, Indices: []uint32{0, 1, 2}}}}
	pixel := &image.RGBA{Pix: []uint8{255, 0, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	return &model.Model{
		Nodes:     []model.Node{node, node},
		Materials: []model.Material{{ColorMap: &model.Texture{}}},
		Images:    []model.Image{testenv.Must(model.EncodeImage(pixel, true))},
	}
}

func TestAScanTakesThePlaceOfItsPropAlone(t *testing.T) {
	world := worldAround(vec{})
	world.Scans = redBarrel{}
	for name, x := range map[prop.Name]float32{prop.Barrel: -2, prop.Crate: 2} {
		builtIn := &Model{Prop: name, Forms: []Form{{Reach: 50, Solid: *glowingBox(green, vec{}, vec{2, 2, 2})}}}
		world.Copies = append(world.Copies, Copy{Model: builtIn, Place: mgl32.Translate3D(x, 0, 0)})
	}
	frame := frameOf(t, world, plainDay, camera.Camera{Distance: 14})
	frame.Quality = Low
	if !isRed(seenAt(t, frame, vec{-2, 1, 0})) || !isGreen(seenAt(t, frame, vec{2, 1, 1})) {
		t.Error("the barrel is not its scan, or the crate is not built in")
	}
}

func TestLeavesMoveOnlyWithTheClock(t *testing.T) {
	form := Form{Reach: TreeReach}
	paint := LeafPaint{Spray: flora.OakSpray, Openness: 1, Flutter: 1, Radius: 1.5, OnTree: true}
	form.Leaves.Card(paint.Pack(), vec{3, 6, 0}, 0, 1)
	world := worldAround(vec{})
	world.Copies = []Copy{{Model: &Model{Forms: []Form{form}}, Place: mgl32.Ident4(), Tint: mesh.RGB(0xffffff)}}
	frame := frameOf(t, world, plainDay, camera.Camera{Target: vec{3, 6, 2}, Distance: 5})
	frame.KeepBackdrop = true
	before, _ := drawn(t, frame)
	still, _ := drawn(t, frame)
	frame.Clock = 1.3
	later, _ := drawn(t, frame)
	if meanDifference(before, still) > 0 || meanDifference(before, later) < 0.5 {
		t.Errorf("they differ by %v at one time, and by %v a moment later", meanDifference(before, still), meanDifference(before, later))
	}
}

func TestLeavesPartOnlyForACameraInTheStreet(t *testing.T) {
	for distance, wantSeen := range map[float32]bool{20: false, 45: true} {
		form := Form{Reach: TreeReach}
		paint := LeafPaint{Spray: flora.OakSpray, Openness: 1, Radius: 1.9, OnTree: true}
		form.Leaves.Card(paint.Pack(), vec{0, 6, 6}, 0, 1)
		leafy := worldAround(vec{})
		leafy.Copies = []Copy{{Model: &Model{Forms: []Form{form}}, Place: mgl32.Ident4(), Tint: mesh.RGB(0xffffff)}}
		throughLeaves := camera.Camera{Target: vec{0, 6, 0}, Distance: distance}
		with, _ := drawn(t, frameOf(t, leafy, plainDay, throughLeaves))
		without, _ := drawn(t, frameOf(t, worldAround(vec{}), plainDay, throughLeaves))
		difference := meanDifference(with, without)
		if isSeen := difference > 0.01; isSeen != wantSeen {
			t.Errorf("from %v m the leaves change the picture by %v", distance, difference)
		}
	}
}
