package halls

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/moments"
	"stiny/game/locale"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/scene/keep"
	"stiny/scene/weather"
)

// Spoken takes the language of the players, and reports false for a beat that nobody says.
func (b *Beat) Spoken(language engine.Language) (speech.Line, bool) {
	switch {
	case b.announced:
		return speech.Line{Speaker: castle.Aurelian.ID, Text: b.Text, Language: locale.Current()}, true
	case b.Kind == RoleTold:
		// These words are the ceremony's, and not a player's.
		return b.lineOf(b.Subject, locale.Current()), true
	case b.Speaker != nil:
		return b.lineOf(b.Speaker.ID, language), true
	}
	return speech.Line{}, false
}

func (b *Beat) lineOf(guest engine.SeatID, language engine.Language) speech.Line {
	return speech.Line{Speaker: guest, Text: b.Text, Language: language, OtherSex: b.View.Rules.Guests.IsOfOtherSex(guest)}
}

// Ambience is heard from a camera at a distance, and has no steps. It owes nothing to what the viewer does not know: the place and
// the phase are on the screen.
func (b *Beat) Ambience(distance float32, outside weather.Weather) sound.Ambience {
	ambience := sound.Ambience{Place: sound.Grounds, Weather: outside, Nearness: sound.NearnessAt(distance), Tension: b.Tension()}
	switch {
	case b.Place.Indoors():
		ambience.Place = sound.Hall
	case b.Phase == castle.Fire || b.Phase == castle.Conclave:
		ambience.Place = sound.Fire
	}
	return ambience
}

// AddSteps adds those of all who walk when a share of the beat has been played.
func (b *Beat) AddSteps(ambience *sound.Ambience, progress float32) {
	for range b.Walkers(progress) {
		ambience.AddSteps(floorOf(b.Place), sound.Walking)
	}
}

var cueOfKind = map[Kind]sound.Cue{
	Touch:          sound.Knell,
	Doom:           sound.Theft,
	NightWalk:      sound.Hiding,
	CloakSeen:      sound.NearMiss,
	StepsHeard:     sound.Hiding,
	SleeperHeard:   sound.Breathing,
	Waiting:        sound.Heartbeats,
	EmptyChair:     sound.Knell,
	FullTable:      sound.Pass,
	PairDisputes:   sound.Sighting,
	CodeSet:        sound.Tumblers,
	ChestOpens:     sound.Delivery,
	ChestStaysShut: sound.Alert,
	SlateTurned:    sound.Knock,
	BrokenPromise:  sound.BrokenPact,
	Pause:          sound.Heartbeats,
	SilentLeaving:  sound.Knell,
	Distrust:       sound.BrokenPact,
}

// Cue is empty for a beat that reveals nothing.
func (b *Beat) Cue() sound.Cue {
	switch {
	case b.Kind == FlameTurns && b.Pouches[len(b.Pouches)-1].Ends:
		return sound.GreenFlare
	case b.Kind == FlameTurns:
		return sound.RedFlare
	case b.Kind == RoleTold:
		return cueOfRole(b.View.Figure(b.Subject))
	case b.Moment.Kind == moments.LieCaught:
		return sound.Sighting
	}
	return cueOfKind[b.Kind]
}

// cueOfRole is good news for the faithful if a traitor has been banished, or if one who is left is no traitor.
func cueOfRole(guest *castle.Figure) sound.Cue {
	isBanished := guest.Fate != nil
	switch {
	case isBanished && guest.Team == castle.Traitors:
		return sound.Find
	case isBanished:
		return sound.Arrest
	case guest.Team == castle.Traitors:
		return sound.Knell
	}
	return sound.Pass
}

var tensionOfPhase = map[castle.Phase]float32{
	castle.Mission:      0.3,
	castle.RoundTable:   0.45,
	castle.Answers:      0.6,
	castle.Voting:       0.7,
	castle.LastWords:    0.7,
	castle.Confessional: 0.15,
	castle.Conclave:     0.55,
	castle.Fire:         0.8,
}

// tensionOfKind is highest just before a reveal, and falls with it.
var tensionOfKind = map[Kind]float32{
	ComingDown:  0.5,
	Waiting:     0.85,
	LateComer:   0.85,
	EmptyChair:  0.3,
	FullTable:   0,
	CloakSeen:   0.85,
	CodeSet:     0.7,
	ChestOpens:  0.1,
	Pause:       1,
	RoleTold:    0.4,
	PouchThrown: 0.95,
	FlameTurns:  0.75,
	Distrust:    0.2,
	Ending:      0,
}

// Tension rises through each day, and a little with each guest who has gone and with each slate that is turned.
func (b *Beat) Tension() float32 {
	const ofEachGone, ofEachSlate = 0.025, 0.025
	if tension, hasOwn := tensionOfKind[b.Kind]; hasOwn {
		return tension
	}
	if b.View.Outcome != nil {
		return 0
	}
	gone := len(castle.Guests) - len(b.View.Record.StillIn)
	return min(tensionOfPhase[b.Phase]+ofEachGone*float32(gone)+ofEachSlate*float32(len(b.Slates)), 1)
}

func floorOf(place keep.Place) sound.Surface {
	switch place {
	case keep.Courtyard:
		return sound.Cobbles
	case keep.Garden:
		return sound.Gravel
	case keep.Library:
		return sound.Wood
	}
	return sound.Stone
}
