package session

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/record"
)

// MatchInfo is what any viewer may know of a match.
type MatchInfo struct {
	// District is nil in the castle.
	District *district.District
	Rules    engine.Rules
	Dir      string
	// LiveResearch is true if research goes to Wikipedia.
	LiveResearch bool
}

func matchInfoOf(run *record.Run) MatchInfo {
	return MatchInfo{run.District, run.Protocol.Rules, run.Dir, run.Protocol.LiveResearch && run.District != nil && !run.District.Invented}
}

// Update is where a match stands after a turn, for one viewer.
type Update struct {
	engine.View
	// Players says who plays each seat when the human does not. Where teams are secret it is kept from a
	// player, since players may have been given out by team.
	Players map[engine.SeatID]string

	SpectatorInfo
}

// Through returns the view of a side that a spectator has chosen, or else the update's own.
func (u Update) Through(side engine.Team) engine.View {
	if view, offered := u.Sides[side]; offered {
		return view
	}
	return u.View
}

// SpectatorInfo is for a spectator alone: even the cost could hint at what opponents say.
type SpectatorInfo struct {
	Cost engine.Money
	// Minds has what each seat knows, Calls its latest, and Instructions its system prompt if a model plays it.
	Minds        map[engine.SeatID]engine.Standpoint
	Calls        map[engine.SeatID][]engine.Call
	Instructions map[engine.SeatID]string
	// Sides has the narrower views that the spectator may choose.
	Sides map[engine.Team]engine.View
}

func updateFor(run *record.Run, viewer engine.SeatID) Update {
	_, decided := run.Decided[viewer]
	u := Update{View: run.Game.Show(viewer, decided)}
	if !games.MustFind(run.Protocol.Game).SecretTeams || u.Spectating() || u.Outcome != nil {
		u.Players = usualPlayers(run.Protocol)
	}
	return u
}

func spectate(run *record.Run, calls map[engine.SeatID][]engine.Call) Update {
	u := updateFor(run, engine.Spectator)
	u.SpectatorInfo = SpectatorInfo{Cost: run.Totals.Cost, Calls: calls, Minds: map[engine.SeatID]engine.Standpoint{}, Instructions: map[engine.SeatID]string{}}
	for _, entrant := range run.Protocol.Players {
		u.Minds[entrant.ID] = engine.Standpoint{Viewer: entrant.ID, Team: entrant.Team, Played: u.Played, Memories: run.Game.Observe(entrant.ID).Memories}
		if entrant.SystemPrompt != "" {
			u.Instructions[entrant.ID] = entrant.SystemPrompt
		}
	}
	u.Sides = run.Game.ShowSides()
	return u
}
