package arena

import (
	"stiny/engine"
	"stiny/engine/games"
)

// Lineup is who plays a match, as indexes of the plan's players.
type Lineup struct {
	// Sides is in the order of the game's teams.
	Sides [2]int
	// Mixed gives one seat of the side GuestSide to Guest.
	Mixed            bool
	Guest, GuestSide int
}

// Players lists those of the two sides, and then the guest if there is one.
func (l Lineup) Players() []int {
	if l.Mixed {
		return []int{l.Sides[0], l.Sides[1], l.Guest}
	}
	return l.Sides[:]
}

// Lineups lists every pairing on both sides, and then any mixed teams.
func (p *Plan) Lineups() []Lineup {
	if p.OneWay {
		return []Lineup{{Sides: [2]int{0, len(p.Players) - 1}}}
	}
	var lineups []Lineup
	for later := range p.Players {
		for earlier := range later {
			lineups = append(lineups, Lineup{Sides: [2]int{earlier, later}}, Lineup{Sides: [2]int{later, earlier}})
		}
	}
	if p.Mixed {
		lineups = append(lineups, p.mixedLineups()...)
	}
	return lineups
}

// mixedLineups has each player meet itself: plain, and with each other player as a guest on either side.
func (p *Plan) mixedLineups() []Lineup {
	var lineups []Lineup
	for host := range p.Players {
		sides := [2]int{host, host}
		lineups = append(lineups, Lineup{Sides: sides})
		for guest := range p.Players {
			if guest == host {
				continue
			}
			for side := range sides {
				lineups = append(lineups, Lineup{Sides: sides, Mixed: true, Guest: guest, GuestSide: side})
			}
		}
	}
	return lineups
}

// Size is the number of matches in all.
func (p *Plan) Size() int { return len(p.Lineups()) * p.Matches * p.Repetitions }

// Fixture is one match of a plan.
type Fixture struct {
	Lineup
	// Number counts from 0, and does not depend on how many seeds there are.
	Number int
	// Round counts the times that every line-up has played before.
	Round int
	// Pairing is the line-up's index.
	Pairing int
	// SeedIndex counts the plan's seeds from 0. [Plan.SeedOf] has the seed itself.
	SeedIndex int
	Swap      bool

	// guestTurn says how far the guest's seat has gone round its team.
	guestTurn int
}

// Fixtures returns a function that finds a match by its number.
func (p *Plan) Fixtures() func(number int) Fixture {
	lineups := p.Lineups()
	return func(number int) Fixture {
		round := number / len(lineups)
		pairing := number % len(lineups)
		seedIndex := round / p.Repetitions
		repetition := round % p.Repetitions
		step := p.stepOf(seedIndex) + repetition
		guestTurn := round
		if p.RotatedStarts > 0 {
			guestTurn = step
		}
		alternate := step%2 == 1
		return Fixture{
			Lineup:    lineups[pairing],
			Number:    number,
			Round:     round,
			Pairing:   pairing,
			SeedIndex: seedIndex,
			Swap:      p.Swap != alternate,
			guestTurn: guestTurn,
		}
	}
}

// Seating gives each seat of a dealt game the index of its player. The guest's seat goes round the team.
func (f Fixture) Seating(game engine.GameID, seats []engine.Seat) map[engine.SeatID]int {
	seating := map[engine.SeatID]int{}
	for side, team := range games.MustFind(game).Teams {
		var members []engine.SeatID
		for _, seat := range seats {
			if seat.Team == team {
				members = append(members, seat.ID)
				seating[seat.ID] = f.Sides[side]
			}
		}
		if f.Mixed && side == f.GuestSide && len(members) > 0 {
			guestSeat := members[f.guestTurn%len(members)]
			seating[guestSeat] = f.Guest
		}
	}
	return seating
}
