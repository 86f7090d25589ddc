package render

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/tools/testenv"
)

type vec = mgl32.Vec3

var (
	pictureSize = image.Pt(160, 100)
	north       = vec{0, 0, -1}
	grey        = mesh.RGB(0x808080)
	red         = mesh.RGB(0xff0000)
	green       = mesh.RGB(0x00ff00)

	// plainDay has no haze to speak of, and a black sky.
	plainDay = Light{Sun: vec{1, 1, 1}, Sky: mgl32.Translate3D(0.2, 0.2, 0.2).Mul4(mgl32.Scale3D(0, 0, 0)), Haze: 1e6}
	// darkNight has only lamps.
	darkNight = Light{Lamps: 1, Haze: 1e6}
)

// sharedRenderer spares each test the building of the programs.
var sharedRenderer = sync.OnceValues(New)

// worldAround is empty, and has the sun low in the west.
func worldAround(centre vec) *World {
	smooth := func(material.ID) material.Maps { return builtin.Material(material.Smooth) }
	return &World{Centre: centre, Radius: 200, ToSun: vec{-1, 0.4, 0}.Normalize(), Material: smooth}
}

func (w *World) add(surface Surface, m *mesh.Mesh) {
	w.Layers = append(w.Layers, Layer{Surface: surface, Range: Always, Tiles: []Tile{{Centre: w.Centre, HalfSide: 1000, Mesh: m}}})
}

// carpet is a square of so many cells a side, about the floor's own point.
func carpet(paint mesh.Paint, floor Floor, side float32, cells int) *mesh.Mesh {
	var m mesh.Mesh
	corner := func(column, row int) vec {
		x := side * (float32(column)/float32(cells) - 0.5)
		z := side * (float32(row)/float32(cells) - 0.5)
		return floor.At.Add(vec{x, floor.Slope.Dot(mgl32.Vec2{x, z}), z})
	}
	for row := range cells {
		for column := range cells {
			m.Face(paint, corner(column, row), corner(column, row+1), corner(column+1, row+1), corner(column+1, row))
		}
	}
	return &m
}

// glowingBox stands on a point.
func glowingBox(of mesh.Color, foot, size vec) *mesh.Mesh {
	var m mesh.Mesh
	m.Box(SolidPaint{Color: of, Glow: 64}.Pack(), foot, north, size)
	return &m
}

// frameOf loads a world, and returns a frame of it on high.
func frameOf(t *testing.T, world *World, light Light, c camera.Camera) *Frame {
	t.Helper()
	r, err := sharedRenderer()
	if err != nil {
		testenv.Lack(t, "OpenGL 3.3: "+err.Error())
	}
	set := testenv.Must(r.Load(world))
	t.Cleanup(set.Free)
	return &Frame{Set: set, Light: light, Size: pictureSize, Camera: c, Floor: Floor{At: world.Centre}, Quality: High}
}

func drawn(t *testing.T, frame *Frame) (*image.RGBA, Stats) {
	t.Helper()
	img := image.NewRGBA(image.Rectangle{Max: frame.Size})
	stats, err := frame.Set.renderer.Draw(frame, img)
	if err != nil {
		t.Fatal(err)
	}
	return img, stats
}

// seenAt draws a frame, and returns the pixel of a point.
func seenAt(t *testing.T, frame *Frame, at vec) color.RGBA {
	t.Helper()
	img, _ := drawn(t, frame)
	pixel, _ := frame.Camera.Project(at, frame.Size)
	point := image.Pt(int(pixel.X()), int(pixel.Y()))
	if !point.In(img.Rect) {
		t.Fatalf("%v is out of view", at)
	}
	return img.RGBAAt(point.X, point.Y)
}

func isRed(c color.RGBA) bool   { return int(c.R) > int(c.G)+30 }
func isGreen(c color.RGBA) bool { return int(c.G) > int(c.R)+30 }

