package castletest

import (
	"slices"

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
		if p := &twin.State.People[i]; p != viewer && (p.Fate == nil || p.Fate.Role == "") {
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
		puzzle.Code = castle.Code(gametest.Secret(dice))
	}
	if station := viewer.Station; station != nil && (!station.Done || g.Rules.WorksInPairs()) {
		redrawClue(station, dice)
	}
	if twin.State.Shield.Holder != seat && len(others) > 0 {
		twin.State.Shield = castle.Shielding{Holder: gametest.Pick(others, dice).ID, Covers: someone(dice)}
	}
	if viewer.Team == castle.Faithful {
		twin.State.Needless = gametest.OneIn(2, dice)
	}
	twin.State.Questions = slices.DeleteFunc(twin.State.Questions, func(question castle.Question) bool { return question.To != seat })
	twin.State.Promises = nil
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
		p.Station = &castle.Station{Clue: p.Station.Clue, Done: gametest.OneIn(2, dice)}
		redrawClue(p.Station, dice)
	}
}

// redrawClue changes what a clue says, and whether and by whom the work was spoiled. Who works on which part is public.
func redrawClue(station *castle.Station, dice engine.Dice) {
	part := station.Clue.Part()
	station.Clue = castle.ClueOf(part, castle.Sign(gametest.Secret(dice)))
	station.Decoy = castle.ClueOf(part, castle.Sign(gametest.Secret(dice)))
	station.Botched = gametest.OneIn(2, dice)
	station.SlipsAway = gametest.OneIn(2, dice)
}
