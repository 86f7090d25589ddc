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
	c := camera.Camera{Pitch: 1, Distance: 500}
	northEast := mesh.Ground(district.Point{X: 5000, Y: 5000})
	pixel, ahead := c.Project(northEast, screen)
	if !ahead || pixel.X() <= 640 || pixel.Y() >= 360 {
		t.Errorf("the north-east is at %v", pixel)
	}
}

func TestFramingFillsThePartThatItIsGiven(t *testing.T) {
	corners := []mgl32.Vec3{{-500, 0, 400}, {500, 0, 400}, {500, 0, -600}, {-500, 0, -600}}
	part := image.Rect(300, 50, 1000, 600)
	c := camera.Camera{Pitch: 1}.Framing(corners, part, screen)
	var covered image.Rectangle
	for _, corner := range corners {
		pixel, _ := c.Project(corner, screen)
		x, y := int(pixel.X()), int(pixel.Y())
		covered = covered.Union(image.Rect(x, y, x+1, y+1))
	}
	fits := covered.In(part.Inset(-2))
	fills := covered.Dx() >= part.Dx()-4 || covered.Dy() >= part.Dy()-4
	if !fits || !fills {
		t.Errorf("it covers %v of %v", covered, part)
	}
}

func TestAnApproachComesToRestExactly(t *testing.T) {
	c := camera.Camera{Pitch: 1, Distance: 2000}
	goal := camera.Camera{Target: mgl32.Vec3{300, 0, 9}, Yaw: 7, Pitch: 0.2, Distance: 20}
	for range 200 {
		c = c.Approach(goal, time.Second/60)
	}
	if c != goal {
		t.Errorf("still at %+v", c)
	}
}

func TestAnApproachStaysPutWhenNoTimePasses(t *testing.T) {
	c := camera.Camera{Pitch: 1, Distance: 2000}
	if next := c.Approach(camera.Camera{Target: mgl32.Vec3{300, 0, 9}, Distance: 20}, 0); next != c {
		t.Errorf("it went to %+v", next)
	}
}

func TestFramingAimsAtAPartThatHasNoRoom(t *testing.T) {
	points := []mgl32.Vec3{{40, 0, -70}, {43, 0, -70}}
	spot := image.Pt(650, 320)
	c := camera.Camera{Pitch: 1}.Framing(points, image.Rectangle{Min: spot, Max: spot}, screen)
	pixel, isAhead := c.Project(points[0], screen)
	isThere := pixel.Sub(mgl32.Vec2{650, 320}).Len() < 2
	if !isAhead || !isThere {
		t.Errorf("%+v shows a point at %v", c, pixel)
	}
}
