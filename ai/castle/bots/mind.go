package bots

import (
	"math"
	"slices"

	"stiny/ai/castle/deduce"
	"stiny/engine"
	"stiny/engine/castle"
)

// heard is a statement, and where and when it was made.
type heard struct {
	castle.Statement
	speaker   engine.SeatID
	day, turn int
	// toAll is true if everyone heard it.
	toAll bool
}

// remember goes through the memories. A traitor sets aside what it really noticed, and keeps what it has said that it did.
func (p *planning) remember() {
	day := 1
	for _, memory := range p.observation.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Began:
			day = fact.Day
		case engine.Speech:
			said := fact.Message()
			if statement := p.statementIn(fact, day); statement.Verb != "" {
				p.heard = append(p.heard, heard{statement, said.Speaker, day, memory.Turn, isToAll(said)})
			}
		}
	}
	p.known = castle.KnownTo(p.You.ID, p.observation.Memories)
	if !p.Rules.WorksInPairs() {
		p.known = append(p.known, p.wrongCluesShared()...)
	}
	if !p.Rules.Statements {
		p.known = append(p.known, p.liesOfTheRecord()...)
	}
	p.known = slices.DeleteFunc(p.known, p.overlooks)
	p.onTrust = append(p.hearsay(), p.evasions()...)
	p.known = append(p.known, p.onTrust...)
	if p.isTraitor() {
		p.takeUpCover()
	}
}

func isToAll(said engine.Said) bool { return said.To == "" && said.Where == "" }

// overlooks is true of a lie that the guest has not checked and nobody has pointed out, and of testimony that it has forgotten.
func (p *planning) overlooks(grounds castle.Grounds) bool {
	if grounds.Kind == castle.Lie {
		return !p.settled("checking "+string(grounds.Who), grounds.Day, p.habit.checks) && !p.wasCited(grounds, anywhere)
	}
	isOld := grounds.Witness != "" && grounds.Day < p.Day
	return isOld && p.skill.forgets > 0 && p.settled("forgetting "+string(grounds.Witness), grounds.Day, p.skill.forgets)
}

// hearsay is what the guest takes on trust from someone whom it has not caught lying: a vote that never was, or the
// testimony of a witness whom it has not heard itself.
func (p *planning) hearsay() []castle.Grounds {
	var believed []castle.Grounds
	for _, h := range p.heard {
		grounds := h.Grounds
		isFalseVote := grounds.Kind == castle.VoteFor && grounds.Who != p.You.ID && p.Record.RulesOut(grounds)
		isSecondHand := grounds.Witness != "" && grounds.Witness != p.You.ID
		if !isFalseVote && !isSecondHand || p.isTraitor() || h.speaker == p.You.ID {
			continue
		}
		isCaught := slices.Contains(p.known, castle.Grounds{Kind: castle.Lie, Day: h.day, Who: h.speaker})
		if isCaught || slices.Contains(p.known, grounds) || slices.Contains(believed, grounds) {
			continue
		}
		if isFalseVote || !p.settled("checking "+string(h.speaker), h.day, p.habit.checks) {
			believed = append(believed, grounds)
		}
	}
	return believed
}

// evasions has a silence for each guest who was asked about the night, and put the question off with mere words.
func (p *planning) evasions() []castle.Grounds {
	var silences []castle.Grounds
	for _, h := range p.heard {
		// In free time, anyone but the asker may have left the room before the answer.
		hasWaited := h.turn < p.Turn-1 && (h.toAll || h.speaker == p.You.ID)
		if h.Verb != castle.Ask || h.Topic != castle.OfNight || !hasWaited || h.To == p.You.ID {
			continue
		}
		silence := castle.Grounds{Kind: castle.Silence, Day: h.day, Who: h.To}
		tellsOfNight := func(later heard) bool {
			return later.speaker == h.To && later.day == h.day && later.Grounds.Kind.IsTrace()
		}
		if !slices.ContainsFunc(p.heard, tellsOfNight) && !slices.Contains(p.known, silence) && !slices.Contains(silences, silence) {
			silences = append(silences, silence)
		}
	}
	return silences
}

// believes returns who the guest thinks the traitors are. For a traitor that is what it would think if its story were true.
func (p *planning) believes() *deduce.Belief {
	if p.belief == nil {
		p.belief = deduce.Evidence{Rules: &p.Rules, Record: &p.Record, Grounds: p.known, Self: p.You.ID, Hunches: p.hunches()}.Belief()
	}
	return p.belief
}