// meanDifference is in levels of a byte.
func meanDifference(a, b *image.RGBA) float64 {
	sum := 0
	for i := range a.Pix {
		sum += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return float64(sum) / float64(len(a.Pix))
}

func TestTheHigherLayerWinsOnASlopeFromAnyDistanceAndAngle(t *testing.T) {
	floor := Floor{At: vec{1400, -170, -1100}, Slope: mgl32.Vec2{0.13, 0}}
	world := worldAround(floor.At)
	// They are cut differently, and drawn in an order that does not help.
	world.add(Earth, carpet(GroundPaint{Color: red}.Pack(), floor, 1900, 5))
	world.add(Ground, carpet(GroundPaint{Color: green, Layer: 19}.Pack(), floor, 4000, 23))
	world.add(Ground, carpet(GroundPaint{Color: red, Layer: 18}.Pack(), floor, 1900, 17))
	frame := frameOf(t, world, plainDay, camera.Camera{})
	frame.Quality = Low
	for _, distance := range []float32{2, 8, 60, 400, 3000} {
		for _, pitch := range []float32{0.02, 0.2, 1.5} {
			frame.Camera = camera.Camera{Target: floor.At.Add(vec{3, 1, 7}), Yaw: 0.01, Pitch: pitch, Distance: distance}
			img, _ := drawn(t, frame)
			var reds, greens int
			for i := 0; i < len(img.Pix); i += 4 {
				pixel := color.RGBA{R: img.Pix[i], G: img.Pix[i+1]}
				reds += oneIf[int](isRed(pixel))
				greens += oneIf[int](isGreen(pixel))
			}
			if reds > 0 || greens == 0 {
				t.Errorf("from %v m at a pitch of %v, %d pixels are of a lower layer and %d of the top one", distance, pitch, reds, greens)
			}
		}
	}
}

// hillside has a slope that rises to the west from its centre, and level earth to the east. A box stands behind the top.
func hillside(centre vec) *World {
	world := worldAround(centre)
	earth := GroundPaint{Color: grey}.Pack()
	world.add(Earth, carpet(earth, Floor{At: centre.Add(vec{100, 0, 0})}, 200, 4))
	world.add(Earth, carpet(earth, Floor{At: centre.Add(vec{-20, 20, 0}), Slope: mgl32.Vec2{-1, 0}}, 40, 2))
	world.add(Solid, glowingBox(red, centre.Add(vec{-70, 0, 0}), vec{10, 10, 10}))
	world.Lamps = []Lamp{{At: centre.Add(vec{20, 4, 10}), Color: LanternColor, Reach: 19}}
	return world
}

func TestAHillHidesWhatIsBehindItAndCastsAShadow(t *testing.T) {
	frame := frameOf(t, hillside(vec{}), plainDay, camera.Camera{})
	for _, frame.Quality = range Qualities {
		box := vec{-70, 5, 0}
		frame.Camera = camera.Camera{Target: vec{70, 0, 0}, Pitch: 1.3, Distance: 400}
		shaded, lit := seenAt(t, frame, vec{30, 0, 0}), seenAt(t, frame, vec{120, 0, 0})
		fromAbove := seenAt(t, frame, box.Add(vec{0, 5, 0}))
		frame.Camera = camera.Camera{Target: box, Yaw: -1.57, Pitch: 0.05, Distance: 150}
		fromTheEast := seenAt(t, frame, box)
		if int(shaded.G)+20 > int(lit.G) || !isRed(fromAbove) || isRed(fromTheEast) {
			t.Errorf("%s: %v in shadow and %v in the sun; the box is %v from above and %v through the hill",
				frame.Quality, shaded, lit, fromAbove, fromTheEast)
		}
	}
}

func TestASetLooksTheSameAtAnyHeight(t *testing.T) {
	evening := plainDay
	evening.Lamps = 2
	pictureAt := func(height float32, quality Quality) *image.RGBA {
		centre := vec{0, height, 0}
		world := hillside(centre)
		world.add(Ground, carpet(GroundPaint{Color: grey, Layer: 5, Wet: 220}.Pack(), Floor{At: centre.Add(vec{30, 0, 0})}, 40, 2))
		var house mesh.Mesh
		house.Box(WallPaint{Color: grey}.Pack(), centre.Add(vec{25, 0, 0}), north, vec{6, 8, 6})
		world.add(Wall, &house)
		frame := frameOf(t, world, evening, camera.Camera{Target: centre.Add(vec{25, 2, 0}), Pitch: 0.2, Distance: 30})
		frame.Quality = quality
		img, _ := drawn(t, frame)
		return img
	}
	// On high, the streaks of rain on a wall lie elsewhere at another height.
	for quality, tolerance := range map[Quality]float64{Low: 0.1, High: 0.7} {
		level := pictureAt(0, quality)
		for _, height := range []float32{-150, 300} {
			if difference := meanDifference(level, pictureAt(height, quality)); difference > tolerance {
				t.Errorf("%s: at %v m the picture differs by %.2f", quality, height, difference)
			}
		}
	}
}

func TestEachOfThousandsOfLampsLightsItsOwnSpotInItsOwnColour(t *testing.T) {
	const side, spacing = 60, 6
	world := worldAround(vec{})
	world.add(Earth, carpet(GroundPaint{Color: grey}.Pack(), Floor{}, 400, 4))
	spot := func(column, row int) vec { return vec{float32(column - side/2), 0, float32(row - side/2)}.Mul(spacing) }
	for i := range side * side {
		isOdd := float32(i % 2)
		world.Lamps = append(world.Lamps, Lamp{At: spot(i%side, i/side).Add(mesh.Up), Color: vec{1 - isOdd, isOdd, 0}, Reach: 2.9})
	}
	frame := frameOf(t, world, darkNight, camera.Camera{})
	for _, place := range []image.Point{{0, 0}, {30, 17}, {58, 59}} {
		at, next := spot(place.X, place.Y), spot(place.X+1, place.Y)
		frame.Camera = camera.Camera{Target: at, Pitch: 1.5, Distance: 20}
		own, between, neighbour := seenAt(t, frame, at), seenAt(t, frame, at.Add(next).Mul(0.5)), seenAt(t, frame, next)
		if !isRed(own) || !isGreen(neighbour) || max(between.R, between.G) > 20 {
			t.Errorf("at %v there is %v, then %v, then %v", place, own, between, neighbour)
		}
	}
	frame.Quality = Low
	if cheap := seenAt(t, frame, frame.Camera.Target); cheap.R < 60 {
		t.Errorf("on low there is only %v under a lamp", cheap)
	}
}

func TestEachOfAFramesLightsShinesWhereItIs(t *testing.T) {
	world := worldAround(vec{})
	world.add(Ground, carpet(GroundPaint{Color: grey}.Pack(), Floor{}, 400, 4))
	frame := frameOf(t, world, darkNight, camera.Camera{Pitch: 1.5, Distance: 70})
	spot := func(i int) vec { return vec{float32(i%8) - 3.5, 0, float32(i/8) - 1.5}.Mul(8) }
	for i := range MostLights + 1 {
		frame.Lights = append(frame.Lights, Lamp{At: spot(i).Add(mesh.Up), Color: vec{2, 0, 0}, Reach: 3.5})
	}
	for i := range frame.Lights {
		if shines := isRed(seenAt(t, frame, spot(i))); shines != (i < MostLights) {
			t.Errorf("light %d shines: %t", i, shines)
		}
	}
	frame.Quality = Low
	if last := seenAt(t, frame, spot(plainLights-1)); !isRed(last) {
		t.Errorf("on low the last light gives %v", last)
	}
}

// lakeside has water at a height, with a red tower in it, and far higher water out of view.
func lakeside(level float32) (world *World, mirrorImage vec) {
	world = worldAround(vec{})
	paint := WaterPaint{Color: mesh.RGB(0x203040), Waves: 20}.Pack()
	world.add(Water, carpet(paint, Floor{At: vec{0, level, 0}}, 200, 4))
	world.add(Water, carpet(paint, Floor{At: vec{900, level + 3, 900}}, 400, 4))
	world.add(Solid, glowingBox(red, vec{0, level, -20}, vec{8, 10, 8}))
	return world, vec{0, level - 5, -16}
}

func TestWaterMirrorsWhatStandsInItAtItsOwnLevel(t *testing.T) {
	const level = -30
	world, mirrorImage := lakeside(level)
	frame := frameOf(t, world, plainDay, camera.Camera{Target: vec{0, level, -10}, Pitch: 0.15, Distance: 40})
	for _, frame.Quality = range Qualities {
		under, beside := seenAt(t, frame, mirrorImage), seenAt(t, frame, mirrorImage.Add(vec{14, 0, 0}))
		if !isRed(under) || isRed(beside) {
			t.Errorf("%s: the water is %v under the tower and %v beside it", frame.Quality, under, beside)
		}
	}
}

func TestAWetRoadOnASlopeMirrorsALitWindow(t *testing.T) {
	floor := Floor{At: vec{0, 40, 0}, Slope: mgl32.Vec2{0, -0.15}}
	world := worldAround(floor.At)
	world.add(Earth, carpet(GroundPaint{Color: mesh.RGB(0x202020), Wet: 255}.Pack(), floor, 200, 4))
	foot := floor.At.Add(vec{0, 3, -20})
	world.add(Solid, glowingBox(red, foot.Add(vec{0, 3, 0}), vec{0.2, 2, 4}))
	evening := plainDay
	evening.Lamps = 1
	frame := frameOf(t, world, evening, camera.Camera{Target: floor.At.Add(vec{0, 1, 0}), Distance: 8})
	frame.Floor = floor
	normal := floor.plane().Vec3().Normalize()
	window := foot.Add(vec{0, 4, 0})
	mirrorImage := window.Sub(normal.Mul(2 * normal.Dot(window.Sub(foot))))
	under, beside := seenAt(t, frame, mirrorImage), seenAt(t, frame, mirrorImage.Add(vec{8, 0, 0}))
	if !isRed(under) || isRed(beside) {
		t.Errorf("the road is %v under the window and %v beside it", under, beside)
	}
}

func TestTheBackdropIsKeptUnlessTheClockMovesSomethingInView(t *testing.T) {
	world, _ := lakeside(0)
	frame := frameOf(t, world, plainDay, camera.Camera{Pitch: 0.3, Distance: 40})
	frame.KeepBackdrop = true
	frame.Clock = 1
	drawn(t, frame)
	first, _ := drawn(t, frame)
	again, stats := drawn(t, frame)
	if stats.Redrawn || !bytes.Equal(first.Pix, again.Pix) {
		t.Errorf("with the clock standing, it is redrawn: %t, and differs by %v", stats.Redrawn, meanDifference(first, again))
	}
	frame.Clock++
	if later, _ := drawn(t, frame); bytes.Equal(first.Pix, later.Pix) {
		t.Error("the water has not moved")
	}

	frame.Camera = camera.Camera{Target: vec{-500, 0, 0}, Pitch: 1.5, Distance: 40}
	drawn(t, frame)
	frame.Clock++
	if _, stats := drawn(t, frame); stats.Redrawn {
		t.Error("with no water in view, the clock has it redrawn")
	}
}

func TestFramesThatAreBegunTogetherArriveAsTheyWouldBeDrawn(t *testing.T) {
	frame := frameOf(t, hillside(vec{}), plainDay, camera.Camera{Pitch: 0.5, Distance: 200})
	r := frame.Set.renderer
	frames := []Frame{*frame, *frame}
	frames[1].Camera.Yaw = 1
	outputs := make([]Output, len(frames))
	for range 2 {
		for i := range frames {
			if err := r.Begin(&frames[i], &outputs[i]); err != nil {
				t.Fatal(err)
			}
		}
		for i := range frames {
			got, stats, err := r.Finish(&outputs[i])
			want, _ := drawn(t, &frames[i])
			if err != nil || got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) || stats.GPU <= 0 || !got.Opaque() {
				t.Errorf("frame %d differs: %+v, %v", i, stats, err)
			}
		}
		// Each output is used again, at another size.
		frames[0].Size = pictureSize.Mul(2)
		slices.Reverse(frames)
	}
	for i := range outputs {
		r.Release(&outputs[i])
	}
}

