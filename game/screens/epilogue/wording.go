package epilogue

import (
	"time"

	"stiny/game/career"
	"stiny/game/cases"
	"stiny/game/locale"
)

// describeMatch is the one thing that is most worth saying about the record after a match.
func describeMatch(step career.Step) string {
	match := step.Match
	before := step.Before.In(match.Game)
	after := step.After.In(match.Game)
	streak := after.Wins()
	side := after.For(match.Team)
	tally := locale.Fill(locale.Of("library", match.Team), locale.Args{Count: side.Won(), Last: side.Played()})
	switch {
	case match.Won && before.Won() == 0:
		return locale.Text("epilogue.first_win")
	case match.Won && streak.Current > 1 && streak.Best > before.Wins().Best:
		return locale.Fill("epilogue.best_streak", locale.Args{Count: streak.Current})
	case match.Won && streak.Current > 1:
		return locale.Fill("epilogue.streak", locale.Args{Count: streak.Current})
	case !match.Won && before.Wins().Current > 1:
		return locale.Fill("epilogue.streak_over", locale.Args{Count: before.Wins().Current})
	}
	return tally
}

// describeCase compares a case's stars with the best so far. It reports whether that is good news.
func describeCase(step career.Step, now time.Time) (text string, isNewBest bool) {
	id := step.Match.Case
	stars := step.Match.Stars
	best := step.Before.Stars(id)
	_, isDaily := cases.DayOf(id)
	days := step.After.Days(now).Current
	switch {
	case stars > 0 && best == 0 && isDaily && days > 1:
		return locale.Fill("casebook.days", locale.Args{Count: days}), true
	case stars > best && best > 0:
		return locale.Fill("epilogue.new_best", locale.Args{Count: best}), true
	case stars > best:
		return locale.Text("epilogue.first_solved"), true
	case best > 0:
		return locale.Fill("epilogue.best_stays", locale.Args{Count: best}), false
	}
	return locale.Text("epilogue.retry_is_free"), false
}
