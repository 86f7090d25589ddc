package streets_test

import (
	"image"
	"image/color"
	"testing"

	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/shadows/streets"
	"stiny/game/shot"
	"stiny/scene/render"
	"stiny/tools/testenv"
)

// brightnessAround is the mean grey of a small square, from 0 to 255.
func brightnessAround(img *image.RGBA, middle image.Point) int {
	const reach = 4
	sum := 0
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			sum += int(color.GrayModel.Convert(img.At(middle.X+x, middle.Y+y)).(color.Gray).Y)
		}
	}
	return sum / ((2*reach + 1) * (2*reach + 1))
}

func TestInTheDeadOfNightTheFacesOfAMomentAreLitOnLow(t *testing.T) {
	const darkest, brightest = 45, 215
	s := newStage(t)
	setup := shadowstest.Setup(shadows.Night(), shadowstest.Grid(), 0)
	size := image.Pt(480, 270)
	faces := 0
	for _, view := range streets.Shots {
		scenes := testenv.Must(view.Aimed(shot.Aim{Dusk: new(float32(1))})(setup, size, 10))
		cut, isMoment := scenes[len(scenes)-1].(streets.Cut)
		if !isMoment {
			continue
		}
		img := testenv.Must(shot.Take(s, scenes, render.Low, false))
		camera := testenv.Must(cut.Compose(s)).Frame.Camera
		for _, seat := range cut.Scene.CastAt(cut.Second) {
			faces++
			pixel, _ := camera.Project(s.Stance(seat).Face, size)
			grey := brightnessAround(img, image.Pt(int(pixel.X()), int(pixel.Y())))
			t.Logf("%s, %s: %d", view.Name, seat, grey)
			if grey < darkest || grey > brightest {
				t.Errorf("in the %s, the face of %s has a grey of %d", view.Name, seat, grey)
			}
		}
	}
	if faces != 4 {
		t.Errorf("a theft, an arrest and a speech show %d faces", faces)
	}
}
