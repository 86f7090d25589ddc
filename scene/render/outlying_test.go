package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// sameWithinRounding is a mean difference, in levels of a byte.
const sameWithinRounding = 0.01

func TestShorterProgramsForOutlyingTilesDrawTheSamePicture(t *testing.T) {
	const side, tiles = 20, 12
	world := worldAround(vec{})
	ground, posts := Layer{Surface: Ground, Range: Always}, Layer{Surface: Solid, Range: Always}
	for i := range tiles {
		centre := north.Mul(side * float32(i))
		floor := carpet(GroundPaint{Color: grey}.Pack(), Floor{At: centre}, side, 1)
		ground.Tiles = append(ground.Tiles, Tile{Centre: centre, HalfSide: side / 2, Mesh: floor})
		posts.Tiles = append(posts.Tiles, Tile{Centre: centre, HalfSide: side / 2, Mesh: plainBox(centre, vec{1, 3, 1})})
	}
	world.Layers = []Layer{ground, posts}
	// The lamp and the frame's light both lie beyond the near shadows.
	world.Lamps = []Lamp{{At: vec{4, 4, -115}, Color: vec{3, 3, 3}, Reach: 20, Housing: 0.5}}
	light := plainDay
	light.Lamps = 1
	frame := frameOf(t, world, light, camera.Camera{Pitch: 0.3, Distance: 30})
	everywhere := Lamp{Reach: 1000}
	for _, lights := range [][]Lamp{nil, {{At: vec{0, 5, -180}, Color: vec{9, 0, 0}, Reach: 20}}} {
		frame.Lights = lights
		shortened, _ := drawn(t, frame)
		// A black light that reaches every tile leaves none outlying.
		frame.Lights = lights
		frame.Lights = append(frame.Lights, everywhere)
		whole, _ := drawn(t, frame)
		if difference := meanDifference(shortened, whole); difference > sameWithinRounding {
			t.Errorf("with %d lights, the pictures differ by %.3f", len(lights), difference)
		}
	}
}

func TestEveryWallLooksTheSameInATileWithAnOrnateOne(t *testing.T) {
	const width, height = 9, 7
	corners := [4]vec{{}, {width, 0, 0}, {width, height, 0}, {0, height, 0}}
	var paints []WallPaint
	for facade := range AtticFacade + 1 {
		paints = append(paints, WallPaint{Color: grey, Facade: facade, DoorBay: 1, Storeys: 2})
	}
	for floor := range InnFloor + 1 {
		paints = append(paints, WallPaint{Color: grey, Facade: VillaFacade, GroundFloor: floor, Storeys: 2})
	}
	// Each has a layer, and so a tile, to itself.
	world := worldAround(vec{})
	for i, paint := range paints {
		var wall, placed mesh.Mesh
		wall.Quad(paint.Pack(), corners, north.Mul(-1), mgl32.Vec2{}, mgl32.Vec2{3, 2})
		placed.Append(&wall, mgl32.Translate3D(float32(i%5*width), float32(i/5*height), 0))
		world.add(Wall, &placed)
	}
	frame := frameOf(t, world, plainDay, camera.Camera{Target: vec{2.5 * width, 1.5 * height, 0}, Distance: 40})
	sorted, _ := drawn(t, frame)
	for _, l := range frame.Set.layers {
		l.tiles[0].isOrnate = true
	}
	ornate, _ := drawn(t, frame)
	if difference := meanDifference(sorted, ornate); difference > sameWithinRounding {
		t.Errorf("the pictures differ by %.3f", difference)
	}
}

func TestDryEarthLooksTheSameInATileWithWetEarth(t *testing.T) {
	world := worldAround(vec{})
	world.add(Earth, carpet(GroundPaint{Color: grey, Mottle: 150}.Pack(), Floor{}, 40, 4))
	world.add(Earth, carpet(GroundPaint{Color: grey, Wet: 200}.Pack(), Floor{At: north.Mul(40)}, 40, 4))
	light := plainDay
	light.Wetness, light.Rain = 1, 1
	frame := frameOf(t, world, light, camera.Camera{Pitch: 0.3, Distance: 30})
	frame.Quality = Medium
	sorted, _ := drawn(t, frame)
	for _, l := range frame.Set.layers {
		l.tiles[0].isWet = true
	}
	wet, _ := drawn(t, frame)
	if difference := meanDifference(sorted, wet); difference > sameWithinRounding {
		t.Errorf("the pictures differ by %.3f", difference)
	}
}
