package castle

import "slices"

// Contradicts reports whether one witness cannot have both pieces of testimony.
func (g Grounds) Contradicts(other Grounds) bool {
	if g.Day != other.Day || g.Witness != other.Witness || g == other {
		return false
	}
	switch {
	case g.Kind.IsTrace():
		return other.Kind.IsTrace()
	case g.Kind == Shielded:
		return other.Kind == Shielded && g.Who != "" && other.Who != ""
	case g.Kind.IsTestimony():
		return other.Kind == g.Kind
	}
	return false
}

// RulesOut reports whether the public record shows that some grounds cannot be true. Testimony must name its witness.
func (r Record) RulesOut(grounds Grounds) bool {
	mission := r.MissionOn(grounds.Day)
	switch grounds.Kind {
	case Cloak, Steps, Asleep:
		return r.rulesOutTrace(grounds)
	case Loiterer:
		return !slices.Contains(mission.Wrong, grounds.Witness) || !r.WasInOn(grounds.Who, grounds.Day) || grounds.Who == grounds.Witness
	case Hinted, Shielded:
		return !mission.Solved || !slices.Contains(mission.Right, grounds.Witness)
	case WrongClue:
		return !slices.Contains(mission.Wrong, grounds.Who)
	case TrueClue:
		return !slices.Contains(mission.Right, grounds.Who)
	case VoteFor:
		wasCast := func(ballot Ballot) bool {
			return ballot.Day == grounds.Day && ballot.Votes[grounds.Who] == grounds.Other
		}
		return !slices.ContainsFunc(r.Ballots, wasCast)
	}
	return false
}

// rulesOutTrace goes by where the witness sleeps. In the victim's wing one sees a cloak, and elsewhere one only hears.
func (r Record) rulesOutTrace(trace Grounds) bool {
	wing := r.Beds[trace.Witness]
	victim := r.VictimOn(trace.Day)
	isInVictimsWing := victim != "" && r.Beds[victim] == wing
	isNobodyElse := trace.Who == trace.Witness || !r.WasInOn(trace.Who, trace.Day)
	switch trace.Kind {
	case Cloak:
		// After a night with no victim, nobody knows where the traitor went.
		return trace.Day == 1 || victim != "" && !isInVictimsWing || isNobodyElse
	case Asleep:
		return isInVictimsWing || r.Beds[trace.Who] != wing || isNobodyElse
	}
	return isInVictimsWing || !slices.Contains(r.WingsInUse(trace.Day, trace.Witness), trace.Wing)
}

// Inventions lists testimony of a day that the record would not rule out, and that is not what this guest knows.
// It leaves out hints, of which there are too many: any three names will do, if [Record.RulesOut] allows a hint at all.
func (s Situation) Inventions(day int) []Grounds {
	candidates := []Grounds{{Kind: Nothing}, {Kind: Shielded}}
	for _, wing := range Wings {
		candidates = append(candidates, Grounds{Kind: Steps, Wing: wing})
	}
	for _, seat := range s.Record.StillIn {
		for _, kind := range []GroundsKind{Cloak, Asleep, Loiterer} {
			candidates = append(candidates, Grounds{Kind: kind, Who: seat})
		}
	}
	known := s.Known()
	var inventions []Grounds
	for _, candidate := range candidates {
		candidate.Day = day
		testified := candidate
		testified.Witness = s.You.ID
		if !s.Record.RulesOut(testified) && !slices.Contains(known, candidate) {
			inventions = append(inventions, candidate)
		}
	}
	return inventions
}
