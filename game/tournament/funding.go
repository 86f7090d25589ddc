package tournament

import (
	"math"

	"stiny/ai/arena"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/game/session"
)

// funding starts only the matches that the caps can finish, since a stopped match counts for nobody.
type funding struct {
	pool *llm.Budget
	// inWords shows an amount to the user.
	inWords func(engine.Money) string
	// finished has what the matches of each pairing have cost, which outranks any estimate.
	finished map[int]costs
	// estimates has one for each pairing that has been due.
	estimates map[int]session.Estimate
	// running has the matches under way, by their numbers.
	running map[int]*runningMatch
}

func newFunding(inWords func(engine.Money) string) funding {
	return funding{inWords: inWords, finished: map[int]costs{}, estimates: map[int]session.Estimate{}, running: map[int]*runningMatch{}}
}

// costs sums up some finished matches.
type costs struct {
	matches            int
	total, highestCost engine.Money
}

type runningMatch struct {
	pairing int
	spent   engine.Money
}

// forecast is what a whole match of a pairing is expected to cost.
type forecast struct {
	likely, most engine.Money
	// headroom is the worst case of one call.
	headroom engine.Money
	// unsure is true until a server has shown what a call costs.
	unsure bool
}

// likelyRest and mostRest are what a match that has spent so much needs to finish.
func (f forecast) likelyRest(spent engine.Money) engine.Money {
	return max(f.likely-spent, 0) + f.headroom
}
func (f forecast) mostRest(spent engine.Money) engine.Money { return max(f.most-spent, 0) + f.headroom }

func (f *funding) noteFinished(pairing int, cost engine.Money) {
	sum := f.finished[pairing]
	sum.matches++
	sum.total += cost
	sum.highestCost = max(sum.highestCost, cost)
	f.finished[pairing] = sum
}

// forecastOf trusts the estimate until a match has been played. The next may then be a quarter dearer than any before it.
func (f *funding) forecastOf(pairing int) forecast {
	estimate := f.estimates[pairing]
	expected := forecast{likely: estimate.Likely, most: estimate.Longest, headroom: estimate.Headroom, unsure: estimate.Unsure}
	if played := f.finished[pairing]; played.matches > 0 {
		expected.likely = played.total / engine.Money(played.matches)
		expected.most = played.highestCost + played.highestCost/4
	}
	return expected
}

// canAfford says whether a match that has spent so much may start now. If it may not, it is to wait for those
// under way. If there are none, the error is the tournament's pause.
func (f *funding) canAfford(next arena.Fixture, spent engine.Money) (bool, error) {
	for _, other := range f.running {
		if f.forecastOf(other.pairing).unsure {
			return false, nil
		}
	}
	own := f.forecastOf(next.Pairing)
	if own.most == 0 {
		return true, nil
	}
	left, reason, err := f.pool.Left()
	if err != nil {
		return false, err
	}
	// Alone, a match needs only its likely cost: waiting would free no more.
	if len(f.running) == 0 {
		needed := own.likelyRest(spent)
		if needed > left {
			shortfall := &Shortfall{Match: next.Number, Needed: f.inWords(needed), Left: f.inWords(left), Reason: reason}
			return false, &engine.Pause{Reason: reason, Cause: shortfall}
		}
		return true, nil
	}
	needed := own.mostRest(spent)
	for _, other := range f.running {
		needed += f.forecastOf(other.pairing).mostRest(other.spent)
	}
	return needed <= left, nil
}

// capOfShard is a shard's equal share of a budget, given what each shard has spent. If the folder was shared out
// otherwise before, some shares are overdrawn, and the others make up for that in proportion to what they have left.
func capOfShard(budget engine.Money, shard arena.Shard, spentByShard []engine.Money) engine.Money {
	share := budget / engine.Money(shard.Of)
	var unspent, overdrawn engine.Money
	for _, spent := range spentByShard {
		unspent += max(share-spent, 0)
		overdrawn += max(spent-share, 0)
	}
	fractionOwed := min(float64(overdrawn)/float64(max(unspent, 1)), 1)
	ownUnspent := max(share-spentByShard[shard.Index-1], 0)
	owed := engine.Money(math.Ceil(float64(ownUnspent) * fractionOwed))
	return share - owed
}

// Shortfall is the cause of a pause: a match that is not started, since a cap could not finish it.
type Shortfall struct {
	Match int
	// Needed and Left are amounts as the user is shown them.
	Needed, Left string
	Reason       engine.Reason
}

func (s *Shortfall) Error() string { return s.Words().Error() }

// Words lets the error be translated.
func (s *Shortfall) Words() error {
	limit := fault.New("the tournament's cap")
	if s.Reason == engine.OverCampaign {
		limit = fault.New("the campaign")
	}
	return fault.New("match %d needs about %s to finish and %s has %s left, so it is not started", s.Match+1, s.Needed, limit, s.Left)
}
