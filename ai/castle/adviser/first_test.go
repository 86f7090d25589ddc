package adviser_test

import (
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/castle/adviser"
	"stiny/engine"
	"stiny/engine/castle/castletest"
	"stiny/tools/testenv"
)

// memories is what a user message holds of the past.
type memories struct {
	Results  []struct{} `json:"confirmed_results"`
	Seen     []struct{}
	Hearsay  []struct{}
	Diary    []struct{} `json:"your_diary"`
	Recalled []agenttest.Memory
}

// playSaying has everyone say and write the same words in every round. It holds each mind to the ceiling, and
// returns the full mind's last prompt.
func playSaying(t *testing.T, words string) memories {
	const seed engine.Seed = 2
	game := castletest.DealClassic(seed)
	dice := seed.Dice("test", 0)
	var last memories
	for game.Outcome() == nil {
		seat := game.Person(game.Actors()[0]).Seat
		for _, mind := range agenttest.Minds {
			instructions := testenv.Must(adviser.FirstPrompts{}.Instructions(game.Rules, seat, engine.Czech, mind))
			player := agent.Agent{Prompts: adviser.FirstPrompts{}, Mind: mind, Instructions: instructions}
			text := player.Prompt(game.Observe(seat.ID))
			if agent.Tokens(len(instructions)+len(text)) > adviser.Ceiling {
				t.Fatalf("%d bytes: %s", len(text), text)
			}
			last = agenttest.Decode[memories](t, text)
		}
		decisions := castletest.RandomDecisions(game, dice)
		for speaker, decision := range decisions {
			decision.Message = words
			decision.Diary = words
			decisions[speaker] = decision
		}
		game.Resolve(decisions)
	}
	return last
}

func TestPromptsKeepToTheirWindows(t *testing.T) {
	last := playSaying(t, "Hm.")
	if len(last.Results)+len(last.Seen)+len(last.Hearsay) != 45 || len(last.Diary) != 4 {
		t.Errorf("got %+v", last)
	}
	if len(last.Recalled) == 0 || last.Recalled[0].Source == "" {
		t.Errorf("recalled %+v", last.Recalled)
	}
}

func TestNoPromptPassesTheCeilingHoweverMuchIsSaid(t *testing.T) {
	playSaying(t, strings.Repeat("<ř>", 800))
}