// ownEyes is how much more a guest makes of its own testimony than it deserves, in log odds for each unit of bearing.
const ownEyes = 0.8

// hunches are the same all through a match, but for grudges and for what the guest has noticed itself.
func (p *planning) hunches() (odds [deduce.Chairs]float64) {
	dice := p.seed.Dice("hunches", 0)
	for chair, guest := range castle.Guests {
		odds[chair] = math.Exp(dice.NormFloat64() * (p.habit.hunch + p.skill.hunch))
		if p.Record.LastVoteOf(guest.ID).Other == p.You.ID {
			odds[chair] *= p.habit.grudge
		}
	}
	for _, grounds := range p.known {
		if !grounds.Kind.IsTestimony() || grounds.Witness != "" || grounds.Kind == castle.Nothing {
			continue
		}
		for chair, guest := range castle.Guests {
			odds[chair] *= math.Exp(ownEyes * deduce.Bearing(&p.Record, grounds, guest.ID))
		}
	}
	return odds
}

// appears returns what the table as a whole has reason to believe.
func (p *planning) appears() *deduce.Belief {
	if p.appearance == nil {
		p.appearance = p.publicEvidence().Belief()
	}
	return p.appearance
}

func (p *planning) publicEvidence() deduce.Evidence {
	public := slices.DeleteFunc(slices.Clone(p.observation.Memories), func(memory engine.Memory) bool {
		said, isSpeech := engine.SaidIn(memory.Fact)
		_, isWhisper := memory.Fact.(castle.Whispered)
		return isWhisper || isSpeech && !isToAll(said)
	})
	return deduce.Evidence{Rules: &p.Rules, Record: &p.Record, Grounds: castle.KnownTo("", public)}
}

// suspicions are stated in the first round of the table, at the first vote and in the confessional.
func (p *planning) suspicions() []castle.Suspicion {
	isFirstRound := p.Round == 1 && (p.Phase == castle.RoundTable || p.Phase == castle.Voting)
	if !isFirstRound && p.Phase != castle.Confessional {
		return nil
	}
	var suspicions []castle.Suspicion
	for _, seat := range p.others() {
		suspicions = append(suspicions, castle.Suspicion{Who: seat, Score: int(math.Round(100 * p.believes().Of(seat)))})
	}
	return suspicions
}

// suspect is whom the guest would turn on. A traitor passes over its fellows, unless one is lost anyway.
func (p *planning) suspect() engine.SeatID { return best(p.others(), p.wishToBanish) }

// hearing says whether only what was said before everyone counts.
type hearing bool

const (
	anywhere  hearing = false
	beforeAll hearing = true
)

// wasCited reports whether anyone has given some grounds. The guest's own testimony is as it knows it, with no witness.
func (p *planning) wasCited(grounds castle.Grounds, where hearing) bool {
	return slices.ContainsFunc(p.heard, func(h heard) bool { return (h.toAll || where == anywhere) && p.groundsOf(h) == grounds })
}

// wasCitedToday reports whether some grounds have been given today, among those who would hear them now.
// The same testimony from another witness counts, unless it is the guest's own.
func (p *planning) wasCitedToday(grounds castle.Grounds) bool {
	return slices.ContainsFunc(p.talk(), func(h heard) bool {
		cited := p.groundsOf(h)
		if grounds.Witness != "" {
			cited.Witness = grounds.Witness
		}
		return cited == grounds
	})
}

// groundsOf returns those of a statement as this guest would give them.
func (p *planning) groundsOf(h heard) castle.Grounds {
	grounds := h.Grounds
	if grounds.Kind.IsTestimony() && grounds.Witness == "" {
		grounds.Witness = h.speaker
	}
	if grounds.Witness == p.You.ID {
		grounds.Witness = ""
	}
	return grounds
}

// today lists the statements of this day.
func (p *planning) today() []heard {
	first := len(p.heard)
	for first > 0 && p.heard[first-1].day == p.Day {
		first--
	}
	return p.heard[first:]
}

// talk lists today's statements at the table or, in free time, in the rooms.
func (p *planning) talk() []heard {
	today := p.today()
	if p.Phase == castle.FreeTime {
		return today
	}
	first := len(today)
	for first > 0 && today[first-1].toAll {
		first--
	}
	return today[first:]
}

// hasSaid reports whether the guest has made such a statement in this talk.
func (p *planning) hasSaid(matches func(castle.Statement) bool) bool {
	return slices.ContainsFunc(p.talk(), func(h heard) bool { return h.speaker == p.You.ID && matches(h.Statement) })
}
