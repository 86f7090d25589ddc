package account

import (
	"maps"
	"slices"
	"sort"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// past is where the characters and the seals were after each turn, as far as the events show.
type past struct {
	fixes map[engine.SeatID][]fix
	// seals has an entry for each change.
	seals                       []seals
	thefts, deliveries, arrests int
}

// fix is where a character is from the end of a turn on.
type fix struct {
	turn  int
	point district.Point
	// isKnown is false in custody, and before a first step or after a climb until a walk shows where it began.
	isKnown, isHeld bool
	// record is the event that shows it.
	record int
}

// seals is where they are from an event on.
type seals struct {
	turn, record int
	stocked      map[district.PlaceID]bool
	// carriers has the turn in which each carrier's seal was stolen.
	carriers map[engine.SeatID]int
}

func pastOf(history engine.History) past {
	p := past{fixes: map[engine.SeatID][]fix{}}
	for _, seat := range history.Seats {
		p.fixes[seat.ID] = []fix{{}}
	}
	exits := map[engine.SeatID]district.PlaceID{}
	for _, event := range history.Events {
		p.followSeals(event)
		now := fix{turn: event.Turn, record: event.ID}
		switch fact := event.Fact.(type) {
		case shadows.Moved:
			// The walk that ended in an arrest is logged after it.
			if !p.after(fact.Who, event.Turn).isHeld {
				p.learnStart(fact.Who, fact.From)
				now.point = fact.To
				now.isKnown = true
				p.fixes[fact.Who] = append(p.fixes[fact.Who], now)
			}
		case shadows.Heard:
			p.learnStart(fact.Who, fact.Point)
		case shadows.Climbed:
			p.fixes[fact.Who] = append(p.fixes[fact.Who], now)
		case shadows.Arrested:
			p.arrests++
			now.isHeld = true
			p.fixes[fact.Shadow] = append(p.fixes[fact.Shadow], now)
		case shadows.ReleaseSet:
			exits[fact.Shadow] = fact.Exit
		case shadows.Released:
			if exit, known := history.District.Place(exits[fact.Shadow]); known {
				now.point = history.District.Nodes[exit.Node]
				now.isKnown = true
			}
			p.fixes[fact.Shadow] = append(p.fixes[fact.Shadow], now)
		}
	}
	return p
}

// learnStart fills in where a free character has been standing, if that was not known.
func (p *past) learnStart(seat engine.SeatID, point district.Point) {
	if fixes := p.fixes[seat]; len(fixes) > 0 {
		if last := &fixes[len(fixes)-1]; !last.isKnown && !last.isHeld {
			last.point = point
			last.isKnown = true
		}
	}
}

func (p *past) followSeals(event engine.Event) {
	switch fact := event.Fact.(type) {
	case shadows.SealsLaid:
		now := p.changeSeals(event)
		for _, cache := range fact.Caches {
			now.stocked[cache] = true
		}
	case shadows.SealTaken:
		if fact.By != "" {
			p.thefts++
			now := p.changeSeals(event)
			now.stocked[fact.Cache] = false
			now.carriers[fact.By] = event.Turn
		}
	case shadows.SealMoved:
		now := p.changeSeals(event)
		now.stocked[fact.From] = false
		now.stocked[fact.To] = true
	case shadows.SealReturned:
		p.changeSeals(event).stocked[fact.Cache] = true
	case shadows.SealPassed:
		now := p.changeSeals(event)
		now.carriers[fact.To] = now.carriers[fact.From]
		delete(now.carriers, fact.From)
	case shadows.SealDelivered:
		if fact.By != "" {
			p.deliveries++
			delete(p.changeSeals(event).carriers, fact.By)
		}
	case shadows.Arrested:
		delete(p.changeSeals(event).carriers, fact.Shadow)
	}
}

// changeSeals adds a copy of the latest entry, whose maps the caller then changes.
func (p *past) changeSeals(event engine.Event) seals {
	now := seals{turn: event.Turn, record: event.ID, stocked: map[district.PlaceID]bool{}, carriers: map[engine.SeatID]int{}}
	if len(p.seals) > 0 {
		latest := p.seals[len(p.seals)-1]
		maps.Copy(now.stocked, latest.stocked)
		maps.Copy(now.carriers, latest.carriers)
	}
	p.seals = append(p.seals, now)
	return now
}

// sealsAfter is how they stood as a turn ended.
func (p past) sealsAfter(turn int) seals {
	return lastBefore(p.seals, func(s seals) bool { return s.turn > turn })
}

// sealsBefore is how they stood just before an event.
func (p past) sealsBefore(event engine.Event) seals {
	return lastBefore(p.seals, func(s seals) bool { return s.record >= event.ID })
}

func (s seals) carries(seat engine.SeatID) bool {
	_, carries := s.carriers[seat]
	return carries
}

// after is where a character was as a turn ended.
func (p past) after(seat engine.SeatID, turn int) fix {
	return lastBefore(p.fixes[seat], func(f fix) bool { return f.turn > turn })
}

// nextMove is the first turn after one in which a character moved, and false if they never did again.
func (p past) nextMove(seat engine.SeatID, turn int) (int, bool) {
	at := slices.IndexFunc(p.fixes[seat], func(f fix) bool { return f.turn > turn })
	if at < 0 {
		return 0, false
	}
	return p.fixes[seat][at].turn, true
}

// lastBefore returns the entry before the first that is too late, or the zero value.
func lastBefore[Entry any](entries []Entry, isTooLate func(Entry) bool) (last Entry) {
	if count := sort.Search(len(entries), func(i int) bool { return isTooLate(entries[i]) }); count > 0 {
		return entries[count-1]
	}
	return last
}
