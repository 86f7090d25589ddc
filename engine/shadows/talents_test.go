package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

// intoTheAlley is a climb of 90 m from (900, 900), to a node that is a walk of 310 m away.
var intoTheAlley = do(shadows.Climb, junction(900, 810))

func TestTheRunnerIsFasterAndTheCourierIsNotSlowed(t *testing.T) {
	m := secondNightTable().put("ada", 1000, 0).put("viktor", 900, 0).give("ela", 0).give("hugo", 1)
	m.play(actions{
		"ada": move(junction(1000, 300)), "viktor": move(junction(900, 300)),
		"ela": move(junction(0, 700)), "hugo": move(junction(100, 700)),
	})
	want(t, "the tracker", m.at("ada"), spot(1000, 130))
	want(t, "the runner", m.at("viktor"), spot(900, 150))
	want(t, "the courier", m.at("ela"), spot(0, 870))
	want(t, "another carrier", m.at("hugo"), spot(100, 900))
}

func TestASealNeverSpeedsTheCourierUp(t *testing.T) {
	rules := shadowstest.GridNight()
	rules.Burden = 0
	want(t, "the check", rules.Check(), nil)
	want(t, "the pace", rules.Pace(shadows.Gait{Talent: shadows.Courier, Carrying: true}), rules.Walk)
}

func TestATalentBelongsToAPostAndCanBeSwitchedOff(t *testing.T) {
	for post, talent := range shadows.Talents {
		swapped := shadowstest.DealUnder(shadows.Night(), grid, 1)
		want(t, "with the casts swapped", swapped.State.Characters[post].Talent, talent)
		want(t, "switched off", shadows.Night().WithoutTalent(talent).TalentOf(post), "")
		want(t, "on the first night", shadows.FirstNight().TalentOf(post), "")
	}
}

func TestTheCatClimbsUnseenAndDogsTellWhereFrom(t *testing.T) {
	m := secondNightTable().put("hugo", 900, 900).put("viktor", 900, 900)
	m.play(actions{"hugo": intoTheAlley, "viktor": move("north")})
	want(t, "held", m.held("hugo"), false)
	want(t, "where", m.at("hugo"), spot(900, 810))
	want(t, "seen", m.lastSeen("viktor", "hugo"), nil)
	want(t, "the dogs", told[shadows.Climbed](m, "ada")[0].Node, node(900, 900))
	want(t, "climbs left, for an opponent", m.knows("ada").Opponents[1].Climbs, m.Rules.Climbs-1)
	want(t, "in a teammate's view", m.View("ela").Figure("hugo").Climbed, true)
}

func TestAClimbFromBetweenNodesGoesByTheNodeAhead(t *testing.T) {
	m := secondNightTable().putAlong("hugo", node(900, 900), node(900, 1000), district.Metre)
	want(t, "from the node behind", m.refusal("hugo", intoTheAlley), shadows.NoShortcut)
	m.putAlong("hugo", node(900, 1000), node(900, 900), 90*district.Metre).play(actions{"hugo": intoTheAlley})
	want(t, "where", m.Character("hugo").Position, district.At(node(900, 810)))
}

func TestAClimbCanLandOnACacheAndEndsHiding(t *testing.T) {
	plan := shadowstest.Grid().Plan
	plan.Places[0].Node = node(900, 810)
	m := secondNightTable().put("hugo", 900, 900)
	m.District = testenv.Must(district.New(plan))
	m.play(actions{"hugo": do(shadows.Hide, junction(900, 900))})
	m.play(actions{"hugo": intoTheAlley})
	want(t, "hidden", m.Character("hugo").Hidden, false)
	want(t, "a take", m.refusal("hugo", do(shadows.Take, "")), "")
	want(t, "plaques", len(m.knows("hugo").Plaques), 3)
}

func TestOnlyTheCatClimbsAndOnlySoOften(t *testing.T) {
	m := secondNightTable().put("ela", 900, 900)
	want(t, "the courier", m.refusal("ela", intoTheAlley), shadows.CatOnly)
	for range m.Rules.Climbs {
		m.put("hugo", 900, 900).play(actions{"hugo": intoTheAlley})
	}
	want(t, "once more", m.put("hugo", 900, 900).refusal("hugo", intoTheAlley), shadows.AlreadyUsed)
	want(t, "measured", shadowstest.Measures(m.Game)["hugo"][shadows.Used(shadows.Climb)], engine.Tally{Count: float64(m.Rules.Climbs)})
}
