package staging_test

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/ai/shadows/bots/botstest"
	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/gltf"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/staging"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/city"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/tools/testenv"
)

// staged is a scene, and the turn that it is from.
type staged struct {
	*staging.Scene
	turn moments.Turn
	seed engine.Seed
}

// stageMatch has the scenes of the director for an even seed, and of a player for an odd one.
func stageMatch(t *testing.T, d *district.District, seed engine.Seed) []staged {
	game := shadowstest.DealUnder(shadows.Night(), d, seed)
	viewer := engine.Spectator
	var chooser moments.Chooser
	if seed%2 == 1 {
		viewer = game.Seats()[int(seed/2)%len(game.Seats())].ID
		chooser.Own = []engine.SeatID{viewer}
	}
	var all []staged
	turn := moments.Turn{District: d, View: game.View(viewer)}
	for game.Outcome() == nil {
		game.Resolve(botstest.DecideAsPlanners(t, game))
		turn.Before = turn.View
		turn.View = game.View(viewer)
		for _, scene := range staging.Choose(turn, &chooser) {
			all = append(all, staged{Scene: scene, turn: turn, seed: seed})
		}
	}
	decides := func(scene staged) bool { return scene.Turn == turn.View.Played && scene.Weight == moment.Decisive }
	if slices.ContainsFunc(all, decides) && !decides(all[len(all)-1]) {
		t.Errorf("seed %d: %+v is shown after the match was won", seed, all[len(all)-1].Moment)
	}
	return all
}

// troupe has a person for each seat. They can be posed, and not drawn.
type troupe map[engine.SeatID]*actor.Person

func troupeOf(t *testing.T, modelOf func(engine.SeatID) *model.Model) troupe {
	home := content.Home(t.TempDir())
	people := troupe{}
	for _, seat := range shadows.Cast(false) {
		people[seat.ID] = &actor.Person{Rig: testenv.Must(humanoid.NewRig(modelOf(seat.ID))), Clips: home.Clips(seat.ID)}
	}
	return people
}

// troupes are the built-in people, a tall stand-in and a Rocketbox avatar.
func troupes(t *testing.T) []troupe {
	all := []troupe{troupeOf(t, func(seat engine.SeatID) *model.Model { return builtin.Looks()[seat].Model() })}
	for _, file := range []string{"avatars/White_M_3_Busi.glb", "avatars/Rocketbox_Female_Adult_10.glb"} {
		avatar := testenv.Must(gltf.Read(testenv.Content(t, file)))
		all = append(all, troupeOf(t, func(engine.SeatID) *model.Model { return avatar }))
	}
	return all
}

// window is the narrowest that is allowed for, and titleBand the height that the title takes of it.
var window = image.Pt(1024, 768)

const titleBand = 96

// faultOf plays a scene with real skeletons, and returns the first thing that is wrong with it.
func faultOf(scene staged, town *stage.Town, seen drawn, people troupe) string {
	const step = 0.125
	animators := map[engine.SeatID]*actor.Animator{}
	shots := map[engine.SeatID]int{}
	act := func(seat engine.SeatID, cue actor.Cue) actor.Stance {
		if animators[seat] == nil {
			animators[seat] = &actor.Animator{Person: people[seat]}
		}
		cue.Cut = cue.Shot != shots[seat]
		shots[seat] = cue.Shot
		animators[seat].Advance(cue, step)
		return animators[seat].Stance()
	}
	heights := func(seat engine.SeatID) float32 { return people[seat].Rig.Height }
	for second := float32(0); second < scene.Seconds(); second += step {
		frame := scene.At(town, heights, second, false)
		done := frame.Perform(act)
		props := propsAround(town, frame)
		for i := range frame.Parts {
			hides := func(point mgl32.Vec3) bool {
				eye := frame.Camera.Eye()
				isInTheWay := func(prop render.Landmark) bool { return cuts(prop, eye, point) }
				return seen.hides(eye, point) || slices.ContainsFunc(props, isInTheWay)
			}
			if fault := faultOfPart(frame, done.Cues[i], done.Stances[i], town, hides); fault != "" {
				return fault
			}
		}
	}
	return ""
}

// propsAround lists what is drawn near a scene beside the town itself.
func propsAround(town *stage.Town, frame staging.Frame) []render.Landmark {
	const near = 15
	var props []render.Landmark
	add := func(wanted bool, piece *mesh.Mesh, place mgl32.Mat4) {
		if wanted && place.Col(3).Vec3().Sub(frame.Camera.Target).Len() < near {
			props = append(props, render.Landmark{Mesh: piece, Place: place})
		}
	}
	add(frame.Scenery.Mesh != nil, frame.Scenery.Mesh, frame.Scenery.Place)
	for _, place := range town.District.Places {
		if mesh.PointOf(frame.Camera.Target).Within(2*near*district.Metre, town.District.Nodes[place.Node]) {
			l := staging.LandmarksOf(town, place)
			add(l.Is(district.Cache), actor.Shrine(), mesh.Placed(l.Shrine, l.Facing(l.Shrine), 1))
			add(l.Is(district.Memorial), actor.Memorial(), mesh.Placed(l.Memorial, l.Facing(l.Memorial), 0.8))
			add(l.Is(district.Exit), actor.PostBox(), mesh.Placed(l.PostBox, l.Facing(l.PostBox), 1))
			add(l.Is(district.Exit), gate, mesh.Placed(l.Gate, l.GateBearing, 1))
		}
	}
	return props
}

