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
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

type turn = map[engine.SeatID]engine.Decision

var (
	grid        = shadowstest.Grid()
	languages   = []engine.Language{engine.English, engine.Czech}
	hardPlanner = bots.Planner{Level: bot.Hard}
	waiting     = engine.Action{Type: engine.Wait}
)

func anyBot(seed engine.Seed, dice engine.Dice) engine.Player {
	players := []engine.Player{
		bots.Greedy{},
		bots.Hider{},
		bots.Dasher{},
		bots.Camper{},
		bots.Camper{Post: bots.OnChokePoints},
		bots.Planner{Seed: seed, Level: bot.Easy},
		bots.Planner{Seed: seed, Level: bot.Normal},
		bots.Planner{Seed: seed, Level: bot.Hard},
	}
	return players[dice.IntN(len(players))]
}

func decide(t *testing.T, player engine.Player, game *shadows.Game, seat engine.SeatID) engine.Decision {
	return testenv.Must(player.Decide(t.Context(), game.Observe(seat))).Decision
}

func put(game *shadows.Game, seat engine.SeatID, east, north district.Length) {
	game.Character(seat).Position = district.At(shadowstest.Node(east, north))
}

var ruleSets = []shadows.Rules{shadows.Classic(), shadows.FirstNight(), shadows.Night()}

// dealAny goes through the rule sets with both casts. Every third round is on a built-in board.
func dealAny(seed engine.Seed) *shadows.Game {
	boards := []*district.District{grid, grid, testboards.Practice(), grid, grid, testboards.OldTown()}
	round := int(seed) / 2 / len(ruleSets)
	return shadowstest.DealUnder(ruleSets[int(seed)/2%len(ruleSets)], boards[round%len(boards)], seed)
}

func checkLegal(t *testing.T, game *shadows.Game, seat engine.SeatID, player engine.Player, decision engine.Decision) {
	t.Helper()
	refusal := game.Judge(seat, decision).Refusal
	if refusal != "" || strings.ContainsAny(decision.Message+decision.Diary, "{}") {
		t.Fatalf("seed %d, turn %d: %#v decided %+v, and was refused with %q", game.Seed, game.Turn(), player, decision, refusal)
	}
}

func TestBotsActLegallyAndFromNothingButWhatTheyKnow(t *testing.T) {
	const redrawOneIn = 6
	for seed := range engine.Seed(108) {
		game := dealAny(seed)
		dice := seed.Dice("test", 0)
		game.Language = languages[dice.IntN(len(languages))]
		players := map[engine.Team]engine.Player{shadows.Detectives: anyBot(seed, dice), shadows.Shadows: anyBot(seed, dice)}
		for game.Outcome() == nil {
			decisions := turn{}
			for _, seat := range game.Actors() {
				player := players[game.Character(seat).Team]
				decision := decide(t, player, game, seat)
				decisions[seat] = decision
				checkLegal(t, game, seat, player, decision)
				if dice.IntN(redrawOneIn) > 0 {
					continue
				}
				twin := shadowstest.Redraw(game, seat, dice)
				if !reflect.DeepEqual(decision, decide(t, player, twin, seat)) {
					t.Fatalf("seed %d: %#v depends on what %s cannot know", seed, player, seat)
				}
			}
			game.Resolve(decisions)
		}
	}
}

// anyOrder may ask anyone for anything, whether or not they can do it.
func anyOrder(game *shadows.Game, dice engine.Dice) string {
	anyone := func() string { return game.Seats()[dice.IntN(len(game.Seats()))].Name }
	place := game.District.Places[dice.IntN(len(game.District.Places))].Name
	orders := []string{
		"go to " + place, "search " + place, "search", "hide", "stop", "carry on", "come to me", "pass to me",
		"pass to " + anyone(), "follow " + anyone(), "meet " + anyone(), "what now?",
	}
	called := []string{"Everyone", anyone()}
	return called[dice.IntN(len(called))] + ", " + orders[dice.IntN(len(orders))]
}

