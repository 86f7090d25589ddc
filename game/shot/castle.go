package shot

import (
	"image"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/halls"
	"stiny/game/stage"
)

// The pictures of the castle. They are staged, and are of no real match.
const (
	Castle Angle = "castle"
	// Keep is the whole castle from outside, by night.
	Keep Angle = "keep"
)

// Tableau stages a scene of the castle, or returns nil for an angle of the city.
func Tableau(angle Angle, seed engine.Seed) *halls.Beat {
	phase, known := map[Angle]castle.Phase{
		Castle: castle.RoundTable, Keep: castle.Conclave, "conclave": castle.Conclave, "fire": castle.Fire, "mission": castle.Mission,
		Angle(castle.Courtyard): castle.FreeTime, Angle(castle.Library): castle.FreeTime, Angle(castle.Garden): castle.FreeTime,
	}[angle]
	if !known {
		return nil
	}
	g, _ := castle.New(castle.Setup{Rules: castle.Standard(), Seed: seed})
	view, guest := g.Blind(), engine.Spectator
	if angle == "conclave" {
		view = g.View(engine.Spectator)
	}
	if view.Phase, view.Finale = phase, phase == castle.Fire; view.Finale {
		view.Record.StillIn = view.Record.StillIn[:4]
	}
	for _, f := range view.People {
		if Angle(f.Room) == angle {
			guest = f.ID
		}
	}
	return halls.Rest(view, guest)
}

// Perform returns the scenes that lead up to a picture of a beat.
func Perform(beat *halls.Beat, size image.Point) (scenes []stage.Scene) {
	for frame := range FrameRate {
		scenes = append(scenes, halls.Moment{Beat: beat, Clock: float64(frame) / FrameRate, Camera: beat.Camera(), Size: size, Scale: ScaleOf(size)})
	}
	return scenes
}
