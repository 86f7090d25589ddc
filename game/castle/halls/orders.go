package halls

import (
	"cmp"
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Slate is one guest's vote.
type Slate struct {
	Voter, Named engine.SeatID
}

// Votes is how many slates have a guest's name.
type Votes struct {
	Named engine.SeatID
	Count int
}

// Count adds up some slates. The guests come in the order in which they were first named, so no row moves as the count runs.
func Count(slates []Slate) []Votes {
	var count []Votes
	for _, slate := range slates {
		row := slices.IndexFunc(count, func(votes Votes) bool { return votes.Named == slate.Named })
		if row < 0 {
			row = len(count)
			count = append(count, Votes{Named: slate.Named})
		}
		count[row].Count++
	}
	return count
}

// slateOrder keeps a ballot's result open for as long as any order can. It goes round the table for everyone's first vote, then
// for everyone's second, and so on. So the leaders stay level, and the slates that part them come last.
func slateOrder(ballot castle.Ballot) []Slate {
	var slates []Slate
	earlier := map[Slate]int{}
	counts := map[engine.SeatID]int{}
	for _, guest := range castle.Guests {
		named, hasVoted := ballot.Votes[guest.ID]
		if !hasVoted {
			continue
		}
		slate := Slate{Voter: guest.ID, Named: named}
		slates = append(slates, slate)
		earlier[slate] = counts[named]
		counts[named]++
	}
	slices.SortStableFunc(slates, func(a, b Slate) int { return cmp.Compare(earlier[a], earlier[b]) })
	return slates
}

// Pouch is one guest's choice at the fire. It burns green to end the game, and red to banish again.
type Pouch struct {
	Who  engine.SeatID
	Ends bool
}

// pouchOrder leaves the red ones to the last, since the first of those settles it.
func pouchOrder(voted castle.FireVoted) []Pouch {
	var green, red []Pouch
	for _, guest := range castle.Guests {
		if slices.Contains(voted.End, guest.ID) {
			green = append(green, Pouch{Who: guest.ID, Ends: true})
		}
		if slices.Contains(voted.Again, guest.ID) {
			red = append(red, Pouch{Who: guest.ID})
		}
	}
	return slices.Concat(green, red)
}

// breakfastOrder shuffles those who went to bed, by nothing but who they are. Whoever is absent, if anyone, is moved to the end.
func breakfastOrder(sleepers []engine.SeatID, absent engine.SeatID) []engine.SeatID {
	var order []engine.SeatID
	for _, i := range engine.Seed(0).Dice(fmt.Sprint("breakfast of ", sleepers), 0).Perm(len(sleepers)) {
		order = append(order, sleepers[i])
	}
	return movedToEnd(order, absent)
}

// movedToEnd returns some guests with those among them who are to come last moved there.
func movedToEnd(guests []engine.SeatID, last ...engine.SeatID) []engine.SeatID {
	var first, rest []engine.SeatID
	for _, guest := range guests {
		if slices.Contains(last, guest) {
			rest = append(rest, guest)
		} else {
			first = append(first, guest)
		}
	}
	return slices.Concat(first, rest)
}
