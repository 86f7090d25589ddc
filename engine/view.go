package engine

import (
	"iter"
	"slices"
)

// Spectator is the viewer who sees everything.
const Spectator SeatID = ""

// Standpoint is what the views of every game have in common.
type Standpoint struct {
	Viewer SeatID
	// Team is the side whose knowledge this is. It is empty for a view of everything.
	Team     Team
	Played   int
	Memories []Memory
	Outcome  *Outcome
}

// View is all that a screen is given: the turn just played and the state after it, filtered for
// one viewer. Later turns do not change it.
type View struct {
	Standpoint
	// Cast has a team only where the viewer knows it.
	Cast []Seat
	// Deciding is true if the viewer is to decide the next turn.
	Deciding bool
	// Own is the rest, which only the game's own screen and scenes understand.
	Own GameView
}

// GameView is a game's own type of view.
type GameView interface {
	Game() GameID
}

// Spectating reports whether the viewer has no seat.
func (s *Standpoint) Spectating() bool { return s.Viewer == Spectator }

// Latest yields what the viewer learned in the turn just played.
func (s *Standpoint) Latest() iter.Seq[Fact] {
	// This is short enough to be inlined, so a loop over it allocates nothing.
	memories := s.latestMemories()
	return func(yield func(Fact) bool) {
		for _, memory := range memories {
			if !yield(memory.Fact) {
				return
			}
		}
	}
}

func (s *Standpoint) latestMemories() []Memory {
	byTurn := func(memory Memory, turn int) int { return memory.Turn - turn }
	first, _ := slices.BinarySearchFunc(s.Memories, s.Played, byTurn)
	return s.Memories[first:]
}
