package camera_test

import (
	"image"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

var screen = image.Pt(1280, 720)

func TestNorthIsUpAndEastIsRight(t *testing.T) {
	pixel, ahead := camera.Camera{Pitch: 1, Distance: 500}.Project(mesh.Ground(district.Point{X: 5000, Y: 5000}), screen)
	if !ahead || pixel[0] <= 640 || pixel[1] >= 360 {
		t.Errorf("the north-east is at %v", pixel)
	}
}

func TestFramingFillsThePartThatItIsGiven(t *testing.T) {
	corners, part := []mgl32.Vec3{{-500, 0, 400}, {500, 0, 400}, {500, 0, -600}, {-500, 0, -600}}, image.Rect(300, 50, 1000, 600)
	c := camera.Camera{Pitch: 1}.Framing(corners, part, screen)
	var covered image.Rectangle
	for _, corner := range corners {
		pixel, _ := c.Project(corner, screen)
		covered = covered.Union(image.Rect(int(pixel[0]), int(pixel[1]), int(pixel[0])+1, int(pixel[1])+1))
	}
	if !covered.In(part.Inset(-2)) || covered.Dx() < part.Dx()-4 && covered.Dy() < part.Dy()-4 {
		t.Errorf("it covers %v of %v", covered, part)
	}
}

func TestAnApproachComesToRestExactly(t *testing.T) {
	c, goal := camera.Camera{Pitch: 1, Distance: 2000}, camera.Camera{Target: mgl32.Vec3{300, 0, 9}, Yaw: 7, Pitch: 0.2, Distance: 20}
	for range 200 {
		c = c.Approach(goal, time.Second/60)
	}
	if c != goal {
		t.Errorf("still at %+v", c)
	}
}
