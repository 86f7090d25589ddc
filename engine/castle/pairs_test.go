package castle_test

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

// atPairs starts one of the three missions by the seed, with no bad luck and with watchers who never err.
func atPairs(seed engine.Seed) *castle.Game {
	g := withTraitors(castletest.Deal(seed), "domi", "petr")
	g.Rules.BadLuckPercent = 0
	g.Rules.LoitererPercent = 100
	g.Rules.WanderPercent = 0
	g.State.Day = 1 + int(seed)%len(castle.PairMissions)
	waitFor(g, castle.Mission)
	return g
}

func allWork(g *castle.Game) decisions {
	round := decisions{}
	for _, seat := range g.Actors() {
		round[seat] = work(*g.Person(seat))
	}
	return round
}

func submit(g *castle.Game, code castle.Code) {
	allDecide(g, castle.Mission, engine.Decision{Action: engine.Action{Type: castle.Submit, Details: castle.WithCode(code)}})
}

func TestEachClueHasTwoHoldersAndOneWrongClueMakesAnotherGoodCode(t *testing.T) {
	for seed := range engine.Seed(90) {
		g := atPairs(seed)
		puzzle := g.State.Puzzle
		var clues, decoys []castle.Clue
		for _, pair := range g.View("may").Pairs {
			want(t, "holders", len(pair.Workers), 2)
			station := g.Person(pair.Workers[0]).Station
			clues = append(clues, station.Clue)
			decoys = append(decoys, station.Decoy)
		}
		code, _ := puzzle.CodeFrom(clues)
		want(t, "the code of the true clues", code, puzzle.Code)
		for i, decoy := range decoys {
			misled := slices.Clone(clues)
			misled[i] = decoy
			if code, fits := puzzle.CodeFrom(misled); !fits || code == puzzle.Code {
				t.Errorf("seed %d: %v give %q beside the true %q", seed, misled, code, puzzle.Code)
			}
		}
	}
}

func TestSpoiledWorkIsWordAgainstWordAndOnlyWhoWatchedTheSpoilerSeesIt(t *testing.T) {
	g := atPairs(0)
	round := allWork(g)
	round["domi"] = act(castle.Spoil, "may")
	for watcher, watched := range map[engine.SeatID]engine.SeatID{"klara": "domi", "may": "petr"} {
		decision := round[watcher]
		decision.Action.Details = castle.WithWatch(watched)
		round[watcher] = decision
	}
	want(t, "spoiling by the faithful", g.Judge("may", act(castle.Spoil, "domi")).Refusal, castle.NotNow)
	g.Resolve(round)
	reported := facts[castle.Reported](g)[0]
	want(t, "in dispute", castle.IsInDispute("may", reported.Reports), true)
	want(t, "who acts", g.Actors(), reported.Keyholders)
	want(t, "an impartial keyholder", slices.Contains(reported.Keyholders, "may"), false)

	submit(g, "moon moon moon moon moon")
	ended := facts[castle.MissionEnded](g)[0]
	want(t, "wrong clues", ended.Wrong, []engine.SeatID{"may"})
	want(t, "gold", g.State.Pot, 0)
	loiterer := castle.Grounds{Kind: castle.Loiterer, Day: 1, Who: "domi"}
	want(t, "seen by the watcher", knows(g, "klara", loiterer), true)
	want(t, "seen by the victim", knows(g, "may", loiterer), false)
	want(t, "nothing amiss", slices.Contains(facts[castle.Watched](g), castle.Watched{Who: "may", Whom: "petr"}), true)
	want(t, "a shield", g.State.Shield, castle.Shielding{})
}

func TestAMissionThatIsWonGivesATrueHintAndAShieldToTwoGuests(t *testing.T) {
	for seed := range engine.Seed(30) {
		g := atPairs(seed)
		earlier := len(facts[castle.Noticed](g))
		g.Resolve(allWork(g))
		submit(g, g.State.Puzzle.Code)
		prizes := facts[castle.Noticed](g)[earlier:]
		want(t, "gold", g.State.Pot, 1000)
		want(t, "prizes", len(prizes), 2)
		hint, shield := prizes[0], prizes[1]
		names := hint.Grounds.Named()
		isTrue := slices.Contains(names, "domi") || slices.Contains(names, "petr")
		if !isTrue || len(slices.Compact(names)) != 3 || hint.Who == shield.Who || shield.Who != g.State.Shield.Holder {
			t.Errorf("seed %d: %+v", seed, prizes)
		}
	}
}
