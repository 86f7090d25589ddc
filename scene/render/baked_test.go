package render

import (
	"testing"

	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// island has earth in a lake, and no lamp.
func island() *World {
	world := worldAround(vec{})
	world.Misty = true
	world.Radius = 1500
	world.add(Earth, carpet(GroundPaint{Color: grey}.Pack(), Floor{}, 100, 4))
	world.add(Water, carpet(WaterPaint{Color: mesh.RGB(0x203040)}.Pack(), Floor{At: vec{0, -1, 0}}, 1500, 4))
	return world
}

func TestABankThatNoLampLightsIsDarkFromHighAbove(t *testing.T) {
	light := darkNight
	light.Lamps = 3
	frame := frameOf(t, island(), light, camera.Camera{Pitch: 1.2, Distance: 900})
	frame.Quality = Low
	img, _ := drawn(t, frame)
	middle := seenAt(t, frame, vec{})
	var reddest uint8
	for i := 0; i < len(img.Pix); i += 4 {
		reddest = max(reddest, img.Pix[i])
	}
	if int(reddest) > int(middle.R)+20 {
		t.Errorf("a pixel has %d of red, and the middle of the island %d", reddest, middle.R)
	}
}
