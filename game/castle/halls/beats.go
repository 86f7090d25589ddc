package halls

import (
	"slices"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/scene/keep"
)

// Beat is one thing that is shown: a speech, a ceremony or a walk. One with no line is a scene at rest.
type Beat struct {
	story.Line
	// View is the one whose people stand there, and whose roles are shown.
	View  *castle.View
	Phase castle.Phase
	Place keep.Place
	// Present are the guests in the picture.
	Present []engine.SeatID
	// Subject is whom the camera looks at. It is empty for the whole company.
	Subject engine.SeatID
	Seconds float32
}

// Announced reports whether the line is the lord's.
func (b *Beat) Announced() bool {
	switch b.Fact.(type) {
	case castle.Began, castle.Left, castle.Spared, castle.Voted, castle.FireVoted, castle.Unveiled, castle.CodeTried, castle.MissionEnded:
		return true
	}
	return false
}

// breakfast is the scene of the morning's news, which is no phase of the rules.
const breakfast castle.Phase = "breakfast"

var rooms = map[castle.Room]keep.Place{castle.Courtyard: keep.Courtyard, castle.Library: keep.Library, castle.Garden: keep.Garden}

// Rest is the scene of a view's next round. In free time that is in the room of a guest, if theirs is known.
func Rest(view *castle.View, guest engine.SeatID) *Beat {
	b := &Beat{View: view, Phase: view.Phase, Place: keep.Courtyard, Present: view.Record.StillIn}
	alive := slices.Contains(b.Present, guest)
	among := func(keep func(*castle.Figure) bool) []engine.SeatID {
		return slices.DeleteFunc(slices.Clone(b.Present), func(seat engine.SeatID) bool { return !keep(view.Figure(seat)) })
	}
	switch {
	case view.Finale || view.Outcome != nil:
		b.Phase = castle.Fire
	case view.Phase == castle.FreeTime:
		room := castle.Courtyard
		if alive && view.Figure(guest).Room != "" {
			room = view.Figure(guest).Room
		}
		b.Place, b.Present = rooms[room], among(func(f *castle.Figure) bool { return f.Room == room })
	case view.Phase == castle.RoundTable || view.Phase == castle.Voting:
		b.Place = keep.Hall
	case view.Phase == castle.Confessional:
		b.Place, b.Present = keep.Library, among(func(f *castle.Figure) bool { return f.ID == guest })
	case view.Phase == castle.Conclave:
		// Whoever is not at the conclave sees only the castle by night.
		if b.Present = nil; view.Team == "" || view.Team == castle.Traitors && view.Figure(view.Viewer).Fate == nil {
			b.Place, b.Present = keep.Turret, slices.DeleteFunc(slices.Clone(view.Record.StillIn), func(seat engine.SeatID) bool { return view.Figure(seat).Team != castle.Traitors })
		}
	}
	return b
}

// Welcome is the lord's first ceremony.
func Welcome(view *castle.View) *Beat {
	line := story.Line{Fact: castle.Began{}, Text: locale.Text("ceremony.welcome")}
	return &Beat{Line: line, View: view, Phase: castle.FreeTime, Place: keep.Courtyard, Present: view.Record.StillIn, Subject: castle.Aurelian.ID}
}

// Beats stages the round that led from one view to the next.
func Beats(before, after *castle.View) (beats []*Beat) {
	for _, line := range narration.NarratorOf(after).Lines() {
		// A guest has been welcomed before the first decision.
		if line.Turn != after.Played || line.ID == 1 && !after.Spectating() {
			continue
		}
		if b := stageLine(before, after, line.Fact); b != nil {
			b.Line, b.Seconds = line, b.Seconds+min(1.3+0.04*float32(utf8.RuneCountInString(line.Text)), 8)
			beats = append(beats, b)
		}
	}
	return beats
}

func stageLine(before, after *castle.View, fact engine.Fact) (b *Beat) {
	about := func(guest engine.SeatID) *Beat {
		b := Rest(before, guest)
		if !slices.Contains(b.Present, guest) {
			// Someone comes from a room that the viewer is not in.
			b = Rest(before, before.Viewer)
			b.Present = append(slices.Clone(b.Present), guest)
		}
		b.Subject = guest
		return b
	}
	switch f := fact.(type) {
	case engine.Said:
		return about(f.Speaker)
	case engine.Wrote:
		if before.Phase == castle.Confessional {
			return about(f.Author)
		}
	case castle.Whispered:
		return about(f.Who)
	case castle.Worked:
		if f.Who == before.Viewer {
			return about(f.Who)
		}
	case engine.Refused:
		if f.Who == before.Viewer {
			return about(f.Who)
		}
	case castle.Walked:
		b = about(f.Who)
		b.Subject = ""
	case castle.Began:
		return stageCeremony(before, after, f)
	case castle.Left:
		if b = Rest(before, ""); f.How == castle.ByMurder {
			b = &Beat{View: after, Phase: breakfast, Place: keep.Hall, Present: after.Record.StillIn}
		}
		b.Subject, b.Seconds = f.Who, 1.5
	case castle.Spared:
		b = &Beat{View: after, Phase: breakfast, Place: keep.Hall, Present: after.Record.StillIn}
	case castle.Unveiled:
		b = Rest(after, "")
		b.Seconds = 2
	case castle.CodeTried, castle.MissionEnded:
		b = Rest(before, "")
		b.Subject = castle.Aurelian.ID
	case castle.Voted, castle.FireVoted, castle.Doomed:
		b = Rest(before, "")
	}
	return b
}

func stageCeremony(before, after *castle.View, began castle.Began) *Beat {
	b := Rest(after, after.Viewer)
	switch began.Phase {
	case castle.FreeTime, castle.Confessional:
		// The lord dismisses the company from where it is.
		b = &Beat{View: after, Phase: map[bool]castle.Phase{true: breakfast, false: castle.RoundTable}[began.Phase == castle.FreeTime], Place: keep.Hall, Present: after.Record.StillIn}
		if before.Played == 0 {
			b = Welcome(before)
		}
	case castle.Conclave:
		return &Beat{View: after, Phase: castle.Conclave, Place: keep.Courtyard}
	default:
	}
	b.Subject = castle.Aurelian.ID
	return b
}

// BeatAt finds the beat at a share of their running time, and how far through it that is.
func BeatAt(beats []*Beat, share float32) (beat *Beat, progress float32) {
	left := share * Duration(beats)
	for _, beat = range beats {
		if left < beat.Seconds {
			return beat, left / beat.Seconds
		}
		left -= beat.Seconds
	}
	return beat, 1
}

// Duration is the running time of some beats, in seconds.
func Duration(beats []*Beat) (seconds float32) {
	for _, b := range beats {
		seconds += b.Seconds
	}
	return seconds
}
