// Package narration words the castle's own events, signs and clues. A fact goes in, and a sentence comes out.
package narration

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/story"
)

// Narration is the castle's.
var Narration = story.Narration{When: tellTime, Speech: tellSpeech, Event: tellEvent}

// MeasureFormats has the castle's measures that are shown as averages.
var MeasureFormats = story.Formats{
	castle.SuspicionError: "%.3f",
	castle.OfTraitors:     "%.0f",
	castle.OfFaithful:     "%.0f",
	castle.Spread:         "%.1f",
}

// NarratorOf words what the viewer of a view knows.
func NarratorOf(view *castle.View) story.Narrator {
	return story.Narrator{Narration: Narration, Cast: view.Cast(), Standpoint: view.Standpoint}
}

// narrator adds the castle's sentences to those that all games share.
type narrator struct{ story.Narrator }

// tellTime goes by days and phases. The news of the night is told at breakfast, which is no phase of the rules.
func tellTime(memory engine.Memory, before string) string {
	switch fact := memory.Fact.(type) {
	case castle.Began:
		return Hour(fact.Day, fact.Phase)
	case castle.Left:
		if fact.How == castle.ByMurder {
			return locale.Text("phase.breakfast")
		}
	case castle.Spared:
		return locale.Text("phase.breakfast")
	}
	return before
}

func tellSpeech(shared story.Narrator, speech engine.Speech) (heading, text string) {
	n := narrator{shared}
	said := speech.Message()
	return n.speechHeading(said), n.speechText(said)
}

// isAboutAGuest is true for the signals that have a heading and a statement of their own.
func isAboutAGuest(signal engine.Signal) bool {
	return signal.Kind == castle.Accuses || signal.Kind == castle.Defends || signal.Kind == castle.Suggests
}

// speechHeading says who speaks, and to or about whom. A spectator is also told in which room.
func (n narrator) speechHeading(said engine.Said) string {
	id := locale.ID("journal.says")
	switch {
	case said.To != "":
		id = "speech.whisper"
	case isAboutAGuest(said.Signal):
		id = locale.Of("speech", said.Signal.Kind)
	}
	other := cmp.Or(said.To, said.Signal.Who)
	heading := locale.Fill(id, locale.Args{Who: n.Name(said.Speaker), Other: n.Name(other)})
	if n.Spectating() && slices.Contains(castle.Rooms, castle.Room(said.Where)) {
		heading += " · " + locale.Text(locale.Of("room", said.Where))
	}
	return heading
}

// speechText gives words to a statement that came with none, and to a clue, whatever it came with.
func (n narrator) speechText(said engine.Said) string {
	signal := said.Signal
	switch {
	case signal.Kind == castle.Shares:
		return strings.TrimSpace(said.Text + " " + Clue(castle.Clue(signal.Target)))
	case said.Text != "" || signal.Kind == "":
		return said.Text
	case isAboutAGuest(signal):
		return locale.Fill(locale.Of("statement", signal.Kind), locale.Args{Who: n.Name(signal.Who)})
	}
	return n.Belief(engine.Belief(signal)) + "."
}

func tellEvent(shared story.Narrator, fact engine.Fact) (text string, headline bool) {
	n := narrator{shared}
	return n.sentence(fact), isHeadline(fact)
}

func isHeadline(fact engine.Fact) bool {
	switch fact := fact.(type) {
	case castle.Left, castle.Spared, castle.FireVoted, castle.Unveiled:
		return true
	case castle.MissionEnded:
		return fact.Solved
	}
	return false
}

// sentence is empty for what is routine.
func (n narrator) sentence(fact engine.Fact) string {
	id := locale.Of("castle", fact.Kind())
	switch fact := fact.(type) {
	case castle.Began:
		return ceremony(fact)
	case castle.Walked:
		room := locale.Text(locale.Of("room", fact.To))
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Who), Place: room})
	case castle.Whispered:
		// A spectator who hears the whisper need not be told of it.
		if n.Team == "" {
			return ""
		}
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Who), Other: n.Name(fact.To)})

	case castle.Worked:
		if !fact.Done {
			return locale.Fill("castle.botched", locale.Args{Who: n.Name(fact.Who)})
		}
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Who), Text: Clue(fact.Clue)})
	case castle.CodeTried:
		return locale.Fill(locale.Of("castle", "code_"+fact.Verdict), locale.Args{Text: Signs(string(fact.Code))})
	case castle.MissionEnded:
		if fact.Solved {
			return locale.Fill("castle.solved", locale.Args{Count: fact.Pot})
		}
		return locale.Fill("castle.unsolved", locale.Args{Count: fact.Pot})

	case castle.Voted:
		return n.vote(id, fact)
	case castle.Left:
		return n.departure(fact)
	case castle.Doomed:
		return n.doom(id, fact)
	case castle.Spared:
		return locale.Text(id)
	case castle.FireVoted:
		return locale.Fill(id, locale.Args{Text: n.names(fact.End), Other: n.names(fact.Again)})
	case castle.Unveiled:
		return locale.Fill(id, locale.Args{Text: n.names(fact.Traitors), Other: n.names(fact.Winners), Count: fact.Pot})
	}
	return ""
}

// ceremony is what the lord says as a phase begins.
func ceremony(began castle.Began) string {
	switch {
	case began.Phase == castle.FreeTime && began.Day == 1:
		return locale.Text("ceremony.welcome")
	case began.Mission != "":
		return locale.Text(locale.Of("ceremony", began.Mission))
	}
	return locale.Text(locale.Of("ceremony", began.Phase))
}

func (n narrator) vote(id locale.ID, voted castle.Voted) string {
	text := locale.Fill(id, locale.Args{Text: n.tally(voted.Ballot)})
	if len(voted.Tied) > 0 {
		text += " " + locale.Fill("castle.tied", locale.Args{Text: n.names(voted.Tied)})
	}
	return text
}

// tally lists those who were named, by whom, the most named first.
func (n narrator) tally(ballot castle.Ballot) string {
	votersFor := map[engine.SeatID][]engine.SeatID{}
	var named []engine.SeatID
	for _, guest := range castle.Guests {
		choice, voted := ballot.Votes[guest.ID]
		if !voted {
			continue
		}
		if len(votersFor[choice]) == 0 {
			named = append(named, choice)
		}
		votersFor[choice] = append(votersFor[choice], guest.ID)
	}
	slices.SortStableFunc(named, func(a, b engine.SeatID) int { return len(votersFor[b]) - len(votersFor[a]) })
	var parts []string
	for _, seat := range named {
		voters := votersFor[seat]
		parts = append(parts, fmt.Sprintf("%s %d (%s)", n.Name(seat), len(voters), n.names(voters)))
	}
	return orNobody(strings.Join(parts, "; "))
}

func (n narrator) departure(left castle.Left) string {
	id := locale.Of("castle", string(left.How)+"_"+string(left.Role))
	text := locale.Fill(id, locale.Args{Who: n.Name(left.Who)})
	if left.ByLot {
		return locale.Text("castle.by_lot") + " " + text
	}
	return text
}

func (n narrator) doom(id locale.ID, doomed castle.Doomed) string {
	if doomed.ByLot {
		id += "_by_lot"
	}
	return locale.Fill(id, locale.Args{Who: orNobody(n.Name(doomed.Victim))})
}

func (n narrator) names(seats []engine.SeatID) string {
	var names []string
	for _, seat := range seats {
		names = append(names, n.Name(seat))
	}
	return orNobody(strings.Join(names, ", "))
}

func orNobody(names string) string {
	if names == "" {
		return locale.Text("castle.nobody")
	}
	return names
}
