package halls

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/moment"
	"stiny/game/story"
	"stiny/scene/keep"
)

// Beat is one thing that is shown: a speech, a step of a ceremony or a walk. One with no kind is a scene at rest.
type Beat struct {
	// Line is the caption, which may have no text. Its ID is that of the last memory that the journal may show, so it lags
	// behind while a ceremony keeps a result open. Its Fact is nil but in the one beat that tells that fact.
	story.Line
	Kind Kind
	// View is what the viewer has been shown as of this beat, and panels should be drawn from it. Its Hour (whose phase may be
	// [Breakfast]), Pot, Record and Outcome, and the fate and the role of each of its People, change only in the beat that
	// tells of them. So a role has been told once its Figure has a Team, and the outcome once Outcome is not nil.
	View *castle.View
	// Phase is the one whose scene it is. All that happens at the fire has [castle.Fire].
	Phase castle.Phase
	Place keep.Place
	// Present are the guests in the picture.
	Present []engine.SeatID
	// Subject is whom the camera looks at. It is empty for the whole company.
	Subject engine.SeatID
	Seconds float32
	// Title is a word or two that name a reveal, such as "Traitor", to be shown large. Most beats have none.
	Title string
	// Slates are those that have been turned, in that order, from the first [SlateTurned] to the [Tally]. [Count] adds them up.
	Slates []Slate
	// Pouches are those that have burnt, in that order, from the first [PouchThrown] to the [FireVerdict].
	Pouches []Pouch
	// Moment is that of its fact, if it is one.
	Moment moment.Moment
	// Shot is the same for beats that run on from each other, and differs for all others of a match.
	Shot int

	announced bool
	// parts has those who do more than look at the subject.
	parts map[engine.SeatID]part
	// cuts are the cameras, in the order of their times. With none, the beat has its usual one.
	cuts []cut
	// atTheChest are the guests who have left their benches for the lock.
	atTheChest []engine.SeatID
	// condemned has left their chair for the head of the table.
	condemned engine.SeatID
}

// Breakfast is the scene of the morning's news, which is no phase of the rules.
const Breakfast = narration.Breakfast

// placeOfRoom has where each room of the rules is built.
var placeOfRoom = map[castle.Room]keep.Place{
	castle.Courtyard: keep.Courtyard,
	castle.Library:   keep.Library,
	castle.Garden:    keep.Garden,
}

// Announced reports whether the line is the lord's.
func (b *Beat) Announced() bool { return b.announced }

func (b *Beat) atNight() bool {
	return b.Phase != Breakfast && b.Phase != castle.FreeTime && b.Phase != castle.Mission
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
	case view.Phase == castle.Mission:
		beat.atTheChest = view.Called
	case view.Phase == castle.LastWords:
		beat.Place = keep.Hall
		beat.condemned = view.Called[0]
		beat.Subject = beat.condemned
	case view.Phase == castle.RoundTable || view.Phase == castle.Answers || view.Phase == castle.Voting || view.Phase == Breakfast:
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

// NextBeat is the share of their running time at which the beat after the one at a share begins. After the last it is 1.
func NextBeat(beats []*Beat, share float32) float32 {
	// Rounding must not leave it in the beat that is skipped.
	const margin = 0.001
	whole := Duration(beats)
	var end float32
	for _, beat := range beats {
		end += beat.Seconds
		if end > share*whole {
			return min((end+margin)/whole, 1)
		}
	}
	return 1
}

// Duration is the running time of some beats, in seconds.
func Duration(beats []*Beat) (seconds float32) {
	for _, beat := range beats {
		seconds += beat.Seconds
	}
	return seconds
}
