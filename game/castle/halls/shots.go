package halls

import (
	"image"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/shot"
	"stiny/game/stage"
)

// Shots lists the pictures of the castle.
var Shots = []shot.View{
	viewOf(shot.Overview, castleByNight),
	viewOf("castle", RoundTable),
	viewOf("conclave", conclave),
	viewOf("fire", lastFire),
	roomView(castle.Courtyard),
	roomView(castle.Library),
	roomView(castle.Garden),
	viewOf("mission", mission),
}

// viewOf holds a beat for a second, with the people and the fire moving.
func viewOf(name shot.ViewName, beatOf func(engine.Seed) *Beat) shot.View {
	script := func(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
		beat := beatOf(setup.Seed)
		moment := Moment{Beat: beat, Camera: beat.Camera(), Size: size, Scale: shot.ScaleOf(size)}
		var scenes []stage.Scene
		for frame := range frames {
			moment.Clock = float64(frame) / shot.FrameRate
			scenes = append(scenes, moment)
		}
		return scenes, nil
	}
	return shot.View{Name: name, LeadIn: shot.FrameRate, Script: script}
}

func roomView(room castle.Room) shot.View {
	return viewOf(shot.ViewName(room), func(seed engine.Seed) *Beat { return freeTimeIn(room, seed) })
}

// deal starts a match that nobody will play.
func deal(seed engine.Seed) *castle.Game {
	// The standard rules can always be dealt.
	game, _ := castle.New(castle.Setup{Rules: castle.Standard(), Seed: seed})
	return game
}

// stagedView is the start of a match with no role revealed, as if it were in another phase.
func stagedView(seed engine.Seed, phase castle.Phase) *castle.View {
	view := deal(seed).Blind()
	view.Phase = phase
	return view
}

// RoundTable seats all the guests, in no real match.
func RoundTable(seed engine.Seed) *Beat {
	return AtRest(stagedView(seed, castle.RoundTable), engine.Spectator)
}

// castleByNight is all that is seen of a conclave by those who are not at it.
func castleByNight(seed engine.Seed) *Beat {
	return AtRest(stagedView(seed, castle.Conclave), engine.Spectator)
}

func conclave(seed engine.Seed) *Beat {
	view := deal(seed).View(engine.Spectator)
	view.Phase = castle.Conclave
	return AtRest(view, engine.Spectator)
}

func lastFire(seed engine.Seed) *Beat {
	const finalists = 4
	view := stagedView(seed, castle.Fire)
	view.Finale = true
	view.Record.StillIn = view.Record.StillIn[:finalists]
	return AtRest(view, engine.Spectator)
}

func mission(seed engine.Seed) *Beat {
	return AtRest(stagedView(seed, castle.Mission), engine.Spectator)
}

func freeTimeIn(room castle.Room, seed engine.Seed) *Beat {
	view := stagedView(seed, castle.FreeTime)
	for _, figure := range view.People {
		if figure.Room == room {
			return AtRest(view, figure.ID)
		}
	}
	return AtRest(view, engine.Spectator)
}
