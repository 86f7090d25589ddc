package chances

import (
	"cmp"
	"context"
	"math"
	"slices"

	"stiny/engine"
	"stiny/engine/fault"
)

// Attended stands for the seats that the human or an outside agent played, turn by turn.
const Attended engine.SeatID = ""

// Review is a player's best and worst move. Either is nil if none stood out from the noise.
type Review struct {
	Best  *Move `json:"best"`
	Worst *Move `json:"worst"`
}

// Move is an action beside one that could have been taken instead. Its chances are those of the seat's own team.
type Move struct {
	Turn          int           `json:"turn"`
	Seat          engine.SeatID `json:"seat"`
	Team          engine.Team   `json:"team"`
	Action        engine.Action `json:"action"`
	Instead       engine.Action `json:"instead"`
	Chance        float64       `json:"chance"`
	ChanceInstead float64       `json:"chance_instead"`
	// Gain is what the action won over the other, and is below zero for a mistake.
	Gain Difference `json:"gain"`
}

// candidate is a decision that may have mattered, and an alternative to it.
type candidate struct {
	// The contrast goes from the recorded decision to the alternative.
	contrast
	seat    engine.SeatID
	promise float64
	// worthBeating is that of the alternative.
	worthBeating bool
}

// The shares of a review's own budget, by which its first two steps end.
const (
	listingShare   = 0.2
	screeningShare = 0.55
)

// screeningPlayouts is what a candidate gets before the race.
const screeningPlayouts = 12

// Review looks for a seat's best and worst move. There is no time to try every one, so it begins where the analysis has swings.
func (m *Match) Review(ctx context.Context, analysis Analysis, seat engine.SeatID) (Review, error) {
	if seat != Attended && m.teamOf(seat) == "" {
		return Review{}, fault.New("the match has no seat %q", seat)
	}
	turns := m.turnsToReview(analysis, seat)
	if len(turns) == 0 {
		return Review{}, nil
	}
	e, err := m.begin(ctx)
	if err != nil {
		return Review{}, err
	}
	candidates, err := m.listCandidates(ctx, e, turns)
	if err != nil {
		return Review{}, err
	}
	candidateOf := map[contrast]candidate{}
	var contrasts []contrast
	for _, c := range candidates {
		if len(contrasts) > 0 && e.spent >= e.share(reviewShare*screeningShare) {
			break
		}
		for _, s := range []*sample{c.from, c.to} {
			if err := e.fill(ctx, s, screeningPlayouts, e.share(pointShare)/2); err != nil {
				return Review{}, err
			}
		}
		candidateOf[c.contrast] = c
		contrasts = append(contrasts, c.contrast)
	}

	consider := func(review *Review, c contrast, width float64) bool {
		move := m.moveOf(c, candidateOf[c].seat, width)
		isRoutine := move.Gain.Estimate > 0 && !candidateOf[c].worthBeating
		return !isRoutine && review.consider(move)
	}
	reviewSoFar := func(width float64) (review Review) {
		for _, c := range contrasts {
			if c.isWorthTelling(width) {
				consider(&review, c, width)
			}
		}
		return review
	}
	wouldBeTold := func(c contrast, width float64) bool {
		review := reviewSoFar(width)
		return consider(&review, c, width)
	}
	width, err := e.race(ctx, contrasts, e.share(reviewShare), wouldBeTold)
	return reviewSoFar(width), err
}

// consider makes a move the best or the worst if it outdoes the present one, and reports whether it did.
func (r *Review) consider(move Move) bool {
	gain := move.Gain.Estimate
	switch {
	case gain > 0 && (r.Best == nil || gain > r.Best.Gain.Estimate):
		r.Best = &move
	case gain < 0 && (r.Worst == nil || gain < r.Worst.Gain.Estimate):
		r.Worst = &move
	default:
		return false
	}
	return true
}

func (m *Match) moveOf(c contrast, seat engine.SeatID, width float64) Move {
	recorded := m.optionOf(contrast{from: c.from, to: c.from}, seat, width)
	alternative := m.optionOf(c, seat, width)
	return Move{
		Turn:          c.from.from.Played() + 1,
		Seat:          seat,
		Team:          m.teamOf(seat),
		Action:        recorded.Action,
		Instead:       alternative.Action,
		Chance:        recorded.Chance,
		ChanceInstead: alternative.Chance,
		Gain:          alternative.Change.Reversed(),
	}
}

// ownTurn is a turn in which the reviewed player decided for a seat.
type ownTurn struct {
	turn int
	seat engine.SeatID
	// swing is the size of the graph's step that the turn is in.
	swing float64
}

// turnsToReview lists those of the largest swings first, and within one swing the latest.
func (m *Match) turnsToReview(analysis Analysis, reviewed engine.SeatID) []ownTurn {
	var turns []ownTurn
	for i := 1; i < len(analysis.Points); i++ {
		before, after := analysis.Points[i-1], analysis.Points[i]
		for turn := min(after.Turn, len(m.Turns)); turn > max(before.Turn, 0); turn-- {
			seats := []engine.SeatID{reviewed}
			if reviewed == Attended {
				seats = m.Turns[turn-1].Attended
			}
			for _, seat := range seats {
				if _, decided := m.Turns[turn-1].Decisions[seat]; decided {
					turns = append(turns, ownTurn{turn: turn, seat: seat, swing: math.Abs(after.Chance - before.Chance)})
				}
			}
		}
	}
	slices.SortStableFunc(turns, func(a, b ownTurn) int { return cmp.Compare(b.swing, a.swing) })
	return turns
}

// listCandidates returns the most promising first.
func (m *Match) listCandidates(ctx context.Context, e *effort, turns []ownTurn) ([]candidate, error) {
	// A missed chance leaves no swing, so every turn has some promise.
	const leastPromise, pivotalWeight = 0.1, 3
	var candidates []candidate
	limit := e.spent + e.share(reviewShare*listingShare)
	for _, own := range turns {
		if e.spent >= limit {
			break
		}
		position := m.positionAfter(own.turn-1, e)
		recorded := m.sampleWith(position, own.seat, m.Turns[own.turn-1].Decisions[own.seat])
		alternatives, err := m.alternativesTo(ctx, e, recorded, own.seat)
		if err != nil {
			return nil, err
		}
		for rank, other := range alternatives {
			promise := (leastPromise + own.swing) / float64(1+rank)
			if other.pivotal {
				promise *= pivotalWeight
			}
			candidates = append(candidates, candidate{contrast{from: recorded, to: other.sample}, own.seat, promise, other.worthBeating})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.promise, a.promise) })
	return candidates, nil
}
