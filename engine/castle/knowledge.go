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

// Flaw is how a lie shows.
type Flaw string

// The flaws.
const (
	TwoStories       Flaw = "told_another_story_before"
	AgainstTheRecord Flaw = "the_record_rules_it_out"
	Misquoted        Flaw = "you_never_said_so"
)

// CaughtLie is a statement that [KnownTo] counts as a [Lie].
type CaughtLie struct {
	Who     engine.SeatID
	Day     int
	Grounds Grounds
	Flaw    Flaw
}

// LiesCaught has those that a guest has heard, by the id of the memory.
func LiesCaught(seat engine.SeatID, memories []engine.Memory) map[int]CaughtLie {
	return knowledgeOf(seat, memories).lies
}

func knowledgeOf(seat engine.SeatID, memories []engine.Memory) knowledge {
	k := knowledge{self: seat, known: make([]Grounds, 0, len(memories)), firstOfDay: map[int]int{}, lies: map[int]CaughtLie{}}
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
	// compared is all the testimony that could be true, each piece with its witness.
	compared []Grounds
	// reading is the id of the memory being read, by which a lie in it is kept.
	reading int
	lies    map[int]CaughtLie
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
			k.compare(fact.testimony())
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
			k.catch(speaker, grounds, Misquoted)
		}
	case k.record.RulesOut(grounds):
		k.catch(speaker, grounds, AgainstTheRecord)
	}
}

// compare holds new testimony against that of the other witnesses. A clash is known in both directions.
func (k *knowledge) compare(testimony Grounds) {
	if testimony.Kind == Nothing || testimony.Kind == Loiterer || slices.Contains(k.compared, testimony) || k.record.RulesOut(testimony) {
		return
	}
	for _, earlier := range k.compared {
		if k.record.Clashes(testimony, earlier) {
			k.add(Grounds{Kind: Clash, Day: k.today(), Who: testimony.Witness, Other: earlier.Witness})
			k.add(Grounds{Kind: Clash, Day: k.today(), Who: earlier.Witness, Other: testimony.Witness})
		}
	}
	k.compared = append(k.compared, testimony)
}

func (k *knowledge) hearTestimony(testimony Grounds) {
	k.compare(testimony)
	if testimony.Witness == k.self {
		k.testified = append(k.testified, testimony)
		return
	}
	told := testimony
	told.Witness = ""
	if k.record.RulesOut(testimony) {
		k.catch(testimony.Witness, told, AgainstTheRecord)
	} else if slices.ContainsFunc(k.known[k.firstOfDay[testimony.Day]:], testimony.Contradicts) {
		k.catch(testimony.Witness, told, TwoStories)
	}
	k.add(testimony)
}

func (k *knowledge) catch(liar engine.SeatID, told Grounds, flaw Flaw) {
	k.lies[k.reading] = CaughtLie{Who: liar, Day: k.today(), Grounds: told, Flaw: flaw}
	k.add(Grounds{Kind: Lie, Day: k.today(), Who: liar})
}
