package chances

import (
	"context"
	"maps"

	"stiny/engine"
	"stiny/engine/fault"
)

// Comparison sets one decision beside others that could have been made. Its chances are those of the seat's own team.
type Comparison struct {
	Turn int           `json:"turn"`
	Seat engine.SeatID `json:"seat"`
	Team engine.Team   `json:"team"`
	// Playouts is how many each option had.
	Playouts     int      `json:"playouts"`
	Recorded     Option   `json:"recorded"`
	Alternatives []Option `json:"alternatives"`
}

// Option is the chance after a decision.
type Option struct {
	// Action is what the rules make of it.
	Action engine.Action `json:"action"`
	Chance float64       `json:"chance"`
	// Change is what it gains over the recorded decision. The intervals of one comparison hold all at once.
	Change Difference `json:"change"`
}

// Compare plays on after a seat's decision and after each alternative, on the same seeds. The other seats decide that turn as they did.
func (m *Match) Compare(ctx context.Context, turn int, seat engine.SeatID, alternatives []engine.Decision) (Comparison, error) {
	if turn < 1 || turn > len(m.Turns) {
		return Comparison{}, fault.New("there is no turn %d, since the match has %d", turn, len(m.Turns))
	}
	recorded, decided := m.Turns[turn-1].Decisions[seat]
	if !decided || m.teamOf(seat) == "" {
		return Comparison{}, fault.New("%q decided nothing in turn %d", seat, turn)
	}
	e, err := m.begin(ctx)
	if err != nil {
		return Comparison{}, err
	}
	position := m.positionAfter(turn-1, e)
	base := m.sampleWith(position, seat, recorded)
	// Equal decisions share a sample.
	samples := map[engine.Hash]*sample{hashOf(recorded): base}
	for _, decision := range alternatives {
		if key := hashOf(decision); samples[key] == nil {
			samples[key] = m.sampleWith(position, seat, decision)
		}
	}
	if err := e.fill(ctx, base, mostPlayouts, e.share(compareShare)/work(len(samples))); err != nil {
		return Comparison{}, err
	}

	comparison := Comparison{Turn: turn, Seat: seat, Team: m.teamOf(seat), Playouts: len(base.wins), Alternatives: []Option{}}
	comparison.Recorded = m.optionOf(contrast{from: base, to: base}, seat, 0)
	for i, decision := range alternatives {
		other := samples[hashOf(decision)]
		if m.Progress != nil {
			m.Progress(float64(i+1) / float64(len(alternatives)+1))
		}
		if err := e.extend(ctx, other, len(base.wins)); err != nil {
			return Comparison{}, err
		}
		option := m.optionOf(contrast{from: base, to: other}, seat, widthFor(len(samples)-1))
		comparison.Alternatives = append(comparison.Alternatives, option)
	}
	return comparison, nil
}

// sampleWith is an empty sample of the turn after a position, as it was decided but for one seat.
func (m *Match) sampleWith(position *Position, seat engine.SeatID, decision engine.Decision) *sample {
	held := maps.Clone(m.Turns[position.Played()].Decisions)
	held[seat] = decision
	return &sample{from: position, held: held}
}

// optionOf describes the end of a contrast that begins at the recorded decision.
func (m *Match) optionOf(c contrast, seat engine.SeatID, width float64) Option {
	option := Option{Action: c.to.from.game.Judge(seat, c.to.held[seat]).Action, Chance: c.to.chance()}
	if c.to != c.from {
		option.Change = c.difference(width)
	}
	if m.teamOf(seat) != m.last.team {
		option.Chance = 1 - option.Chance
		option.Change = option.Change.Reversed()
	}
	return option
}
