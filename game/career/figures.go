package career

import (
	"slices"
	"time"

	"stiny/engine"
	"stiny/game/cases"
)

func (r Record) where(keep func(Match) bool) Record {
	var kept Record
	for _, match := range r.Matches {
		if keep(match) {
			kept.Matches = append(kept.Matches, match)
		}
	}
	return kept
}

// In keeps the matches of one game.
func (r Record) In(game engine.GameID) Record {
	return r.where(func(m Match) bool { return m.Game == game })
}

// For keeps the matches on one side.
func (r Record) For(team engine.Team) Record {
	return r.where(func(m Match) bool { return m.Team == team })
}

// As keeps the matches as one character.
func (r Record) As(character engine.SeatID) Record {
	return r.where(func(m Match) bool { return m.Character == character })
}

// Leading keeps the matches in which the player led a team.
func (r Record) Leading() Record { return r.As("") }

// At keeps the matches of one difficulty.
func (r Record) At(difficulty Difficulty) Record {
	return r.where(func(m Match) bool { return m.Difficulty == difficulty })
}

// Played counts the matches.
func (r Record) Played() int { return len(r.Matches) }

// Won counts the wins.
func (r Record) Won() int { return r.where(func(m Match) bool { return m.Won }).Played() }

// Streak is a number of wins, or of days, in a row.
type Streak struct {
	Current, Best int
}

func (s *Streak) extend() {
	s.Current++
	s.Best = max(s.Best, s.Current)
}

// Wins is the streak of wins. A retry of a case never breaks it, and adds to it only if it is the first win of that case.
func (r Record) Wins() Streak {
	var streak Streak
	tried := map[cases.ID]bool{}
	won := map[cases.ID]bool{}
	for _, match := range r.Matches {
		switch {
		case match.Won && !won[match.Case]:
			streak.extend()
		case !match.Won && !tried[match.Case]:
			streak.Current = 0
		}
		if match.Case != "" {
			tried[match.Case] = true
			won[match.Case] = won[match.Case] || match.Won
		}
	}
	return streak
}

// Stars is the most that a case has given. A case that has given any is solved.
func (r Record) Stars(id cases.ID) int {
	best := 0
	for _, match := range r.Matches {
		if match.Case == id {
			best = max(best, match.Stars)
		}
	}
	return best
}

// StarsOf sums the stars of some cases, and says how many they could give.
func (r Record) StarsOf(all []cases.Case) (won, possible int) {
	for _, c := range all {
		won += r.Stars(c.ID)
	}
	return won, len(all) * cases.GoalCount
}

// NextCase is the one to play after another, or first if that is not among them: the next that is unsolved, or else
// the next that has a star left to win. It reports false if there is none.
func (r Record) NextCase(all []cases.Case, after cases.ID) (cases.Case, bool) {
	others := all
	if at := slices.IndexFunc(all, func(c cases.Case) bool { return c.ID == after }); at >= 0 {
		others = slices.Concat(all[at+1:], all[:at])
	}
	for _, enough := range []int{1, cases.GoalCount} {
		for _, c := range others {
			if r.Stars(c.ID) < enough {
				return c, true
			}
		}
	}
	return cases.Case{}, false
}

// solvedDays has the date of each daily case that is solved, once and in order. They are midnights in UTC, so that
// summer time makes no day longer than another.
func (r Record) solvedDays() []time.Time {
	var days []time.Time
	for _, match := range r.Matches {
		if day, isDaily := cases.DayOf(match.Case); isDaily && match.Stars > 0 {
			days = append(days, day)
		}
	}
	slices.SortFunc(days, time.Time.Compare)
	return slices.CompactFunc(days, time.Time.Equal)
}

// DailiesSolved counts the days whose case is solved.
func (r Record) DailiesSolved() int { return len(r.solvedDays()) }

// Days is the streak of days whose case is solved, up to the date that now has in its own zone.
// It stays alive while today's case is still to be solved.
func (r Record) Days(now time.Time) Streak {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	var streak Streak
	var last time.Time
	for _, day := range r.solvedDays() {
		if day.After(today) {
			break
		}
		if !last.AddDate(0, 0, 1).Equal(day) {
			streak.Current = 0
		}
		streak.extend()
		last = day
	}
	if last.Before(today.AddDate(0, 0, -1)) {
		streak.Current = 0
	}
	return streak
}
