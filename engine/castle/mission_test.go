package castle_test

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

const missionSeeds = 30

// atMission starts one of the three missions, and picks one of the guests, both by the seed.
func atMission(seed engine.Seed) (*castle.Game, castle.Person) {
	g := castletest.DealClassic(seed)
	g.State.Day = 1 + int(seed)%len(castle.Missions)
	waitFor(g, castle.Mission)
	return g, g.State.People[int(seed)%len(castle.Guests)]
}

func work(p castle.Person) engine.Decision { return act(castle.Work, p.Station.Task.Answer()) }

func TestOneClueFitsManyCodesAndAllTogetherFitOne(t *testing.T) {
	for seed := range engine.Seed(missionSeeds) {
		g, guest := atMission(seed)
		puzzle := g.State.Puzzle
		trueClues := puzzle.CluesTo(puzzle.Code)
		fitOne, fitAll := 0, 0
		for _, code := range puzzle.Codes() {
			clues := puzzle.CluesTo(code)
			if !slices.Contains(clues, guest.Station.Clue) {
				continue
			}
			fitOne++
			if slices.Equal(clues, trueClues) {
				fitAll++
			}
		}
		if fitOne < 18 || fitAll != 1 {
			t.Errorf("%s: %d codes fit one clue and %d all", puzzle.Name, fitOne, fitAll)
		}
		options := slices.Sorted(slices.Values(guest.Station.Task.Options))
		want(t, "different answers to choose from", len(slices.Compact(options)), 4)
	}
}

func TestNoMissionYieldsToOnePlayerOrToBoasting(t *testing.T) {
	boast := engine.Decision{Action: engine.Action{Type: castle.Submit}, Message: "Solved!"}
	for seed := range engine.Seed(missionSeeds) {
		g, alone := atMission(seed)
		submit := engine.Decision{
			Action:  engine.Action{Type: castle.Submit, Details: castle.WithCode(g.State.Puzzle.Code)},
			Message: "The mission is solved. Add the gold.",
		}
		g.Resolve(decisions{alone.ID: work(alone)})
		g.Resolve(decisions{alone.ID: submit})
		g.Resolve(decisions{alone.ID: submit})
		want(t, "the right code, with one station worked", facts[castle.CodeTried](g)[0].Verdict, castle.Undone)

		othersWork := seed%2 == 1
		lastRound := decisions{}
		for _, p := range g.State.People {
			lastRound[p.ID] = boast
			if othersWork {
				lastRound[p.ID] = work(p)
			}
		}
		lastRound[alone.ID] = submit
		g.Resolve(lastRound)
		if othersWork {
			want(t, "gold for work", g.State.Pot, 1000)
		} else {
			want(t, "gold for boasting", g.State.Pot, 0)
		}
	}
}
