package engine

import "slices"

// recollection is the memories of someone with no seat. It is brought up to date only when it is asked for, so that a match which
// nobody watches pays nothing, and the views of all a match's turns share one list.
type recollection struct {
	// read is how many events have been looked at.
	read     int
	memories []Memory
}

func (r *recollection) update(events []Event, perceives func(Event) bool) []Memory {
	for _, event := range events[r.read:] {
		if perceives(event) {
			r.memories = append(r.memories, event.AsMemory())
		}
	}
	r.read = len(events)
	return slices.Clip(r.memories)
}

// Everything returns the memories of a spectator. Like [Log.Add], it is for one goroutine at a time.
func (l *Log) Everything() []Memory {
	return l.everything.update(l.events, func(Event) bool { return true })
}

// MemoriesOfTeam returns what any of a team's members perceived, numbered as a spectator's are.
// Like [Log.Add], it is for one goroutine at a time.
func (l *Log) MemoriesOfTeam(team Team, members []SeatID) []Memory {
	if l.teams == nil {
		l.teams = map[Team]*recollection{}
	}
	if l.teams[team] == nil {
		l.teams[team] = &recollection{}
	}
	isMember := func(seat SeatID) bool { return slices.Contains(members, seat) }
	return l.teams[team].update(l.events, func(event Event) bool { return slices.ContainsFunc(event.Audience, isMember) })
}
