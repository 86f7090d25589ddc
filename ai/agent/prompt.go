package agent

import (
	"encoding/json"
	"slices"

	"stiny/engine"
)

// How many of each kind of memory the basic mind is shown.
const (
	resultsWindow  = 8
	diaryWindow    = 6
	messagesWindow = 12
	researchWindow = 3
)

// knowledge keeps the kinds of memory in separate fields, so that nobody's words
// can pass for a result.
type knowledge struct {
	Results  []engine.Memory `json:"confirmed_results"`
	Research []engine.Memory `json:"research_results"`
	Messages []engine.Memory `json:"team_messages"`
	Diary    []engine.Memory `json:"your_diary"`
	Legal    []engine.Action `json:"legal_actions"`
}

// Prompt returns the user message for an observation: one JSON object, made of
// the game's situation followed by recent memories and the legal actions.
func Prompt(o engine.Observation) (string, error) {
	situation, err := json.Marshal(o.Situation)
	if err != nil {
		return "", err
	}
	known, err := json.Marshal(knowledge{
		Results:  latest(o.Memories, engine.Confirmed, resultsWindow),
		Research: latest(o.Memories, engine.Researched, researchWindow),
		Messages: latest(o.Memories, engine.Told, messagesWindow),
		Diary:    latest(o.Memories, engine.Own, diaryWindow),
		Legal:    o.Legal,
	})
	if err != nil {
		return "", err
	}
	return string(situation[:len(situation)-1]) + "," + string(known[1:]), nil
}

func latest(memories []engine.Memory, source engine.Source, count int) []engine.Memory {
	window := []engine.Memory{}
	for _, memory := range slices.Backward(memories) {
		if memory.Fact.Source() == source && len(window) < count {
			window = append(window, memory)
		}
	}
	slices.Reverse(window)
	return window
}
