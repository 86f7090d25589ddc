package adviser

import (
	"slices"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/czech"
)

// guestMeant takes an id, a word for oneself, or a name in any Czech case, with or without diacritics.
// It is empty for what names nobody, or might name two.
func (a secondAdviser) guestMeant(written string) engine.SeatID {
	written = agent.IDOf(agent.LabelsOfSelf(a.You.ID), written)
	if guest := a.Rules.Guests.Find(written); guest.ID != "" {
		return guest.ID
	}
	words := czech.PlainWords(written)
	var same, declined []engine.SeatID
	for _, guest := range a.Rules.Guests.List() {
		name := czech.PlainWords(guest.Name)
		if slices.Equal(words, name) {
			same = append(same, guest.ID)
		} else if slices.EqualFunc(words, name, czech.IsFormOf) {
			declined = append(declined, guest.ID)
		}
	}
	if same == nil {
		same = declined
	}
	if len(same) != 1 {
		return ""
	}
	return same[0]
}

// idOf returns what names no guest as it was written.
func idOf[Name ~string](a secondAdviser, written Name) Name {
	if guest := a.guestMeant(string(written)); guest != "" {
		return Name(guest)
	}
	return written
}
