package engine

import "slices"

// Kind names a type of fact in files and prompts.
type Kind string

// Source is how a fact came to be known, and so how far to trust it.
type Source string

// The sources of knowledge. Confirmed outranks the rest.
const (
	Confirmed  Source = "engine"
	Seen       Source = "seen"
	Researched Source = "research"
	Told       Source = "told"
	Own        Source = "own"
	// Noted is the engine's bookkeeping, which is never shown as a memory.
	Noted Source = "noted"
)

// Fact is the content of an event. Each game defines its own, as structs that
// marshal to JSON objects and are never changed once logged.
type Fact interface {
	Kind() Kind
	Source() Source
}

// IsMilestone reports whether a fact says of itself that it is rare, and matters for the rest of a match. A log lists
// those apart as well, so that a player who looks for one in every turn need not go through all that it remembers.
func IsMilestone(fact Fact) bool {
	rare, says := fact.(interface{ IsMilestone() bool })
	return says && rare.IsMilestone()
}

// Event is one thing that happened.
type Event struct {
	ID   int
	Turn int
	// Audience lists the seats that perceived it. With none, it is for spectators and measures.
	Audience []SeatID
	Fact     Fact
}

// Memory is an event as one seat perceived it. ID counts only that seat's
// memories and the audience is left out, so neither reveals other events.
type Memory struct {
	ID   int  `json:"id"`
	Turn int  `json:"turn"`
	Kind Kind `json:"kind"`
	Fact Fact `json:"fact"`
}

// Log holds a match's events and each seat's share of them. The zero value is
// an empty log.
type Log struct {
	events     []Event
	memories   map[SeatID][]Memory
	milestones map[SeatID][]Memory
	// A copy of the log begins these anew.
	everything recollection
	teams      map[Team]*recollection
}

// Add logs a fact for an audience.
func (l *Log) Add(turn int, fact Fact, audience ...SeatID) {
	if l.memories == nil {
		l.memories = map[SeatID][]Memory{}
		l.milestones = map[SeatID][]Memory{}
	}
	l.events = append(l.events, Event{ID: len(l.events) + 1, Turn: turn, Audience: audience, Fact: fact})
	isMilestone := IsMilestone(fact)
	for _, seat := range audience {
		known := l.memories[seat]
		memory := Memory{ID: len(known) + 1, Turn: turn, Kind: fact.Kind(), Fact: fact}
		l.memories[seat] = append(known, memory)
		if isMilestone {
			l.milestones[seat] = append(l.milestones[seat], memory)
		}
	}
}

// Events returns every event, oldest first.
func (l *Log) Events() []Event { return slices.Clip(l.events) }

// Memories returns what one seat perceived, oldest first.
func (l *Log) Memories(seat SeatID) []Memory { return slices.Clip(l.memories[seat]) }

// Milestones returns those of a seat's memories whose fact is a milestone, oldest first. See [IsMilestone].
func (l *Log) Milestones(seat SeatID) []Memory { return slices.Clip(l.milestones[seat]) }

// AsMemory is the event as a spectator perceives it. It keeps its id, which would tell a player how much they had missed.
func (e Event) AsMemory() Memory {
	return Memory{ID: e.ID, Turn: e.Turn, Kind: e.Fact.Kind(), Fact: e.Fact}
}

// Everything returns the memories of a spectator, who perceives every event.
func Everything(events []Event) []Memory {
	memories := make([]Memory, len(events))
	for i, event := range events {
		memories[i] = event.AsMemory()
	}
	return memories
}
