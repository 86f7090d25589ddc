package shot

import (
	"image"

	"stiny/engine"
	"stiny/game/stage"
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
	// LeadIn is how many scenes it takes for the people to get moving before a still picture.
	LeadIn int
	// Script returns so many scenes in a row. The same set-up gives the same scenes.
	Script func(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error)
}
