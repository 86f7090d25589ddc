package session

import (
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/record"
)

// OutsideSeats lists those that a protocol gives to outside agents.
func OutsideSeats(p record.Protocol) []engine.Seat {
	var seats []engine.Seat
	for _, entrant := range p.Players {
		if roster.KindOf(entrant.Player) == roster.Outside {
			seats = append(seats, entrant.Seat)
		}
	}
	return seats
}

// HTTPCommand returns the command that offers all the outside seats of a run again, over HTTP.
func HTTPCommand(dir string) string { return "stiny mcp --http --out " + ShellWord(dir) }

// outsideCommand offers a run's outside seats again: one over stdio, or several over HTTP.
func outsideCommand(dir string, seats []engine.SeatID) string {
	if len(seats) > 1 {
		return HTTPCommand(dir)
	}
	return "stiny mcp --as " + string(seats[0]) + " --out " + ShellWord(dir)
}

// CommandToFinish returns the command that goes on with a run, whoever plays in it. It names no cap.
func CommandToFinish(dir string, p record.Protocol) string {
	if seats := outsideSeatIDs(p); len(seats) > 0 {
		return outsideCommand(dir, seats)
	}
	return "stiny resume " + ShellWord(dir)
}

func outsideSeatIDs(p record.Protocol) []engine.SeatID {
	var seats []engine.SeatID
	for _, seat := range OutsideSeats(p) {
		seats = append(seats, seat.ID)
	}
	return seats
}

// checkOutsideSeats refuses to go on with a run unless each of its outside agents can be reached.
func (o Options) checkOutsideSeats(p record.Protocol) error {
	for _, seat := range outsideSeatIDs(p) {
		if o.Outside[seat] == nil {
			return fault.New("an outside agent plays %s; go on with `%s`", seat, CommandToFinish(o.Out, p))
		}
	}
	return nil
}
