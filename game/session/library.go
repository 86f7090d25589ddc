package session

import (
	"slices"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
)

// Library is the runs of a home, the last played first.
type Library struct {
	Runs []record.Glance
	// Unreadable counts the folders that are left out.
	Unreadable int
}

// OpenLibrary glances at every run.
func OpenLibrary(home content.Home) Library {
	var library Library
	library.Runs, library.Unreadable = record.GlanceAtAll(home.Runs())
	slices.SortStableFunc(library.Runs, func(a, b record.Glance) int { return b.Touched.Compare(a.Touched) })
	return library
}

// OwnTeam returns the team of a human who played a whole run for it, unaided.
func OwnTeam(run record.Glance) (engine.Team, bool) {
	seat, _ := run.Protocol.Human(nil)
	if seat == engine.Spectator || len(run.Takeovers) > 0 || run.Protocol.Origin != nil {
		return "", false
	}
	return run.Protocol.Entrant(seat).Team, true
}
