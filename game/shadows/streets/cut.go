package streets

import (
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/staging"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/life"
	"stiny/scene/render"
)

// Cut is a staged scene at one of its seconds. It has its own camera, shows only its own people, and has no labels.
type Cut struct {
	// Instant gives the turn, the light and the size.
	Instant
	Scene  *staging.Scene
	Second float32
	// aimed may turn the scene's camera.
	aimed shot.Aim
}

// NewCut is the start of a scene of a turn. The instant gives the light and the size.
func NewCut(instant Instant, turn moments.Turn, scene *staging.Scene) Cut {
	instant.Before = turn.Before
	instant.View = turn.View
	instant.Progress = float32(scene.Tick) / street.Ticks
	return Cut{Instant: instant, Scene: scene}
}

// Compose sets the stage.
func (c Cut) Compose(s *stage.Stage) (*stage.Picture, error) {
	p, err := c.begin(s)
	if err != nil {
		return nil, err
	}
	heights := func(seat engine.SeatID) float32 { return p.Cast[seat].Rig.Height }
	frame := c.Scene.At(p.Town, heights, c.Second, c.ReducedMotion)
	p.aim(c.aimed.Turn(frame.Camera))
	p.Moment = c.Scene.Moment
	p.addLandmarksAround(c.Scene)
	p.Frame.Lights = faceLights(p.Town, p.Camera.Yaw, frame.Pool)
	if frame.Candle != nil {
		p.Frame.Lights = append(p.Frame.Lights, candleAt(*frame.Candle))
	}

	if frame.Scenery.Mesh != nil {
		p.Frame.Props.Append(frame.Scenery.Mesh, frame.Scenery.Place)
	}
	performance := frame.Perform(p.actInScene)
	if performance.Prop != nil && frame.Prop.IsStone {
		p.Frame.Props.Append(actor.Stone(), *performance.Prop)
	} else if performance.Prop != nil {
		p.Frame.Props.Append(actor.Seal(), *performance.Prop)
	}
	if performance.Cuffs != nil {
		p.Frame.Props.Append(actor.Handcuffs(), *performance.Cuffs)
	}
	around := life.View{Staged: new(p.Stand(c.Scene.LocationAt(c.Second)))}
	for _, cue := range performance.Cues {
		around.Players = append(around.Players, cue.At)
	}
	return p.Picture, p.addLife(around)
}

// LeadingUpTo lists the cuts of the last moments before a second and of that second, so that the people are moving in a photo of it.
func (c Cut) LeadingUpTo(second float32) []stage.Scene {
	const steps, step = 12, 1.0 / 15
	var scenes []stage.Scene
	for left := steps; left >= 0; left-- {
		earlier := c
		earlier.Second = max(second-step*float32(left), 0)
		earlier.Clock -= step * float64(left)
		scenes = append(scenes, earlier)
	}
	return scenes
}

// addLandmarksAround leaves the seal of a cache to a scene that is played there.
func (p picture) addLandmarksAround(scene *staging.Scene) {
	for _, place := range p.District.Places {
		_, hasSeal := cacheNote(p.settled(), place.ID)
		p.addLandmarks(p.siteOf(place), hasSeal && !scene.HasSealOf(place.ID))
	}
}

func (p picture) actInScene(seat engine.SeatID, cue actor.Cue) actor.Stance {
	floor := render.Floor{At: p.Land.Floor(cue.At), Slope: p.Land.Slope(cue.At)}
	p.addShade(floor, 1)
	figure := p.act(p.View.Figure(seat), cue)
	figure.Floor = floor
	figure.Fill = stagedFill
	return p.stage.Stance(seat)
}

// act adds someone to the frame, with the lips of what they are saying.
func (p picture) act(who *shadows.Figure, cue actor.Cue) *render.Figure {
	if who.ID == p.Speaker {
		cue.Lips = p.Lips
	}
	return p.stage.Act(&p.Frame, who.ID, cue, p.Clock)
}
