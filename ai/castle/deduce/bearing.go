package deduce

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Bearing is about how much some grounds say of a guest, as an argument at the table: above 0 against them, and below
// for them. A strong argument has about 1. It goes by the public record alone, and takes testimony at its word.
func Bearing(record *castle.Record, grounds castle.Grounds, seat engine.SeatID) float64 {
	switch {
	case grounds.Kind.IsTestimony():
		return bearingOfTestimony(record, grounds, seat)
	case grounds.Who == seat:
		return bearingOfDeed(record, grounds)
	case grounds.Other == seat:
		return bearingOfTreatment(record, grounds)
	}
	return 0
}

func bearingOfTestimony(record *castle.Record, grounds castle.Grounds, seat engine.SeatID) float64 {
	if grounds.Witness == seat || record.RevealedRole(grounds.Witness) == castle.Traitors {
		return 0
	}
	switch {
	case grounds.Kind == castle.Steps && record.Beds[seat] == grounds.Wing:
		return 1.6 / float64(max(len(record.SleepersIn(grounds.Wing, grounds.Day)), 1))
	case grounds.Kind == castle.Hinted && slices.Contains(grounds.Among[:], seat):
		// A hint is spent once one of its three has been unmasked.
		isUnmasked := func(named engine.SeatID) bool { return named != seat && record.RevealedRole(named) == castle.Traitors }
		if slices.ContainsFunc(grounds.Among[:], isUnmasked) {
			return 0
		}
		return 0.9
	case grounds.Kind == castle.Steps, grounds.Kind == castle.Cloak && grounds.Who != seat:
		// Only one traitor walks, so what points elsewhere speaks a little for this guest.
		return -0.3
	case grounds.Who != seat:
		return 0
	case grounds.Kind == castle.Cloak:
		return 1.3
	case grounds.Kind == castle.Loiterer:
		return 1
	case grounds.Kind == castle.Asleep:
		return -0.6
	}
	return 0
}

// bearingOfDeed is about the guest who did something.
func bearingOfDeed(record *castle.Record, grounds castle.Grounds) float64 {
	towardTraitor := record.RevealedRole(grounds.Other) == castle.Traitors
	switch grounds.Kind {
	case castle.Lie:
		return 1.8
	case castle.Silence:
		return 0.8
	case castle.Clash:
		return clashWith[record.RevealedRole(grounds.Other)]
	case castle.BrokenPromise:
		// Nobody minds a promise that was broken to vote out a traitor.
		if vote := record.LastVoteOf(grounds.Who); vote.Day == grounds.Day && record.RevealedRole(vote.Other) == castle.Traitors {
			return 0
		}
		return 0.6
	case castle.WrongClue:
		return 0.45
	case castle.TrueClue:
		if len(record.MissionOn(grounds.Day).Wrong) > 0 {
			return -0.15
		}
	case castle.VoteFor:
		fate := record.FateOf(grounds.Other)
		if towardTraitor {
			return -0.8
		}
		if fate != nil && fate.Role == castle.Faithful && fate.How == castle.ByVote && fate.Day == grounds.Day {
			return 0.25
		}
	}
	if !towardTraitor {
		return 0
	}
	return towardUnmasked[grounds.Kind]
}

// clashWith has the bearing of a clash, by what the other witness has been revealed to be.
var clashWith = map[engine.Team]float64{"": 1.2, castle.Faithful: 2, castle.Traitors: -0.8}

// bearingOfTreatment is about the guest to whom something was done.
func bearingOfTreatment(record *castle.Record, grounds castle.Grounds) float64 {
	if grounds.Kind == castle.VoteFor && record.VictimOn(grounds.Day+1) == grounds.Who {
		return 0.4
	}
	if record.RevealedRole(grounds.Who) != castle.Traitors {
		return 0
	}
	return towardUnmasked[grounds.Kind]
}

// towardUnmasked has the bearing of what has passed between a guest and a traitor, in either direction.
var towardUnmasked = map[castle.GroundsKind]float64{
	castle.VoteFor:    -0.6,
	castle.Accusation: -0.45,
	castle.Defence:    0.7,
	castle.Whispering: 0.5,
}
