package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// Frame is one picture of a set, with what moves in it.
type Frame struct {
	Set    *Set
	Light  Light
	Size   image.Point
	Camera camera.Camera
	// Floor is the ground around the camera's target.
	Floor Floor
	// Quality must not be Auto.
	Quality Quality
	// Clock moves the water, in seconds.
	Clock float64
	// Still is for a picture that will stand. It smooths the edges at any quality, and keeps the backdrop at once.
	Still bool
	// RoughEdges saves time where the backdrop is reused, by leaving the edges of what moves rough.
	RoughEdges bool
	// Studio puts the figures in the shadow map, so that they shade each other and themselves. The backdrop is then never kept.
	Studio bool

	Figures []Figure
	// Marks are routes and rings in a [MarkPaint], drawn over the set. Overlay is drawn over the figures too.
	Marks, Overlay mesh.Mesh
	// FloorMarks are marks on the floor, which furniture hides.
	FloorMarks mesh.Mesh
	// Pieces have a [SolidPaint] with no material, and show through what hides them.
	Pieces mesh.Mesh
	// Props are like pieces, but do not show through.
	Props mesh.Mesh
}

// Floor is a plane that is walked on. The zero value is level, at a height of 0.
type Floor struct {
	At mgl32.Vec3
	// Slope is how much it rises in a metre along X, and along Z.
	Slope mgl32.Vec2
}

// plane times a point, with a fourth element of 1, is the point's height above the floor.
func (f Floor) plane() mgl32.Vec4 {
	upward := mgl32.Vec3{-f.Slope.X(), 1, -f.Slope.Y()}
	return upward.Vec4(-upward.Dot(f.At))
}

// Figure is a body in a pose.
type Figure struct {
	Body *Body
	// Worlds places each of the model's nodes in the scene.
	Worlds []mgl32.Mat4
	// Floor is what it stands on.
	Floor Floor
	// Pixels is about how tall it is on the screen, which chooses its level of detail.
	Pixels float32
	// Outline is its colour where something hides it, if not zero.
	Outline mesh.Color
	// Fill is light from the camera, which keeps a figure readable at night.
	Fill float32
	// Wireframe and Normals are for inspecting a model.
	Wireframe, Normals bool
	// Shadowless is for a figure that the sun cannot reach.
	Shadowless bool
}

// Light is the time and the weather, in linear colours.
type Light struct {
	Sun mgl32.Vec3
	// Sky times a normal, with a fourth element of 1, is the light of the whole sky.
	Sky mgl32.Mat4
	// Afterglow is the horizon under the sun. Rim lights the edges of figures.
	Zenith, Horizon, Afterglow, Rim mgl32.Vec3
	// Lamps is the light under a lamp, and Windows the share that are lit.
	Lamps, Windows float32
	// Haze is how far the eye sees, in metres, from close to its target.
	Haze float32
	// Flames are ignored, and cost nothing, while the first has no reach.
	Flames [MostFlames]Flame
}

func (l *Light) hasSun() bool    { return l.Sun != mgl32.Vec3{} }
func (l *Light) hasFlames() bool { return l.Flames[0].Reach > 0 }

// MostFlames is how many a light can have.
const MostFlames = 3

// Flame is a light at a point, which casts no shadow. At its reach it is half as bright.
type Flame struct {
	At, Color mgl32.Vec3
	Reach     float32
}

// Stats counts the work of a frame.
type Stats struct {
	Triangles, DrawCalls int
	// Redrawn is false if the backdrop was reused.
	Redrawn bool
}
