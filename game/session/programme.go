package session

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
)

// Programme is what any viewer may know of a match.
type Programme struct {
	// District is nil in the castle.
	District *district.District
	Rules    engine.Rules
	Dir      string
	// LiveResearch is true if research goes to Wikipedia.
	LiveResearch bool
}

func programmeOf(run *record.Run) Programme {
	return Programme{run.District, run.Protocol.Rules, run.Dir, run.Protocol.LiveResearch && run.District != nil && !run.District.Invented}
}

// Update is where a match stands after a turn, for one viewer.
type Update struct {
	engine.Standpoint
	// Cast has a team only where the viewer knows it.
	Cast []engine.Seat
	// Deciding is true if the viewer is to decide the next turn.
	Deciding bool
	// Players says who plays each seat when the human does not. It is kept from a guest in the
	// castle, where players may have been given out by role.
	Players map[engine.SeatID]string

	// One of View and Castle is set.
	View   *shadows.View
	Castle *castle.View

	Backstage
}

// Backstage is for a spectator alone: even the cost could hint at what opponents say.
type Backstage struct {
	Cost engine.Money
	// Minds has what each seat knows, Calls its latest, and Instructions its system prompt if a model plays it.
	Minds        map[engine.SeatID]engine.Standpoint
	Calls        map[engine.SeatID][]engine.Call
	Instructions map[engine.SeatID]string
	// Teams has what each team of the pursuit knows, and Blind the castle without its secrets.
	Teams map[engine.Team]*shadows.View
	Blind *castle.View
}

func updateFor(run *record.Run, viewer engine.SeatID) (u Update) {
	_, decided := run.Decided[viewer]
	switch game := run.Game.(type) {
	case *shadows.Game:
		if u.View = game.View(viewer); decided {
			u.View.Choice = nil
		}
		u.Standpoint, u.Cast, u.Deciding = u.View.Standpoint, game.Seats(), u.View.Choice != nil
	case *castle.Game:
		if u.Castle = game.View(viewer); decided {
			u.Castle.Choice = nil
		}
		u.Standpoint, u.Cast, u.Deciding = u.Castle.Standpoint, u.Castle.Cast(), u.Castle.Choice != nil
	}
	if u.View != nil || u.Spectating() || u.Outcome != nil {
		u.Players = usualPlayers(run.Protocol)
	}
	return u
}

func spectate(run *record.Run, calls map[engine.SeatID][]engine.Call) Update {
	u := updateFor(run, engine.Spectator)
	u.Backstage = Backstage{Cost: run.Totals.Cost, Calls: calls, Minds: map[engine.SeatID]engine.Standpoint{}, Instructions: map[engine.SeatID]string{}}
	for _, entrant := range run.Protocol.Players {
		u.Minds[entrant.ID] = engine.Standpoint{Viewer: entrant.ID, Team: entrant.Team, Played: u.Played, Memories: run.Game.Observe(entrant.ID).Memories}
		if entrant.SystemPrompt != "" {
			u.Instructions[entrant.ID] = entrant.SystemPrompt
		}
	}
	switch game := run.Game.(type) {
	case *shadows.Game:
		u.Teams = map[engine.Team]*shadows.View{shadows.Detectives: game.TeamView(shadows.Detectives), shadows.Shadows: game.TeamView(shadows.Shadows)}
	case *castle.Game:
		u.Blind = game.Blind()
	}
	return u
}
