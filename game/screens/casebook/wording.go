package casebook

import (
	"slices"
	"time"

	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/career"
	"stiny/game/cases"
	"stiny/game/locale"
	"stiny/game/screens"
)

// DescribeRun is [screens.DescribeRun] after the title of the run's case, if it is one. The book may be nil.
func DescribeRun(run record.Glance, book *cases.Book) string {
	if run.Protocol.Case == "" {
		return screens.DescribeRun(run)
	}
	return titleOf(book, run.Protocol.Case) + screens.Separator + screens.DescribeRun(run)
}

// titleOf names a daily case by its date, since dealing it is slow.
func titleOf(book *cases.Book, id cases.ID) string {
	if day, isDaily := cases.DayOf(id); isDaily {
		return locale.Fill("casebook.of_day", locale.Args{Text: day.Format(locale.Text("casebook.date"))})
	}
	if book != nil {
		if found, err := book.Find(id); err == nil {
			return found.Title.String()
		}
	}
	return string(id)
}

// DescribeDays says how today's case and the streak of days stand.
func DescribeDays(past career.Record, now time.Time) string {
	days := locale.Args{Count: past.Days(now).Current}
	switch {
	case days.Count == 0:
		return locale.Text("casebook.every_day")
	case past.Stars(cases.DailyID(now)) == 0:
		return locale.Fill("casebook.keep_streak", days)
	}
	return locale.Fill("casebook.days", days)
}

// describePart says whom the human plays.
func describePart(c cases.Case) string {
	if c.LeadsTeam() {
		return locale.Text("casebook.you_lead")
	}
	cast := games.MustFind(c.Rules.Game()).Cast(false)
	own := cast[slices.IndexFunc(cast, func(seat engine.Seat) bool { return seat.ID == c.Seats[0] })]
	return locale.Fill("casebook.you_play", locale.Args{Who: own.Name})
}
