package render

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/humanoid"
	"stiny/assets/material"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/tools/testenv"
)

var (
	fromAbove = camera.Camera{Pitch: 1.5, Distance: 22}
	// eastLantern hangs to the east of the origin.
	eastLantern = Lamp{At: vec{4, 4, 0}, Color: vec{1, 1, 1}, Reach: 20, Housing: 0.5}
)

// pavedYard is level grey ground.
func pavedYard(wet uint8) *World {
	world := worldAround(vec{})
	world.add(Ground, carpet(GroundPaint{Color: grey, Wet: wet}.Pack(), Floor{}, 400, 40))
	return world
}

func plainBox(foot, size vec) *mesh.Mesh {
	var m mesh.Mesh
	m.Box(Matte(material.Smooth, grey), foot, north, size)
	return &m
}

// standFigure puts someone at the origin.
func standFigure(t *testing.T, frame *Frame) {
	m := builtin.Looks()["lukas"].Model()
	skeleton := testenv.Must(humanoid.NewRig(m))
	body := testenv.Must(frame.Set.renderer.LoadBody(m, nil))
	t.Cleanup(body.Free)
	pose := humanoid.TPose()
	frame.Figures = []Figure{{Body: body, Worlds: skeleton.Worlds(skeleton.Fit(&pose)), Pixels: 300}}
}

func TestAnAimedLampLightsOnlyItsBeam(t *testing.T) {
	frame := frameOf(t, pavedYard(0), darkNight, fromAbove)
	frame.Lights = []Lamp{{At: mesh.Up, Color: vec{3, 0, 0}, Reach: 12, Aim: vec{1, 0, 0}, Spread: 0.7}}
	for _, frame.Quality = range Qualities {
		ahead, behind := seenAt(t, frame, vec{4, 0, 0}), seenAt(t, frame, vec{-4, 0, 0})
		if !isRed(ahead) || isRed(behind) {
			t.Errorf("%s: %v ahead of it and %v behind", frame.Quality, ahead, behind)
		}
	}
}

func TestAHousedLampCastsShadowsOnEverySide(t *testing.T) {
	world := pavedYard(0)
	sides := []vec{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}
	for _, side := range sides {
		world.add(Solid, plainBox(side.Mul(2), vec{0.8, 2, 0.8}))
	}
	// The lantern's own frame must not shade the yard.
	world.add(Solid, plainBox(vec{0, 2.7, 0}, vec{0.3, 0.1, 0.3}))
	world.Lamps = []Lamp{{At: vec{0, 3, 0}, Color: vec{1, 1, 1}, Reach: 20, Housing: 0.5}}
	frame := frameOf(t, world, darkNight, fromAbove)
	for _, frame.Quality = range []Quality{Medium, High} {
		for _, side := range sides {
			behind := side.Mul(5)
			between := mgl32.Rotate3DY(0.78).Mul3x1(behind)
			if shaded, lit := seenAt(t, frame, behind), seenAt(t, frame, between); int(shaded.G)+40 > int(lit.G) {
				t.Errorf("%s: %v behind the box at %v, and %v beside it", frame.Quality, shaded, side, lit)
			}
		}
		if under := seenAt(t, frame, vec{0.6, 0, 0.6}); under.G < 130 {
			t.Errorf("%s: there is only %v under the lantern", frame.Quality, under)
		}
	}
}

func TestAFiguresShadowFallsAwayFromALamp(t *testing.T) {
	lit := pavedYard(0)
	lit.Lamps = []Lamp{eastLantern}
	byWorld := frameOf(t, lit, darkNight, camera.Camera{Pitch: 1.5, Distance: 9})
	byFrame := frameOf(t, pavedYard(0), darkNight, byWorld.Camera)
	byFrame.Lights = []Lamp{eastLantern}
	byFrame.KeepBackdrop = true
	check := func(name string, frame *Frame) {
		away, toward := vec{-1.6, 0, 0}, vec{1.6, 0, 0}
		frame.Figures = nil
		bareAway, bareToward := seenAt(t, frame, away), seenAt(t, frame, toward)
		standFigure(t, frame)
		gotAway, gotToward := seenAt(t, frame, away), seenAt(t, frame, toward)
		if int(gotAway.G)+18 > int(bareAway.G) || gotToward != bareToward {
			t.Errorf("%s on %s: away from it %v became %v, and toward it %v became %v",
				name, frame.Quality, bareAway, gotAway, bareToward, gotToward)
		}
	}
	check("a frame's light", byFrame)
	for _, byWorld.Quality = range []Quality{Low, High} {
		check("a world's lamp", byWorld)
	}
}

