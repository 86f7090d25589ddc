package castle_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
)

func TestTheUsualCountIsTenEightSixFourThree(t *testing.T) {
	g := dealWithTraitors("domi", "petr")
	var counts []int
	for _, day := range []struct{ banished, murdered engine.SeatID }{
		{banished: "marek", murdered: "may"},
		{banished: "petr", murdered: "lukas"},
		{banished: "tomas", murdered: "klara"},
		{banished: "zofie"},
	} {
		counts = append(counts, len(g.Actors()))
		allDecide(g, castle.Voting, act(castle.Vote, day.banished))
		if day.murdered != "" {
			allDecide(g, castle.Conclave, act(castle.Murder, day.murdered))
		}
	}
	counts = append(counts, len(g.Actors()))
	want(t, "counts", counts, []int{10, 8, 6, 4, 3})

	g.Resolve(decisions{"domi": act(castle.EndGame, ""), "anastazie": act(castle.EndGame, "")})
	want(t, "after one abstains", g.State.Phase, castle.Voting)
	allDecide(g, castle.Voting, act(castle.Vote, "domi"))
	want(t, "outcome", *g.Outcome(), engine.Outcome{Winner: castle.Faithful, Reason: castle.TwoLeft})
}

func TestTiesAreDrawnANightMayHaveNoVictimAndTheLastTraitorLightsTheFire(t *testing.T) {
	g := dealWithTraitors("domi", "petr")
	waitFor(g, castle.Voting)
	tie := decisions{"may": act(castle.Vote, "Lukáš"), "lukas": act(castle.Vote, "may")}
	g.Resolve(tie)
	want(t, "a second vote", g.Observe("domi").Legal, []engine.Action{act(castle.Vote, "lukas").Action, act(castle.Vote, "may").Action})
	g.Resolve(tie)
	if left := facts[castle.Left](g)[0]; !left.ByLot || left.Who != "may" && left.Who != "lukas" {
		t.Errorf("after a second tie: %+v", left)
	}

	allDecide(g, castle.Confessional, act(castle.Remember, ""))
	g.Resolve(nil)
	want(t, "murdering a fellow", g.Judge("domi", act(castle.Murder, "petr")).Refusal, engine.UnknownTarget)
	g.Resolve(decisions{"domi": act(castle.Murder, "marek"), "petr": act(castle.Murder, "klara")})
	if doomed := facts[castle.Doomed](g)[0]; !doomed.ByLot || doomed.Victim != "marek" && doomed.Victim != "klara" {
		t.Errorf("traitors who disagree: %+v", doomed)
	}

	allDecide(g, castle.Voting, act(castle.Vote, "domi"))
	allDecide(g, castle.Conclave, act(engine.Wait, ""))
	want(t, "nights with no victim", len(facts[castle.Spared](g)), 1)

	allDecide(g, castle.Voting, act(castle.Vote, "petr"))
	want(t, "both traitors out", g.State.Hour, castle.Hour{Day: 3, Phase: castle.Fire, Round: 1, Rounds: 1})
	allDecide(g, castle.Fire, act(castle.EndGame, ""))
	want(t, "outcome", *g.Outcome(), engine.Outcome{Winner: castle.Faithful, Reason: castle.EndedAtFire})
}
