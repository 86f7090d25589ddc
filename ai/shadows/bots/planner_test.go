package bots_test

import (
	"slices"
	"strings"
	"testing"

	"stiny/ai/bot"
	"stiny/ai/shadows/bots"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

type spots = map[engine.SeatID][2]district.Length

// scene is a night on the grid with the seals at Alšovy sady, Sulická and Veverka. Whoever is not placed stands in a far corner.
// Ada, Viktor and Nora are the tracker, the runner and the lookout, and Ela, Hugo and Oskar the courier, the cat and the mimic.
func scene(placed spots) *shadows.Game {
	game := night()
	for i, site := range []district.PlaceID{"ales", "sulicka", "veverka"} {
		game.State.Seals[i].Site = site
	}
	for _, seat := range game.Seats() {
		spot, isPlaced := placed[seat.ID]
		switch {
		case isPlaced:
			put(game, seat.ID, spot[0], spot[1])
		case seat.Team == shadows.Shadows:
			put(game, seat.ID, 0, 1000)
		default:
			put(game, seat.ID, 1000, 0)
		}
	}
	return game
}

func TestACorneredShadowHides(t *testing.T) {
	game := scene(spots{"oskar": {1000, 1000}, "ada": {900, 1000}, "viktor": {1000, 900}, "nora": {900, 900}})
	giveSeal(game, 0, "oskar")
	game.Character("oskar").DiversionUsed = true
	game.Resolve(nil)
	if decision := decide(t, hardPlanner, game, "oskar"); decision.Action.Type != shadows.Hide {
		t.Errorf("Oskar decided %+v", decision)
	}
	if decision := decide(t, bots.Planner{Level: bot.Hard, Without: bots.Hiding}, game, "oskar"); decision.Action.Type == shadows.Hide {
		t.Errorf("without hiding, Oskar decided %+v", decision)
	}
}

func TestADetectiveSearchesWhereATrailEnds(t *testing.T) {
	game := scene(spots{"hugo": {500, 500}, "ada": {500, 400}})
	game.Resolve(turn{"hugo": {Action: engine.Action{Type: shadows.Take}}})
	hideout := shadows.TargetAt(shadowstest.Node(400, 500))
	game.Resolve(turn{"hugo": {Action: engine.Action{Type: shadows.Hide, Target: hideout}}})
	if !game.Character("hugo").Hidden {
		t.Fatal("Hugo did not get to hide")
	}
	decisions := playAlone(t, game, "ada", 2)
	if !slices.Contains(motivesOf(decisions), "searching") {
		t.Errorf("Ada decided %+v", decisions)
	}
}

func TestAMarkedThiefPassesToTheCourierAndBothSaySo(t *testing.T) {
	game := scene(spots{"oskar": {500, 500}, "ela": {500, 600}})
	game.State.Seals[0].Marked = true
	game.Resolve(turn{"oskar": {Action: engine.Action{Type: shadows.Take}}})
	pass := decide(t, hardPlanner, game, "oskar")
	if pass.Action.Type != shadows.Pass || pass.Action.Target != "ela" || !strings.Contains(pass.Message, "Ela") {
		t.Errorf("Oskar decided %+v", pass)
	}
	if offer := decide(t, hardPlanner, game, "ela"); offer.Thought.Aim.Motive != "awaiting_pass" || offer.Message == "" {
		t.Errorf("Ela decided %+v", offer)
	}
}

func TestAShadowDivertsADetectiveSoThatATeammateCanDeliver(t *testing.T) {
	game := scene(spots{"ela": {500, 1000}, "viktor": {600, 1000}, "oskar": {700, 900}})
	giveSeal(game, 0, "ela")
	game.Character("ela").DiversionUsed = true
	game.Resolve(nil)
	game.Resolve(turn{"ela": decide(t, hardPlanner, game, "ela"), "oskar": decide(t, hardPlanner, game, "oskar")})
	if diverted := game.Character("viktor").DivertedTurn > 0; !diverted || game.State.Seals[0].State != shadows.Delivered {
		t.Errorf("Viktor was diverted: %t, and the seal is %+v", diverted, game.State.Seals[0])
	}
}

func TestAShadowWithNothingToFetchComesToMeetACarrierAndSaysSo(t *testing.T) {
	game := scene(spots{"oskar": {500, 600}, "ela": {200, 900}})
	game.State.Seals[1].State = shadows.Delivered
	giveSeal(game, 0, "oskar")
	giveSeal(game, 2, "hugo")
	put(game, "hugo", 900, 500)
	game.Character("oskar").Target = "north"
	game.Character("oskar").Goal = shadowstest.Node(500, 1000)
	decision := decide(t, hardPlanner, game, "ela")
	if decision.Thought.Aim.Motive != "meeting" || !strings.Contains(decision.Message, "Oskar") {
		t.Errorf("Ela decided %+v", decision)
	}
}

func TestTheCatClimbsOutOfADeadEnd(t *testing.T) {
	game := scene(spots{"hugo": {900, 810}, "ada": {800, 810}})
	giveSeal(game, 0, "hugo")
	game.Resolve(nil)
	if decision := decide(t, hardPlanner, game, "hugo"); decision.Action.Type != shadows.Climb {
		t.Errorf("Hugo decided %+v", decision)
	}
}

func TestADetectiveMarksASealThatItHasSeen(t *testing.T) {
	game := scene(spots{"ada": {500, 400}})
	playAlone(t, game, "ada", 2)
	if !game.State.Seals[0].Marked {
		t.Errorf("the seal is %+v", game.State.Seals[0])
	}
}

func TestAPlannerPicksThePlaqueThatFitsInEitherLanguage(t *testing.T) {
	for _, language := range languages {
		for _, memorial := range [][2]district.Length{{500, 500}, {500, 700}, {300, 500}} {
			game := scene(spots{"oskar": memorial})
			game.Language = language
			game.Character("oskar").Tokens = 0
			game.Resolve(nil)
			decisions := playAlone(t, game, "oskar", 1)
			if game.Character("oskar").Tokens != game.Rules.Reward {
				t.Errorf("at %v in %s, Oskar earned nothing by %+v", memorial, language, decisions)
			}
		}
	}
}

func TestDetectivesWhoStandTogetherSetOutForDifferentSpots(t *testing.T) {
	for _, corner := range [][2]district.Length{{1000, 0}, {700, 300}, {900, 900}} {
		for _, afterTheft := range []bool{false, true} {
			game := scene(spots{"ada": corner, "viktor": corner, "nora": corner, "hugo": {300, 500}})
			if afterTheft {
				game.Resolve(turn{"hugo": {Action: engine.Action{Type: shadows.Take}}})
			}
			targets := map[engine.Target]bool{}
			for _, seat := range []engine.SeatID{"ada", "viktor", "nora"} {
				targets[decide(t, hardPlanner, game, seat).Action.Target] = true
			}
			if len(targets) != district.TeamSize {
				t.Errorf("from %v, with a theft %v, they set out for %v", corner, afterTheft, targets)
			}
		}
	}
}

func TestATeamHoldsItsPlanAndItsTongueWhileNothingIsNew(t *testing.T) {
	game := scene(spots{"ela": {0, 900}, "hugo": {300, 1000}, "oskar": {600, 1000}, "viktor": {700, 0}, "nora": {1000, 900}})
	first := turn{}
	for _, seat := range game.Actors() {
		first[seat] = decide(t, hardPlanner, game, seat)
	}
	game.Resolve(first)
	for _, seat := range game.Actors() {
		second := decide(t, hardPlanner, game, seat)
		if second.Thought.Aim.Target != first[seat].Thought.Aim.Target || first[seat].Message == "" || second.Message != "" {
			t.Errorf("%s decided %+v, and then %+v", seat, first[seat], second)
		}
	}
}
