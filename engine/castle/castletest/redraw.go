package castletest

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/gametest"
)

// Redraw returns a copy of an unfinished game in which everything that a seat may not know is different.
func Redraw(g *castle.Game, seat engine.SeatID, dice engine.Dice) *castle.Game {
	twin := &castle.Game{Setup: g.Setup, State: gametest.CopyState[castle.State](g)}
	twin.Seed = engine.Seed(dice.Uint64())
	viewer := twin.Person(seat)
	var others []*castle.Person
	for i := range twin.State.People {
		if p := &twin.State.People[i]; p != viewer && p.Fate == nil {
			others = append(others, p)
		}
	}
	for _, p := range others {
		other := gametest.Pick(others, dice)
		if viewer.Team == castle.Faithful {
			p.Team, other.Team = other.Team, p.Team
		}
		redrawGuest(p, viewer, dice)
	}
	if puzzle := twin.State.Puzzle; puzzle != nil {
		puzzle.Code = gametest.Pick(puzzle.Codes(), dice)
	}
	if viewer.Station != nil && !viewer.Station.Done {
		viewer.Station.Clue = "third=rose"
	}
	twin.Log = gametest.RedrawLog(g.Events(), seat, dice)
	return twin
}

// redrawGuest changes another guest's diary and work, and which of the other rooms they are in.
func redrawGuest(p, viewer *castle.Person, dice engine.Dice) {
	room := gametest.Pick(castle.Rooms, dice)
	if p.Room != "" && p.Room != viewer.Room && room != viewer.Room {
		p.Room = room
	}
	p.Diary = []castle.DiaryEntry{{Text: gametest.Secret(dice)}}
	if p.Station != nil {
		p.Station = &castle.Station{Clue: "first=wolf", Done: gametest.OneIn(2, dice)}
	}
}
