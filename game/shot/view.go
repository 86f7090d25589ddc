package shot

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/stage"
	"stiny/scene/camera"
)

// FrameRate is how many scenes of a script make a second.
const FrameRate = 30

// ViewName is what `stiny shot --view` calls a view.
type ViewName string

// Overview is the view that shows all of where a game is played.
const Overview ViewName = "overview"

// View is a picture that a game can stage. It is of no real match.
type View struct {
	Name ViewName
	// Labelled is true if people and places are named in it.
	Labelled bool
	// Unmeasured is true of a picture that is like nothing in a match, and that `stiny bench` leaves out.
	Unmeasured bool
	// LeadIn is how many scenes it takes for the people to get moving before a still picture.
	LeadIn int
	Script Script
	// Measured is what `stiny bench` draws in place of Script, or nil.
	Measured Script
	// Aimed returns the script for another spot or camera. It is nil for a view that cannot be aimed.
	Aimed func(Aim) Script
}

// TimedScript is the one that is drawn to measure a frame.
func (v View) TimedScript() Script {
	if v.Measured != nil {
		return v.Measured
	}
	return v.Script
}

// Script returns so many scenes in a row. The same set-up gives the same scenes.
type Script func(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error)

// Aim is where and how a view of a map is taken. What is nil is left to the view.
type Aim struct {
	At    *district.Point
	Level district.Level
	// Bearing and Pitch are the camera's, in degrees, and Distance is in metres.
	Bearing, Pitch, Distance *float32
	// Dusk runs from 0 to 1.
	Dusk *float32
}

// Turn gives a camera the angles and the distance that were asked for.
func (a Aim) Turn(c camera.Camera) camera.Camera {
	if a.Bearing != nil {
		c.Yaw = mgl32.DegToRad(*a.Bearing)
	}
	if a.Pitch != nil {
		c.Pitch = mgl32.DegToRad(*a.Pitch)
	}
	if a.Distance != nil {
		c.Distance = *a.Distance
	}
	return c
}

// DuskOr returns the dusk that was asked for, or else a view's own.
func (a Aim) DuskOr(own float32) float32 {
	if a.Dusk != nil {
		return *a.Dusk
	}
	return own
}
