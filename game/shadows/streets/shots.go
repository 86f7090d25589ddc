package streets

import (
	"image"
	"math"
	"slices"

	"stiny/assets/face"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/shadows/moments"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/camera"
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
	// footfall is how many frames into the chase its lead puts a foot down, with the seal out in front.
	footfall = 35
	// stagedSeconds is how long the staged turn lasts.
	stagedSeconds = 12
)

// Shots lists the pictures of the pursuit.
var Shots = []shot.View{
	{Name: shot.Overview, Labelled: true, LeadIn: leadInFrames, Script: scriptOverview, Aimed: aimFreely},
	{Name: StreetShot, LeadIn: leadInFrames, Script: stroll.aimed(shot.Aim{}), Aimed: stroll.aimed},
	{Name: ChaseShot, LeadIn: footfall, Script: chase.aimed(shot.Aim{}), Aimed: chase.aimed, Measured: distantChase.aimed(shot.Aim{})},
	{Name: VillaShot, Unmeasured: true, LeadIn: leadInFrames, Script: aimVilla(shot.Aim{}), Aimed: aimVilla},
	momentShot{kind: moments.Theft}.view(TheftShot),
	momentShot{kind: moments.Arrest}.view(ArrestShot),
	momentShot{kind: moments.Theft, afterPeak: 2.4, lips: face.Lips{Open: 0.45, Round: 0.2}}.view(SpeechShot),
	{Name: TownShot, Unmeasured: true, LeadIn: 1, Script: aimAtTown(shot.Aim{}), Aimed: aimAtTown},
}

// scriptOverview turns slowly above the start of a match, and ends with north up.
func scriptOverview(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
	const yawPerFrame = 0.002
	instant, err := startOf(setup, size)
	if err != nil {
		return nil, err
	}
	part := instant.partForOverview()
	var scenes []stage.Scene
	for frame := range frames {
		instant.Clock = float64(frame) / shot.FrameRate
		framesLeft := frames - 1 - frame
		scenes = append(scenes, Aerial{Instant: instant, Part: part, Yaw: float32(framesLeft) * yawPerFrame})
	}
	return scenes, nil
}

// partForOverview is what the play area may fill of a picture that has no panels.
func (in Instant) partForOverview() image.Rectangle {
	margin := min(in.Size.X, in.Size.Y) / 30
	part := image.Rectangle{Max: in.Size}.Inset(margin)
	// Figures and their names stand above the northern edge, and the names of places hang below the southern one.
	part.Min.Y += int(60 * in.Scale)
	part.Max.Y -= int(16 * in.Scale)
	return part
}

// aimFreely looks at any spot as a match starts.
func aimFreely(aim shot.Aim) shot.Script {
	const eyeHeight = 1.6
	return func(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
		instant, err := startOf(setup, size)
		if err != nil {
			return nil, err
		}
		instant.Camera = aim.Turn(camera.Camera{Pitch: 0.6, Distance: 250})
		instant.Dusk = aim.DuskOr(0)
		subject := district.Location{Point: setup.District.Area.Centre(), Level: aim.Level}
		if aim.At != nil {
			subject.Point = *aim.At
		}
		var scenes []stage.Scene
		for frame := range frames {
			instant.Clock = float64(frame) / shot.FrameRate
			scenes = append(scenes, CloseUp{Instant: instant, Subject: subject, Height: eyeHeight, Exact: true})
		}
		return scenes, nil
	}
}

var stroll = streetScene{
	dusk: 0.12,
	walkers: []walker{
		{figure: leadFigure, start: 1000, speed: 140, aside: -40},
		{figure: leadFigure + 1, start: 2300, speed: -120, aside: 110},
	},
	camera: camera.Camera{Yaw: 0.04, Pitch: -0.01, Distance: 7.5},
	height: 1.75,
}

var chase = streetScene{
	dusk: 0.5,
	walkers: []walker{
		{figure: leadFigure, start: 2200, speed: 480, aside: 20},
		{figure: 0, start: 1990, speed: 480, aside: 45},
		{figure: 1, start: 1700, speed: 500, aside: 95},
	},
	camera:  camera.Camera{Yaw: math.Pi - 0.78, Pitch: -0.04, Distance: 3.5},
	height:  0.95,
	litFrom: -1,
}

