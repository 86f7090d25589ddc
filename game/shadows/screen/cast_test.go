package screen

import (
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/stage"
	"stiny/game/stage/ways"
	"stiny/scene/terrain"
)

func TestTheRosterTellsABridgeFromTheStreetBelowIt(t *testing.T) {
	d := shadowstest.Levels()
	s := &matchScreen{ways: ways.Of(d)}
	s.camera.town = &stage.Town{District: d, Land: terrain.New(d)}
	for want, at := range map[string]district.Location{
		"On a bridge":    {Point: shadowstest.Spot(400, 250), Level: 1},
		"Under a bridge": {Point: shadowstest.Spot(400, 250)},
		"In a tunnel":    {Point: shadowstest.Spot(700, 250), Level: -1},
		"":               {Point: shadowstest.Spot(400, 300)},
	} {
		if got := s.storeyOf(&at); got != want {
			t.Errorf("%v is %q, not %q", at, got, want)
		}
	}
}
