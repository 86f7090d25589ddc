// Package secrecy decides what a screen may tell its viewer, of the things that lie outside a game's view: errors,
// costs, the seed, players' names, and replays. A view or a run goes in, and an answer comes out.
//
// What a character knows is not decided here. The game has filtered that before a screen gets it.
package secrecy

import (
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/screens/caps"
	"stiny/game/session"
)

// WhyStopped says why a match stands unfinished. Set actorsAreSecret while the viewer must not learn who is acting,
// since an error names the player who failed.
func WhyStopped(ending session.Ending, viewer engine.Standpoint, actorsAreSecret bool) string {
	overCap := caps.Reached(ending.Summary)
	switch {
	case overCap && !viewer.Spectating():
		// The error's amounts would tell a human what the opponents have spent.
		return locale.Name("ending", ending.Summary.Reason)
	case !overCap && actorsAreSecret:
		return locale.Text("ending.player_failed")
	}
	return locale.Explain(ending.Err)
}

// MayShowResult reports whether the seed and the whole cost may be shown. The seed would give away the deal of
// a match that can still be resumed.
func MayShowResult(ending session.Ending, viewer engine.Standpoint) bool {
	return viewer.Outcome != nil && ending.Err == nil
}

// MayShowRunningCost reports whether the viewer may learn what a match has cost so far, which hints at how much opponents say.
func MayShowRunningCost(viewer engine.Standpoint) bool { return viewer.Spectating() }

// MayShowWaiting reports whether the viewer may learn whose player is still thinking, which tells who is acting.
func MayShowWaiting(viewer engine.Standpoint) bool { return viewer.Spectating() }

// MayShowPlayer reports whether the viewer may learn who plays a seat. Where teams are secret, players may have
// been given out by team, so only the viewer's own seat is named, unless the view is of everything.
func MayShowPlayer(game engine.Descriptor, viewer engine.Standpoint, seat engine.SeatID) bool {
	return !game.SecretTeams || seat == viewer.Viewer || seesEverything(viewer)
}

// MayInspect reports whether the viewer may read a character's mind and prompts. A prompt names a role, so a
// spectator who has hidden the roles may not.
func MayInspect(game engine.Descriptor, viewer engine.Standpoint) bool {
	if game.SecretTeams {
		return seesEverything(viewer)
	}
	return viewer.Spectating()
}

func seesEverything(viewer engine.Standpoint) bool { return viewer.Team == "" }

// MayReplay is false for a match that a human is still to finish, since a replay shows everything.
func MayReplay(run record.Glance) bool {
	human, _ := run.Protocol.Human(run.Takeovers)
	return human == engine.Spectator || run.Outcome != nil
}

// MayListPlayers reports whether a list of runs may say who plays each team of one.
func MayListPlayers(run record.Glance) bool {
	return MayReplay(run) || !games.MustFind(run.Protocol.Game).SecretTeams
}
