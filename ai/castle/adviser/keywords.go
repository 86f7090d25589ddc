package adviser

import (
	"maps"
	"slices"

	"stiny/ai/agent"
	"stiny/engine/castle"
)

// Keywords lists the words that mean something else where a reply could also name a guest: in a target, or in grounds.
func Keywords() []string {
	words := slices.Concat(fillerWords, witnessWords, wordsForTheEnd, slices.Sorted(maps.Keys(wingStems)))
	for _, room := range castle.Rooms {
		words = append(words, string(room))
	}
	for _, label := range agent.LabelsOfSelf("") {
		words = append(words, label.Name)
	}
	return append(words, agent.None)
}
