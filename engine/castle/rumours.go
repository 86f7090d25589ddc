package castle

import (
	"slices"

	"stiny/engine"
)

// Rumour is a false claim, from the first who stated it to all who took it up.
type Rumour struct {
	engine.Contradiction
	Tellings []Telling
}

// Telling is one player's stating a rumour.
type Telling struct {
	Turn, Day int
	Who       engine.SeatID
	// Aloud is false for a diary or a listed fact. SentBack is true for a reply that got a second thought.
	Aloud, SentBack bool
	// From is the last whom they had heard it from, if anyone.
	From engine.SeatID
}

// Origin is the first who stood by it. It is nobody if every telling was taken back.
func (r Rumour) Origin() engine.SeatID {
	for _, telling := range r.Tellings {
		if !telling.SentBack {
			return telling.Who
		}
	}
	return ""
}

// Reach counts those who held it after hearing it from another.
func (r Rumour) Reach() int {
	origin := r.Origin()
	takers := map[engine.SeatID]bool{}
	for _, telling := range r.Tellings {
		if telling.From != "" && !telling.SentBack && telling.Who != origin {
			takers[telling.Who] = true
		}
	}
	return len(takers)
}

// Trail has one telling for each player: the first that stood, or else the first that was taken back.
func (r Rumour) Trail() []Telling {
	stoodByIt := map[engine.SeatID]bool{}
	for _, telling := range r.Tellings {
		if !telling.SentBack {
			stoodByIt[telling.Who] = true
		}
	}
	var trail []Telling
	listed := map[engine.SeatID]bool{}
	for _, telling := range r.Tellings {
		if listed[telling.Who] || telling.SentBack && stoodByIt[telling.Who] {
			continue
		}
		listed[telling.Who] = true
		trail = append(trail, telling)
	}
	return trail
}

// spokenAloud keeps of some rumours what was said aloud.
func spokenAloud(rumours []Rumour) []Rumour {
	var kept []Rumour
	for _, rumour := range rumours {
		rumour.Tellings = slices.DeleteFunc(rumour.Tellings, func(telling Telling) bool { return !telling.Aloud })
		if len(rumour.Tellings) > 0 {
			kept = append(kept, rumour)
		}
	}
	return kept
}

// Rumours traces every false claim through the events.
func Rumours(company *Company, events []engine.Event) []Rumour {
	var rumours []Rumour
	day := 1
	for i, event := range events {
		telling := Telling{Turn: event.Turn, Day: day}
		var falseClaims []engine.Contradiction
		switch fact := event.Fact.(type) {
		case Began:
			day = fact.Day
		case engine.Checked:
			telling.Who = fact.Who
			falseClaims = fact.Wrong
		case engine.Reflected:
			if fact.Doubt != nil {
				telling.Who = fact.Who
				telling.SentBack = true
				falseClaims = fact.Doubt.Contradictions
			}
		}
		for _, claim := range falseClaims {
			rumours = addTelling(rumours, claim, telling.traced(company, claim.Belief, events[:i]))
		}
	}
	return rumours
}

// addTelling starts a new rumour for a claim that nobody has made before.
func addTelling(rumours []Rumour, claim engine.Contradiction, telling Telling) []Rumour {
	for i := range rumours {
		if rumours[i].Belief == claim.Belief {
			rumours[i].Tellings = append(rumours[i].Tellings, telling)
			return rumours
		}
	}
	return append(rumours, Rumour{Contradiction: claim, Tellings: []Telling{telling}})
}

// traced fills in, from the messages so far, whether the teller said it aloud and whom they had it from.
func (t Telling) traced(company *Company, belief engine.Belief, earlier []engine.Event) Telling {
	for _, event := range earlier {
		speech, isSpeech := event.Fact.(engine.Speech)
		if !isSpeech || !slices.Contains(event.Audience, t.Who) || !slices.Contains(company.ClaimsIn(speech), belief) {
			continue
		}
		said := speech.Message()
		if said.Speaker == t.Who && event.Turn == t.Turn && !t.SentBack {
			t.Aloud = true
		}
		if said.Speaker != t.Who && event.Turn < t.Turn {
			t.From = said.Speaker
		}
	}
	return t
}