// Seats change hands all the time here, so that bots find targets, pacts and orders that no bot would have left them.
func TestBotsActLegallyWhateverWasDoneAndSaidBefore(t *testing.T) {
	for seed := range engine.Seed(72) {
		game := dealAny(seed)
		dice := seed.Dice("test", 0)
		game.Language = languages[dice.IntN(len(languages))]
		for game.Outcome() == nil {
			decisions := shadowstest.RandomDecisions(game, dice)
			for _, seat := range game.Actors() {
				player := anyBot(seed, dice)
				decision := decide(t, player, game, seat)
				checkLegal(t, game, seat, player, decision)
				switch dice.IntN(8) {
				case 0:
					decision.Message = anyOrder(game, dice)
				case 1, 2:
					decision = decisions[seat]
				}
				decisions[seat] = decision
			}
			game.Resolve(decisions)
		}
	}
}

func TestEachBotHasItsOwnWordsInEachLanguage(t *testing.T) {
	said := map[string]bool{}
	for _, language := range languages {
		// An odd seed swaps the casts, so that everyone gets to be a Shadow.
		for seed := range engine.Seed(2) {
			game := shadowstest.DealUnder(shadows.Night(), grid, seed)
			game.Language = language
			thieves := game.Seats()[district.TeamSize:]
			for _, thief := range thieves {
				put(game, thief.ID, 500, 600)
			}
			for _, thief := range thieves {
				game.State.Seals[0].State = shadows.Carried
				game.State.Seals[0].Carrier = thief.ID
				decision := decide(t, bots.Greedy{}, game, thief.ID)
				said[decision.Message] = true
				speaksOfNorth := strings.Contains(decision.Message, "North") && strings.Contains(decision.Diary, "North")
				if !speaksOfNorth || decision.Action.Target != "north" {
					t.Errorf("the words of %s do not match the deed: %+v", thief.ID, decision)
				}
			}
		}
	}
	if len(said) != 12 {
		t.Errorf("six voices in two languages gave %d lines: %v", len(said), said)
	}
}

func TestABotLeavesAClaimedSealAlone(t *testing.T) {
	for _, player := range []engine.Player{bots.Greedy{}, hardPlanner} {
		for _, signal := range []engine.Signal{{}, {Kind: shadows.Claimed, Target: "ales"}} {
			game := shadowstest.Deal(grid, 0)
			put(game, "hugo", 500, 400)
			put(game, "ela", 900, 900)
			game.Resolve(turn{"ela": {Action: engine.Action{Type: shadows.Move, Target: "ales"}, Message: "Mine.", Signal: signal}})
			decision := decide(t, player, game, "hugo")
			claimed := signal.Kind == shadows.Claimed
			if goesForIt := strings.Contains(decision.Diary, "Alšovy sady"); goesForIt == claimed {
				t.Errorf("after the signal %+v, %T decided %+v", signal, player, decision)
			}
		}
	}
}

func TestABotAcceptsAPactKeepsItAliveAndKeepsIt(t *testing.T) {
	game := shadowstest.Deal(grid, 0)
	terms := shadows.PactTerms{Who: "nora", Covers: "south", Until: 12}
	game.Resolve(turn{"ada": {Details: shadows.PactMove{Step: shadows.Propose, PactTerms: terms}.Encode()}})
	for game.Turn() < terms.Until {
		game.Resolve(turn{"nora": decide(t, hardPlanner, game, "nora")})
	}
	if pact := game.View("ada").Pacts[0]; pact.State != shadows.Confirmed || !*pact.Kept {
		t.Errorf("got %+v", pact)
	}
}

func TestAPlannerTakesOverAShadowWhoIsWalkingTowardADetective(t *testing.T) {
	game := shadowstest.DealUnder(shadows.Night(), grid, 0)
	// Ada stands between Hugo and the nearest exit, so that he weighs a diversion.
	put(game, "hugo", 500, 900)
	put(game, "ada", 500, 1000)
	game.State.Seals[0].State = shadows.Carried
	game.State.Seals[0].Carrier = "hugo"
	game.Resolve(nil)
	// Only a human or a model would have chosen this.
	game.Character("hugo").Target = "ada"
	decision := decide(t, hardPlanner, game, "hugo")
	if refusal := game.Judge("hugo", decision).Refusal; refusal != "" {
		t.Errorf("%+v is refused with %q", decision, refusal)
	}
}
