package outlook

import (
	"reflect"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/engine/shadows/shadowstest"
	"stiny/engine/street"
)

var grid = shadowstest.Grid()

// shown is all that an outlook gives a picture.
func shown(o *Outlook) []any {
	all := []any{o.Thieves, o.Reach, o.Alarms, o.Suspicions, o.Sights, o.Hideouts, TrailOf(o.View)}
	for _, figure := range o.View.Figures {
		all = append(all, o.AreaOf(figure.ID), o.HideoutsNear(figure.ID), o.Meetings(figure.ID, figure.Route, shadows.Gait{}))
	}
	return all
}

func TestAnOutlookDependsOnNoSecret(t *testing.T) {
	thefts := 0
	for seed := range engine.Seed(8) {
		game := shadowstest.DealEither(grid, seed)
		dice := seed.Dice("test", 0)
		for game.Outcome() == nil {
			seat := game.Seats()[dice.IntN(2*district.TeamSize)].ID
			own := Of(game.View(seat))
			twin := Of(shadowstest.Redraw(game, seat, dice).View(seat))
			if !reflect.DeepEqual(shown(own), shown(twin)) {
				t.Fatalf("seed %d, turn %d: the outlook of %s tells a secret", seed, game.Turn(), seat)
			}
			if own.Thieves != nil {
				thefts++
			}
			game.Resolve(shadowstest.RandomDecisions(game, dice))
		}
	}
	if thefts == 0 {
		t.Error("no thief's area was compared")
	}
}

func TestAnOpponentInSightEndsTheTurnOnALitStreet(t *testing.T) {
	checked := 0
	for seed := range engine.Seed(6) {
		game := shadowstest.DealUnder(shadows.Night(), grid, seed)
		dice := seed.Dice("test", 0)
		for game.Outcome() == nil {
			o := Of(game.View(game.Seats()[dice.IntN(2*district.TeamSize)].ID))
			game.Resolve(shadowstest.RandomDecisions(game, dice))
			for _, figure := range o.View.Figures {
				now := game.Character(figure.ID)
				if figure.Team == o.View.Team || figure.Location == nil || now.Custody != nil {
					continue
				}
				checked++
				if o.Reach[now.Position.From] == 0 && o.Reach[now.Position.To] == 0 {
					t.Fatalf("seed %d, turn %d: %s got beyond the lit streets", seed, game.State.Played, figure.ID)
				}
			}
		}
	}
	if checked == 0 {
		t.Error("nobody was ever in sight")
	}
}

func TestAnAreaFadesAsItCoversTheDistrict(t *testing.T) {
	small, wide, useless := usefulnessOf(0.05, 1), usefulnessOf(0.4, 1), usefulnessOf(0.8, 1)
	if small != 1 || wide <= 0 || wide >= small || useless != 0 {
		t.Errorf("the strengths are %v, %v and %v", small, wide, useless)
	}
}

func TestAnAreaFadesWithAgeButStaysWhileItIsSmall(t *testing.T) {
	if old := usefulnessOf(0.05, 12); old <= 0 || old > 0.5 {
		t.Errorf("the strength is %v", old)
	}
}

func TestTheRimOfSightAgreesWithTheRules(t *testing.T) {
	sight := new(shadows.Night()).Eyesight()
	sight.Open = 250 * district.Metre
	seen, walledOff := 0, 0
	for from := 0; from < len(grid.Nodes); from += 7 {
		e := eye{district: grid, sight: sight, spot: street.SpotAt(grid, district.At(district.NodeID(from)))}
		rim := district.Polygon{e.rim()}
		for node, point := range grid.Nodes {
			isOnTheRim := func(side district.Segment) bool {
				return side.A != side.B && side.Nearest(point).Within(2*district.Metre, point)
			}
			if !point.Within(sight.Open, e.spot.Point) || slices.ContainsFunc(slices.Collect(rim.Sides()), isOnTheRim) {
				continue
			}
			sees := sight.Sees(grid, e.spot, street.SpotAt(grid, district.At(district.NodeID(node))))
			if sees != rim.Contains(point) {
				t.Fatalf("from %v the rules say %v of %v, and the rim does not", e.spot.Point, sees, point)
			}
			if sees {
				seen++
			} else {
				walledOff++
			}
		}
	}
	if seen == 0 || walledOff == 0 {
		t.Errorf("%d nodes were seen and %d were not", seen, walledOff)
	}
}

