package render

import (
	"image"
	"image/color"
	"math"
	"testing"

	"stiny/assets/builtin"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/scene/camera"
	"stiny/tools/testenv"
)

// closeUp is a frame of a face under a light from the front left, and the rig that moves it.
func closeUp(t *testing.T) (*Frame, *face.Rig) {
	world := worldAround(vec{})
	world.ToSun = vec{-1, 0.3, 0.6}.Normalize()
	frame := frameOf(t, world, plainDay, camera.Camera{Distance: 0.3})
	m := builtin.Looks()["lukas"].Model()
	skeleton := testenv.Must(humanoid.NewRig(m))
	rig := face.NewRig(m, skeleton)
	body := testenv.Must(frame.Set.renderer.LoadBody(m, rig))
	t.Cleanup(body.Free)
	pose := humanoid.TPose()
	frame.Figures = []Figure{{Body: body, Worlds: skeleton.Worlds(skeleton.Fit(&pose)), Pixels: math.MaxFloat32}}
	frame.Camera.Target = rig.Eyes(frame.Figures[0].Worlds).Add(vec{0, -0.03, 0})
	frame.Size = image.Pt(160, 160)
	return frame, rig
}

// countNear counts the pixels of some kind, within a reach of a point of the scene.
func countNear(t *testing.T, frame *Frame, at vec, metres float32, isCounted func(color.RGBA) bool) (count int) {
	img, _ := drawn(t, frame)
	middle, _ := frame.Camera.Project(at, frame.Size)
	reach := int(metres / frame.Camera.PixelSize(at, frame.Size))
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			count += oneIf[int](isCounted(img.RGBAAt(int(middle.X())+x, int(middle.Y())+y)))
		}
	}
	return count
}

func TestAFaceSpeaksAndBlinksOnEveryQualityThatShowsIt(t *testing.T) {
	frame, rig := closeUp(t)
	figure := &frame.Figures[0]
	eyes := rig.Eyes(figure.Worlds)
	isDark := func(c color.RGBA) bool { return c.G < 45 }
	isCatchlight := func(c color.RGBA) bool { return c.B > 205 }
	for _, quality := range []Quality{Low, High} {
		for _, level := range []int{finestLevel, middleLevel} {
			frame.Quality = quality
			// Without this, the quickest frames of a software renderer would be drawn, which the next test is of.
			frame.Still = true
			figure.Pixels = levels[level].leastPixels
			measure := func(controls face.Controls) (inMouth, catchlight int) {
				figure.Face = rig.Pose(figure.Worlds, controls)
				inMouth = countNear(t, frame, eyes.Add(vec{0, -0.078, 0.03}), 0.008, isDark)
				return inMouth, countNear(t, frame, eyes.Add(vec{-0.034, 0, 0.02}), 0.005, isCatchlight)
			}
			closedMouth, openEye := measure(face.Controls{})
			openMouth, shutEye := measure(face.Controls{Lips: face.Lips{Open: 1}, Blink: 1})
			if openMouth < closedMouth+40 || openEye == 0 || shutEye > 0 {
				const report = "on %s at level %d, the mouth goes from %d dark pixels to %d, and the catchlight from %d to %d"
				t.Errorf(report, quality, level, closedMouth, openMouth, openEye, shutEye)
			}
		}
	}
}

func TestLipsMoveInTheQuickestFrames(t *testing.T) {
	frame, rig := closeUp(t)
	frame.Quality = Low
	figure := &frame.Figures[0]
	mouth := rig.Eyes(figure.Worlds).Add(vec{0, -0.078, 0.03})
	isDark := func(c color.RGBA) bool { return c.G < 60 }
	for _, level := range []int{finestLevel, middleLevel} {
		figure.Pixels = levels[level].leastDirectPixels
		figure.Face = nil
		closed := countNear(t, frame, mouth, 0.008, isDark)
		figure.Face = rig.Pose(figure.Worlds, face.Controls{Lips: face.Lips{Open: 1}})
		if open := countNear(t, frame, mouth, 0.008, isDark); open < closed+40 {
			t.Errorf("at level %d, the mouth goes from %d dark pixels to %d", level, closed, open)
		}
	}
}

func TestAFigureBehindTheCameraIsNotDrawn(t *testing.T) {
	frame, _ := closeUp(t)
	frame.Quality = Low
	frame.Camera.Target = frame.Camera.Target.Add(frame.Camera.Forward().Mul(8))
	frame.Figures[0].Shadowless = true
	_, with := drawn(t, frame)
	frame.Figures = nil
	if _, without := drawn(t, frame); with.Triangles != without.Triangles {
		t.Errorf("it takes %d triangles", with.Triangles-without.Triangles)
	}
}

func TestAFarFigureIsDrawnWithoutItsFace(t *testing.T) {
	frame, rig := closeUp(t)
	figure := &frame.Figures[0]
	figure.Pixels = (1-levelBand)*levels[middleLevel].leastPixels - 1
	atRest, _ := drawn(t, frame)
	figure.Face = rig.Pose(figure.Worlds, face.Controls{Lips: face.Lips{Open: 1}, Blink: 1})
	if moved, _ := drawn(t, frame); meanDifference(atRest, moved) != 0 {
		t.Error("the face of a far figure moves")
	}
}

func TestClothAndLooseHairShowOnlyOnALargeFigureInAFrameThatHasTime(t *testing.T) {
	frame, _ := closeUp(t)
	figure := &frame.Figures[0]
	frame.Camera.Target = frame.Camera.Target.Sub(vec{0, 0.2, 0})
	frame.Still = true
	measure := func(quality Quality, pixels float32) (*image.RGBA, int) {
		frame.Quality, figure.Pixels = quality, pixels
		img, stats := drawn(t, frame)
		return img, stats.DrawCalls
	}
	least := levels[finestLevel].leastPixels
	for _, quality := range []Quality{Low, High} {
		plain, plainCalls := measure(quality, least)
		barely, _ := measure(quality, least+1)
		woven, calls := measure(quality, 3*least)
		step, whole := meanDifference(plain, barely), meanDifference(plain, woven)
		if whole < 0.5 || step > whole/10 || calls != plainCalls+1 {
			t.Errorf("on %s the grain begins at %.2f and ends at %.2f, with %d draws for %d", quality, step, whole, calls, plainCalls)
		}
	}
	frame.RoughEdges = true
	plain, _ := measure(Low, least)
	if large, _ := measure(Low, 3*least); meanDifference(plain, large) != 0 {
		t.Error("a hurried frame on low has the grain")
	}
}
