package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/mesh"
)

func TestTheShaderLightsJustTheWindowsThatAreSaidToBeLit(t *testing.T) {
	const bays, storeys, side, litShare = 5, 3, 3, 0.5
	paint := WallPaint{Color: grey, Facade: SlabFacade, Seed: 77}
	var wall mesh.Mesh
	corners := [4]vec{{}, {bays * side, 0, 0}, {bays * side, storeys * side, 0}, {0, storeys * side, 0}}
	wall.Quad(paint.Pack(), corners, north.Mul(-1), mgl32.Vec2{}, mgl32.Vec2{bays, storeys})
	world := worldAround(vec{})
	world.add(Wall, &wall)
	frame := frameOf(t, world, Light{Windows: litShare, Haze: 1e6}, camera.Camera{Target: corners[2].Mul(0.5), Distance: 16})
	for _, frame.Quality = range []Quality{Low, High} {
		img, _ := drawn(t, frame)
		for i := range bays * storeys {
			bay, storey := i%bays, i/bays
			pixel, _ := frame.Camera.Project(vec{float32(bay)*side + 2.2, float32(storey)*side + 1.7, 0}, frame.Size)
			shown := img.RGBAAt(int(pixel.X()), int(pixel.Y()))
			if shines := max(shown.R, shown.B) > 40; shines != paint.IsLit(bay, storey, litShare) {
				t.Errorf("on %s, the window of bay %d and storey %d is %v", frame.Quality, bay, storey, shown)
			}
		}
	}
}

func TestTheLowestQualityLeavesOutWhatIsOnlyForFineShading(t *testing.T) {
	world := worldAround(vec{})
	world.add(Solid, glowingBox(red, vec{}, vec{4, 4, 4}))
	world.Layers[0].Range |= OnlyIfFine
	frame := frameOf(t, world, darkNight, camera.Camera{Target: vec{0, 2, 0}, Distance: 12})
	for _, frame.Quality = range Qualities {
		if got := seenAt(t, frame, vec{0, 2, 2}); isRed(got) == (frame.Quality == Low) {
			t.Errorf("on %s the box is %v", frame.Quality, got)
		}
	}
}
