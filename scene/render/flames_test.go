package render

import (
	"testing"

	"stiny/scene/camera"
	"stiny/scene/mesh"
)

var beforeTheFire = camera.Camera{Target: vec{0, 1, 0}, Pitch: 0.1, Distance: 6}

func TestAFlameHasItsColourAndIsHiddenByAWall(t *testing.T) {
	world := pavedYard(0)
	world.add(Solid, plainBox(vec{1, 0, 1}, vec{0.2, 2, 1.6}))
	red := Flame{Foot: vec{-1, 0, 0}, Width: 1, Height: 2, Color: mesh.RGB(0xff0000)}
	world.Flames = []Flame{red}
	frame := frameOf(t, world, darkNight, beforeTheFire)
	red.Foot = vec{1, 0, 0}
	frame.Life.Flames = []Flame{red}
	for _, frame.Quality = range Qualities {
		open, walled := seenAt(t, frame, vec{-1, 0.3, 0}), seenAt(t, frame, vec{1, 0.3, 0})
		if !isRed(open) || isRed(walled) {
			t.Errorf("%s: %v in the open and %v behind the wall", frame.Quality, open, walled)
		}
	}
}

func TestAFlameMovesWithTheClockOverAKeptBackdrop(t *testing.T) {
	frame := frameOf(t, pavedYard(0), darkNight, beforeTheFire)
	frame.KeepBackdrop = true
	frame.Life.Flames = []Flame{{Width: 1, Height: 2, Color: mesh.RGB(0xff6010)}}
	at := vec{0, 0.4, 0}
	before := seenAt(t, frame, at)
	if again := seenAt(t, frame, at); again != before {
		t.Errorf("with the clock standing it goes from %v to %v", before, again)
	}
	frame.Clock += 0.4
	if after := seenAt(t, frame, at); after == before {
		t.Errorf("it stays %v", after)
	}
}