// distantChase is as a match shows one. It is the chase that is timed, and stays the same so that figures can be compared.
var distantChase = streetScene{
	dusk: 0.72,
	walkers: []walker{
		{figure: leadFigure, start: 2200, speed: 430},
		{figure: 0, start: 1750, speed: 430, aside: -50},
		{figure: 1, start: 1200, speed: 430, aside: -90},
	},
	camera: camera.Camera{Yaw: math.Pi - 0.1, Pitch: -0.02, Distance: 5.2},
	height: 1.35,
}

// startOf deals a match that nobody will play, and returns what a spectator sees of it.
func startOf(setup engine.Setup, size image.Point) (Instant, error) {
	game, err := shadows.Descriptor.Deal(setup)
	if err != nil {
		return Instant{}, err
	}
	return Instant{District: setup.District, View: spectatorsView(game), Size: size, Scale: shot.ScaleOf(size)}, nil
}

// leadFigure is the index of the first Shadow, who carries a seal and whom the camera follows.
const leadFigure = district.TeamSize

// streetScene is a turn that is made up for a picture.
type streetScene struct {
	dusk float32
	// walkers has the lead first.
	walkers []walker
	// camera aims at a height over the lead's feet, and its yaw is from the lead's bearing.
	camera camera.Camera
	height float32
	// litFrom is that of a [CloseUp].
	litFrom float32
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

func (s streetScene) aimed(aim shot.Aim) shot.Script {
	return func(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
		instant, err := startOf(setup, size)
		if err != nil {
			return nil, err
		}
		path, walkers, err := s.scout(setup, aim, frames)
		if err != nil {
			return nil, err
		}
		instant.Before = instant.View
		instant.View = viewAfter(instant.Before, path, walkers)
		instant.Dusk = aim.DuskOr(s.dusk)

		var scenes []stage.Scene
		for frame := range frames {
			instant.Clock = float64(frame) / shot.FrameRate
			instant.Progress = min(float32(instant.Clock)/stagedSeconds, 1)
			lead, _ := instant.Locate(instant.View.Figures[leadFigure].ID)
			following := s.camera
			following.Yaw += lead.Bearing
			instant.Camera = aim.Turn(following)
			closeUp := instant.closeUpOf(lead, s.height)
			closeUp.LitFrom = s.litFrom
			scenes = append(scenes, closeUp)
		}
		return scenes, nil
	}
}

// scout finds the street, and puts the walkers on it. If a spot is aimed at, the lead comes to it in the last frame.
func (s streetScene) scout(setup engine.Setup, aim shot.Aim, frames int) (district.Path, []walker, error) {
	if aim.At == nil {
		// The seed chooses among the streets, and 0 has the best.
		return photogenicStreet(setup.District, int(setup.Seed%1000)), s.walkers, nil
	}
	heading := aim.Turn(camera.Camera{}).Yaw - s.camera.Yaw
	path, along, err := wayThrough(setup.District, district.Location{Point: *aim.At, Level: aim.Level}, heading)
	lead := s.walkers[0]
	shift := along - lead.start - lead.speed*district.Length(frames-1)/shot.FrameRate
	walkers := slices.Clone(s.walkers)
	for i := range walkers {
		// The way may be no wider than a footpath.
		const widest = 45
		walkers[i].start += shift
		walkers[i].aside = min(max(walkers[i].aside, -widest), widest)
	}
	return path, walkers, err
}

// viewAfter is a copy of a view in which the walkers have gone along a street, and nobody else is seen.
func viewAfter(before *shadows.View, path district.Path, walkers []walker) *shadows.View {
	view := *before
	view.Figures = slices.Clone(before.Figures)
	for i := range view.Figures {
		clear(view.Figures[i].Track[:])
	}
	view.Figures[leadFigure].Carrying = true
	for _, w := range walkers {
		track := &view.Figures[w.figure].Track
		for tick := range track {
			walked := w.speed * stagedSeconds * district.Length(tick) / street.Ticks
			at, ahead := locationAlong(path, w.start+walked)
			track[tick] = &street.Spot{Location: district.Location{Point: beside(at.Point, ahead, w.aside), Level: at.Level}}
		}
	}
	return &view
}
