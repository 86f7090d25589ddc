package chances_test

import (
	"testing"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/tools/testenv"
)

func everyDeparture(t *testing.T, m *chances.Match, swings ...chances.TurningPoint) []chances.Departure {
	all := func(int, engine.SeatID, engine.Action) bool { return true }
	return testenv.Must(m.Departures(t.Context(), chances.DepartureSearch{Examines: all, Swings: swings, Most: 100}))
}

func TestPlannersSeldomDepartFromThemselves(t *testing.T) {
	decisions, departures := 0, 0
	for seed := range engine.Seed(4) {
		setup := pursuit(shadows.Night(), seed)
		turns := playedTurns(t, setup, nil)
		for _, turn := range turns {
			decisions += len(turn.Decisions)
		}
		departures += len(everyDeparture(t, matchOf(setup, turns, 0)))
	}
	t.Logf("%d departures in %d decisions", departures, decisions)
	if departures*50 > decisions {
		t.Error("that is over one in fifty")
	}
}

func TestWalkingOnIsNoDepartureFromBeingSentThereAgain(t *testing.T) {
	setup := pursuit(shadows.Night(), 1)
	latest := map[engine.SeatID]engine.Action{}
	turns := playedTurns(t, setup, nil)
	before := everyDeparture(t, matchOf(setup, turns, 0))
	replaced := 0
	for _, turn := range turns {
		for seat, decision := range turn.Decisions {
			action := decision.Action
			if action == latest[seat] && action.Type == shadows.Move && action.Details == "" {
				decision.Action = engine.Action{Type: engine.Wait}
				turn.Decisions[seat] = decision
				replaced++
			}
			latest[seat] = action
		}
	}
	if after := everyDeparture(t, matchOf(setup, turns, 0)); replaced == 0 || len(after) > len(before) {
		t.Errorf("with %d moves left unsaid, there are the departures %+v", replaced, after)
	}
}

func TestAWinThatWasLetSlipIsTheFirstDepartureUnlessTheChancesSwungElsewhere(t *testing.T) {
	setup, turns, slip := matchWithSlip(t)
	m := matchOf(setup, turns, 0)
	found := everyDeparture(t, m)
	if len(found) < 2 {
		t.Fatalf("got %+v", found)
	}
	first := found[0]
	wouldHaveWon := first.Consequence == chances.OtherOutcome && first.WinnerInstead == shadows.Shadows
	if first.Turn != slip+1 || !wouldHaveWon || first.Instead.Type != shadows.Deliver {
		t.Errorf("the win was let slip in turn %d and the next, and the first is %+v", slip, first)
	}
	last := found[len(found)-1]
	swing := chances.TurningPoint{First: last.Turn, Last: last.Turn, Change: chances.Difference{Estimate: -0.3}}
	if got := everyDeparture(t, m, swing)[0]; got.Turn != last.Turn || got.SwingSize() != 0.3 {
		t.Errorf("with a swing in turn %d, the first is %+v", last.Turn, got)
	}
}

// matchWithSlip is one that the Shadows win by a delivery, but in which everyone stands still from that turn on.
func matchWithSlip(t *testing.T) (setup engine.Setup, turns []chances.Turn, slip int) {
	for seed := range engine.Seed(20) {
		setup = pursuit(shadows.Classic(), seed)
		turns = playedTurns(t, setup, nil)
		slip = len(turns)
		if matchOf(setup, turns, 0).History().Outcome().Winner != shadows.Shadows || slip == setup.Rules.Decisions() {
			continue
		}
		stopAtSlip := func(observation engine.Observation, action engine.Action) engine.Action {
			if observation.Turn >= slip {
				return engine.Action{Type: shadows.Stop}
			}
			return action
		}
		return setup, playedTurns(t, setup, stopAtSlip)[:slip+1], slip
	}
	t.Fatal("the Shadows never win early")
	return setup, nil, 0
}
