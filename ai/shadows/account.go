package shadows

import (
	"fmt"
	"strings"

	"stiny/engine"
	rules "stiny/engine/shadows"
)

var verdicts = map[engine.Reason]string{
	rules.SealsDelivered:  "The Shadows won, having delivered enough seals.",
	rules.AllArrested:     "The detectives won, with all Shadows in custody at once.",
	rules.CaughtWithSeals: "The detectives won, having caught enough Shadows with a seal.",
	rules.TimeUp:          "The detectives won, since time ran out.",
}

// account tells of each delivery and arrest, and then of the verdict. It names people and places by their ids.
func account(game engine.Game) string {
	var sentences []string
	for _, event := range game.Events() {
		switch fact := event.Fact.(type) {
		case rules.SealDelivered:
			// The detectives' copy names nobody.
			if fact.By != "" {
				sentences = append(sentences, fmt.Sprintf("Turn %d: %s delivered a seal at %s.", event.Turn, fact.By, fact.Exit))
			}
		case rules.Arrested:
			arrest := fmt.Sprintf("Turn %d: %s arrested %s near %s.", event.Turn, fact.Detective, fact.Shadow, fact.Area)
			sentences = append(sentences, arrest)
		case rules.SealReturned:
			sentences = append(sentences, fmt.Sprintf("A carried seal went back to %s.", fact.Cache))
		}
	}
	return strings.Join(append(sentences, verdicts[game.Outcome().Reason]), " ")
}
