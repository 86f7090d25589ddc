package engine

// Snapshots follows one match, and gives the same bytes as [Game.Snapshot] would at each moment.
type Snapshots interface {
	// AppendTo adds the present state to a buffer.
	AppendTo(buffer []byte) ([]byte, error)
}

// WithSnapshots is a game whose state grows, and that has a quicker way to take a snapshot after every turn.
type WithSnapshots interface {
	Snapshots() Snapshots
}

// SnapshotsOf is the game's own way, if it has one.
func SnapshotsOf(game Game) Snapshots {
	if quick, hasOwn := game.(WithSnapshots); hasOwn {
		return quick.Snapshots()
	}
	return wholeSnapshots{game}
}

type wholeSnapshots struct{ game Game }

func (s wholeSnapshots) AppendTo(buffer []byte) ([]byte, error) {
	state, err := s.game.Snapshot()
	return append(buffer, state...), err
}
