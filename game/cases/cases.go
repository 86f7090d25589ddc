// Package cases is the contract of a game's set pieces: short matches from a given position, each with three goals.
// A game lists its own in a [Book].
package cases

import (
	"encoding/json"
	"maps"

	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/session"
)

// ID names a case on the command line, in a run and in the player's record.
type ID = engine.CaseID

// Case is one set piece. Its slices and maps are shared: read only.
type Case struct {
	ID ID
	// Team is the human's, and Seats are those that the human plays: one, or all of the team.
	Team  engine.Team
	Seats []engine.SeatID
	// Bots has the player of every other seat.
	Bots map[engine.SeatID]roster.Spec

	Board builtin.Board
	Rules engine.Rules
	// Opening is the game's own description of the first position. Without one, the seed deals it.
	Opening json.RawMessage
	// Seed is a secret until the match is over.
	Seed engine.Seed

	// Hook is one line that invites to the case, and Lesson one about the idea that it teaches.
	Title, Hook, Story, Lesson Text
	// Goals begins with the one that solves the case. The other two are harder, and count only along with it.
	Goals [GoalCount]Goal
}

// Text is a text of the locale with its blanks.
type Text struct {
	ID   locale.ID
	Args locale.Args
}

// String words the text in the language of the process.
func (t Text) String() string { return locale.Fill(t.ID, t.Args) }

// LeadsTeam reports whether the human plays more than one seat.
func (c Case) LeadsTeam() bool { return len(c.Seats) > 1 }

// Options returns those of a match of the case. Only the home, the profile, the language and the budget come from usual.
// It builds the board the first time, so a window calls it in the background.
func (c Case) Options(usual session.Options) session.Options {
	players := map[engine.SeatID]roster.Spec{}
	maps.Copy(players, c.Bots)
	for _, seat := range c.Seats {
		players[seat] = roster.Spec{Kind: roster.Human}
	}
	return session.Options{
		Home:      usual.Home,
		Profile:   usual.Profile,
		Language:  usual.Language,
		Budget:    usual.Budget,
		Case:      c.ID,
		Rules:     c.Rules,
		District:  c.Board.Open(),
		Opening:   c.Opening,
		Seed:      new(c.Seed),
		Seats:     players,
		Windowed:  true,
		LeadsTeam: c.LeadsTeam(),
	}
}
