// Package career keeps the player's record. Finished runs go in, each once; wins, streaks and stars come out.
//
// The file lists the matches and nothing else, and every figure is worked out from that list. So the figures cannot
// disagree, and two windows can add to one file in any order.
package career

import (
	"slices"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/cases"
)

// Record is the player's matches, in the order in which they ended. The zero value is that of a new player.
type Record struct {
	Matches []Match
}

// Books returns a game's cases, or nil if it has none.
type Books func(engine.GameID) *cases.Book

// Update adds the runs that count and are not in the home's record yet, and returns it all.
// If the file cannot be read or written, the error comes with a record that still has those runs.
func Update(home content.Home, runs []record.Glance, books Books) (Record, error) {
	stored, readErr := read(home)
	fresh := stored.lacking(runs, books)
	if readErr != nil || len(fresh) == 0 {
		return stored.with(fresh), readErr
	}
	whole, err := add(home, fresh)
	if err != nil {
		return stored.with(fresh), err
	}
	return whole, nil
}

// lacking passes over a case that cannot be judged, such as one of a newer version, so that it can be counted later.
func (r Record) lacking(runs []record.Glance, books Books) []Match {
	known := indexOf(r.Matches)
	var fresh []Match
	for _, run := range runs {
		if !counts(run) || known.has(identityOf(run)) {
			continue
		}
		if match, err := matchOf(run, books); err == nil {
			fresh = append(fresh, match)
		}
	}
	return fresh
}

// with returns a record that also has some matches, each once.
func (r Record) with(matches []Match) Record {
	all := slices.Clone(r.Matches)
	known := indexOf(all)
	for _, match := range matches {
		if !known.has(match) {
			known.add(match)
			all = append(all, match)
		}
	}
	slices.SortStableFunc(all, func(a, b Match) int { return a.Ended.Compare(b.Ended) })
	return Record{Matches: all}
}

// Step is what one match did to the record.
type Step struct {
	Match         Match
	Before, After Record
}

// StepOf reports false for a run that is not in the record.
func (r Record) StepOf(run record.Glance) (Step, bool) {
	at := slices.IndexFunc(r.Matches, identityOf(run).is)
	if at < 0 || !counts(run) {
		return Step{}, false
	}
	return Step{Match: r.Matches[at], Before: Record{Matches: r.Matches[:at]}, After: Record{Matches: r.Matches[:at+1]}}, true
}
