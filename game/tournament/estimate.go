package tournament

import (
	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/game/session"
)

// options describe a fixture's match. Its seats are known only once it is dealt.
func (t *Tournament) options(f arena.Fixture) (o session.Options, paid bool, err error) {
	setup, err := t.Plan.Setup(f, t.District)
	if err != nil {
		return o, false, err
	}
	game, err := games.Deal(setup)
	if err != nil {
		return o, false, err
	}
	o = session.Options{
		Home: t.home, Profile: t.profile, Rules: setup.Rules, District: t.District, Language: setup.Language, Seed: &f.Seed, Swap: f.Swap,
		Seats: map[engine.SeatID]roster.Spec{}, Budget: t.Budget,
	}
	for seat, player := range f.Seating(t.Plan.Game, game.Seats()) {
		o.Seats[seat], paid = t.specs[player], paid || t.specs[player].Model != ""
	}
	return o, paid, nil
}

// estimateOf is for one match of a pairing.
func (t *Tournament) estimateOf(pairing int) (session.Estimate, error) {
	o, _, err := t.options(t.Plan.Fixtures()(pairing))
	if err != nil {
		return session.Estimate{}, err
	}
	return o.Estimate()
}

// Estimate is for a shard's matches that a book, which may be nil, has no result of. It also finds
// any player that cannot be seated.
func (t *Tournament) Estimate(shard arena.Shard, book *arena.Book) (total session.Estimate, err error) {
	fixture, left := t.Plan.Fixtures(), make([]int, len(t.Plan.Lineups()))
	for number := range t.Plan.Size() {
		if f := fixture(number); shard.Has(f) && (book == nil || !book.Has(number)) {
			left[f.Pairing]++
		}
	}
	for pairing, matches := range left {
		e, err := t.estimateOf(pairing)
		if err != nil {
			return total, err
		}
		total.Headroom = max(total.Headroom, e.Headroom)
		total.Calls, total.Left = total.Calls+e.Calls*matches, max(total.Left, e.Left)
		total.Likely, total.Longest = total.Likely+e.Likely*engine.Money(matches), total.Longest+e.Longest*engine.Money(matches)
	}
	total.Cap = t.Budget / engine.Money(shard.Of)
	total.Tight = total.Likely > min(total.Cap, total.Left)
	return total, nil
}
