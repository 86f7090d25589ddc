package heat

import (
	"maps"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestAWalkIsCountedForItsTeamBetweenTheNodesNearestToItsEnds(t *testing.T) {
	d := shadowstest.Grid()
	edge := d.Edges[0]
	start, end := d.Nodes[min(edge.A, edge.B)], d.Nodes[max(edge.A, edge.B)]
	there := shadows.Moved{Who: "ela", From: start.Toward(end, 1, 5), To: start.Toward(end, 4, 5)}
	back := shadows.Moved{Who: "ela", From: end, To: start}

	m := New(d)
	if len(m.Draw()) > 0 {
		t.Error("it draws maps of no match")
	}
	m.Add(engine.History{Seats: shadows.Cast(false), Events: []engine.Event{{Fact: there}, {Fact: back}}})
	want := map[[2]district.Point]int{{start, end}: 2}
	if !maps.Equal(m.walks[shadows.Shadows], want) || len(m.walks[shadows.Detectives]) > 0 {
		t.Errorf("got %v", m.walks)
	}
}
