package camera_test

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
)

func TestATurnPutsTheTargetAtAPixelAndLeavesTheEye(t *testing.T) {
	c := camera.Camera{Target: mgl32.Vec3{3, 1, -7}, Yaw: 2, Distance: 5}
	turned := c.WithTargetAt(image.Pt(900, 300), screen)
	pixel, _ := turned.Project(c.Target, screen)
	if pixel.Sub(mgl32.Vec2{900, 300}).Len() > 3 || turned.Eye().Sub(c.Eye()).Len() > 0.001 {
		t.Errorf("the target is at %v, and the eye has gone from %v to %v", pixel, c.Eye(), turned.Eye())
	}
}

func TestFittingFillsThePartThatItIsGiven(t *testing.T) {
	heads := []mgl32.Vec3{{-2.5, 2, 0}, {0, 0.6, -2}, {2, 2, 1}}
	part := image.Rect(460, 90, 1240, 550)
	wide := camera.Camera{Target: mgl32.Vec3{0, 1, 0}, Pitch: 0.1, Distance: 6}
	c := wide.Fitting(heads, part, screen, camera.Range{Nearest: 1, Farthest: 50})
	var covered image.Rectangle
	for _, head := range heads {
		pixel, _ := c.Project(head, screen)
		x, y := int(pixel.X()), int(pixel.Y())
		covered = covered.Union(image.Rect(x, y, x+1, y+1))
	}
	if !covered.In(part.Inset(-4)) || covered.Dx() < part.Dx()-8 {
		t.Errorf("it covers %v of %v", covered, part)
	}
}
