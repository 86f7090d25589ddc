package session

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
)

// Programme is what any viewer may know of a match.
type Programme struct {
	District *district.District
	Rules    shadows.Rules
	// Players says who plays each seat when the human does not.
	Players map[engine.SeatID]string
	// Instructions has the system prompt of each seat that a model plays.
	Instructions map[engine.SeatID]string
	Dir          string
}

func programmeOf(run *record.Run) Programme {
	game := run.Game.(*shadows.Game)
	p := Programme{game.District, game.Rules, usualPlayers(run.Protocol), map[engine.SeatID]string{}, run.Dir}
	for _, entrant := range run.Protocol.Players {
		if isModel(entrant.Player) {
			p.Instructions[entrant.ID] = entrant.SystemPrompt
		}
	}
	return p
}

// Update is where a match stands after a turn. A human gets only the view: even
// the cost could hint at what opponents say.
type Update struct {
	View *shadows.View
	Cost engine.Money
	// Teams and Seats have what each of them knows, and Calls each seat's latest.
	Teams map[engine.Team]*shadows.View
	Seats map[engine.SeatID]*shadows.View
	Calls map[engine.SeatID][]engine.Call
}

func spectate(run *record.Run, calls map[engine.SeatID][]engine.Call) Update {
	game := run.Game.(*shadows.Game)
	u := Update{
		View: game.View(engine.Spectator), Cost: run.Totals.Cost, Calls: calls, Seats: map[engine.SeatID]*shadows.View{},
		Teams: map[engine.Team]*shadows.View{shadows.Detectives: game.TeamView(shadows.Detectives), shadows.Shadows: game.TeamView(shadows.Shadows)},
	}
	for _, seat := range game.Seats() {
		u.Seats[seat.ID] = game.View(seat.ID)
	}
	return u
}
