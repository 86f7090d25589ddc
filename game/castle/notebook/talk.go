package notebook

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Promise is whom the viewer has last promised to vote for, if no vote has been held since.
func Promise(view *castle.View) engine.SeatID {
	for _, memory := range slices.Backward(view.Memories) {
		switch fact := memory.Fact.(type) {
		case castle.Voted:
			return ""
		case castle.Stated:
			if promised := fact.Statement.Promised(); promised != "" && fact.Speaker == view.Viewer {
				return promised
			}
		}
	}
	return ""
}

// Accusers lists for each guest those who have spoken against them at the latest round table or fire.
func Accusers(view *castle.View) map[engine.SeatID][]engine.SeatID {
	accusers := map[engine.SeatID][]engine.SeatID{}
	for _, memory := range view.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Began:
			if fact.Phase == castle.RoundTable || fact.Phase == castle.Fire {
				clear(accusers)
			}
		case engine.Speech:
			speaker := fact.Message().Speaker
			against := castle.StatementIn(fact).Against()
			if against != "" && against != speaker && !slices.Contains(accusers[against], speaker) {
				accusers[against] = append(accusers[against], speaker)
			}
		}
	}
	return accusers
}

// Noticed lists what the viewer alone has noticed or won today. A shield is listed once, with whom it covers.
func Noticed(view *castle.View) []castle.Noticed {
	var today []castle.Noticed
	for _, memory := range view.Memories {
		noticed, _ := memory.Fact.(castle.Noticed)
		if noticed.Who == view.Viewer && noticed.Grounds.Day == view.Day {
			today = slices.DeleteFunc(today, func(earlier castle.Noticed) bool { return earlier.Grounds.Kind == noticed.Grounds.Kind })
			today = append(today, noticed)
		}
	}
	return today
}

// WatchedOn is whom the viewer watched at a day's mission, if they saw nothing amiss.
func WatchedOn(view *castle.View, day int) engine.SeatID {
	for today, memory := range Dated(view.Memories) {
		if watched, isWatch := memory.Fact.(castle.Watched); isWatch && today == day && watched.Who == view.Viewer {
			return watched.Whom
		}
	}
	return ""
}

// Night is how the last one went, as far as the viewer knows. It is the zero value for the faithful.
func Night(view *castle.View) castle.Prowled {
	for _, memory := range slices.Backward(view.Memories) {
		if night, isNight := memory.Fact.(castle.Prowled); isNight && night.Day == view.Day {
			return night
		}
	}
	return castle.Prowled{}
}

// News lists the secrets that the viewer has learned since a turn: what they noticed or won, what came of their watch,
// and how a traitor's night went. The laying of their own shield is no news to them.
func News(view *castle.View, sinceTurn int) []engine.Fact {
	var news []engine.Fact
	for _, memory := range view.Memories {
		if memory.Turn < sinceTurn {
			continue
		}
		switch fact := memory.Fact.(type) {
		case castle.Prowled, castle.Watched:
			news = append(news, fact)
		case castle.Noticed:
			isShieldLaid := fact.Grounds.Kind == castle.Shielded && fact.Grounds.Who != ""
			// A traitor who stayed in bed never notices anything.
			isNoNews := fact.Grounds.Kind == castle.Nothing && view.Team == castle.Traitors
			if !isShieldLaid && !isNoNews {
				news = append(news, fact)
			}
		}
	}
	return news
}
