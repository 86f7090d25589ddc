package ways

import (
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestOnlyTheWaysInAWoodAreHiddenOnOpenLand(t *testing.T) {
	spot := shadowstest.Spot
	wood := district.Polygon{{spot(150, 150), spot(450, 150), spot(450, 450), spot(150, 450)}}
	plan := shadowstest.Grid().Plan
	plan.Buildings = nil
	plan.Grounds = []district.Ground{{Cover: district.Forest, Outline: wood}}
	d := testenv.Must(district.New(plan))
	hidden := Hidden(d)
	if len(hidden) == 0 {
		t.Error("no way is hidden")
	}
	for _, edge := range hidden {
		if !wood.Contains(d.Nodes[edge.A]) && !wood.Contains(d.Nodes[edge.B]) {
			t.Errorf("%+v is in the open", edge)
		}
	}
}
