// Package memory brings back what bears on a decision. One seat's memories and the
// things on its mind go in; the few that matter most come out. It is given nothing
// else, so it cannot recall what the seat did not perceive.
package memory

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/czech"
)

// Cue is a place or a person that is on a player's mind.
type Cue struct {
	// Names are what a memory may call it.
	Names  []string
	Weight float64
}

// Query is what to look for.
type Query struct {
	Cues []Cue
	// Importance weighs a fact. One of 0 is never recalled.
	Importance func(engine.Fact) float64
	// Turn is the present, and HalfLife the turns in which a memory fades by half.
	Turn, HalfLife int
	Count          int
}

// mostOfAKind keeps one sort of memory from crowding out the rest.
const mostOfAKind = 3

// scored is a memory, and how much it bears on a query.
type scored struct {
	memory engine.Memory
	score  float64
}

// Recall returns the memories that bear most on the cues, the weightiest first. Of two that weigh the same, the newer is first.
func Recall(memories []engine.Memory, query Query) []engine.Memory {
	candidates := scoreAll(memories, query)
	slices.SortFunc(candidates, func(a, b scored) int {
		if a.score != b.score {
			return cmp.Compare(b.score, a.score)
		}
		return cmp.Compare(b.memory.ID, a.memory.ID)
	})
	var recalled []engine.Memory
	taken := map[engine.Kind]int{}
	for _, candidate := range candidates {
		kind := candidate.memory.Kind
		if len(recalled) < query.Count && taken[kind] < mostOfAKind {
			recalled = append(recalled, candidate.memory)
			taken[kind]++
		}
	}
	return recalled
}

// scoreAll multiplies importance, relevance and freshness. It leaves out the memories that score nothing.
func scoreAll(memories []engine.Memory, query Query) []scored {
	cues := searchable(query.Cues)
	var candidates []scored
	for _, memory := range memories {
		importance := query.Importance(memory.Fact)
		if importance <= 0 {
			continue
		}
		age := float64(query.Turn - memory.Turn)
		freshness := math.Exp2(-age / float64(query.HalfLife))
		score := importance * relevance(memory.Fact, cues) * freshness
		if score > 0 {
			candidates = append(candidates, scored{memory: memory, score: score})
		}
	}
	return candidates
}

// searchable returns cues whose names are spaced as by [spacedWords]. A name with no words is dropped.
func searchable(cues []Cue) []Cue {
	prepared := make([]Cue, len(cues))
	for i, cue := range cues {
		prepared[i].Weight = cue.Weight
		for _, name := range cue.Names {
			if spaced := spacedWords(name); strings.TrimSpace(spaced) != "" {
				prepared[i].Names = append(prepared[i].Names, spaced)
			}
		}
	}
	return prepared
}

// A fact's relevance is mostly the weight of the strongest cue that it names, and a little the sum of all of them.
const (
	strongestCueShare = 0.8
	allCuesShare      = 0.2
)

func relevance(fact engine.Fact, cues []Cue) float64 {
	text := wordsOf(fact)
	isInText := func(name string) bool { return strings.Contains(text, name) }
	var strongest, sum float64
	for _, cue := range cues {
		if slices.ContainsFunc(cue.Names, isInText) {
			strongest = max(strongest, cue.Weight)
			sum += cue.Weight
		}
	}
	return strongestCueShare*strongest + allCuesShare*sum
}

// wordsOf returns the words in the values of a fact's JSON. Two spaces lie between values, so no name matches across them.
func wordsOf(fact engine.Fact) string {
	// A fact is plain data, which marshals to an object.
	data, _ := json.Marshal(fact)
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(data, &fields)
	var text strings.Builder
	for _, value := range fields {
		text.WriteString(spacedWords(string(value)))
	}
	return text.String()
}

// spacedWords is in lower case, with a space on each side of every word, so that only whole ones match.
func spacedWords(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), czech.PartsWords)
	return " " + strings.Join(words, " ") + " "
}
