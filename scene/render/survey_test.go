package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/mesh"
)

func TestFarFormsAreLitAlikeWithAndWithoutASurvey(t *testing.T) {
	const width, height = 40, 20
	// A still frame has a longer shader for walls, which differs by up to so many levels.
	const betweenShaders = 8
	world := worldAround(vec{})
	world.add(Earth, carpet(GroundPaint{Color: grey}.Pack(), Floor{}, 400, 1))
	// The screen shades the southern half of the world from the western sun.
	world.add(Solid, matteBox(grey, vec{-100, 0, 80}, vec{140, 100, 2}))
	var middles []vec
	for _, z := range []float32{-100, 60} {
		var wall mesh.Mesh
		corners := [4]vec{{0, 0, z}, {0, 0, z + width}, {0, height, z + width}, {0, height, z}}
		wall.Quad(WallPaint{Color: grey}.Pack(), corners, vec{-1, 0, 0}, mgl32.Vec2{}, mgl32.Vec2{1, 1})
		world.addInRange(Wall, Far, &wall)
		world.addInRange(Solid, Far, matteBox(grey, vec{50, 0, z + width/2}, vec{width, height, width}))
		middles = append(middles, vec{0, height / 2, z + width/2}, vec{50, height, z + width/2})
	}
	frame := frameOf(t, world, plainDay, camera.Camera{Yaw: 1.57, Pitch: 1, Distance: 500})
	frame.Size = pictureSize.Mul(2)
	frame.Quality = Low
	var greens []int
	for _, at := range middles {
		frame.Still = false
		quick := int(seenAt(t, frame, at).G)
		frame.Still = true
		if still := int(seenAt(t, frame, at).G); max(quick-still, still-quick) > betweenShaders {
			t.Errorf("%v has %d in a quick frame, and %d in a still one", at, quick, still)
		}
		greens = append(greens, quick)
	}
	if greens[0] < greens[2]+20 || greens[1] < greens[3]+20 {
		t.Errorf("a wall and a roof have %v in the sun, and %v in shadow", greens[:2], greens[2:])
	}
}
