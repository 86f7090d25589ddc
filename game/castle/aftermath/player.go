package aftermath

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
)

// Suspicions are from 0 to 100. A human chooses each of theirs, so any that is not trust counts. A bot gives
// every guest a little over 20 with no evidence at all, and so must go higher to have doubted the viewer.
const (
	mostTrusting  = 20
	leastDoubting = 40
)

// Gold is a guest's share of the pot, once the match is over.
func Gold(view *castle.View, seat engine.SeatID) int {
	unveiled := unveiledIn(view)
	if !slices.Contains(unveiled.Winners, seat) {
		return 0
	}
	return unveiled.Pot / len(unveiled.Winners)
}

func unveiledIn(view *castle.View) castle.Unveiled {
	for _, memory := range slices.Backward(view.Memories) {
		if unveiled, isUnveiling := memory.Fact.(castle.Unveiled); isUnveiling {
			return unveiled
		}
	}
	return castle.Unveiled{}
}

// Winnings says what the viewer of a match that is over takes home, or who does instead.
func Winnings(view *castle.View) string {
	t := teller{view: view}
	unveiled := unveiledIn(view)
	args := locale.Args{Count: Gold(view, view.Viewer), Last: unveiled.Pot, Text: t.names(unveiled.Winners)}
	switch {
	case unveiled.Pot == 0:
		return locale.Text("yours.empty_pot")
	case args.Count == unveiled.Pot:
		return locale.Fill("yours.whole_pot", args)
	case args.Count > 0:
		return locale.Fill("yours.share", args)
	case view.Team == view.Outcome.Winner:
		return locale.Fill("yours.left_early", args)
	}
	return locale.Fill("yours.nothing", args)
}

// Conduct says how the viewer did: how well one of the faithful voted, or how a traitor lied and how many votes they drew.
func Conduct(view *castle.View) string {
	var cast, hits, drawn, lies int
	for _, ballot := range view.Record.Ballots {
		if named := ballot.Votes[view.Viewer]; named != "" {
			cast++
			if view.Figure(named).Team == castle.Traitors {
				hits++
			}
		}
		drawn += len(votersAgainst(view.Viewer, ballot))
	}
	if view.Team != castle.Traitors {
		return locale.Fill("yours.votes", locale.Args{Count: hits, Last: cast})
	}
	for _, truth := range view.Truth {
		for _, lie := range truth.Inventions {
			if lie.Who == view.Viewer {
				lies++
			}
		}
	}
	conduct := locale.Fill("yours.votes_drawn", locale.Args{Count: drawn})
	if lies > 0 {
		conduct += " " + locale.Fill("yours.lies", locale.Args{Count: lies})
	}
	return conduct
}

func votersAgainst(seat engine.SeatID, ballot castle.Ballot) []engine.SeatID {
	var voters []engine.SeatID
	for voter, named := range ballot.Votes {
		if named == seat {
			voters = append(voters, voter)
		}
	}
	return voters
}

// Reckoning is what the viewer thought on a day, and what was thought of them. Its lists are in the order of the table.
type Reckoning struct {
	Day int
	// Suspects are those whom the viewer suspected, and Dupers the traitors whom they trusted.
	Suspects, Dupers []engine.SeatID
	// Vote is their last of the day.
	Vote engine.SeatID
	// Doubters voted against the viewer, or were faithful and suspected them.
	Doubters []engine.SeatID
}

// Reckonings has one for each day on which the viewer was in the castle. Others' suspicions are secret, and so come from
// the memories of a spectator.
func Reckonings(view *castle.View, everything []engine.Memory) []Reckoning {
	var all []Reckoning
	for day := 1; day <= view.Day && view.Record.WasInOn(view.Viewer, day); day++ {
		reckoning := Reckoning{Day: day}
		var voters []engine.SeatID
		for _, ballot := range view.Record.Ballots {
			if ballot.Day == day {
				reckoning.Vote = cmp.Or(ballot.Votes[view.Viewer], reckoning.Vote)
				voters = append(voters, votersAgainst(view.Viewer, ballot)...)
			}
		}
		scores := suspicionsOn(day, everything)
		for _, guest := range view.People {
			score, isScored := scores[view.Viewer][guest.ID]
			switch {
			case score > mostTrusting:
				reckoning.Suspects = append(reckoning.Suspects, guest.ID)
			case isScored && guest.Team == castle.Traitors:
				reckoning.Dupers = append(reckoning.Dupers, guest.ID)
			}
			doubts := guest.Team == castle.Faithful && scores[guest.ID][view.Viewer] >= leastDoubting
			if doubts || slices.Contains(voters, guest.ID) {
				reckoning.Doubters = append(reckoning.Doubters, guest.ID)
			}
		}
		all = append(all, reckoning)
	}
	return all
}

// suspicionsOn has the last scores that each guest gave on a day.
func suspicionsOn(day int, memories []engine.Memory) map[engine.SeatID]map[engine.SeatID]int {
	scores := map[engine.SeatID]map[engine.SeatID]int{}
	for today, memory := range notebook.Dated(memories) {
		if suspected, areScores := memory.Fact.(castle.Suspected); areScores && today == day {
			scores[suspected.Who] = suspected.Scores
		}
	}
	return scores
}
