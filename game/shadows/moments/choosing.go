package moments

import (
	"slices"

	"stiny/engine"
	"stiny/game/moment"
)

// Chooser picks the moments that get a scene, turn by turn, so that scenes stay rare enough to be enjoyed.
type Chooser struct {
	// Own has the player's seats, whose moments are picked, beside alarms and those that decide the match. For the director it is empty.
	Own []engine.SeatID

	// lastOfKind has the turn in which each kind was last picked, and last that of any.
	lastOfKind map[moment.Kind]int
	last       int
}

const (
	// mostInATurn keeps a crowded turn short.
	mostInATurn = 2
	// The same lesser kind is not shown again for so many turns. A player has a match to get on with.
	directorsRest = 5
	playersRest   = 12
)

// Choose takes a turn's moments, and keeps their order. The weightiest major ones are shown, and a lesser one only after a rest.
func (c *Chooser) Choose(moments []moment.Moment) []moment.Moment {
	if len(c.Own) > 0 {
		isOthers := func(m moment.Moment) bool { return !m.Involves(c.Own) && m.Weight < moment.Decisive && m.Kind != Alarm }
		moments = slices.DeleteFunc(slices.Clone(moments), isOthers)
	}
	chosen := slices.DeleteFunc(slices.Clone(moments), func(m moment.Moment) bool { return m.Weight < moment.Major })
	for len(chosen) > mostInATurn {
		least := slices.MinFunc(chosen, func(a, b moment.Moment) int { return int(a.Weight - b.Weight) })
		chosen = slices.DeleteFunc(chosen, func(m moment.Moment) bool { return m == least })
	}
	if len(chosen) == 0 {
		if best := moment.Best(slices.DeleteFunc(slices.Clone(moments), c.isTooSoon)); best.Kind != "" {
			chosen = append(chosen, best)
		}
	}
	for _, m := range chosen {
		c.note(m)
	}
	return chosen
}

// isTooSoon lets a turn be seen again, after a seek back to it.
func (c *Chooser) isTooSoon(m moment.Moment) bool {
	rest := directorsRest
	if len(c.Own) > 0 {
		rest = playersRest
	}
	last, shown := c.lastOfKind[m.Kind]
	repeats := shown && m.Turn > last && m.Turn-last <= rest
	followsAnother := c.last > 0 && m.Turn == c.last+1
	return repeats || followsAnother
}

func (c *Chooser) note(m moment.Moment) {
	if c.lastOfKind == nil {
		c.lastOfKind = map[moment.Kind]int{}
	}
	c.lastOfKind[m.Kind] = m.Turn
	c.last = m.Turn
}
