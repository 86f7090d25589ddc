package streets

import (
	"image"
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/shadows/outlook"
	"stiny/game/stage"
	"stiny/scene/render"
)

func TestNothingPilesOnTheTraceThatAWholeTeamClosesOn(t *testing.T) {
	const ghostsRadius = 17
	d := shadowstest.Grid()
	view := shadowstest.DealUnder(shadows.Night(), d, 0).View("ada")
	target := shadowstest.Node(500, 500)
	planning := &Planning{Selected: "ada"}
	for i, start := range []district.Point{shadowstest.Spot(100, 500), shadowstest.Spot(900, 500), shadowstest.Spot(500, 100)} {
		route := district.Path{{Point: start}, {Point: d.Nodes[target]}}
		planning.Plans = append(planning.Plans, Plan{Seat: view.Figures[i].ID, Route: route})
	}
	chance := meeting{Meeting: forecast.Meeting{Who: "hugo", Node: target, Turns: 1}}
	thinking := &Thinking{outlook: outlook.Of(view), hideouts: []outlook.Hideout{{}}, meetings: []meeting{chance}}
	thinking.hideouts[0].Node = target
	instant := Instant{District: d, View: view, Planning: planning, Thinking: thinking, Size: image.Pt(1280, 720), Scale: 1}
	instant.Camera = instant.Overview(image.Rectangle{Max: instant.Size})
	countOnTarget := func() (vertices int) {
		p := picture{Picture: &stage.Picture{Frame: render.Frame{Camera: instant.Camera, Size: instant.Size}}, Instant: instant}
		p.addHideouts()
		p.addGoals()
		p.addMeetings()
		at := p.StandOn(target)
		for _, vertex := range p.Frame.Marks.Vertices {
			if vertex.Position.Sub(at).Len() < ghostsRadius*p.unit(at) {
				vertices++
			}
		}
		return vertices
	}
	if countOnTarget() == 0 {
		t.Error("a goal with no trace on it is not marked")
	}
	view.Figure("hugo").LastSeen = &shadows.Sighting{Point: d.Nodes[target]}
	if vertices := countOnTarget(); vertices > 0 {
		t.Errorf("%d vertices of other marks lie on the trace", vertices)
	}
}
