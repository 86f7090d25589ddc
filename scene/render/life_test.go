package render

import (
	"bytes"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// yard is dark, level ground.
func yard() *World {
	world := worldAround(vec{})
	world.add(Earth, carpet(GroundPaint{Color: mesh.RGB(0x202020)}.Pack(), Floor{}, 400, 4))
	return world
}

var downAtTheYard = camera.Camera{Target: vec{0, 0.5, 0}, Pitch: 0.5, Distance: 5}

// changeByRain compares a frame with and without drops.
func changeByRain(t *testing.T, frame *Frame) float64 {
	frame.Life.Rain = 0
	dry, _ := drawn(t, frame)
	frame.Life.Rain = 1
	wet, _ := drawn(t, frame)
	return meanDifference(dry, wet)
}

func TestRainFallsInTheOpenAndNotUnderARoof(t *testing.T) {
	covered := yard()
	covered.add(Solid, carpet(mesh.Paint{}, Floor{At: vec{0, 4, 0}}, 90, 1))
	open, roofed := frameOf(t, yard(), plainDay, downAtTheYard), frameOf(t, covered, plainDay, downAtTheYard)
	for _, quality := range []Quality{Low, High} {
		open.Quality = quality
		roofed.Quality = quality
		if inOpen, underRoof := changeByRain(t, open), changeByRain(t, roofed); inOpen < 0.02 || underRoof > 0 {
			t.Errorf("%s: rain changes the picture by %v in the open, and by %v under a roof", quality, inOpen, underRoof)
		}
	}
}

func TestParticlesMoveByTheirTimeAloneOverAKeptBackdrop(t *testing.T) {
	frame := frameOf(t, yard(), plainDay, camera.Camera{Target: vec{0, 2, 0}, Pitch: 0.6, Distance: 16})
	frame.KeepBackdrop = true
	for name, life := range map[string]Life{
		"rain":   {Rain: 1},
		"smoke":  {Swarms: []Swarm{{Kind: Smoke, Opacity: 1}}},
		"leaves": {Swarms: []Swarm{{Kind: Leaves, Radius: 2, Height: 4, Opacity: 1}}},
		"birds":  {Swarms: []Swarm{{Kind: Birds, Radius: 3, Opacity: 1}}},
	} {
		frame.Life = life
		drawn(t, frame)
		first, _ := drawn(t, frame)
		frame.Life.Seconds = 0.4
		later, stats := drawn(t, frame)
		frame.Life.Seconds = 0
		again, _ := drawn(t, frame)
		moves, repeats := !bytes.Equal(first.Pix, later.Pix), bytes.Equal(first.Pix, again.Pix)
		if stats.Redrawn || !moves || !repeats {
			t.Errorf("%s: the backdrop is redrawn: %t; it moves: %t; it repeats: %t", name, stats.Redrawn, moves, repeats)
		}
	}
}

func TestAThingFadesEvenly(t *testing.T) {
	frame := frameOf(t, yard(), plainDay, downAtTheYard)
	box := glowingBox(mesh.RGB(0x800000), vec{}, vec{1, 1, 1})
	var last uint8
	for _, opacity := range []float32{0, 0.3, 1} {
		frame.Life.Things = []Thing{{Mesh: box, Place: mgl32.Ident4(), Opacity: opacity}}
		red := seenAt(t, frame, downAtTheYard.Target).R
		if red <= last {
			t.Errorf("at an opacity of %v its red is %d, after %d", opacity, red, last)
		}
		last = red
	}
}
