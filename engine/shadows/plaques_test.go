package shadows_test

import (
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

// arriveAtMemorial brings Ela to Alšovy sady, and returns the plaque that fits it and one that does not.
func arriveAtMemorial(m table) (right, wrong engine.Target) {
	m.put("ela", 500, 400).play(actions{"ela": move("ales")})
	ales, _ := grid.Place("ales")
	for _, plaque := range m.knows("ela").Plaques {
		if plaque.Excerpt == shadows.Describe(grid, ales, m.Language) {
			right = plaque.Source
		} else {
			wrong = plaque.Source
		}
	}
	return right, wrong
}

func TestTheRightPlaquePaysAndOpponentsLearnWhoButNotWhere(t *testing.T) {
	m := secondNightTable()
	right, _ := arriveAtMemorial(m)
	want(t, "plaques", len(m.knows("ela").Plaques), 3)
	want(t, "a teammate's plaques", m.knows("hugo").Plaques, nil)
	want(t, "no such plaque", m.refusal("ela", do(shadows.Research, "plaque-4")), engine.UnknownTarget)
	m.play(actions{"ela": do(shadows.Research, right)})
	want(t, "sprints, as an opponent knows", m.knows("ada").Opponents[0].Sprints, m.Rules.StartTokens+m.Rules.Reward)
	want(t, "told to the team", told[shadows.TokenEarned](m, "hugo"), []shadows.TokenEarned{{Who: "ela", Place: "ales"}})
	want(t, "told to an opponent", told[shadows.TokenEarned](m, "ada"), []shadows.TokenEarned{{Who: "ela"}})
	want(t, "measured", shadowstest.Measures(m.Game)["ela"][shadows.Used(shadows.Research)], engine.Tally{Count: 1})
}

func TestAWrongPlaqueUsesUpTheOneTry(t *testing.T) {
	m := secondNightTable()
	right, wrong := arriveAtMemorial(m)
	m.play(actions{"ela": do(shadows.Research, wrong)})
	want(t, "tokens", m.Character("ela").Tokens, m.Rules.StartTokens)
	want(t, "why", told[shadows.Failed](m, "ela")[0].Reason, shadows.UnrelatedSource)
	want(t, "a second try", m.refusal("ela", do(shadows.Research, right)), shadows.AlreadyStudied)
}

func TestComingBackShowsTheSamePlaques(t *testing.T) {
	m := secondNightTable()
	arriveAtMemorial(m)
	first := m.knows("ela").Plaques
	m.play(actions{"ela": move("south")})
	want(t, "on the way", m.refusal("ela", do(shadows.Research, "plaque-1")), shadows.NotAtMemorial)
	arriveAtMemorial(m)
	want(t, "the second time", m.knows("ela").Plaques, first)
}

func TestTheRightPlaqueComesInEveryPosition(t *testing.T) {
	var positions []engine.Target
	for seed := range engine.Seed(20) {
		right, _ := arriveAtMemorial(table{Game: shadowstest.DealUnder(shadowstest.GridNight(), grid, 2*seed)})
		positions = append(positions, right)
	}
	slices.Sort(positions)
	want(t, "positions", slices.Compact(positions), []engine.Target{"plaque-1", "plaque-2", "plaque-3"})
}

func TestAPlaqueNamesTheNeighboursAndNeverThePlace(t *testing.T) {
	ales, _ := grid.Place("ales")
	const english = "It happened here. Sulická lies to the north. Veverka lies to the west."
	want(t, "in English", shadows.Describe(grid, ales, engine.English), english)
	want(t, "in Czech", strings.Contains(shadows.Describe(grid, ales, engine.Czech), "Sulická leží na severu."), true)
}

func TestNoWrongPlaqueGivesItselfAwayByNamingTheMemorial(t *testing.T) {
	ales, _ := grid.Place("ales")
	for seed := range engine.Seed(20) {
		m := table{Game: shadowstest.DealUnder(shadowstest.GridNight(), grid, 2*seed)}
		arriveAtMemorial(m)
		want(t, "plaques", len(m.knows("ela").Plaques), 3)
		for _, plaque := range m.knows("ela").Plaques {
			want(t, plaque.Excerpt, strings.Contains(plaque.Excerpt, ales.Name), false)
		}
	}
}

func TestTheDefaultRulesHaveNoReportAndNoSharperClue(t *testing.T) {
	m := secondNightTable()
	want(t, "a report", m.refusal("ela", do(shadows.Report, "")), engine.UnknownAction)
	want(t, "a sharper clue", m.refusal("ela", do(shadows.BuyClue, "")), engine.UnknownAction)
}

func TestASprintIsAnnouncedUnlessADiversionSavesIt(t *testing.T) {
	m := secondNightTable().put("viktor", 700, 200).put("ela", 700, 300)
	m.idle(1)
	m.play(actions{"viktor": sprint("north"), "ela": do(shadows.Diversion, "viktor"), "hugo": sprint("north")})
	want(t, "told to an opponent", told[shadows.Sprinted](m, "ada"), []shadows.Sprinted{{Who: "hugo"}})
	want(t, "the sprinter's tokens", m.knows("ada").Opponents[1].Sprints, 0)
	want(t, "the diverted one's", m.knows("ela").Opponents[1].Sprints, 1)
}
