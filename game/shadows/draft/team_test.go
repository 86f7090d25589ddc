package draft

import (
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

var allShadows = []engine.SeatID{"ela", "hugo", "oskar"}

// night has the detectives in one corner of the grid, far from the Shadows.
func night() *shadows.Game {
	g := shadowstest.DealUnder(shadows.Night(), shadowstest.Grid(), 0)
	far := farthestFrom(g, g.Character("ela").Position.To)
	for _, seat := range []engine.SeatID{"ada", "viktor", "nora"} {
		g.Character(seat).Position = district.At(far)
	}
	return g
}

func farthestFrom(g *shadows.Game, from district.NodeID) district.NodeID {
	var farthest district.NodeID
	for node := range district.NodeID(len(g.District.Nodes)) {
		if g.District.Between(from, node) > g.District.Between(from, farthest) {
			farthest = node
		}
	}
	return farthest
}

func teamOf(g *shadows.Game, seats ...engine.SeatID) *Team {
	var views []*shadows.View
	for _, seat := range seats {
		views = append(views, g.View(seat))
	}
	views[0] = shadows.Joined(views[0], views[1:]...)
	return NewTeam(g.District, g.Rules, views, "")
}

// farTarget is several turns' walk from a character.
func farTarget(g *shadows.Game, seat engine.SeatID) engine.Target {
	return shadows.TargetAt(farthestFrom(g, g.Character(seat).Position.To))
}

// giveSeal puts one in a Shadow's hands, and another Shadow beside them.
func giveSeal(g *shadows.Game, carrier, neighbour engine.SeatID) {
	g.State.Seals[0].State = shadows.Carried
	g.State.Seals[0].Carrier = carrier
	for _, seat := range allShadows {
		if seat != carrier {
			g.Character(seat).Position = g.Character("ada").Position
		}
	}
	g.Character(neighbour).Position = g.Character(carrier).Position
}

func TestTheSelectionMovesOnToWhoeverStillNeedsAnOrder(t *testing.T) {
	g := night()
	team := teamOf(g, allShadows...)
	for _, seat := range allShadows {
		if d := team.Selected(); d.View.Viewer != seat || !d.NeedsOrder() {
			t.Fatalf("%s is selected in place of %s", d.View.Viewer, seat)
		}
		team.Choose(engine.Target(g.State.Seals[0].Site))
	}
	if team.Selected().View.Viewer != "oskar" || slices.ContainsFunc(team.Drafts, (*Draft).NeedsOrder) {
		t.Errorf("with all orders given, %s is selected", team.Selected().View.Viewer)
	}
	decisions := team.Decisions("", "")
	for _, seat := range allShadows {
		if got := decisions[seat]; got.Action.Type != shadows.Move || got.Message != "" {
			t.Errorf("%s decides %+v", seat, got)
		}
	}
}

func TestTheSelectionStaysWhileAnOrderInvitesAnotherClick(t *testing.T) {
	unfinished := map[engine.SeatID][]engine.ActionType{"ela": {Sprint, shadows.Hide, shadows.FalseTrail}, "ada": {shadows.SearchFor}}
	for seat, verbs := range unfinished {
		for _, verb := range verbs {
			g := night()
			team := teamOf(g, allShadows...)
			if seat == "ada" {
				team = teamOf(g, "ada", "viktor", "nora")
			}
			team.Pick(verb)
			if team.Selected().View.Viewer != seat {
				t.Errorf("%s moves the selection on", verb)
			}
		}
	}
}

func TestALeaderPlansAroundAPrisoner(t *testing.T) {
	g := night()
	g.Character("ela").Custody = &shadows.Custody{Release: 3}
	team := teamOf(g, allShadows...)
	if !team.Open() || team.Selected().View.Viewer != "hugo" || team.Select("ela") {
		t.Fatalf("%s is selected", team.Selected().View.Viewer)
	}
	team.SelectNext()
	team.SelectNext()
	if decisions := team.Decisions("", ""); len(decisions) != 2 || team.Selected().View.Viewer != "hugo" {
		t.Errorf("%s is selected, and the decisions are %v", team.Selected().View.Viewer, decisions)
	}
}

func TestAPassIsOneClickAndSlowsItsReceiverAsTheRulesWill(t *testing.T) {
	g := night()
	giveSeal(g, "oskar", "hugo")
	team := teamOf(g, allShadows...)
	for _, seat := range []engine.SeatID{"hugo", "oskar"} {
		team.Select(seat)
		team.Choose(farTarget(g, seat))
	}
	team.Select("oskar")
	team.Pick(shadows.Pass)
	ends := map[engine.SeatID]district.Point{}
	for _, seat := range []engine.SeatID{"hugo", "oskar"} {
		reach := team.DraftOf(seat).Planned().Reach
		ends[seat] = reach[len(reach)-1].Point
	}
	g.Resolve(team.Decisions("", ""))
	if g.State.Seals[0].Carrier != "hugo" || ends["hugo"] == ends["oskar"] {
		t.Fatalf("the seal is %+v, and the walks were to end at %v", g.State.Seals[0], ends)
	}
	for seat, end := range ends {
		if got := g.District.PointOf(g.Character(seat).Position); got != end {
			t.Errorf("%s came to %v, and not to %v", seat, got, end)
		}
	}
}

func TestASearchGoesWithARouteInEitherOrderAndGivesWayToASprint(t *testing.T) {
	g := night()
	target := farTarget(g, "ada")
	want := engine.Action{Type: shadows.SearchFor, Details: shadows.ActionDetails{Toward: target}.Encode()}
	routeFirst, searchFirst := draftOf(g, "ada"), draftOf(g, "ada")
	routeFirst.Choose(target)
	routeFirst.Pick(shadows.SearchFor)
	searchFirst.Pick(shadows.SearchFor)
	searchFirst.Choose(target)
	if routeFirst.Action != want || searchFirst.Action != want || !searchFirst.Gait().Searching {
		t.Errorf("got %+v and %+v", routeFirst.Action, searchFirst.Action)
	}
	routeFirst.Pick(shadows.SearchFor)
	searchFirst.Pick(Sprint)
	walk := engine.Action{Type: shadows.Move, Target: target}
	if routeFirst.Action != walk || !shadows.Sprints(searchFirst.Action) || searchFirst.Action.Target != target {
		t.Errorf("got %+v and %+v", routeFirst.Action, searchFirst.Action)
	}
}

func TestHidingSuggestsTheHideoutThatContinuesTheRoute(t *testing.T) {
	g := night()
	suggested := map[engine.Target]bool{}
	for _, place := range g.District.Places {
		d := draftOf(g, "ela")
		if !d.CanChoose(engine.Target(place.ID)) {
			continue
		}
		d.Choose(engine.Target(place.ID))
		d.Pick(shadows.Hide)
		suggested[d.Action.Target] = true
		leftFrom := func(hideout engine.Target) district.Length {
			node, _ := g.District.Junction(string(hideout))
			return g.District.Between(node, place.Node)
		}
		best := leftFrom(d.Action.Target)
		_, hideouts := d.Spots()
		for _, hideout := range hideouts {
			d.Choose(hideout)
			if leftFrom(hideout) < best || d.Action != (engine.Action{Type: shadows.Hide, Target: hideout}) {
				t.Errorf("toward %s, %s is better than the suggestion, or gives %+v", place.ID, hideout, d.Action)
			}
		}
		d.Pick(shadows.Hide)
		if d.Heading() != engine.Target(place.ID) {
			t.Errorf("taking it back gives %+v", d.Action)
		}
	}
	if len(suggested) < 2 {
		t.Errorf("every route gives %v", suggested)
	}
}

func TestATakeIsWarnedOfOnlyIfADetectiveCanComeInTime(t *testing.T) {
	for _, isNear := range []bool{true, false} {
		g := night()
		cache, _ := g.District.Place(g.State.Seals[0].Site)
		g.Character("ela").Position = district.At(cache.Node)
		far := farthestFrom(g, cache.Node)
		for _, seat := range []engine.SeatID{"ada", "viktor", "nora"} {
			g.Character(seat).Position = district.At(far)
		}
		if isNear {
			g.Character("ada").Position = g.District.Advance(district.At(cache.Node), far, g.Rules.Walk/2)
		}
		g.Resolve(nil)
		d := draftOf(g, "ela")
		d.Pick(shadows.Take)
		if warning := d.Warning(); (warning.Weight == Danger && strings.HasPrefix(warning.Text, "Ada can reach")) != isNear {
			t.Errorf("near is %v, and the warning is %+v", isNear, warning)
		}
	}
}

func TestADetectiveWhomATeammateDivertsIsNoThreatToATake(t *testing.T) {
	g := night()
	cache, _ := g.District.Place(g.State.Seals[0].Site)
	g.Character("ela").Position = district.At(cache.Node)
	g.Character("hugo").Position = district.At(cache.Node)
	g.Character("ada").Position = g.District.Advance(district.At(cache.Node), farthestFrom(g, cache.Node), g.Rules.Walk/2)
	g.Resolve(nil)
	team := teamOf(g, allShadows...)
	team.Pick(shadows.Take)
	thief := team.Drafts[0]
	if warning := thief.Warning(); !strings.Contains(warning.Text, "Ada") {
		t.Fatalf("with no diversion, the warning is %+v", warning)
	}
	team.Select("hugo")
	team.Pick(shadows.Diversion)
	team.Choose("ada")
	if warning := thief.Warning(); strings.Contains(warning.Text, "Ada") {
		t.Errorf("with one, the warning is %+v", warning)
	}
}

func TestADiversionOnTheWayToASealClearsTheWarningOnlyIfItGainsEnough(t *testing.T) {
	oneTurnAway, twoTurnsAway := shadowstest.Node(400, 500), shadowstest.Node(400, 300)
	for node, staysAThreat := range map[district.NodeID]bool{oneTurnAway: true, twoTurnsAway: false} {
		g := night()
		g.State.Seals[0].Site = "ales"
		g.Character("ela").Position = district.At(shadowstest.Node(500, 400))
		g.Character("ada").Position = district.At(node)
		g.Resolve(nil)
		team := teamOf(g, "ela")
		team.Choose("ales")
		thief := team.Drafts[0]
		if warning := thief.Warning(); !strings.Contains(warning.Text, "Ada") {
			t.Fatalf("from node %d with no diversion, the warning is %+v", node, warning)
		}
		team.Pick(shadows.Diversion)
		team.Choose("ada")
		if warning := thief.Warning(); strings.Contains(warning.Text, "Ada") != staysAThreat {
			t.Errorf("from node %d with one, the warning is %+v", node, warning)
		}
	}
}
