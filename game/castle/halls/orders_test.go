package halls

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
)

// openFor is how many slates are turned before the result is settled.
func openFor(order []Slate) int {
	for turned := range order {
		if isSettled(order[:turned+1], len(order)) {
			return turned
		}
	}
	return len(order)
}

// longestOpen tries every order that begins with so many of some slates.
func longestOpen(slates []Slate, fixed int) int {
	longest := openFor(slates)
	for i := fixed; i < len(slates); i++ {
		other := slices.Clone(slates)
		other[fixed], other[i] = other[i], other[fixed]
		longest = max(longest, longestOpen(other, fixed+1))
	}
	return longest
}

func TestNoOrderOfSlatesKeepsTheResultOpenForLonger(t *testing.T) {
	const voters, candidates = 6, 3
	for seed := range engine.Seed(40) {
		dice := seed.Dice("ballot", 0)
		ballot := castle.Ballot{Votes: map[engine.SeatID]engine.SeatID{}}
		for _, chair := range dice.Perm(len(castle.Guests))[:voters] {
			ballot.Votes[castle.Guests[chair].ID] = castle.Guests[dice.IntN(candidates)].ID
		}
		order := slateOrder(ballot)
		if len(order) != voters || slices.ContainsFunc(order, func(s Slate) bool { return ballot.Votes[s.Voter] != s.Named }) {
			t.Fatalf("%v is turned as %v", ballot.Votes, order)
		}
		if got, best := openFor(order), longestOpen(order, 0); got != best {
			t.Errorf("%v is open for %d slates, and could be for %d", order, got, best)
		}
	}
}

func TestALeadIsSettledOnlyWhenNobodyCanDrawLevel(t *testing.T) {
	turned := []Slate{{"marek", "domi"}, {"petr", "may"}, {"may", "domi"}, {"klara", "domi"}}
	if isSettled(turned, 6) || !isSettled(turned, 5) {
		t.Error("three to one is open with two slates to come, and settled with one")
	}
	if got, want := Count(turned), []Votes{{"domi", 3}, {"may", 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRedPouchesComeLast(t *testing.T) {
	got := pouchOrder(castle.FireVoted{End: []engine.SeatID{"zofie", "petr"}, Again: []engine.SeatID{"marek"}})
	if want := []Pouch{{"petr", true}, {"zofie", true}, {"marek", false}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBreakfastsOrderChangesOnlyByWhoIsAbsent(t *testing.T) {
	sleepers := RoundTable(0).Present
	whole := breakfastOrder(sleepers, "")
	if slices.Equal(whole, sleepers) || !slices.Equal(slices.Sorted(slices.Values(whole)), slices.Sorted(slices.Values(sleepers))) {
		t.Fatalf("%v is no shuffle of %v", whole, sleepers)
	}
	for i, absent := range whole {
		want := slices.Concat(whole[:i], whole[i+1:], whole[i:i+1])
		if got := breakfastOrder(sleepers, absent); !slices.Equal(got, want) {
			t.Errorf("without %s they come as %v, want %v", absent, got, want)
		}
	}
}
