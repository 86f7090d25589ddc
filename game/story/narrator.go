// Package story puts a match into words. Memories and a game's own [Narration] go in; lines for
// a screen come out. [PageOf] makes the full story of a run from those lines and the run's answers.
package story

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/parallel"
	"stiny/game/locale"
)

// Line is a memory in words.
type Line struct {
	ID, Turn int
	// When names its turn, or whatever the game counts time in.
	When   string
	Fact   engine.Fact
	Source engine.Source
	// Speaker is set for a character's own words, and Heading then says whose and to whom.
	Speaker *engine.Seat
	Heading string
	Text    string
	// Note is what the game made of a character's words, where those may not say it themselves.
	Note string
	// Headline marks what is worth a banner.
	Headline bool
}

// Disproved is the source of a line that sets a claim beside the fact that it contradicts.
const Disproved engine.Source = "disproved"

// Narration is a game's own way with words. Any part may be nil. The facts may come from a
// stranger's files, so they may name anyone and any place, and lack any field. Several goroutines may call a part at once.
type Narration struct {
	// When names the time of a memory, given that of the one before. The default is its turn.
	When func(n Narrator, memory engine.Memory, before string) string
	// Speech words a message. The default is the speaker's name and the text as it was said.
	Speech func(Narrator, engine.Speech) (heading, text string)
	// Note words what the memory of a message states, beside its text. The default is nothing.
	Note func(Narrator, engine.Memory) string
	// Detail words the value of one of an action's details, and returns nothing for one that is a name or free text.
	Detail func(n Narrator, key, value string) string
	// Event words one of the game's own facts, and returns no text for what is routine.
	// The default is the fact as it is stored.
	Event func(Narrator, engine.Fact) (text string, headline bool)
	// Digest returns the memories that are worth telling, and may fold several into one. The default is all of them.
	Digest func(Narrator) []engine.Memory
}

// Narrator words what one viewer knows.
type Narrator struct {
	Narration Narration
	// District is nil for a game with no map.
	District *district.District
	Cast     []engine.Seat
	// Rules may be nil, and the story then does without their numbers.
	Rules engine.Rules
	engine.Standpoint
}

// NarratorOf returns the narrator of everything that has happened in a match, secrets included.
func NarratorOf(history engine.History, narration Narration) Narrator {
	everything := engine.Standpoint{
		Played:   history.Played,
		Memories: engine.Everything(history.Events),
		Outcome:  history.Outcome(),
	}
	return Narrator{Narration: narration, District: history.District, Cast: history.Seats, Rules: history.Rules, Standpoint: everything}
}

// Lines puts the memories into words, leaving out the routine.
func (n Narrator) Lines() []Line { return n.linesOf(n.digest()) }

// LastLines is the end of [Narrator.Lines], and has at most so many.
func (n Narrator) LastLines(most int) []Line {
	memories := n.digest()
	return n.linesOf(memories[max(len(memories)-most, 0):])
}

func (n Narrator) linesOf(memories []engine.Memory) []Line {
	lines := parallel.MapSlice(memories, n.tell)
	clock := clock{narrator: &n}
	for i, memory := range memories {
		lines[i].When = clock.timeOf(memory)
	}
	return slices.DeleteFunc(lines, func(line Line) bool { return line.Text == "" })
}

// clock names the times of memories, which it must be given in their order.
type clock struct {
	narrator *Narrator
	// turn and when are those of the last.
	turn int
	when string
}

func (c *clock) timeOf(memory engine.Memory) string {
	isNamedAlready := c.narrator.Narration.When == nil && c.when != "" && memory.Turn == c.turn
	if !isNamedAlready {
		c.turn = memory.Turn
		c.when = c.narrator.when(memory, c.when)
	}
	return c.when
}

func (n Narrator) digest() []engine.Memory {
	if n.Narration.Digest != nil {
		return n.Narration.Digest(n)
	}
	return n.Memories
}

func (n Narrator) tell(memory engine.Memory) Line {
	line := Line{ID: memory.ID, Turn: memory.Turn, Fact: memory.Fact, Source: memory.Fact.Source()}
	if line.Source == engine.Noted {
		line.Source = engine.Confirmed
	}
	switch fact := memory.Fact.(type) {
	case engine.Speech:
		line.Speaker = n.Seat(fact.Message().Speaker)
		line.Heading, line.Text = n.speech(fact)
		if n.Narration.Note != nil {
			line.Note = n.Narration.Note(n, memory)
		}
	case engine.Wrote:
		line.Speaker = n.Seat(fact.Author)
		line.Heading = locale.Fill("journal.writes", locale.Args{Who: line.Speaker.Name})
		line.Text = fact.Text
	case engine.Checked:
		line.Source = Disproved
		line.Text = n.falseClaims(fact)
	case engine.Refused:
		line.Text = locale.Fill("event.refused", locale.Args{Who: n.Name(fact.Who), Text: Reason(fact.Reason)})
		line.Headline = fact.Who == n.Viewer
	case engine.Ended, engine.Reflected:
		// These are told by Ending and by Thoughts.
	default:
		line.Text, line.Headline = n.event(fact)
	}
	return line
}

func (n Narrator) when(memory engine.Memory, before string) string {
	if n.Narration.When != nil {
		return n.Narration.When(n, memory, before)
	}
	return locale.Fill("journal.turn", locale.Args{Turn: memory.Turn})
}

func (n Narrator) speech(speech engine.Speech) (heading, text string) {
	if n.Narration.Speech != nil {
		return n.Narration.Speech(n, speech)
	}
	said := speech.Message()
	return locale.Fill("journal.says", locale.Args{Who: n.Name(said.Speaker)}), said.Text
}

func (n Narrator) event(fact engine.Fact) (text string, headline bool) {
	if n.Narration.Event != nil {
		return n.Narration.Event(n, fact)
	}
	if fact.Source() == engine.Noted {
		return "", false
	}
	// Every fact marshals, since it is written to the run's events.
	fields, _ := json.Marshal(fact)
	return fmt.Sprintf("%s %s", fact.Kind(), fields), false
}

// falseClaims has a row for each claim that the engine knew to be false.
func (n Narrator) falseClaims(checked engine.Checked) string {
	var rows []string
	for _, contradiction := range checked.Wrong {
		rows = append(rows, n.Name(checked.Who)+": "+n.Contradiction(contradiction))
	}
	return strings.TrimSpace(strings.Join(rows, "\n"))
}
