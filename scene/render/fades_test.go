package render

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/tools/testenv"
)

// unevenness is how far a picture is from the mean of two others, in the patch where that is most. It is in levels of a byte. Smooth
// motion makes it small as the cameras get close, and a pop leaves half of itself however close they are.
func unevenness(before, between, after *image.RGBA) (most float64) {
	const side, channels = 8, 4
	for top := 0; top+side <= between.Rect.Dy(); top += side / 2 {
		for left := 0; left+side <= between.Rect.Dx(); left += side / 2 {
			var sums [channels]float64
			for y := top; y < top+side; y++ {
				first := between.PixOffset(left, y)
				for i := first; i < first+side*channels; i++ {
					sums[i%channels] += (float64(before.Pix[i])+float64(after.Pix[i]))/2 - float64(between.Pix[i])
				}
			}
			for _, sum := range sums {
				most = max(most, math.Abs(sum)/(side*side))
			}
		}
	}
	return most
}

// huntPops raises one of a frame's numbers. It halves each step whose middle is uneven, and reports those that still are when tiny.
func huntPops(t *testing.T, frame *Frame, number *float32, least, most float32) {
	t.Helper()
	const longestStep, shortestStep, seen = 0.3, 0.0005, 5
	from := func(value float32) *image.RGBA {
		*number = value
		img, _ := drawn(t, frame)
		return img
	}
	var hunt func(near, far float32, before, after *image.RGBA)
	hunt = func(near, far float32, before, after *image.RGBA) {
		middle := float32(math.Sqrt(float64(near * far)))
		between := from(middle)
		uneven := unevenness(before, between, after)
		switch step := far/near - 1; {
		case uneven < seen && step < longestStep:
		case step < shortestStep:
			t.Errorf("%s: the picture jumps by %.0f levels at %.2f", frame.Quality, 2*uneven, middle)
		default:
			hunt(near, middle, before, between)
			hunt(middle, far, between, after)
		}
	}
	hunt(least, most, from(least), from(most))
}

func (w *World) addInRange(surface Surface, ranges Range, m *mesh.Mesh) {
	w.Layers = append(w.Layers, Layer{Surface: surface, Range: ranges, Tiles: []Tile{{Centre: w.Centre, HalfSide: 1, Mesh: m}}})
}

func matteBox(of mesh.Color, foot, size vec) *mesh.Mesh {
	var m mesh.Mesh
	m.Box(SolidPaint{Color: of}.Pack(), foot, north, size)
	return &m
}

// changingThings has one of each way in which detail changes. They are the larger the farther off that happens.
func changingThings(scale float32) *World {
	world := worldAround(vec{})
	white := mesh.RGB(0xffffff)
	box := func(of mesh.Color, x, y, width, height float32) *mesh.Mesh {
		return matteBox(of, vec{x, y, 0}.Mul(scale), vec{0.2, height * scale, width * scale})
	}
	world.addInRange(Solid, Near, box(red, -3, 0, 4, 4))
	// The two forms share a plane, and neither covers the other.
	world.addInRange(Solid, Near|Middling, box(white, -9, -12, 12, 10))
	world.addInRange(Solid, Far, box(green, -12, -12, 12, 10))

	var fence, halo mesh.Mesh
	corners := [4]vec{{-14, 0, -0.2}, {0, 0, -0.2}, {0, 12, -0.2}, {-14, 12, -0.2}}
	for i := range corners {
		corners[i] = corners[i].Mul(scale)
	}
	fence.Quad(FencePaint{Color: white, BarWidth: 200}.Pack(), corners, vec{0, 0, 1}, mgl32.Vec2{}, mgl32.Vec2{900, 1})
	world.addInRange(Fence, Near|Middling, &fence)
	halo.Card(mesh.Paint{Color: white}, vec{4, -3, 0}.Mul(scale), 3*scale, 0)
	world.addInRange(Halo, Near, &halo)

	car := &Model{Forms: []Form{{Reach: 60, Solid: *box(red, 0, 0, 6, 6)}, {Reach: 200, Solid: *box(green, 1, 0, 6, 6)}}}
	world.Copies = []Copy{{Model: car, Place: mgl32.Translate3D(6*scale, scale, 0)}}
	return world
}

func TestNoDetailChangesAtOnceAsTheCameraDrawsBack(t *testing.T) {
	light := plainDay
	light.Lamps = 3
	for _, quality := range []Quality{Low, High} {
		scale := presets[quality].rangeScale
		frame := frameOf(t, changingThings(scale), light, camera.Camera{Pitch: 0.02, Yaw: 0.02})
		frame.Size = image.Pt(96, 64)
		frame.Quality = quality
		frame.Still = true
		huntPops(t, frame, &frame.Camera.Distance, 15*scale, 140*scale)
	}
}

