package ways

import (
	"testing"

	"stiny/assets/builtin"
	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
)

func TestARouteIsToldByTheWaysThatItTakes(t *testing.T) {
	d := shadowstest.Levels()
	index := Of(d)
	on := func(east, north district.Length) district.Position { return shadowstest.On(d, 0, east, north) }
	for want, ends := range map[Kind][2]district.Position{
		Bridge:  {on(350, 250), on(450, 250)},
		Street:  {on(400, 200), on(400, 300)},
		Tunnel:  {on(640, 250), on(750, 280)},
		Passage: {on(605, 550), on(695, 550)},
	} {
		taken := index.Along(d.PathTo(ends[0], ends[1].To, district.Unreachable))
		if want == Street && len(taken) > 0 || want != Street && (len(taken) != 1 || taken[0].Kind != want) {
			t.Errorf("the way of the kind %q takes %v", want, taken)
		}
	}
}

func TestEveryKindOfWayInTheOldTownIsKnownFromAPartOfIt(t *testing.T) {
	index := Of(builtin.OldTown())
	found := map[Way]bool{}
	for _, stretch := range index.Stretches {
		half := district.Path{{Point: stretch.From.Toward(stretch.To, 1, 2)}, {Point: stretch.To, Level: stretch.Level}}
		way := index.Into(half, 1)
		if way != stretch.Way {
			t.Errorf("half of %+v is %+v", stretch, way)
		}
		found[way] = true
	}
	for _, want := range []Way{{Kind: Passage}, {Kind: Tunnel}, {Kind: Steps}, {Kind: Bridge, Name: "Kamenný most"}} {
		if !found[want] {
			t.Errorf("no %v is among %v", want, found)
		}
	}
}