var gate = actor.Gate(stage.Green)

func faultOfPart(frame staging.Frame, cue actor.Cue, stance actor.Stance, town *stage.Town, hides func(mgl32.Vec3) bool) string {
	const withinReach = 0.06
	chest := stance.Shoulders[0].Add(stance.Shoulders[1]).Mul(0.5).Sub(mesh.Up.Mul(0.2))
	for _, point := range []mgl32.Vec3{stance.Face, chest} {
		pixel, ahead := frame.Camera.Project(point, window)
		if !ahead || !image.Pt(int(pixel.X()), int(pixel.Y())).In(image.Rect(20, 50, window.X-20, window.Y-titleBand)) {
			return "out of frame"
		}
		if hides(point) {
			return "hidden"
		}
	}
	if town.Skyline.Contains(chest) {
		return "in a wall"
	}
	for side, reach := range cue.Reach {
		if reach.Weight == 1 && stance.Palms[side].Sub(reach.At).Len() > withinReach {
			return "out of reach"
		}
	}
	return ""
}

func lhotka(t *testing.T) *district.District {
	return testenv.Must(content.Survey(testenv.Content(t, "maps/lhotka.osm.pbf"), content.MapOptions{})).District
}

func TestInBotMatchesThePeopleOfAlmostEverySceneAreInFrameUnhiddenAndWithinReach(t *testing.T) {
	const matchesOnABoard, leastShare = 67, 0.98
	people := troupes(t)
	kinds := map[moment.Kind]int{}
	faults := map[string]int{}
	var total, faulty int
	for _, d := range []*district.District{builtin.Practice(), builtin.OldTown(), lhotka(t)} {
		var scenes []staged
		wanted := map[square]bool{}
		for seed := range engine.Seed(matchesOnABoard) {
			scenes = append(scenes, stageMatch(t, d, seed)...)
		}
		for _, scene := range scenes {
			for _, s := range slices.Concat(squaresOf(scene, 0), squaresOf(scene, scene.Seconds())) {
				wanted[s] = true
			}
		}
		built := city.Build(d, builtin.Material)
		town, seen := stage.TownOf(d, built), drawnAround(built.World, wanted)
		for i, scene := range scenes {
			kinds[scene.Kind]++
			if scene.Kind == moments.Alarm {
				// It has nobody in it, so it would only swell the share.
				continue
			}
			total++
			if fault := faultOf(scene, town, seen, people[i%len(people)]); fault != "" {
				faulty++
				faults[fmt.Sprint(d.Name, " ", scene.Kind, ": ", fault)]++
			}
			checkScene(t, scene)
		}
	}
	t.Logf("%d of %d scenes have a fault: %v; the kinds are %v", faulty, total, faults, kinds)
	if share := 1 - float64(faulty)/float64(total); share < leastShare {
		t.Errorf("only %.1f%% are right", 100*share)
	}
	// Bots break no pacts.
	if len(kinds) != len(moments.Kinds)-1 {
		t.Errorf("only these were staged: %v", slices.Sorted(maps.Keys(kinds)))
	}
}

func squaresOf(scene staged, second float32) []square {
	const reach = 24
	return squaresAround(reach, mesh.Ground(scene.LocationAt(second).Point))
}

// checkScene requires the length of a scene, and that it is played where it happened, by those whom it happened to.
func checkScene(t *testing.T, scene staged) {
	t.Helper()
	if seconds := scene.Seconds(); seconds < 3 || seconds > 5 || scene.Peak > seconds {
		t.Errorf("seed %d: %+v lasts %v s", scene.seed, scene.Moment, seconds)
	}
	for _, second := range []float32{0, scene.Seconds()} {
		isThere := false
		for _, seat := range scene.CastAt(second) {
			spot := scene.turn.View.Figure(seat).Track[scene.Tick]
			isThere = isThere || spot != nil && spot.Point.Within(20*district.Metre, scene.LocationAt(second).Point)
			if seat != scene.Who && seat != scene.Other {
				t.Errorf("seed %d: %s is in %+v", scene.seed, seat, scene.Moment)
			}
		}
		if !isThere {
			t.Errorf("seed %d: %+v is played far from its people", scene.seed, scene.Moment)
		}
	}
}
