package castle

import (
	"fmt"
	"strings"

	"stiny/engine"
	rules "stiny/engine/castle"
)

// account tells who the traitors were, what they did unseen, who left, and why the match ended. It names guests by their ids.
func account(game engine.Game) string {
	var sentences []string
	day := 1
	for _, event := range game.Events() {
		switch fact := event.Fact.(type) {
		case rules.Began:
			day = fact.Day
		case rules.Prowled:
			sentences = append(sentences, nightOf(fact))
		case rules.Spoiled:
			sentences = append(sentences, fmt.Sprintf("Day %d: %s spoiled the work of %s.", day, fact.Who, fact.Whose))
		case rules.Left:
			sentences = append(sentences, fmt.Sprintf("The guest %s was %s.", fact.Who, fact.How))
		case rules.Unveiled:
			for _, winner := range fact.Winners {
				sentences = append(sentences, fmt.Sprintf("The guest %s has a share of the pot.", winner))
			}
			for _, traitor := range fact.Traitors {
				sentences = append(sentences, fmt.Sprintf("The guest %s was a traitor.", traitor))
			}
		}
	}
	return strings.Join(append(sentences, verdictOf(*game.Outcome())), " ")
}

func nightOf(night rules.Prowled) string {
	switch {
	case night.Walker == "":
		return fmt.Sprintf("Before day %d nobody walked.", night.Day)
	case night.Victim == "":
		return fmt.Sprintf("Before day %d %s fetched the cloak.", night.Day, night.Walker)
	case night.Shielded:
		return fmt.Sprintf("Before day %d %s walked to %s, who was shielded.", night.Day, night.Walker, night.Victim)
	default:
		return fmt.Sprintf("Before day %d %s walked to %s.", night.Day, night.Walker, night.Victim)
	}
}

func verdictOf(outcome engine.Outcome) string {
	switch {
	case outcome.Reason == rules.Distrust:
		return "The traitors won, since the fire banished again when none of them was left."
	case outcome.Winner == rules.Traitors:
		return "The traitors won, with one of them still in at the end."
	default:
		return "The faithful won, with no traitor left."
	}
}