func TestInATunnelSightGoesOnlyAlongIt(t *testing.T) {
	d := shadowstest.Levels()
	e := eye{district: d, sight: new(shadows.Night()).Eyesight(), spot: street.SpotAt(d, shadowstest.On(d, -1, 700, 250))}
	edges := e.coveredStreets()
	overhead := shadowstest.On(d, district.OnGround, 700, 250).To
	isAbove := func(edge district.Edge) bool { return edge.A == overhead || edge.B == overhead }
	if e.rim() != nil || len(edges) == 0 || slices.ContainsFunc(edges, isAbove) {
		t.Errorf("the rim has %d points, and the streets are %v", len(e.rim()), edges)
	}
}

func TestTeammatesSightIsShownOnlyWhereItIsShared(t *testing.T) {
	count := func(rules shadows.Rules) int {
		return len(Of(shadowstest.DealUnder(rules, grid, 0).View("ada")).Sights)
	}
	if shared, alone := count(shadows.Night()), count(shadows.Classic()); shared != district.TeamSize || alone != 1 {
		t.Errorf("%d are shown at night, and %d in the classic rules", shared, alone)
	}
}

func TestATrailKeepsTheLatestNewsOfThoseAtLarge(t *testing.T) {
	told := func(turn int, who engine.SeatID, corner district.NodeID) engine.Memory {
		return engine.Memory{Turn: turn, Fact: shadows.Testified{Passing: shadows.Passing{Corner: corner, Who: who, Turn: turn}}}
	}
	view := &shadows.View{}
	view.Played = 10
	view.Memories = []engine.Memory{
		told(2, "hugo", 3),
		told(7, "hugo", 1),
		told(8, "ela", 2),
		told(9, "hugo", 1),
		{Turn: 10, Fact: shadows.Arrested{Shadow: "ela"}},
	}
	want := []shadows.Passing{{Corner: 1, Who: "hugo", Turn: 9}}
	if got := TrailOf(view).Passings; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAWitnessNoticesAnyShadowWhoPassesButTheMimic(t *testing.T) {
	game := shadowstest.DealUnder(shadows.Night(), grid, 0)
	o := Of(game.View("hugo"))
	corner := o.View.Witnesses[0].Node
	passAt := func(distance district.Length) district.Path {
		at := grid.Nodes[corner]
		return district.Path{
			{Point: district.Point{X: at.X - 200*district.Metre, Y: at.Y + distance}},
			{Point: district.Point{X: at.X + 200*district.Metre, Y: at.Y + distance}},
		}
	}
	for _, shadow := range o.View.Figures[district.TeamSize:] {
		near := slices.Contains(o.WitnessesOf(shadow.ID, passAt(o.Rules.WitnessSight-district.Metre)), corner)
		far := slices.Contains(o.WitnessesOf(shadow.ID, passAt(o.Rules.WitnessSight+district.Metre)), corner)
		if near != (shadow.Talent != shadows.Mimic) || far {
			t.Errorf("the %s is noticed near by: %v, and farther off: %v", shadow.Talent, near, far)
		}
	}
}

func TestEachOfSeveralThievesAreasIsNamedOnItsOwnStreets(t *testing.T) {
	named := 0
	for seed := range engine.Seed(8) {
		game := shadowstest.DealEither(grid, seed)
		dice := seed.Dice("test", 0)
		for game.Outcome() == nil {
			o := Of(game.View(game.Seats()[0].ID))
			for _, suspicion := range o.Suspicions {
				named++
				if len(o.forecast.Thefts) < 2 || len(suspicion.Suspects) == 0 || o.Thieves[suspicion.Node] == 0 {
					t.Fatalf("seed %d, turn %d: the suspicions are %+v", seed, game.Turn(), o.Suspicions)
				}
				namesEverySuspect := func(theft forecast.Theft) bool {
					isSame := func(suspect forecast.Opponent, id engine.SeatID) bool { return suspect.ID == id }
					return slices.EqualFunc(theft.Suspects, suspicion.Suspects, isSame)
				}
				if !slices.ContainsFunc(o.forecast.Thefts, namesEverySuspect) {
					t.Fatalf("seed %d, turn %d: %+v leaves a suspect out", seed, game.Turn(), suspicion)
				}
			}
			game.Resolve(shadowstest.RandomDecisions(game, dice))
		}
	}
	if named == 0 {
		t.Error("two seals were never out at once")
	}
}
