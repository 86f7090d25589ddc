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
	if i := slices.IndexFunc(r.Tellings, func(t Telling) bool { return !t.SentBack }); i >= 0 {
		return r.Tellings[i].Who
	}
	return ""
}

// Reach counts those who held it after hearing it from another.
func (r Rumour) Reach() int {
	takers := map[engine.SeatID]bool{}
	for _, t := range r.Tellings {
		if t.From != "" && !t.SentBack && t.Who != r.Origin() {
			takers[t.Who] = true
		}
	}
	return len(takers)
}

// Trail has one telling for each player: the first that stood, or else the first that was taken back.
func (r Rumour) Trail() (trail []Telling) {
	for _, t := range r.Tellings {
		stood := slices.ContainsFunc(r.Tellings, func(other Telling) bool { return other.Who == t.Who && !other.SentBack })
		if t.SentBack != stood && !slices.ContainsFunc(trail, func(other Telling) bool { return other.Who == t.Who }) {
			trail = append(trail, t)
		}
	}
	return trail
}

// spoken keeps of some rumours what was said aloud.
func spoken(rumours []Rumour) (kept []Rumour) {
	for _, r := range rumours {
		if r.Tellings = slices.DeleteFunc(r.Tellings, func(t Telling) bool { return !t.Aloud }); len(r.Tellings) > 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

// Rumours traces every false claim through the events.
func Rumours(events []engine.Event) (rumours []Rumour) {
	day := 1
	for i, e := range events {
		var (
			wrong   []engine.Contradiction
			telling = Telling{Turn: e.Turn, Day: day}
		)
		switch f := e.Fact.(type) {
		case Began:
			day = f.Day
		case engine.Checked:
			wrong, telling.Who = f.Wrong, f.Who
		case engine.Reflected:
			if f.Doubt != nil {
				wrong, telling.Who, telling.SentBack = f.Doubt.Contradictions, f.Who, true
			}
		}
		for _, c := range wrong {
			r := slices.IndexFunc(rumours, func(r Rumour) bool { return r.Belief == c.Belief })
			if r < 0 {
				r, rumours = len(rumours), append(rumours, Rumour{Contradiction: c})
			}
			rumours[r].Tellings = append(rumours[r].Tellings, telling.traced(c.Belief, events[:i]))
		}
	}
	return rumours
}

func (t Telling) traced(belief engine.Belief, before []engine.Event) Telling {
	for _, e := range before {
		said, is := e.Fact.(engine.Said)
		switch {
		case !is || !slices.Contains(e.Audience, t.Who) || !slices.Contains(ClaimsIn(said), belief):
		case said.Speaker == t.Who:
			t.Aloud = t.Aloud || e.Turn == t.Turn && !t.SentBack
		case e.Turn < t.Turn:
			t.From = said.Speaker
		}
	}
	return t
}
