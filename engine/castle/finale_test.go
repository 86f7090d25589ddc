package castle_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

// atLastDay leaves Anastázie, Domi, Barnabáš and Žofie, of whom one is a traitor.
func atLastDay(traitor engine.SeatID) *castle.Game {
	g := withTraitors(castletest.Deal(1), traitor, "petr")
	for _, day := range [][2]engine.SeatID{{"marek", "may"}, {"petr", "lukas"}, {"tomas", "klara"}} {
		banish(g, day[0])
		allDecide(g, castle.Conclave, act(castle.Murder, day[1]))
	}
	return g
}

func TestTheFireIsADilemma(t *testing.T) {
	for name, c := range map[string]struct {
		traitor engine.SeatID
		again   bool
		outcome engine.Outcome
	}{
		"ending rightly":      {"zofie", false, engine.Outcome{Winner: castle.Faithful, Reason: castle.EndedAtFire}},
		"ending too soon":     {"domi", false, engine.Outcome{Winner: castle.Traitors, Reason: castle.EndedAtFire}},
		"going on rightly":    {"domi", true, engine.Outcome{Winner: castle.Faithful, Reason: castle.TwoLeft}},
		"going on and erring": {"barnabas", true, engine.Outcome{Winner: castle.Traitors, Reason: castle.TwoLeft}},
		"going on needlessly": {"zofie", true, engine.Outcome{Winner: castle.Traitors, Reason: castle.Distrust}},
	} {
		g := atLastDay(c.traitor)
		banish(g, "zofie")
		if c.again {
			allDecide(g, castle.Fire, act(castle.BanishAgain, ""))
			banish(g, "domi")
		} else {
			allDecide(g, castle.Fire, act(castle.EndGame, ""))
		}
		want(t, name, *g.Outcome(), c.outcome)
	}
}

func TestAGuestCannotTellOnTheLastDayWhetherTheTraitorHasLeft(t *testing.T) {
	caught, missed := atLastDay("zofie"), atLastDay("domi")
	for _, g := range []*castle.Game{caught, missed} {
		// The traces of the two histories differ, as they should. The rest must not.
		g.Log = engine.Log{}
		banish(g, "zofie")
	}
	for caught.Outcome() == nil {
		want(t, "the view", caught.View("anastazie"), missed.View("anastazie"))
		want(t, "the observation", caught.Observe("anastazie"), missed.Observe("anastazie"))
		want(t, "the view of a spectator who guesses along", caught.Blind(), missed.Blind())
		for _, kind := range castle.BeliefKinds {
			belief := engine.Belief{Kind: kind, Who: "zofie"}
			inCaught, _ := situationOf(caught, "anastazie").Disprove(belief)
			inMissed, _ := situationOf(missed, "anastazie").Disprove(belief)
			want(t, "a second thought", inCaught, inMissed)
		}
		round := decisions{"anastazie": act(castle.Vote, "barnabas")}
		caught.Resolve(round)
		missed.Resolve(round)
	}
	want(t, "the ending", caught.Outcome().Reason, castle.Distrust)
}

func TestUnmaskingBothTraitorsEndsTheGame(t *testing.T) {
	g := withTraitors(castletest.Deal(1), "domi", "petr")
	banish(g, "domi")
	banish(g, "petr")
	want(t, "outcome", *g.Outcome(), engine.Outcome{Winner: castle.Faithful, Reason: castle.AllUnmasked})
}
