package commentary_test

import (
	"testing"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/commentary"
	"stiny/game/games"
)

func TestRemarksSayWhatHappenedFromTheSideOfWhoeverGained(t *testing.T) {
	var log engine.Log
	log.Add(1, castle.Began{Day: 2, Phase: castle.Voting})
	log.Add(2, castle.Voted{Ballot: castle.Ballot{Day: 2, Votes: map[engine.SeatID]engine.SeatID{"lukas": "klara"}}})
	log.Add(2, castle.Left{Who: "klara", How: castle.ByVote, Role: castle.Faithful})
	log.Add(2, castle.Began{Day: 2, Phase: castle.Confessional})
	history := engine.History{Rules: castle.Standard(), Seats: castle.Cast(), Played: 2, Events: log.Events()}
	game := games.MustFind(castle.ID)
	c := commentary.New(history, game.Narration, game.Details, game.Account)
	loss := chances.Difference{Estimate: -0.4, Low: -0.62, High: -0.002}
	vote := func(target engine.Target) engine.Action { return engine.Action{Type: castle.Vote, Target: target} }

	swing := chances.TurningPoint{First: 1, Last: 2, Before: 0.6, After: 0.2, Change: loss}
	mistake := chances.Move{Turn: 1, Seat: "lukas", Team: castle.Faithful, Chance: 0.2, ChanceInstead: 0.6, Gain: loss}
	mistake.Action, mistake.Instead = vote("klara"), vote("lukas")
	analysis := chances.Analysis{Teams: castle.Descriptor.Teams, TurningPoints: []chances.TurningPoint{swing}}
	report := c.Report(analysis, &chances.Review{Worst: &mistake})

	const interval = "The difference is between 1 and 62 points."
	wantSwing := commentary.Remark{Turn: 2, Team: castle.Traitors, Interval: interval}
	wantSwing.Heading = "Day 2 · Traitors 40% → 80%"
	wantSwing.Text = "The table banished Klára, who was faithful, by one vote of one."
	wantMove := commentary.Remark{Turn: 1, Team: castle.Faithful, Interval: interval}
	wantMove.Heading = "Worst move · Day 2 · The vote"
	wantMove.Text = "Lukáš votes for Klára (Faithful 20%). The alternative: Lukáš votes for Lukáš (60%)."
	if report.Swings[0] != wantSwing || len(report.Moves) != 1 || report.Moves[0] != wantMove {
		t.Errorf("got %+v and %+v", report.Swings, report.Moves)
	}
}