// The camera stands, so all that changes is the detail.
func TestNoDetailOfAFigureChangesAtOnce(t *testing.T) {
	frame, _ := closeUp(t)
	figure := &frame.Figures[0]
	frame.Quality = Low
	for _, frame.Still = range []bool{false, true} {
		direct := frame.Set.renderer.drawsDirectly(presetOf(frame))
		for _, level := range []int{finestLevel, middleLevel} {
			least := levels[level].leastPixelsFor(direct)
			// The head and the chest are seen at their true size.
			const shareOfHeight, metres = 1.0 / 3, 0.6
			frame.Size = image.Pt(1, 1).Mul(int(shareOfHeight * least))
			frame.Camera.Distance = metres / 2 / float32(math.Tan(camera.FieldOfView/2))
			huntPops(t, frame, &figure.Pixels, 0.75*least, 1.05*least)
		}
	}
}

func TestAPhotographHasAFigureWholeInTheFinerOfTwoLevels(t *testing.T) {
	frame, _ := closeUp(t)
	frame.Quality = Low
	frame.Still = true
	least := levels[finestLevel].leastPixels
	trianglesAt := func(pixels float32) int {
		frame.Figures[0].Pixels = pixels
		return testenv.Must(frame.Set.renderer.Draw(frame, image.NewRGBA(image.Rectangle{Max: frame.Size}))).Triangles
	}
	whole, fading := trianglesAt(least), trianglesAt(least*(1-levelBand/2))
	frame.Alone = true
	if alone := trianglesAt(least * (1 - levelBand/2)); alone != whole || fading <= whole {
		t.Errorf("it has %d triangles whole, %d while it fades, and %d in a photograph", whole, fading, alone)
	}
}

// crawl is the share of pixels whose second difference in time passes 32 levels, in a slow turn about a frame's target.
func crawl(t *testing.T, frame *Frame) float64 {
	t.Helper()
	const frames, radiansPerFrame, seen, channels = 10, 0.002, 32, 4
	r := frame.Set.renderer
	var output Output
	defer r.Release(&output)
	var pictures [][]byte
	for range frames {
		frame.Camera.Yaw += radiansPerFrame
		if err := r.Begin(frame, &output); err != nil {
			t.Fatal(err)
		}
		picture, _, err := r.Finish(&output)
		if err != nil {
			t.Fatal(err)
		}
		pictures = append(pictures, slices.Clone(picture.Pix))
	}
	count := 0
	for i := 2; i < frames; i++ {
		for green := 1; green < len(pictures[i]); green += channels {
			if bend := int(pictures[i-2][green]) - 2*int(pictures[i-1][green]) + int(pictures[i][green]); max(bend, -bend) > seen {
				count++
			}
		}
	}
	return float64(count) / float64((frames-2)*frame.Size.X*frame.Size.Y)
}

func TestEdgesOfQuickFramesCrawlNoMoreThanThoseOfStillOnes(t *testing.T) {
	world := worldAround(vec{})
	for i := range 12 {
		world.add(Solid, matteBox(mesh.RGB(0x909090), vec{float32(i%4)*5 - 8, 0, float32(i/4)*5 - 5}, vec{2, 3, 2}))
	}
	frame := frameOf(t, world, plainDay, camera.Camera{Pitch: 0.5, Yaw: 0.3, Distance: 25})
	frame.Quality = Low
	still := *frame
	still.Still = true
	quick, smooth := crawl(t, frame), crawl(t, &still)
	t.Log(quick, smooth)
	if quick > max(smooth, 0.0005) {
		t.Errorf("%.3f%% of the pixels crawl, against %.3f%% with four samples", 100*quick, 100*smooth)
	}
}

// windowsByARoad has a wall of windows at the far end of a puddle.
func windowsByARoad() *World {
	world := worldAround(vec{})
	world.add(Ground, carpet(GroundPaint{Color: mesh.RGB(0x202020), Wet: 255}.Pack(), Floor{}, 300, 3))
	var wall mesh.Mesh
	corners := [4]vec{{-15, 0, -10}, {15, 0, -10}, {15, 6, -10}, {-15, 6, -10}}
	wall.Quad(WallPaint{Color: grey, Facade: SlabFacade}.Pack(), corners, vec{0, 0, 1}, mgl32.Vec2{}, mgl32.Vec2{10, 2})
	world.add(Wall, &wall)
	return world
}

func TestWetGroundMirrorsLitWindowsOnEveryQuality(t *testing.T) {
	night := darkNight
	night.Sun = vec{0.01, 0.01, 0.01}
	frame := frameOf(t, windowsByARoad(), night, camera.Camera{Target: vec{0, 1.6, 0}, Distance: 12})
	// The eye sees the middle of a window of the ground floor mirrored here.
	inPuddle := vec{0.7, 0, 1.4}
	for _, frame.Quality = range Qualities {
		frame.Light.Windows = 0
		dark := seenAt(t, frame, inPuddle)
		frame.Light.Windows = 1
		if lit := seenAt(t, frame, inPuddle); int(lit.R) < int(dark.R)+60 {
			t.Errorf("%s: the ground is %v under a lit window, and %v under a dark one", frame.Quality, lit, dark)
		}
	}
}
