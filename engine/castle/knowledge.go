package castle

import (
	"slices"

	"stiny/engine"
)

// Known lists all the grounds that this guest can give truthfully, the oldest first.
func (s Situation) Known() []Grounds { return KnownTo(s.You.ID, s.memories) }

// Invents reports whether giving some grounds would be a lie, or a mistake.
func (s Situation) Invents(grounds Grounds) bool {
	return grounds.Kind != "" && !slices.Contains(s.Known(), grounds)
}

// KnownTo lists all the grounds that follow from a guest's memories, the oldest first: what the guest noticed, what the
// record says, what others were seen to do, and what they testified. It has a [Lie] for each that the guest could catch.
func KnownTo(seat engine.SeatID, memories []engine.Memory) []Grounds {
	return knowledgeOf(seat, memories).known
}

// LiesCaught lists the ids of the memories in which a guest heard a statement that [KnownTo] counts as a [Lie].
func LiesCaught(seat engine.SeatID, memories []engine.Memory) []int {
	return knowledgeOf(seat, memories).lies
}

func knowledgeOf(seat engine.SeatID, memories []engine.Memory) knowledge {
	k := knowledge{self: seat, known: make([]Grounds, 0, len(memories)), firstOfDay: map[int]int{}}
	for _, memory := range memories {
		k.reading = memory.ID
		k.learn(memory.Fact)
	}
	return k
}

// knowledge gathers one guest's grounds.
type knowledge struct {
	self  engine.SeatID
	known []Grounds
	// testified is what the guest has told others as their own testimony, with themselves as its witness.
	testified []Grounds
	// reading is the id of the memory being read, and lies has those of the statements that were caught.
	reading int
	lies    []int
	// record is as it stood at the memory being read.
	record Record
	day    int
	// firstOfDay has for each day an index before which none of the known grounds are of that day.
	firstOfDay map[int]int
}

func (k *knowledge) learn(fact engine.Fact) {
	k.record.Note(fact, k.day)
	switch fact := fact.(type) {
	case Began:
		k.day = fact.Day
	case Left, Spared:
		k.firstOfDay[k.day+1] = len(k.known)
	case Noticed:
		if fact.Who == k.self {
			k.add(fact.Grounds)
		}
	case Voted:
		for _, guest := range Guests {
			if named := fact.Votes[guest.ID]; named != "" {
				k.add(Grounds{Kind: VoteFor, Day: fact.Day, Who: guest.ID, Other: named})
			}
		}
	case MissionEnded:
		k.addForEach(WrongClue, fact.Wrong)
		k.addForEach(TrueClue, fact.Right)
	case Whispered:
		k.add(Grounds{Kind: Whispering, Day: k.today(), Who: fact.Who, Other: fact.To})
	case PromiseBroken:
		k.add(Grounds{Kind: BrokenPromise, Day: k.today(), Who: fact.Who, Other: fact.Promised})
	case Unanswered:
		k.add(Grounds{Kind: Silence, Day: k.today(), Who: fact.To})
	case engine.Speech:
		k.hear(fact.Message().Speaker, StatementIn(fact))
	}
}

// today is 1 before the first phase has been announced.
func (k *knowledge) today() int { return max(k.day, 1) }

func (k *knowledge) add(grounds Grounds) {
	if slices.Contains(k.known[k.firstOfDay[grounds.Day]:], grounds) {
		return
	}
	k.known = append(k.known, grounds)
}

func (k *knowledge) addForEach(kind GroundsKind, seats []engine.SeatID) {
	for _, seat := range seats {
		k.add(Grounds{Kind: kind, Day: k.today(), Who: seat})
	}
}

func (k *knowledge) hear(speaker engine.SeatID, statement Statement) {
	if against := statement.Against(); against != "" && against != speaker {
		k.add(Grounds{Kind: Accusation, Day: k.today(), Who: speaker, Other: against})
	}
	if defended := statement.For(); defended != "" && defended != speaker {
		k.add(Grounds{Kind: Defence, Day: k.today(), Who: speaker, Other: defended})
	}
	grounds := statement.Grounds
	switch {
	case grounds.Kind == "":
	case grounds.Kind.IsTestimony() && grounds.Witness == "":
		grounds.Witness = speaker
		k.hearTestimony(grounds)
	case speaker == k.self:
	case grounds.Kind.IsTestimony():
		// One who passes on another's story has lied only if the witness never told it, which only the witness knows.
		if grounds.Witness == k.self && !slices.Contains(k.testified, grounds) {
			k.catch(speaker)
		}
	case k.record.RulesOut(grounds):
		k.catch(speaker)
	}
}

func (k *knowledge) hearTestimony(testimony Grounds) {
	if testimony.Witness == k.self {
		k.testified = append(k.testified, testimony)
		return
	}
	changesStory := slices.ContainsFunc(k.known[k.firstOfDay[testimony.Day]:], testimony.Contradicts)
	if changesStory || k.record.RulesOut(testimony) {
		k.catch(testimony.Witness)
	}
	k.add(testimony)
}

func (k *knowledge) catch(liar engine.SeatID) {
	k.add(Grounds{Kind: Lie, Day: k.today(), Who: liar})
	k.lies = append(k.lies, k.reading)
}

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
