package tournament

import (
	"stiny/ai/arena"
	"stiny/engine"
	"stiny/game/session"
)

// Estimate is for a shard's matches that a book, which may be nil, has no result of. It also finds
// any player that cannot be seated.
func (t *Tournament) Estimate(shard arena.Shard, book *arena.Book) (session.Estimate, error) {
	var total session.Estimate
	for pairing, matches := range t.unplayedByPairing(shard, book) {
		each, err := t.estimateOf(pairing)
		if err != nil {
			return total, err
		}
		total.Calls += each.Calls * matches
		total.Likely += each.Likely * engine.Money(matches)
		total.Longest += each.Longest * engine.Money(matches)
		total.Headroom = max(total.Headroom, each.Headroom)
		total.Left = max(total.Left, each.Left)
	}
	total.Cap = t.Budget / engine.Money(shard.Of)
	total.Tight = total.Likely > min(total.Cap, total.Left)
	return total, nil
}

func (t *Tournament) unplayedByPairing(shard arena.Shard, book *arena.Book) []int {
	unplayed := make([]int, len(t.Plan.Lineups()))
	fixtureOf := t.Plan.Fixtures()
	for number := range t.Plan.Size() {
		fixture := fixtureOf(number)
		if shard.Has(fixture) && (book == nil || !book.Has(number)) {
			unplayed[fixture.Pairing]++
		}
	}
	return unplayed
}

// estimateOf is for one match of a pairing.
func (t *Tournament) estimateOf(pairing int) (session.Estimate, error) {
	// The first round has each pairing's match under the pairing's own number.
	fixtureOf := t.Plan.Fixtures()
	options, err := t.optionsOf(fixtureOf(pairing))
	if err != nil {
		return session.Estimate{}, err
	}
	return options.Estimate()
}
