// Package castletest holds what tests of the castle share: random play, and the
// redrawing of whatever a seat cannot know.
package castletest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Deal starts a match.
func Deal(seed engine.Seed) *castle.Game {
	g, err := castle.New(castle.Setup{Rules: castle.Standard(), Seed: seed})
	if err != nil {
		panic(err)
	}
	return g
}

// RandomDecisions decides for everyone, the departed included. Some decisions are illegal or
// unreadable, and some know the code.
func RandomDecisions(g *castle.Game, dice *rand.Rand) map[engine.SeatID]engine.Decision {
	decisions := map[engine.SeatID]engine.Decision{}
	someone := func() engine.SeatID { return castle.Guests[dice.IntN(len(castle.Guests))].ID }
	verbs := []engine.ActionType{castle.Move, castle.Whisper, castle.Vote, castle.Murder, castle.Submit, castle.Share, engine.Wait, "fly"}
	for _, seat := range g.Seats() {
		d := engine.Decision{Action: engine.Action{Type: verbs[dice.IntN(len(verbs))], Target: engine.Target(someone()), Details: castle.WithCode("moon")}}
		if legal := g.Observe(seat.ID).Legal; len(legal) > 0 && dice.IntN(8) > 0 {
			d.Action = legal[dice.IntN(len(legal))]
		}
		if station := g.Person(seat.ID).Station; d.Action.Type == castle.Work && station != nil && dice.IntN(2) == 0 {
			d.Action.Target = station.Task.Answer()
		}
		if puzzle := g.State.Puzzle; d.Action.Type == castle.Submit && puzzle != nil {
			d.Action.Details = castle.WithCode([]castle.Code{puzzle.Code, castle.CodeOf(puzzle.Signs[:puzzle.Length]), "moon"}[dice.IntN(3)])
		}
		if dice.IntN(2) == 0 {
			d.Message, d.Diary = fmt.Sprint("word ", dice.IntN(1000)), fmt.Sprint("note ", dice.IntN(1000))
			d.Details = castle.WithSuspicions(castle.Suspicion{Who: someone(), Score: dice.IntN(140) - 20})
			d.Signal = engine.Signal{Kind: castle.BeliefKinds[dice.IntN(len(castle.BeliefKinds))], Who: someone(), Target: engine.Target(someone())}
		}
		if dice.IntN(40) == 0 {
			d = engine.Decision{Unusable: engine.Unreadable}
		}
		decisions[seat.ID] = d
	}
	return decisions
}

// Redraw returns a copy of an unfinished game in which everything that a seat may not know is different.
func Redraw(g *castle.Game, seat engine.SeatID, dice *rand.Rand) *castle.Game {
	twin := &castle.Game{Setup: g.Setup}
	if state, err := g.Snapshot(); err != nil || json.Unmarshal(state, &twin.State) != nil {
		panic("the state does not survive JSON")
	}
	twin.Seed = engine.Seed(dice.Uint64())
	me := twin.Person(seat)
	var others []*castle.Person
	for i := range twin.State.People {
		if p := &twin.State.People[i]; p != me && p.Fate == nil {
			others = append(others, p)
		}
	}
	for _, p := range others {
		if other := others[dice.IntN(len(others))]; me.Team == castle.Faithful {
			p.Team, other.Team = other.Team, p.Team
		}
		if room := castle.Rooms[dice.IntN(len(castle.Rooms))]; p.Room != "" && p.Room != me.Room && room != me.Room {
			p.Room = room
		}
		if p.Diary = []castle.DiaryEntry{{Text: fmt.Sprint(dice.Uint32())}}; p.Station != nil {
			p.Station = &castle.Station{Clue: "first=wolf", Done: dice.IntN(2) == 0}
		}
	}
	if puzzle := twin.State.Puzzle; puzzle != nil {
		puzzle.Code = puzzle.Codes()[dice.IntN(100)]
	}
	if me.Station != nil && !me.Station.Done {
		me.Station.Clue = "third=rose"
	}
	for _, e := range g.Events() {
		if slices.Contains(e.Audience, seat) {
			twin.Log.Add(e.Turn, e.Fact, seat)
		}
		for range dice.IntN(2) {
			twin.Log.Add(e.Turn, engine.Said{Speaker: "nobody", Text: "a secret"}, "nobody")
		}
	}
	return twin
}
