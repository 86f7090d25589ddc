package adviser

import (
	"slices"

	"stiny/ai/memory"
	"stiny/engine"
	"stiny/engine/castle"
)

// stands has for each guest the others who spoke against them and for them.
type stands struct {
	accusers, defenders map[engine.SeatID][]engine.SeatID
}

// standsOn goes by those of a day's memories that count.
func (p past) standsOn(day int, counts func(engine.Memory) bool) stands {
	s := stands{accusers: map[engine.SeatID][]engine.SeatID{}, defenders: map[engine.SeatID][]engine.SeatID{}}
	for _, remembered := range p.observation.Memories {
		speech, isSpeech := remembered.Fact.(engine.Speech)
		if isSpeech && p.hours[remembered.ID].day == day && counts(remembered) {
			statement := castle.StatementIn(speech)
			noteSpeaker(s.accusers, statement.Against(), speech.Message().Speaker)
			noteSpeaker(s.defenders, statement.For(), speech.Message().Speaker)
		}
	}
	return s
}

func noteSpeaker(speakers map[engine.SeatID][]engine.SeatID, about, speaker engine.SeatID) {
	if about != "" && about != speaker && !slices.Contains(speakers[about], speaker) {
		speakers[about] = append(speakers[about], speaker)
	}
}

// accusersLately are today's, or yesterday's until anyone has been accused today.
func (p past) accusersLately() map[engine.SeatID][]engine.SeatID {
	anywhere := func(engine.Memory) bool { return true }
	if today := p.standsOn(p.Day, anywhere).accusers; len(today) > 0 {
		return today
	}
	return p.standsOn(p.Day-1, anywhere).accusers
}

func (p past) mostAccusedFirst(seats []engine.SeatID) []engine.SeatID {
	accusers := p.accusersLately()
	sorted := slices.Clone(seats)
	slices.SortStableFunc(sorted, func(a, b engine.SeatID) int { return len(accusers[b]) - len(accusers[a]) })
	return sorted
}

// mostAccusedAtStake is how many of the accused a decision is taken to be about.
const mostAccusedAtStake = 3

// atStake lists the guests whom this round's decision is about.
func (p past) atStake() []engine.SeatID {
	switch {
	case p.Tied != nil:
		return p.Tied
	case p.Phase == castle.Conclave, p.Phase == castle.Answers, p.Phase == castle.LastWords:
		// What counts now is who has spoken against this guest, or against a fellow.
		return append([]engine.SeatID{p.You.ID}, p.You.Fellows...)
	}
	accusers := p.accusersLately()
	accused := slices.DeleteFunc(p.mostAccusedFirst(p.Record.StillIn), func(seat engine.SeatID) bool { return accusers[seat] == nil })
	stake := slices.Concat(accused[:min(len(accused), mostAccusedAtStake)], p.Company, p.unmasked())
	if p.may(castle.Defend) {
		stake = append(stake, p.You.ID)
	}
	return stake
}

// goneWeight lets the words of a guest who has left come back, if they are about one who is at stake.
const goneWeight = 0.2

// queryForStakes brings back only what was said of, or done by, a guest whom the decision is about.
func (p past) queryForStakes() memory.Query {
	stake := p.atStake()
	query := p.recallQuery()
	query.Cues = nil
	for _, guest := range castle.Guests {
		cue := memory.Cue{Names: []string{string(guest.ID)}, Weight: goneWeight}
		if slices.Contains(stake, guest.ID) {
			cue.Weight = prominentWeight
		} else if p.Record.FateOf(guest.ID) == nil {
			cue.Weight = stillInWeight
		}
		query.Cues = append(query.Cues, cue)
	}
	query.Importance = func(fact engine.Fact) float64 {
		if !slices.ContainsFunc(p.concernedIn(fact), func(seat engine.SeatID) bool { return slices.Contains(stake, seat) }) {
			return 0
		}
		return importanceOfStatements(fact)
	}
	return query
}

// concernedIn lists those whom a fact says something of. A speaker is among them only by taking a side.
func (p past) concernedIn(fact engine.Fact) []engine.SeatID {
	switch fact := fact.(type) {
	case castle.Whispered:
		return []engine.SeatID{fact.Who, fact.To}
	case engine.Wrote:
		return p.Rules.Guests.NamedIn(fact.Text)
	case engine.Speech:
		said := fact.Message()
		if about := castle.StatementIn(fact).About; about != "" {
			return []engine.SeatID{about, said.Speaker}
		}
		return p.Rules.Guests.NamedIn(said.Text)
	}
	return nil
}
