package bots_test

import (
	"reflect"
	"strings"
	"testing"

	"stiny/ai/bot"
	"stiny/ai/shadows/bots"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

var grid = shadowstest.Grid()

func players(seed engine.Seed) []engine.Player {
	return []engine.Player{
		bots.Greedy{}, bots.Camper{}, bots.Camper{Post: bots.OnChokePoints},
		bots.Planner{Seed: seed, Level: bot.Easy}, bots.Planner{Seed: seed, Level: bot.Normal}, bots.Planner{Seed: seed, Level: bot.Hard},
	}
}

func decide(t *testing.T, p engine.Player, g *shadows.Game, seat engine.SeatID) engine.Decision {
	return testenv.Must(p.Decide(t.Context(), g.Observe(seat))).Decision
}

func TestBotsActLegallyAndFromNothingButWhatTheyKnow(t *testing.T) {

	for seed := range engine.Seed(96) {
		g, dice := shadowstest.DealEither(grid, seed), seed.Dice("test", 0)
		g.Language = []engine.Language{engine.English, engine.Czech}[dice.IntN(2)]
		sides := map[engine.Team]engine.Player{shadows.Detectives: players(seed)[dice.IntN(6)], shadows.Shadows: players(seed)[dice.IntN(6)]}
		for g.Outcome() == nil {
			decisions := map[engine.SeatID]engine.Decision{}
			for _, seat := range g.Actors() {
				player := sides[g.Character(seat).Team]
				decision := decide(t, player, g, seat)
				if refusal := g.Judge(seat, decision).Refusal; refusal != "" || strings.ContainsAny(decision.Message+decision.Diary, "{}") {
					t.Fatalf("seed %d: %#v decided %+v, and was refused with %q", seed, player, decision, refusal)
				}
				if dice.IntN(6) == 0 && !reflect.DeepEqual(decision, decide(t, player, shadowstest.Redraw(g, seat, dice), seat)) {
					t.Fatalf("seed %d: %#v depends on what %s cannot know", seed, player, seat)
				}
				decisions[seat] = decision
			}
			g.Resolve(decisions)
		}
	}
}

func TestEachBotHasItsOwnWordsInEachLanguage(t *testing.T) {
	said := map[string]bool{}
	for _, language := range []engine.Language{engine.English, engine.Czech} {
		for swap := range engine.Seed(2) {
			g := shadowstest.DealUnder(shadows.Night(), grid, swap)
			g.Language = language
			for i, seat := range g.Seats()[3:] {
				for k := range 3 {
					g.State.Characters[3+k].Position = district.At(shadowstest.Node(500, 600))
				}
				g.State.Seals[0].State, g.State.Seals[0].Carrier = shadows.Carried, g.Seats()[3+i].ID
				decision := decide(t, bots.Greedy{}, g, seat.ID)
				if said[decision.Message] = true; !strings.Contains(decision.Message, "North") || !strings.Contains(decision.Diary, "North") || decision.Action.Target != "north" {
					t.Errorf("the words of %s do not match the deed: %+v", seat.ID, decision)
				}
			}
		}
	}
	if len(said) != 12 {
		t.Errorf("six voices in two languages gave %d lines: %v", len(said), said)
	}
}

func TestBotsFollowOrders(t *testing.T) {
	signal := func(who engine.SeatID) engine.Decision {
		return engine.Decision{Message: "Go.", Signal: engine.Signal{Kind: shadows.Ordered, Who: who, Target: "west"}}
	}
	for name, c := range map[string]struct {
		order engine.Decision
		obeys bool
	}{
		"by signal":         {signal("nora"), true},
		"to the whole team": {signal(""), true},
		"typed":             {engine.Decision{Message: "Nora, hold West"}, true},
		"typed in Czech":    {engine.Decision{Message: "Noro, jdi na west!"}, true},
		"to someone else":   {signal("viktor"), false},
		"mere talk":         {engine.Decision{Message: "I saw nobody at West"}, false},
	} {
		for _, player := range []engine.Player{bots.Greedy{}, bots.Planner{Level: bot.Hard}} {
			g := shadowstest.DealUnder(shadows.Night(), grid, 0)
			c.order.Action.Type = engine.Wait
			g.Resolve(map[engine.SeatID]engine.Decision{"ada": c.order})
			if decision := decide(t, player, g, "nora"); (decision.Action.Target == "west") != c.obeys {
				t.Errorf("an order %s: %T decided %+v", name, player, decision)
			}
		}
	}
}

func TestABotSaysWhyItRefusesAnOrder(t *testing.T) {
	g := shadowstest.DealUnder(shadows.Night(), grid, 0)
	g.Character("hugo").Position, g.Character("ada").Position = district.At(shadowstest.Node(200, 500)), district.At(shadowstest.Node(100, 500))
	g.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: engine.Action{Type: engine.Wait}, Message: "Hugo, West."}})
	decision := decide(t, bots.Planner{Level: bot.Hard}, g, "hugo")
	if decision.Action.Target == "west" || !strings.Contains(decision.Message, "West") || !strings.Contains(decision.Diary, "detective") {
		t.Errorf("sent into a detective's arms, Hugo decided %+v", decision)
	}
}

func TestABotLeavesAClaimedSealAlone(t *testing.T) {
	for _, player := range []engine.Player{bots.Greedy{}, bots.Planner{Level: bot.Hard}} {
		for _, signal := range []engine.Signal{{}, {Kind: shadows.Claimed, Target: "ales"}} {
			g := shadowstest.Deal(grid, 0)
			g.Character("hugo").Position, g.Character("ela").Position = district.At(shadowstest.Node(500, 400)), district.At(shadowstest.Node(900, 900))
			g.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: engine.Action{Type: shadows.Move, Target: "ales"}, Message: "Mine.", Signal: signal}})
			if decision := decide(t, player, g, "hugo"); strings.Contains(decision.Diary, "Alšovy sady") != (signal.Kind == "") {
				t.Errorf("after the signal %+v, %T decided %+v", signal, player, decision)
			}
		}
	}
}
