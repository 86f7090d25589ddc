package deduce_test

import (
	"math"
	"testing"

	"stiny/ai/castle/deduce"
	"stiny/engine"
	"stiny/engine/castle"
)

// secondMorning has Marek banished and Klára murdered in the west wing, where Domi and Mây also sleep.
var secondMorning = castle.Record{
	Beds: map[engine.SeatID]castle.Wing{
		"anastazie": castle.East, "marek": castle.East, "petr": castle.East, "zofie": castle.East,
		"lukas": castle.North, "tomas": castle.North, "barnabas": castle.North,
		"domi": castle.West, "may": castle.West, "klara": castle.West,
	},
	Gone: []castle.Fate{
		{Who: "marek", Day: 1, How: castle.ByVote, Role: castle.Faithful},
		{Who: "klara", Day: 2, How: castle.ByMurder, Role: castle.Faithful},
	},
	Missions: []castle.MissionResult{
		{Day: 2, Solved: true, Right: []engine.SeatID{"anastazie", "petr", "zofie", "lukas", "tomas", "domi"}},
	},
}

func beliefOf(self engine.SeatID, grounds ...castle.Grounds) *deduce.Belief {
	return deduce.Evidence{Rules: new(castle.Standard()), Record: &secondMorning, Self: self, Grounds: grounds}.Belief()
}

func TestTheChancesAddUpToTheTraitorsAndSpareWhoIsKnownToBeFaithful(t *testing.T) {
	belief := beliefOf("may", castle.Grounds{Kind: castle.Cloak, Day: 2, Who: "petr"})
	total := 0.0
	for _, guest := range castle.Guests {
		total += belief.Of(guest.ID)
	}
	if math.Abs(total-2) > 1e-9 || belief.OfAny([]engine.SeatID{"may", "marek", "klara"}) != 0 {
		t.Errorf("the chances add up to %f: %+v", total, belief)
	}
}

func TestEachKindOfEvidenceMovesSuspicionItsWay(t *testing.T) {
	before := beliefOf("").Of("petr")
	for _, grounds := range []castle.Grounds{
		{Kind: castle.Cloak, Day: 2, Who: "petr", Witness: "may"},
		{Kind: castle.Steps, Day: 2, Wing: castle.East, Witness: "lukas"},
		{Kind: castle.Steps, Day: 2, Wing: castle.North, Witness: "zofie"},
		{Kind: castle.Asleep, Day: 2, Who: "petr", Witness: "zofie"},
		{Kind: castle.Hinted, Day: 2, Among: [3]engine.SeatID{"petr", "domi", "may"}, Witness: "tomas"},
		{Kind: castle.Lie, Day: 2, Who: "petr"},
		{Kind: castle.Silence, Day: 2, Who: "petr"},
		{Kind: castle.BrokenPromise, Day: 1, Who: "petr", Other: "may"},
	} {
		change := beliefOf("", grounds).Of("petr") - before
		if change*deduce.Bearing(&secondMorning, grounds, "petr") <= 0 {
			t.Errorf("%s moves the chance of %.2f by %.2f", grounds, before, change)
		}
	}
}

func TestAGuestBelievesTheirOwnEyesMoreThanAnothers(t *testing.T) {
	own := beliefOf("may", castle.Grounds{Kind: castle.Cloak, Day: 2, Who: "petr"})
	told := beliefOf("may", castle.Grounds{Kind: castle.Cloak, Day: 2, Who: "petr", Witness: "domi"})
	if own.Of("petr") <= told.Of("petr") {
		t.Errorf("own %.2f, told %.2f", own.Of("petr"), told.Of("petr"))
	}
}

func TestOfTwoWhoseStoriesClashOneIsATraitor(t *testing.T) {
	clash := castle.Grounds{Kind: castle.Clash, Day: 2, Who: "lukas", Other: "tomas"}
	if chance := beliefOf("", clash).OfAny([]engine.SeatID{"lukas", "tomas"}); chance < 0.9 {
		t.Errorf("got %.2f", chance)
	}
}

func TestAHintIsNoArgumentOnceOneOfItsThreeIsUnmasked(t *testing.T) {
	hint := castle.HintOf(2, []engine.SeatID{"petr", "may", "tomas"})
	unmasked := castle.Record{Gone: []castle.Fate{{Who: "tomas", Day: 2, How: castle.ByVote, Role: castle.Traitors}}}
	if before, after := deduce.Bearing(&secondMorning, hint, "petr"), deduce.Bearing(&unmasked, hint, "petr"); before <= 0 || after != 0 {
		t.Errorf("it bears %.1f before, and %.1f after", before, after)
	}
}
