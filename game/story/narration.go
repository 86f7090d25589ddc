// Package story puts a match into words. Memories go in; lines for a screen, or a
// page of Markdown, come out.
package story

import (
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
)

// Line is a memory in words.
type Line struct {
	ID, Turn int
	// When names its turn, or in the castle its day and phase.
	When   string
	Fact   engine.Fact
	Source engine.Source
	// Speaker is set for a character's own words, and Heading then says whose and to whom.
	Speaker *engine.Seat
	Heading string
	Text    string
	// Headline marks what is worth a banner.
	Headline bool
}

// Disproved is the source of a line that sets a claim beside the fact that it contradicts.
const Disproved engine.Source = "disproved"

// Narrator words what one viewer knows.
type Narrator struct {
	// District is nil in the castle.
	District *district.District
	Cast     []engine.Seat
	engine.Standpoint
}

// Lines puts the memories into words, leaving out the routine.
func (n Narrator) Lines() (lines []Line) {
	var when string
	for _, memory := range n.Memories {
		when = n.when(memory, when)
		l := Line{ID: memory.ID, Turn: memory.Turn, When: when, Fact: memory.Fact, Source: memory.Fact.Source()}
		switch fact := memory.Fact.(type) {
		case engine.Said:
			l.Speaker = n.seat(fact.Speaker)
			l.Heading, l.Text = n.speech(fact)
		case engine.Wrote:
			l.Speaker, l.Text = n.seat(fact.Author), fact.Text
			l.Heading = locale.Fill("journal.writes", locale.Args{Who: l.Speaker.Name})
		case engine.Checked:
			for _, c := range fact.Wrong {
				l.Source, l.Text = Disproved, strings.TrimSpace(l.Text+"\n"+n.name(fact.Who)+": "+n.Contradiction(c))
			}
		case engine.Refused:
			l.Text, l.Headline = locale.Fill("event.refused", locale.Args{Who: n.name(fact.Who), Text: Reason(fact.Reason)}), fact.Who == n.Viewer
		default:
			if l.Text, l.Headline = n.tellOfCastle(fact); n.District != nil {
				l.Text, l.Headline = n.tellOfPursuit(fact)
			}
		}
		if l.Source == engine.Noted {
			l.Source = engine.Confirmed
		}
		if l.Text != "" {
			lines = append(lines, l)
		}
	}
	return lines
}

// seat makes do with the id of a stranger, whom a run from elsewhere may name.
func (n Narrator) seat(id engine.SeatID) *engine.Seat {
	if i := slices.IndexFunc(n.Cast, func(s engine.Seat) bool { return s.ID == id }); i >= 0 {
		return &n.Cast[i]
	}
	return &engine.Seat{ID: id, Name: string(id)}
}

func (n Narrator) name(id engine.SeatID) string { return n.seat(id).Name }

// Target names a place or a person.
func (n Narrator) Target(target engine.Target) string {
	if n.District != nil {
		return PlaceName(n.District, target)
	}
	return n.name(engine.SeatID(target))
}

// Belief words a statement of fact.
func (n Narrator) Belief(b engine.Belief) string {
	return locale.Fill(locale.Of("belief", b.Kind), locale.Args{Who: n.name(b.Who), Place: n.Target(b.Target)})
}

// Contradiction sets a claim beside the fact.
func (n Narrator) Contradiction(c engine.Contradiction) string {
	return locale.Fill("belief.contradiction", locale.Args{Text: n.Belief(c.Belief), Other: n.Belief(c.Known)})
}

// Reason words a refusal or a failure.
func Reason(reason engine.Reason) string { return locale.Text(locale.Of("reason", reason)) }
