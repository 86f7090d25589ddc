package streets_test

import (
	"image"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/shadows/streets"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
	"stiny/tools/testenv"
)

const onBridge, inTunnel district.Level = 1, -1

func TestBetweenTicksAWalkKeepsToItsStreetAndItsFloor(t *testing.T) {
	d := shadowstest.Levels()
	land := terrain.New(d)
	game := shadowstest.Deal(d, 0)
	game.Character("ela").Position = shadowstest.On(d, inTunnel, 701, 250)
	before := game.View("ela")
	farMouth := engine.Target(district.JunctionID(shadowstest.On(d, inTunnel, 750, 280).To))
	game.Rules.FreeTargets = true
	game.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: engine.Action{Type: shadows.Move, Target: farMouth}}})

	instant := streets.Instant{District: d, Land: land, View: game.View("ela"), Before: before}
	// She turns the corner after 49 m of the turn's 130.
	for instant.Progress = 0.3; instant.Progress < 0.42; instant.Progress += 0.001 {
		spot, _ := instant.Locate("ela")
		point := mesh.PointOf(spot.At)
		onTheStreet := mgl32.Abs(spot.At.X()-750) < 0.02 || mgl32.Abs(spot.At.Z()+250) < 0.02
		floor := land.Stand(district.Location{Point: point, Level: inTunnel})
		if !onTheStreet || mgl32.Abs(spot.At.Y()-floor.Y()) > 0.01 || spot.At.Y() > land.Top(spot.At)-2 {
			t.Fatalf("at %v she is at %v, and the floor at %v", instant.Progress, spot.At, floor)
		}
	}
}

func TestPeopleAndMarksStandOnTheirOwnLevel(t *testing.T) {
	d := shadowstest.Levels()
	draw := photographerIn(t, d)
	game := shadowstest.Deal(d, 0)
	for _, seat := range []engine.SeatID{"ada", "viktor", "nora"} {
		game.Character(seat).Position = shadowstest.On(d, onBridge, 400, 250)
	}
	game.Character("ela").Position = shadowstest.On(d, district.OnGround, 400, 250)
	game.Character("hugo").Position = shadowstest.On(d, inTunnel, 700, 250)
	instant := streets.Instant{District: d, Land: terrain.New(d), View: game.View(engine.Spectator), Size: size, Clock: 5}
	deck := instant.Stand(district.Location{Point: shadowstest.Spot(400, 250), Level: onBridge})
	below := instant.Stand(district.Location{Point: shadowstest.Spot(400, 250)})

	instant.Camera = camera.Camera{Target: deck.Add(mesh.Up), Pitch: 0.3, Distance: 20}
	_, picture := draw(instant, render.Low)
	frame := picture.Frame
	for _, figure := range frame.Figures[:district.TeamSize] {
		if mgl32.Abs(figure.Floor.At.Y()-deck.Y()) > 0.2 {
			t.Errorf("someone of a crowd on the bridge at %v stands at %v", deck, figure.Floor.At)
		}
	}
	if ela := frame.Figures[district.TeamSize].Floor.At; ela != below || deck.Y() < below.Y()+2 {
		t.Errorf("under the bridge at %v, Ela stands at %v", deck, ela)
	}
	if frame.Floor.At != deck || frame.Clock != instant.Clock {
		t.Errorf("the frame's floor is at %v, and its clock at %v", frame.Floor.At, frame.Clock)
	}

	instant.Camera = instant.Overview(image.Rectangle{Max: size})
	instant.ReducedMotion = true
	_, picture = draw(instant, render.Low)
	if hugo := picture.Frame.Figures[district.TeamSize+1]; hugo.Outline == (mesh.Color{}) || labelOf(picture, "hugo").Note == "" {
		t.Error("someone in a tunnel cannot be found from above")
	}
	if picture.Frame.Clock != 0 {
		t.Error("still water moves")
	}
	for _, vertex := range picture.Frame.Marks.Vertices {
		if top := instant.Land.Top(vertex.Position); mgl32.Abs(vertex.Position.Y()-top) > 12 {
			t.Fatalf("a mark is at %v, where the land is at %v", vertex.Position, top)
		}
	}
}

func labelOf(picture *stage.Picture, seat engine.SeatID) stage.Label {
	for _, label := range picture.Labels {
		if label.Seat == seat {
			return label
		}
	}
	return stage.Label{}
}

func TestAnExitThatIsAlsoACacheShowsBoth(t *testing.T) {
	plan := shadowstest.Grid().Plan
	plan.Places[0].Roles = []district.Role{district.Cache, district.Memorial, district.Exit}
	plan.Places = append(plan.Places[:3], plan.Places[4:]...)
	d := testenv.Must(district.New(plan))
	instant := streets.Instant{District: d, View: shadowstest.Deal(d, 0).View("ela"), Size: size}
	instant.Camera = instant.Overview(image.Rectangle{Max: size})
	_, picture := photographerIn(t, d)(instant, render.Low)
	if note := picture.Labels[0].Note; !strings.Contains(note, "exit") || !strings.Contains(note, "seal") {
		t.Errorf("its note is %q", note)
	}
}

func TestAnAimedWalkEndsOnItsSpotAndLevel(t *testing.T) {
	setup := shadowstest.Setup(shadows.Night(), shadowstest.Levels(), 0)
	spot := shadowstest.Spot(400, 250)
	followed := 0
	for _, view := range streets.Shots {
		if _, follows := testenv.Must(view.Aimed(shot.Aim{})(setup, size, 1))[0].(streets.CloseUp); !follows {
			continue
		}
		followed++
		for _, level := range []district.Level{district.OnGround, onBridge} {
			scenes := testenv.Must(view.Aimed(shot.Aim{At: &spot, Level: level})(setup, size, view.LeadIn))
			subject := scenes[len(scenes)-1].(streets.CloseUp).Subject
			if !subject.Point.Within(district.Metre/2, spot) || subject.Level != level {
				t.Errorf("%s on level %d ends at %v", view.Name, level, subject)
			}
		}
	}
	if followed == 0 {
		t.Error("no view follows anyone")
	}
}
