package cases

import (
	"strings"
	"time"

	"stiny/engine/fault"
)

// Daily is what a user calls the case of today.
const Daily ID = "daily"

const dailyPrefix = string(Daily) + "-"

// Book is a game's cases.
type Book struct {
	// All lists the fixed ones, each side's in the order in which to play them.
	All func() []Case
	// OfDay returns the case of the calendar day that a time has in its own zone. The first call for a day
	// builds a board and plays a few matches, so a window makes it in the background.
	OfDay func(day time.Time) Case
}

// DailyID is the id of a day's case, such as "daily-2027-03-14".
func DailyID(day time.Time) ID { return ID(dailyPrefix + day.Format(time.DateOnly)) }

// DayOf is the reverse of [DailyID]. It reports false for any other id.
func DayOf(id ID) (day time.Time, isDaily bool) {
	date, hasPrefix := strings.CutPrefix(string(id), dailyPrefix)
	day, err := time.Parse(time.DateOnly, date)
	return day, hasPrefix && err == nil
}

// Find returns the case of an id that comes from a user or a run. [Daily] is that of today.
func (b *Book) Find(id ID) (Case, error) {
	if id == Daily {
		return b.OfDay(time.Now()), nil
	}
	if day, isDaily := DayOf(id); isDaily {
		return b.OfDay(day), nil
	}
	var names []string
	for _, c := range b.All() {
		if c.ID == id {
			return c, nil
		}
		names = append(names, string(c.ID))
	}
	return Case{}, fault.New("there is no case %q; use %s or %s", id, strings.Join(names, ", "), Daily)
}
