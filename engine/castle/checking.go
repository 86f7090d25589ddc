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
	case g.Kind == Shielded && other.Kind == Hinted, g.Kind == Hinted && other.Kind == Shielded:
		// The two prizes go to two guests.
		return true
	case g.Kind == Shielded:
		return other.Kind == Shielded && g.Who != "" && other.Who != ""
	case g.Kind.IsTestimony():
		return other.Kind == g.Kind
	}
	return false
}

// Clashes reports whether the testimony of two witnesses cannot both be true. There is one hint and one shield, and in a
// night with no victim the traitor still went to just one wing.
func (r Record) Clashes(a, b Grounds) bool {
	if a.Witness == b.Witness {
		return false
	}
	if a.Kind == b.Kind && (a.Kind == Hinted || a.Kind == Shielded) {
		return a.Day == b.Day
	}
	first, second := r.goalBy(a), r.goalBy(b)
	if first.night != second.night || first.night <= 1 || r.VictimOn(first.night) != "" {
		return false
	}
	if first.isThere && second.isThere {
		return first.wing != second.wing
	}
	return first.isThere != second.isThere && first.wing == second.wing
}

// goal says that in a night the traitor went to a wing, or did not.
type goal struct {
	night   int
	wing    Wing
	isThere bool
}

// goalBy is what follows from testimony if its night had no victim. It is the zero value if nothing does.
func (r Record) goalBy(testimony Grounds) goal {
	switch {
	case testimony.Kind == Shielded && testimony.Who != "":
		return goal{night: testimony.Day + 1, wing: r.Beds[testimony.Who], isThere: true}
	case testimony.Kind == Cloak, testimony.Kind == Steps, testimony.Kind == Asleep:
		return goal{night: testimony.Day, wing: r.Beds[testimony.Witness], isThere: testimony.Kind == Cloak}
	}
	return goal{}
}

// RulesOut reports whether the public record shows that some grounds cannot be true. Testimony must name its witness.
func (r Record) RulesOut(grounds Grounds) bool {
	mission := r.MissionOn(grounds.Day)
	switch grounds.Kind {
	case Cloak, Steps, Asleep:
		return r.rulesOutTrace(grounds)
	case Loiterer:
		workers := slices.Concat(mission.Right, mission.Wrong)
		bothWorked := slices.Contains(workers, grounds.Witness) && slices.Contains(workers, grounds.Who)
		return len(mission.Wrong) == 0 || !bothWorked || grounds.Who == grounds.Witness
	case Hinted, Shielded:
		wasNoShield := grounds.Kind == Shielded && grounds.Who != "" && r.VictimOn(grounds.Day+1) == grounds.Who
		return !mission.Solved || !slices.Contains(mission.Right, grounds.Witness) || wasNoShield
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
