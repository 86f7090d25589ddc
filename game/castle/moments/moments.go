// Package moments finds the moments of the castle. A view goes in, and the moments of its last round come out.
package moments

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/moment"
)

// The kinds of moments. Who is the guest who lies, promises, speaks, leaves, is doomed or is saved.
// The rest are about everyone.
const (
	// Lie is a statement with invented grounds, which may be about Other. Only a spectator who sees everything has it. Under rules
	// with no statements it is a traitor's accusation of Other, who is faithful, for a viewer who knows both roles.
	Lie moment.Kind = "lie"
	// LieCaught is Other calling out a lie that the viewer could have caught too.
	LieCaught moment.Kind = "lie_caught"
	Vote      moment.Kind = "vote"
	// BrokenPromise is a vote that was promised against Other, and cast otherwise.
	BrokenPromise moment.Kind = "broken_promise"
	LastWords     moment.Kind = "last_words"
	// ShieldSaved is a murder that failed. Only the traitors and a spectator have it.
	ShieldSaved moment.Kind = "shield_saved"
	// Unmasking is the banishment of a traitor who is revealed, and Banishment any other.
	Unmasking   moment.Kind = "unmasking"
	Banishment  moment.Kind = "banishment"
	Doom        moment.Kind = "doom"
	Murder      moment.Kind = "murder"
	MissionWon  moment.Kind = "mission_won"
	MissionLost moment.Kind = "mission_lost"
	FireVote    moment.Kind = "fire_vote"
	Unveiling   moment.Kind = "unveiling"
)

var weights = map[moment.Kind]moment.Weight{
	Lie:           moment.Slight,
	BrokenPromise: moment.Slight,
	LieCaught:     moment.Notable,
	LastWords:     moment.Notable,
	ShieldSaved:   moment.Major,
	Vote:          moment.Slight,
	MissionWon:    moment.Slight,
	MissionLost:   moment.Slight,
	Doom:          moment.Notable,
	FireVote:      moment.Notable,
	Murder:        moment.Major,
	Banishment:    moment.Major,
	Unmasking:     moment.Decisive,
	Unveiling:     moment.Decisive,
}

// In lists those of a view's last round, in their order.
func In(view *castle.View) []moment.Moment {
	var found []moment.Moment
	for fact := range view.Latest() {
		if m := Of(view, fact); m.Kind != "" {
			found = append(found, m)
		}
	}
	return found
}

// Of takes a fact of a view's last round. It is the zero value for a fact that is no moment.
func Of(view *castle.View, fact engine.Fact) moment.Moment {
	var m moment.Moment
	switch fact := fact.(type) {
	case engine.Speech:
		m = ofSpeech(view, fact)
	case castle.Invented:
		m = moment.Moment{Kind: Lie, Who: fact.Who, Other: fact.Grounds.Who}
	case castle.PromiseBroken:
		m = moment.Moment{Kind: BrokenPromise, Who: fact.Who, Other: fact.Promised}
	case castle.Prowled:
		if fact.Shielded {
			m = moment.Moment{Kind: ShieldSaved, Who: fact.Victim}
		}
	case castle.Voted:
		m.Kind = Vote
	case castle.Left:
		m = moment.Moment{Kind: kindOfLeaving(fact), Who: fact.Who}
	case castle.Doomed:
		m = moment.Moment{Kind: Doom, Who: fact.Victim}
	case castle.MissionEnded:
		m.Kind = MissionLost
		if fact.Solved {
			m.Kind = MissionWon
		}
	case castle.FireVoted:
		m.Kind = FireVote
	case castle.Unveiled:
		m.Kind = Unveiling
	}
	if m.Kind != "" {
		m.Turn = view.Played
		m.Weight = weights[m.Kind]
	}
	return m
}

func ofSpeech(view *castle.View, speech engine.Speech) moment.Moment {
	said := speech.Message()
	grounds := castle.StatementIn(speech).Grounds
	switch {
	case view.Rules.LastWords && isBanishedNow(view, said.Speaker):
		return moment.Moment{Kind: LastWords, Who: said.Speaker}
	case grounds.Kind == castle.Lie && slices.Contains(castle.KnownTo(view.Viewer, view.Memories), grounds):
		return moment.Moment{Kind: LieCaught, Who: grounds.Who, Other: said.Speaker}
	case !view.Rules.Statements && isFalseAccusation(view, said):
		return moment.Moment{Kind: Lie, Who: said.Speaker, Other: said.Signal.Who}
	}
	return moment.Moment{}
}

func isBanishedNow(view *castle.View, seat engine.SeatID) bool {
	for fact := range view.Latest() {
		if left, isDeparture := fact.(castle.Left); isDeparture {
			return left.Who == seat && left.How == castle.ByVote
		}
	}
	return false
}

func isFalseAccusation(view *castle.View, said engine.Said) bool {
	roles := map[engine.SeatID]engine.Team{}
	for _, guest := range view.People {
		roles[guest.ID] = guest.Team
	}
	return said.Signal.Kind == castle.Accuses && roles[said.Speaker] == castle.Traitors && roles[said.Signal.Who] == castle.Faithful
}

func kindOfLeaving(left castle.Left) moment.Kind {
	switch {
	case left.How == castle.ByMurder:
		return Murder
	case left.Role == castle.Traitors:
		return Unmasking
	}
	return Banishment
}

// IsDeparture is true of a moment at which a guest leaves the game.
func IsDeparture(m moment.Moment) bool {
	return m.Kind == Unmasking || m.Kind == Banishment || m.Kind == Murder
}
