package streets_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/render"
)

func TestALastSeenMarkComesOutFromUnderAFigureAndHasOneLabel(t *testing.T) {
	d := shadowstest.Grid()
	game := shadowstest.DealUnder(shadows.Night(), d, 0)
	detective, shadow := game.Seats()[0].ID, game.Seats()[district.TeamSize].ID
	game.Character(detective).Position = district.At(shadowstest.Node(500, 600))
	game.Character(shadow).Position = district.At(shadowstest.Node(500, 500))
	game.Resolve(nil)
	view := game.View(detective)
	lost := view.Figure(shadow)
	lost.Location = nil
	clear(lost.Track[:])
	lost.LastSeen = &shadows.Sighting{Turn: view.Played}
	lost.LastSeen.Point = shadowstest.Spot(500, 600)

	c := streets.Instant{District: d, Size: size}.Overview(image.Rectangle{Max: size})
	_, picture := photographerIn(t, d)(streets.Instant{Camera: c, View: view}, render.Low)
	var figure stage.Label
	var marks []stage.Label
	for _, label := range picture.Labels {
		if label.Seat == detective {
			figure = label
		}
		if label.Text == lost.Name && !label.OnDemand {
			marks = append(marks, label)
		}
	}
	if len(marks) != 1 || figure.Body.Empty() || marks[0].Anchor.In(figure.Body) {
		t.Errorf("the detective is at %v, and the Shadow's labels are %+v", figure.Body, marks)
	}
}

func TestTwoWhoStandOneBehindTheOtherAreShownAbreast(t *testing.T) {
	d := shadowstest.Grid()
	game := shadowstest.DealUnder(shadows.Night(), d, 0)
	game.Character("ela").Position = district.At(shadowstest.Node(500, 500))
	game.Character("hugo").Position = district.At(shadowstest.Node(500, 600))
	game.Character("oskar").Position = district.At(shadowstest.Node(100, 100))
	c := streets.Instant{District: d, Size: size}.Overview(image.Rectangle{Max: size})
	// From here a figure is taller than a block is long.
	c.Distance *= 1.5
	_, picture := photographerIn(t, d)(streets.Instant{Camera: c, View: game.View("ela")}, render.Low)
	heads := map[string]int{}
	for _, label := range picture.Labels {
		heads[string(label.Seat)] = label.Anchor.X
	}
	if apart := heads["ela"] - heads["hugo"]; max(apart, -apart) < 15 {
		t.Errorf("their heads are %d pixels apart", apart)
	}
}

func TestInTheStreetAFarTraceSaysHowFarOffItIs(t *testing.T) {
	d := shadowstest.Grid()
	view := shadowstest.DealUnder(shadows.Night(), d, 0).View("ada")
	lost := view.Figure("ela")
	lost.Location = nil
	clear(lost.Track[:])
	lost.LastSeen = &shadows.Sighting{Turn: view.Played}
	lost.LastSeen.Point = shadowstest.Spot(500, 600)

	c := camera.Camera{Target: mgl32.Vec3{500, 1.5, -300}, Pitch: 0.1, Distance: 6}
	_, picture := photographerIn(t, d)(streets.Instant{Camera: c, View: view}, render.Low)
	saysIt := func(label stage.Label) bool { return label.Seat == "ela" && strings.Contains(label.Note, "300") }
	if !slices.ContainsFunc(picture.Labels, saysIt) {
		t.Errorf("the labels are %+v", picture.Labels)
	}
}