func TestNoLampsShareJumpsAsTheCameraMoves(t *testing.T) {
	const step, counted = 0.05, 3
	var table lampTable
	for i := range 40 {
		table.housed = append(table.housed, Lamp{At: vec{float32(i * 9), 4, float32(i * i % 23)}})
	}
	sharesAt := func(x float32) map[*Lamp]float32 {
		near := table.lampsNear(vec{x, 0, 5}, 10)
		shares := map[*Lamp]float32{}
		for i, lamp := range near.lamps[:counted] {
			shares[lamp] = near.share(i, counted)
		}
		return shares
	}
	whole := 0
	for x := float32(0); x < 300; x += step {
		before, after := sharesAt(x), sharesAt(x+step)
		for i := range table.housed {
			lamp := &table.housed[i]
			whole += oneIf[int](before[lamp] == 1)
			if mgl32.Abs(after[lamp]-before[lamp]) > step {
				t.Fatalf("at %v m the share of lamp %d goes from %v to %v", x, i, before[lamp], after[lamp])
			}
		}
	}
	if whole == 0 {
		t.Error("no lamp ever counts fully")
	}
}

func TestTheFootOfAWallIsDarkerThanOpenGround(t *testing.T) {
	world := pavedYard(0)
	world.add(Solid, plainBox(vec{0, 0, -2}, vec{4, 4, 4}))
	overcast := Light{Sky: plainDay.Sky.Mul(3), Haze: 1e6}
	frame := frameOf(t, world, overcast, camera.Camera{Pitch: 0.7, Distance: 6})
	frame.Size = image.Pt(320, 200)
	foot, open := vec{0, 0, 0.1}, vec{0, 0, 1.6}
	inCorner, outside := seenAt(t, frame, foot), seenAt(t, frame, open)
	frame.Quality = Low
	unshaded := seenAt(t, frame, open)
	if int(inCorner.G)+12 > int(outside.G) || int(outside.G)+8 < int(unshaded.G) {
		t.Errorf("the ground is %v at the wall and %v in the open, where on low it is %v", inCorner, outside, unshaded)
	}
}

func TestFogGlowsUnderALampButNotThroughAWall(t *testing.T) {
	world := pavedYard(0)
	world.Lamps = []Lamp{{At: vec{0, 5, 0}, Color: vec{6, 0, 0}, Reach: 8, Housing: 0.5}}
	world.add(Solid, plainBox(vec{2.5, 0, 10}, vec{1, 9, 4}))
	frame := frameOf(t, world, darkNight, camera.Camera{Target: vec{0, 4, 0}, Distance: 20})
	inTheAir, behindWall := vec{-1.5, 4.5, 0}, vec{2, 4.5, 0}
	clearAir := seenAt(t, frame, inTheAir)
	frame.Light.Fog = 1
	foggy, hidden := seenAt(t, frame, inTheAir), seenAt(t, frame, behindWall)
	if isRed(clearAir) || !isRed(foggy) || isRed(hidden) {
		t.Errorf("the air is %v when clear and %v in fog, and the wall is %v", clearAir, foggy, hidden)
	}
}

func TestOnlyRainStirsAPuddle(t *testing.T) {
	world := pavedYard(255)
	world.Lamps = []Lamp{{At: vec{0, 3, -5}, Color: vec{1, 1, 1}, Reach: 20}}
	frame := frameOf(t, world, darkNight, camera.Camera{Pitch: 0.5, Distance: 1.5})
	stirring := func(rain float32) float64 {
		frame.Light.Rain = rain
		frame.Clock = 1
		before, _ := drawn(t, frame)
		frame.Clock = 1.3
		after, _ := drawn(t, frame)
		return meanDifference(before, after)
	}
	if dry, raining := stirring(0), stirring(1); dry != 0 || raining < 0.2 {
		t.Errorf("the puddle changes by %.2f without rain and by %.2f in it", dry, raining)
	}
}
