package session

import (
	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/scene/weather"
)

// MatchInfo is what any viewer may know of a match.
type MatchInfo struct {
	// District is nil for a game with no map.
	District *district.District
	Rules    engine.Rules
	Dir      string
	// Language is the one that its players speak.
	Language engine.Language
	// Case is empty unless the match is one.
	Case engine.CaseID
	// LiveResearch is true if research goes to Wikipedia.
	LiveResearch bool
	Weather      weather.Weather
}

func matchInfoOf(run *record.Run) MatchInfo {
	onEarth := run.District != nil && !run.District.Invented
	return MatchInfo{
		District:     run.District,
		Rules:        run.Protocol.Rules,
		Dir:          run.Dir,
		Language:     run.Protocol.Language.OrEnglish(),
		Case:         run.Protocol.Case,
		LiveResearch: run.Protocol.LiveResearch && onEarth,
		Weather:      weather.Of(run.Protocol.Seed, run.Protocol.Case),
	}
}

// Update is where a match stands after a turn, for one viewer.
type Update struct {
	engine.View
	// Led has the views of the other seats of a human who leads a team.
	Led []engine.View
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
	// Cap is the most that the match may spend.
	Cost, Cap engine.Money
	// Minds has what each seat knows, Calls its latest, and Instructions its system prompt if a model plays it.
	Minds        map[engine.SeatID]engine.Standpoint
	Calls        map[engine.SeatID][]engine.Call
	Instructions map[engine.SeatID]string
	// Sides has the narrower views that the spectator may choose.
	Sides map[engine.Team]engine.View
	// Position is what the chances of a live match are worked out from. It is nil in a replay.
	Position *chances.Position
}

func viewFor(run *record.Run, viewer engine.SeatID) engine.View {
	_, decided := run.Decided[viewer]
	return run.Game.Show(viewer, decided)
}

// protocolShown has the players of the turn just played, or before the first turn those of that one.
func protocolShown(run *record.Run) *record.Protocol {
	return run.Protocol.At(max(run.Game.Turn()-1, 1))
}

func updateFor(run *record.Run, viewer engine.SeatID) Update {
	update := Update{View: viewFor(run, viewer)}
	secretTeams := games.MustFind(run.Protocol.Game).SecretTeams
	if !secretTeams || update.Spectating() || update.Outcome != nil {
		update.Players = usualPlayers(*protocolShown(run))
	}
	return update
}

func spectatorUpdate(run *record.Run, calls map[engine.SeatID][]engine.Call) Update {
	update := updateFor(run, engine.Spectator)
	update.SpectatorInfo = SpectatorInfo{
		Cost:         run.Totals.Cost,
		Cap:          run.Terms.Budget,
		Minds:        map[engine.SeatID]engine.Standpoint{},
		Calls:        calls,
		Instructions: map[engine.SeatID]string{},
		Sides:        run.Game.ShowSides(),
	}
	for _, entrant := range protocolShown(run).Players {
		memories := run.Game.Observe(entrant.ID).Memories
		update.Minds[entrant.ID] = engine.Standpoint{Viewer: entrant.ID, Team: entrant.Team, Played: update.Played, Memories: memories}
		if entrant.SystemPrompt != "" {
			update.Instructions[entrant.ID] = entrant.SystemPrompt
		}
	}
	return update
}
