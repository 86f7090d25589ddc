package stage_test

import (
	"math"
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/city"
	"stiny/scene/mesh"
)

func TestACameraThatWouldLookThroughSomethingFindsAWayToItsTarget(t *testing.T) {
	const east, south = math.Pi / 2, math.Pi
	d := shadowstest.Levels()
	built := city.Build(d, nil)
	town := &stage.Town{District: d, Land: built.Land, Skyline: built.Skyline}
	at := func(level district.Level, east, north district.Length) district.Location {
		return district.Location{Point: shadowstest.Spot(east, north), Level: level}
	}
	for _, c := range []struct {
		name       string
		target     district.Location
		yaw, pitch float32
		hidden     bool
	}{
		{name: "along a passage", target: at(0, 650, 550), yaw: east, pitch: 0.08},
		{name: "along a tunnel", target: at(-1, 700, 250), yaw: east, pitch: 0.08},
		{name: "through a house", target: at(0, 650, 507), yaw: south, pitch: 0.08, hidden: true},
		{name: "across a passage", target: at(0, 650, 550), yaw: south, pitch: 0.08, hidden: true},
		{name: "across a tunnel", target: at(-1, 700, 250), yaw: south, pitch: 0.08, hidden: true},
		{name: "down through a bridge", target: at(0, 400, 250), yaw: east, pitch: 1, hidden: true},
		{name: "out of a hill", target: at(0, 100, 500), yaw: south, pitch: -0.2, hidden: true},
	} {
		chest := town.Land.Stand(c.target).Add(mesh.Up.Mul(1.4))
		wanted := camera.Camera{Target: chest, Yaw: c.yaw, Pitch: c.pitch, Distance: 7}
		if town.Hides(wanted) != c.hidden {
			t.Errorf("%s: want hidden %v", c.name, c.hidden)
		}
		if cleared := town.Clear(wanted); town.Hides(cleared) || cleared.Target != chest || cleared.Distance > wanted.Distance {
			t.Errorf("%s: got %+v", c.name, cleared)
		}
	}
}
