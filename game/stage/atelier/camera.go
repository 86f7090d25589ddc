package atelier

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
)

// portraitYaw turns one figure a little aside.
const portraitYaw = 0.3

// WideCamera shows the whole line, or one whole figure, within the open part of a screen.
func WideCamera(wholeLine bool, open image.Rectangle, screen image.Point) camera.Camera {
	// These are how many metres must fit.
	const (
		height = 2.25
		width  = spacing * (lineLength + 0.3)
	)
	// This is how many metres a pixel covers, at a distance of one metre.
	pixelSize := float32(2*math.Tan(camera.FieldOfView/2)) / float32(screen.Y)
	c := camera.Camera{
		Target:   mgl32.Vec3{0, 0.98, 0},
		Yaw:      portraitYaw,
		Pitch:    0.07,
		Distance: height / (pixelSize * float32(open.Dy())),
	}
	if wholeLine {
		c.Yaw = 0
		c.Distance = max(c.Distance, width/(pixelSize*float32(open.Dx())))
	}
	return c
}

// FaceCamera shows a face from close by.
func FaceCamera(face mgl32.Vec3) camera.Camera {
	return camera.Camera{Target: face, Yaw: portraitYaw, Pitch: 0.02, Distance: 0.85}
}
