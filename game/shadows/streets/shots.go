package streets

import (
	"image"
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// The views from among the houses.
const (
	// StreetShot follows a Shadow who strolls toward a teammate.
	StreetShot shot.ViewName = "street"
	// ChaseShot looks back at a Shadow who runs from two detectives.
	ChaseShot shot.ViewName = "chase"
)

const (
	leadInFrames = 40
	// stagedSeconds is how long the staged turn lasts.
	stagedSeconds = 12
)

// Shots lists the pictures of the pursuit.
var Shots = []shot.View{
	{Name: shot.Overview, Labelled: true, LeadIn: leadInFrames, Script: scriptOverview},
	{Name: StreetShot, LeadIn: leadInFrames, Script: ScriptStreet},
	{Name: ChaseShot, LeadIn: leadInFrames, Script: scriptChase},
}

// scriptOverview turns slowly above the start of a match, and ends with north up.
func scriptOverview(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
	const yawPerFrame = 0.002
	moment, err := startOf(setup, size)
	if err != nil {
		return nil, err
	}
	margin := min(size.X, size.Y) / 30
	part := image.Rectangle{Max: size}.Inset(margin)
	// Figures and their names stand above the northern edge.
	part.Min.Y += int(60 * moment.Scale)
	above := Overview(setup.District, part, size)

	var scenes []stage.Scene
	for frame := range frames {
		moment.Clock = float64(frame) / shot.FrameRate
		framesLeft := frames - 1 - frame
		moment.Camera = above.Orbit(float32(framesLeft)*yawPerFrame, 0)
		scenes = append(scenes, moment)
	}
	return scenes, nil
}

// ScriptStreet is the script of [StreetShot]. Each of its scenes is a [Moment].
func ScriptStreet(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
	stroll := streetScene{
		dusk: 0.12,
		walkers: []walker{
			{figure: leadFigure, start: 1000, speed: 140, aside: -40},
			{figure: leadFigure + 1, start: 2300, speed: -120, aside: 110},
		},
		camera: func(lead Spot) camera.Camera {
			return camera.Camera{Target: lead.At.Add(mesh.Up.Mul(1.75)), Yaw: lead.Bearing + 0.04, Pitch: -0.01, Distance: 7.5}
		},
	}
	return stroll.script(setup, size, frames)
}

func scriptChase(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
	chase := streetScene{
		dusk: 0.72,
		walkers: []walker{
			{figure: leadFigure, start: 2200, speed: 430},
			{figure: 0, start: 1750, speed: 430, aside: -50},
			{figure: 1, start: 1200, speed: 430, aside: -90},
		},
		camera: func(lead Spot) camera.Camera {
			return camera.Camera{Target: lead.At.Add(mesh.Up.Mul(1.35)), Yaw: lead.Bearing + math.Pi - 0.1, Pitch: -0.02, Distance: 5.2}
		},
	}
	return chase.script(setup, size, frames)
}

// startOf deals a match that nobody will play, and returns what a spectator sees of it.
func startOf(setup engine.Setup, size image.Point) (Moment, error) {
	game, err := shadows.Descriptor.Deal(setup)
	if err != nil {
		return Moment{}, err
	}
	view := game.Show(engine.Spectator, false).Own.(*shadows.View)
	return Moment{District: setup.District, View: view, Size: size, Scale: shot.ScaleOf(size)}, nil
}

// leadFigure is the index of the first Shadow, who carries a seal and whom the camera follows.
const leadFigure = district.TeamSize

// streetScene is a turn that is made up for a picture.
type streetScene struct {
	dusk    float32
	walkers []walker
	camera  func(lead Spot) camera.Camera
}

// walker is a figure who goes along the street.
type walker struct {
	// figure is an index of the view's figures.
	figure int
	// start is how far along the street the walk begins, and speed how much that grows in a second.
	start, speed district.Length
	// aside is how far to the right of the middle it keeps.
	aside district.Length
}

func (s streetScene) script(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
	moment, err := startOf(setup, size)
	if err != nil {
		return nil, err
	}
	// The seed chooses among the streets, and 0 has the best.
	street := photogenicStreet(setup.District, int(setup.Seed%1000))
	moment.Before = moment.View
	moment.View = s.viewAfter(moment.Before, street)
	moment.Dusk = s.dusk

	var scenes []stage.Scene
	for frame := range frames {
		moment.Clock = float64(frame) / shot.FrameRate
		moment.Progress = min(float32(moment.Clock)/stagedSeconds, 1)
		lead, _ := moment.Locate(moment.View.Figures[leadFigure].ID)
		moment.Camera = s.camera(lead)
		scenes = append(scenes, moment)
	}
	return scenes, nil
}

// viewAfter is a copy of a view in which the walkers have gone along a street, and nobody else is seen.
func (s streetScene) viewAfter(before *shadows.View, line []district.Point) *shadows.View {
	view := *before
	view.Figures = slices.Clone(before.Figures)
	for i := range view.Figures {
		clear(view.Figures[i].Track[:])
	}
	view.Figures[leadFigure].Carrying = true
	for _, w := range s.walkers {
		track := &view.Figures[w.figure].Track
		for tick := range track {
			walked := w.speed * stagedSeconds * district.Length(tick) / street.Ticks
			at, ahead := pointAlong(line, w.start+walked)
			track[tick] = &street.Spot{Location: district.Location{Point: beside(at, ahead, w.aside)}}
		}
	}
	return &view
}
