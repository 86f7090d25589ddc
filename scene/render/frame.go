package render

import (
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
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
	// Clock moves the water and the rings of rain, and makes lights flicker, in seconds. While it stands, so do they.
	Clock float64
	// Still is for a picture that will stand. It smooths the edges at any quality.
	Still bool
	// Alone is for a photograph, which no other picture follows. Nothing can pop in it, so each thing is drawn whole in one of its forms.
	Alone bool
	// KeepBackdrop keeps the picture of the set for the frames that follow, unless the clock is moving something in it. It costs a copy
	// and its memory, and pays where the view rests and the set is slow to draw.
	KeepBackdrop bool
	// RoughEdges saves time where the backdrop is reused, by leaving the edges of what moves rough.
	RoughEdges bool
	// Studio puts the figures in the shadow map, so that they shade each other and themselves. The backdrop is then never kept.
	Studio bool

	// Lights are the frame's own, and may move. The first [MostLights] shine, and on the lowest quality the first three.
	Lights []Lamp

	Figures []Figure
	// Marks are routes and rings in a [MarkPaint], drawn over the set. Overlay is drawn over the figures too.
	Marks, Overlay mesh.Mesh
	// FloorMarks are marks on the floor, which furniture hides.
	FloorMarks mesh.Mesh
	// Pieces have a [SolidPaint], which is smooth if the set lacks its material. They show through what hides them.
	Pieces mesh.Mesh
	// Landmarks are pieces whose mesh never changes.
	Landmarks []Landmark
	// Props are like pieces, but do not show through.
	Props mesh.Mesh
	// Life is the rain, the traffic and the like.
	Life Life

	// worlds is the room that [Frame.NewWorlds] hands out.
	worlds []mgl32.Mat4
}

// MostLights is how many lights a frame can have, beside the lamps of its set.
const MostLights = 32

// Landmark is a piece in a place.
type Landmark struct {
	// Mesh is uploaded when its pointer is first seen, so it must be shared between frames and never changed.
	Mesh *mesh.Mesh
	// Place must scale evenly.
	Place mgl32.Mat4
	// Glow is added to [SolidPaint.Glow].
	Glow uint8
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
	// Face is nil for a face at rest.
	Face *face.Pose
	// Floor is what it stands on.
	Floor Floor
	// Pixels is about how tall it is on the screen, which chooses its level of detail.
	Pixels float32
	// Outline is its colour where something hides it, if not zero.
	Outline mesh.Color
	// Wash is mixed into its own colours, by as much as its alpha says. It keeps a dark coat in sight from far away.
	Wash mesh.Color
	// Fill is light from the camera, which keeps a figure readable at night.
	Fill float32
	// Wireframe and Normals are for inspecting a model.
	Wireframe, Normals bool
	// Shadowless is for a figure that the sun cannot reach.
	Shadowless bool
	// Faded runs from 0, for a solid figure, to 1, for one that cannot be seen.
	Faded float32
}

// Light is the time and the weather, in linear colours.
type Light struct {
	Sun mgl32.Vec3
	// Sky times a normal, with a fourth element of 1, is the light of the whole sky.
	Sky mgl32.Mat4
	// Afterglow is the horizon under the sun. Rim lights the edges of figures.
	Zenith, Horizon, Afterglow, Rim mgl32.Vec3
	// TownGlow is added low in the sky, all round.
	TownGlow mgl32.Vec3
	// Night runs from 0 to 1. It shows the moon in the sun's place, brings out the stars, and takes the colour from what is dim.
	Night float32
	// Lamps is the light under a lamp, and Windows the share that are lit.
	Lamps, Windows float32
	// Haze is how far the eye sees, in metres, from close to its target.
	Haze float32

	// The weather. Each runs from 0, on a clear night with damp streets, to 1.

	// Wetness soaks the ground and spreads its puddles, and Rain makes rings in them.
	Wetness, Rain float32
	// Fog shortens the view, hides the sky, and glows round the lamps.
	Fog float32
	// Overcast closes the clouds over the moon and the stars. It leaves Sun as it is.
	Overcast float32
}

func (l *Light) hasSun() bool { return l.Sun != mgl32.Vec3{} }

// Stats tells of the work of a frame.
type Stats struct {
	Triangles, DrawCalls int
	// Redrawn is false if the backdrop was reused.
	Redrawn bool
	// Submitting is how long the driver took to accept the frame. With a software driver that is all of the drawing.
	Submitting time.Duration
	// GPU is how long it worked on the frame, by its own timer. [Renderer.Draw] leaves it 0.
	GPU time.Duration
}

// Cost is the time of the slower of the processor and the GPU, which work side by side.
func (s Stats) Cost() time.Duration { return max(s.Submitting, s.GPU) }
