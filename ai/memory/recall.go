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
	"unicode"

	"stiny/engine"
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

// Recall returns the memories that bear most on the cues, the weightiest first.
func Recall(memories []engine.Memory, q Query) (recalled []engine.Memory) {
	type candidate struct {
		engine.Memory
		score float64
	}
	cues := make([]Cue, len(q.Cues))
	for i, cue := range q.Cues {
		for cues[i].Weight = cue.Weight; len(cues[i].Names) < len(cue.Names); {
			cues[i].Names = append(cues[i].Names, words(cue.Names[len(cues[i].Names)]))
		}
	}
	var found []candidate
	for _, m := range memories {
		if importance := q.Importance(m.Fact); importance > 0 {
			if score := importance * bearing(m.Fact, cues) * math.Exp2(-float64(q.Turn-m.Turn)/float64(q.HalfLife)); score > 0 {
				found = append(found, candidate{m, score})
			}
		}
	}
	slices.SortFunc(found, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.score, a.score), b.ID-a.ID) })
	kinds := map[engine.Kind]int{}
	for _, c := range found {
		if kinds[c.Kind]++; kinds[c.Kind] <= mostOfAKind && len(recalled) < q.Count {
			recalled = append(recalled, c.Memory)
		}
	}
	return recalled
}

// bearing is the weight of the strongest cue that a fact names, and a little for each other.
func bearing(fact engine.Fact, cues []Cue) float64 {
	var fields map[string]json.RawMessage
	data, _ := json.Marshal(fact)
	_ = json.Unmarshal(data, &fields)
	var text strings.Builder
	for _, value := range fields {
		text.WriteString(words(string(value)))
	}
	var strongest, sum float64
	for _, cue := range cues {
		if slices.ContainsFunc(cue.Names, func(name string) bool { return name != "  " && strings.Contains(text.String(), name) }) {
			strongest, sum = max(strongest, cue.Weight), sum+cue.Weight
		}
	}
	return 0.8*strongest + 0.2*sum
}

// words puts a space on each side of every word, so that only whole ones match.
func words(text string) string {
	return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ") + " "
}
