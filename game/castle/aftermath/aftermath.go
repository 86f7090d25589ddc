// Package aftermath tells what really happened in a match, day by day, and why it ended as it did. The last view goes in,
// and sentences come out.
package aftermath

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
)

// Kind is what a note is about.
type Kind int

// The kinds.
const (
	// Event is something that happened, and Trace something noticed that led the right way.
	Event Kind = iota
	Trace
	// Deceit is a lie, spoiled work, or a trace that misled.
	Deceit
	// Rumour is a false claim about the record, which may have been an honest mistake.
	Rumour
)

// Note is one sentence.
type Note struct {
	Text string
	Kind Kind
}

// Day is the notes of a day, from the night before it to its banishments.
type Day struct {
	Number int
	Notes  []Note
}

// teller words one match.
type teller struct {
	view  *castle.View
	notes []Note
}

// Days is empty under rules that have no traces, and for a viewer who may not know the truth yet.
func Days(view *castle.View) []Day {
	var days []Day
	for _, truth := range view.Truth {
		t := teller{view: view}
		day := truth.Night.Day
		t.tellNight(truth.Night)
		t.tellSightings(truth.Sightings, castle.GroundsKind.IsTrace)
		t.tellMission(truth, view.Record.MissionOn(day))
		t.tellSightings(truth.Sightings, func(kind castle.GroundsKind) bool { return !kind.IsTrace() })
		t.tellWatch(truth, notebook.WatchedOn(view, day))
		t.tellFalseClaims(truth)
		t.tellBanishments(day)
		days = append(days, Day{Number: day, Notes: t.notes})
	}
	return days
}

func (t *teller) add(kind Kind, id locale.ID, args locale.Args) {
	t.notes = append(t.notes, Note{Text: locale.Fill(id, args), Kind: kind})
}

func (t *teller) name(seat engine.SeatID) string { return t.view.Rules.Guests.Guest(seat).Name }

func (t *teller) names(seats []engine.SeatID) string {
	return narration.Names(&t.view.Rules.Guests, seats)
}

func (t *teller) tellNight(night castle.Prowled) {
	wing := locale.Name("side", t.view.Record.Beds[night.Walker])
	args := locale.Args{Who: t.name(night.Walker), Other: t.name(night.Victim), Place: wing}
	switch {
	case night.Walker == "":
		t.add(Event, "truth.quiet_night", args)
	case night.Victim == "":
		t.add(Event, "truth.first_night", args)
	case night.Shielded:
		t.add(Event, "truth.saved", args)
	default:
		t.add(Event, "truth.murder", args)
	}
}

func (t *teller) tellSightings(sightings []castle.Sighting, belongs func(castle.GroundsKind) bool) {
	isLaid := func(sighting castle.Sighting) bool {
		return sighting.Grounds.Kind == castle.Shielded && sighting.Grounds.Who != ""
	}
	for _, sighting := range sightings {
		grounds := sighting.Grounds
		args := locale.Args{Who: t.name(sighting.Who), Text: narration.Grounds(&t.view.Rules.Guests, grounds)}
		switch {
		case !belongs(grounds.Kind):
		case grounds.Kind == castle.Shielded && !isLaid(sighting) && slices.ContainsFunc(sightings, isLaid):
		case grounds.Kind == castle.Shielded || grounds.Kind == castle.Hinted:
			t.add(Event, "truth.prize", args)
		case sighting.Misleading:
			t.add(Deceit, "truth.misled", args)
		default:
			t.add(Trace, "truth.sound", args)
		}
	}
}

func (t *teller) tellMission(truth castle.DayTruth, mission castle.MissionResult) {
	unspoiled := slices.Clone(mission.Wrong)
	for _, spoiled := range truth.Spoiled {
		id := locale.ID("truth.spoiled")
		if spoiled.Who == spoiled.Whose {
			id = "truth.spoiled_own"
		}
		t.add(Deceit, id, locale.Args{Who: t.name(spoiled.Who), Other: t.name(spoiled.Whose)})
		unspoiled = slices.DeleteFunc(unspoiled, func(seat engine.SeatID) bool { return seat == spoiled.Whose })
	}
	if len(truth.Fumbled) > 0 {
		t.add(Event, "truth.fumbled", locale.Args{Text: t.names(truth.Fumbled)})
	}
	unlucky := slices.DeleteFunc(unspoiled, func(seat engine.SeatID) bool { return slices.Contains(truth.Fumbled, seat) })
	if len(unlucky) > 0 {
		t.add(Event, "truth.unlucky", locale.Args{Text: t.names(unlucky)})
	}
	switch {
	case mission.Solved:
		t.add(Event, "truth.mission_won", locale.Args{})
	case mission.Day != 0:
		t.add(Event, "truth.mission_lost", locale.Args{})
	}
}

// tellWatch says what lay behind the viewer's seeing nothing amiss.
func (t *teller) tellWatch(truth castle.DayTruth, watched engine.SeatID) {
	slippedAway := func(spoiled castle.Spoiled) bool { return spoiled.Who == watched && spoiled.Whose != watched }
	switch {
	case watched == "":
	case slices.ContainsFunc(truth.Spoiled, slippedAway):
		t.add(Event, "truth.watch_missed", locale.Args{Who: t.name(watched)})
	default:
		t.add(Trace, "truth.watch_sound", locale.Args{Who: t.name(watched)})
	}
}

// tellBanishments goes by the memories, which have them in their order.
func (t *teller) tellBanishments(day int) {
	for _, memory := range t.view.Memories {
		left, _ := memory.Fact.(castle.Left)
		if left.How != castle.ByVote {
			continue
		}
		if guest := t.view.Figure(left.Who); guest.Fate.Day == day {
			t.add(Event, "truth.banished", locale.Args{Who: guest.Name, Text: locale.Name("role", guest.Team)})
		}
	}
}

// Why says what decided a match that is over, beyond the way in which it ended.
func Why(view *castle.View) string {
	t := teller{view: view}
	var traitors, survivors []engine.SeatID
	for _, guest := range view.People {
		if guest.Team != castle.Traitors {
			continue
		}
		traitors = append(traitors, guest.ID)
		if guest.Fate == nil {
			survivors = append(survivors, guest.ID)
		}
	}
	switch {
	case view.Outcome.Reason == castle.Distrust:
		return locale.Fill("truth.why_distrust", locale.Args{Text: t.names(traitors), Who: t.names(lastPouches(view).Again)})
	case len(survivors) > 0:
		return locale.Fill("truth.why_survived", locale.Args{Text: t.names(survivors), Count: len(survivors)})
	}
	return locale.Fill("truth.why_caught", locale.Args{Text: t.names(traitors)})
}

func lastPouches(view *castle.View) castle.FireVoted {
	for _, memory := range slices.Backward(view.Memories) {
		if voted, isVote := memory.Fact.(castle.FireVoted); isVote {
			return voted
		}
	}
	return castle.FireVoted{}
}
