package account

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/story"
)

// Details are the castle's, for the full story of a run.
var Details = story.Details{Deed: deedInWords, Note: suspicionsInWords}

// deedInWords has no text for a statement, since the heading of its message says it.
func deedInWords(n story.Narrator, who engine.SeatID, action engine.Action, turn []engine.Event) story.Deed {
	id := locale.Of("does_in_castle", action.Type)
	if _, exists := locale.Lookup(id); !exists {
		return story.Deed{}
	}
	words := phrase.Words{"target": locale.Name("room", action.Target), "code": narration.Signs(castle.CodeIn(action))}
	filling := about{who: engine.SeatID(action.Target), words: words}
	if action.Type == castle.Work && castle.WatchIn(action) != "" {
		id, filling.who = "does_in_castle.work_watching", castle.WatchIn(action)
	}
	return story.Deed{Text: wordingOf(n.Rules).clause(id, filling), Record: recordOf(who, turn)}
}

// recordOf finds the event that shows what came of a guest's action, or 0.
func recordOf(who engine.SeatID, turn []engine.Event) int {
	for _, event := range turn {
		var actor engine.SeatID
		switch fact := event.Fact.(type) {
		case castle.Voted, castle.FireVoted, castle.Reported, castle.CodeTried, castle.Doomed:
			return event.ID
		case castle.Walked:
			actor = fact.Who
		case castle.Spoiled:
			actor = fact.Who
		case castle.Worked:
			actor = fact.Who
		case castle.Suspected:
			actor = fact.Who
		}
		if actor == who {
			return event.ID
		}
	}
	return 0
}

func suspicionsInWords(n story.Narrator, fact engine.Fact) string {
	suspected, areScores := fact.(castle.Suspected)
	if !areScores {
		return ""
	}
	w := wordingOf(n.Rules)
	var scores []string
	for _, seat := range mostSuspected(suspected) {
		scores = append(scores, fmt.Sprintf("%s %d", w.guest(seat).Name, suspected.Scores[seat]))
	}
	return w.sentence("does_in_castle.suspicions", about{who: suspected.Who, words: phrase.Words{"scores": strings.Join(scores, ", ")}})
}

// mostSuspected lists those who were scored, the highest first.
func mostSuspected(suspected castle.Suspected) []engine.SeatID {
	return slices.SortedFunc(maps.Keys(suspected.Scores), func(a, b engine.SeatID) int {
		return cmp.Or(cmp.Compare(suspected.Scores[b], suspected.Scores[a]), cmp.Compare(a, b))
	})
}