// On a software renderer the first is tone mapped pass by pass, and the second once.
func TestMarksAndLightLookTheSameInQuickAndStillPictures(t *testing.T) {
	frame := frameOf(t, hillside(vec{}), plainDay, camera.Camera{Target: vec{40, 0, 0}, Pitch: 1.2, Distance: 60})
	frame.Quality = Low
	ink := mesh.RGB(0x3c8cd2)
	frame.Marks.Disc(mesh.Paint{Color: ink}, vec{40, 0, 0}, 5, 16)
	frame.Marks.Disc(mesh.Paint{Color: mesh.RGB(0xffffff).Fade(0.3)}, vec{55, 0, 0}, 8, 16)
	var pictures []*image.RGBA
	for _, frame.Still = range []bool{false, true} {
		img, _ := drawn(t, frame)
		pictures = append(pictures, img)
		seen := seenAt(t, frame, vec{40, 0, 0})
		for channel, got := range []uint8{seen.R, seen.G, seen.B} {
			if max(got, ink[channel])-min(got, ink[channel]) > 2 {
				t.Errorf("a mark of %v is shown as %v", ink, seen)
			}
		}
	}
	if difference := meanDifference(pictures[0], pictures[1]); difference > 1.5 {
		t.Errorf("they differ by %.2f", difference)
	}
}

func TestALandmarkLooksLikeTheSamePiece(t *testing.T) {
	frame := frameOf(t, hillside(vec{}), plainDay, camera.Camera{Target: vec{120, 0, 0}, Pitch: 0.5, Distance: 30})
	empty, _ := drawn(t, frame)
	var box mesh.Mesh
	box.Box(Matte(material.Smooth, green), vec{}, north, vec{2, 2, 2})
	place := mesh.Placed(vec{120, 0, 0}, 0.7, 3)
	frame.Landmarks = []Landmark{{Mesh: &box, Place: place}}
	landmark, _ := drawn(t, frame)
	frame.Landmarks = nil
	frame.Pieces.Append(&box, place)
	piece, _ := drawn(t, frame)
	fromPiece, fromNothing := meanDifference(landmark, piece), meanDifference(landmark, empty)
	if fromPiece > 0.05 || fromNothing < 1 {
		t.Errorf("it differs by %.2f from the piece, and by %.2f from nothing", fromPiece, fromNothing)
	}
}
