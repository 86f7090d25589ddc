package account

import (
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
)

// Details are the pursuit's, for the full story of a run.
var Details = story.Details{Deed: deedInWords, Cited: walkInWords}

func walkInWords(n story.Narrator, fact engine.Fact) string {
	moved, isWalk := fact.(shadows.Moved)
	if !isWalk {
		return ""
	}
	return story.Blanks{"who": n.Name(moved.Who), "place": n.Target(engine.Target(n.District.AreaOf(moved.To)))}.Say("does.ends_near")
}

func deedInWords(n story.Narrator, who engine.SeatID, action engine.Action, turn []engine.Event) story.Deed {
	var deed story.Deed
	var walk int
	for _, event := range turn {
		switch fact := event.Fact.(type) {
		case shadows.Acted:
			if fact.Who == who {
				deed.Record = event.ID
				deed.News = true
			}
		case shadows.Moved:
			if fact.Who == who {
				walk = event.ID
			}
		}
	}
	details := shadows.DetailsOf(action)
	verb := locale.Of("does", action.Type)
	switch {
	case action.Type == engine.Wait && walk != 0:
		verb = "does.walk_on"
	case action.Type == engine.Wait:
		verb = "does.stand"
	case details.Sprint:
		verb = "does.sprint"
	}
	deed.Text = story.Blanks{"target": n.Target(action.Target)}.Say(verb)
	if details.Toward != "" {
		deed.Text = story.Blanks{"deed": deed.Text, "target": n.Target(details.Toward)}.Say("does.toward")
	}
	if deed.Record == 0 {
		deed.Record = walk
	}
	return deed
}
