package halls

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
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

// breakfast is the scene of the morning's news, which is no phase of the rules.
const breakfast castle.Phase = "breakfast"

// placeOfRoom has where each room of the rules is built.
var placeOfRoom = map[castle.Room]keep.Place{
	castle.Courtyard: keep.Courtyard,
	castle.Library:   keep.Library,
	castle.Garden:    keep.Garden,
}

// Announced reports whether the line is the lord's.
func (b *Beat) Announced() bool {
	switch b.Fact.(type) {
	case castle.Began, castle.Left, castle.Spared, castle.Voted, castle.FireVoted, castle.Unveiled, castle.CodeTried, castle.MissionEnded:
		return true
	}
	return false
}

func (b *Beat) atNight() bool {
	return b.Phase != breakfast && b.Phase != castle.FreeTime && b.Phase != castle.Mission
}

// AtRest is the scene of a view's next round. In free time that is in the room of a guest, if theirs is known.
func AtRest(view *castle.View, guest engine.SeatID) *Beat {
	beat := &Beat{View: view, Phase: view.Phase, Place: keep.Courtyard, Present: view.Record.StillIn}
	switch {
	case view.Finale || view.Outcome != nil:
		beat.Phase = castle.Fire
	case view.Phase == castle.FreeTime:
		room := roomOf(view, guest)
		beat.Place = placeOfRoom[room]
		beat.Present = guestsWho(view, func(f *castle.Figure) bool { return f.Room == room })
	case view.Phase == castle.RoundTable || view.Phase == castle.Voting:
		beat.Place = keep.Hall
	case view.Phase == castle.Confessional:
		beat.Place = keep.Library
		beat.Present = guestsWho(view, func(f *castle.Figure) bool { return f.ID == guest })
	case view.Phase == castle.Conclave && seesTheConclave(view):
		beat.Place = keep.Turret
		beat.Present = guestsWho(view, func(f *castle.Figure) bool { return f.Team == castle.Traitors })
	case view.Phase == castle.Conclave:
		// Whoever is not at the conclave sees only the castle by night.
		beat.Present = nil
	}
	return beat
}

// roomOf is the courtyard for a guest who has left, or whose room the viewer does not know.
func roomOf(view *castle.View, guest engine.SeatID) castle.Room {
	if slices.Contains(view.Record.StillIn, guest) && view.Figure(guest).Room != "" {
		return view.Figure(guest).Room
	}
	return castle.Courtyard
}

// guestsWho chooses among those who are still in the game.
func guestsWho(view *castle.View, belongs func(*castle.Figure) bool) []engine.SeatID {
	chosen := make([]engine.SeatID, 0, len(view.Record.StillIn))
	for _, seat := range view.Record.StillIn {
		if belongs(view.Figure(seat)) {
			chosen = append(chosen, seat)
		}
	}
	return chosen
}

// seesTheConclave is true for a view of everything, and for a traitor who is still in the game.
func seesTheConclave(view *castle.View) bool {
	if view.Team == "" {
		return true
	}
	return view.Team == castle.Traitors && view.Figure(view.Viewer).Fate == nil
}

// Welcome is the lord's first ceremony.
func Welcome(view *castle.View) *Beat {
	return &Beat{
		Line:    story.Line{Fact: castle.Began{}, Text: locale.Text("ceremony.welcome")},
		View:    view,
		Phase:   castle.FreeTime,
		Place:   keep.Courtyard,
		Present: view.Record.StillIn,
		Subject: castle.Aurelian.ID,
	}
}

// BeatAt finds the beat at a share of their running time, and how far through it that is.
func BeatAt(beats []*Beat, share float32) (beat *Beat, progress float32) {
	seconds := share * Duration(beats)
	for _, beat = range beats {
		if seconds < beat.Seconds {
			return beat, seconds / beat.Seconds
		}
		seconds -= beat.Seconds
	}
	return beat, 1
}

// Duration is the running time of some beats, in seconds.
func Duration(beats []*Beat) (seconds float32) {
	for _, beat := range beats {
		seconds += beat.Seconds
	}
	return seconds
}
