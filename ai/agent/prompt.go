package agent

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"stiny/ai/memory"
	"stiny/engine"
)

// Tokens is the count that ceilings are held by: two for every seven bytes.
func Tokens(bytes int) int { return (2*bytes + 6) / 7 }

// longestInstructions is more bytes than the usual system message has. What a prompt file has
// beyond it is not held against the ceiling, where it would crowd out the memories.
const longestInstructions = 5100

// Fields is some keys and values of a JSON object, without its braces.
type Fields string

// FieldsOf takes a struct of plain data, which cannot fail to marshal.
func FieldsOf[Object any](object Object) Fields {
	data, _ := json.Marshal(object)
	return Fields(data[1 : len(data)-1])
}

// Keyed is one key and its value.
func Keyed[Value any](key string, value Value) Fields { return FieldsOf(map[string]Value{key: value}) }

func object(fields ...Fields) string {
	var parts []string
	for _, f := range fields {
		if f != "" {
			parts = append(parts, string(f))
		}
	}
	return "{" + strings.Join(parts, ",") + "}"
}

// recalledShelf holds what recall brought back, each with its source.
const recalledShelf = "recalled"

// entry is a memory as it would stand in a prompt. Those of the lowest rank are the last to be left out.
type entry struct {
	shelf, text string
	id, rank    int
}

// compose returns the user message, which is one JSON object, and the ids of what it recalls.
func compose(o engine.Observation, b Brief, prod occasion, instructions string) (prompt string, recalled []int) {
	entries, shelves := b.entries(o)
	write := func(entries []entry) string {
		fields := slices.Clone(b.Opening)
		for _, shelf := range shelves {
			var texts []string
			for _, e := range entries {
				if e.shelf == shelf {
					texts = append(texts, e.text)
				}
			}
			fields = append(fields, Fields(`"`+shelf+`":[`+strings.Join(texts, ",")+"]"))
		}
		return object(slices.Concat(fields, b.Closing, []Fields{FieldsOf(prod), b.legal(o.Legal)})...)
	}
	if b.Ceiling > 0 {
		entries = fit(entries, min(len(instructions), longestInstructions)+len(write(nil)), b.Ceiling)
	}
	if b.limit > 0 {
		entries = fit(entries, len(instructions)+len(write(nil)), b.limit)
	}
	slices.SortFunc(entries, func(a, b entry) int { return a.id - b.id })
	for _, e := range entries {
		if e.shelf == recalledShelf {
			recalled = append(recalled, e.id)
		}
	}
	return write(entries), recalled
}

func (b Brief) legal(actions []engine.Action) Fields {
	const key = "legal_actions"
	if !b.Grouped {
		return Keyed(key, actions)
	}
	type group struct {
		Type    engine.ActionType `json:"type"`
		Target  engine.Target     `json:"target,omitempty"`
		Targets []engine.Target   `json:"targets,omitempty"`
	}
	groups := []group{}
	for _, a := range actions {
		switch i := slices.IndexFunc(groups, func(g group) bool { return g.Type == a.Type }); {
		case i < 0:
			groups = append(groups, group{Type: a.Type, Target: a.Target})
		case groups[i].Targets == nil:
			groups[i] = group{Type: a.Type, Targets: []engine.Target{groups[i].Target, a.Target}}
		default:
			groups[i].Targets = append(groups[i].Targets, a.Target)
		}
	}
	return Keyed(key, groups)
}

// rankOf has the windows give way together, from their old ends, at an age from 0 to 100. Last
// to go is the research that a report needs, and before it the news of the turn just played.
func rankOf(m engine.Memory, o engine.Observation, age int) int {
	said, _ := m.Fact.(engine.Said)
	switch source := m.Fact.Source(); {
	case source == engine.Researched:
		return age - 200
	case said.Speaker == o.Seat:
		return age + 50
	case m.Turn >= o.Turn-1 && source != engine.Own:
		return age - 100
	}
	return age
}

// entries fills the windows, and then recalls from what is older.
func (b Brief) entries(o engine.Observation) (entries []entry, shelves []string) {
	older := slices.Clone(o.Memories)
	for _, w := range b.Windows {
		for _, s := range w.Shelves {
			shelves = append(shelves, s.Name)
		}
		for i, taken := len(older)-1, 0; i >= 0 && taken < w.Count; i-- {
			m := older[i]
			if s := slices.IndexFunc(w.Shelves, func(s Shelf) bool { return s.Source == m.Fact.Source() }); s >= 0 {
				entries = append(entries, entry{w.Shelves[s].Name, b.write(m, false), m.ID, rankOf(m, o, 100*taken/w.Count)})
				older, taken = slices.Delete(older, i, i+1), taken+1
			}
		}
	}
	if b.Recall.Count == 0 {
		return entries, shelves
	}
	for i, m := range memory.Recall(older, b.Recall) {
		entries = append(entries, entry{recalledShelf, b.write(m, true), m.ID, 8 * i})
	}
	return entries, append(shelves, recalledShelf)
}

func fit(entries []entry, bytes, ceiling int) (kept []entry) {
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.rank, b.rank) })
	for _, e := range entries {
		if more := bytes + len(e.text) + 1; Tokens(more) <= ceiling {
			kept, bytes = append(kept, e), more
		}
	}
	return kept
}

// write puts a memory in JSON. A player's words are only ever the value of "text".
func (b Brief) write(m engine.Memory, sourced bool) string {
	head := struct {
		ID     int           `json:"id"`
		Turn   int           `json:"turn"`
		Source engine.Source `json:"source,omitempty"`
		Kind   engine.Kind   `json:"kind"`
	}{ID: m.ID, Turn: m.Turn, Kind: m.Kind}
	if sourced || b.Terse > 0 && m.Fact.Source() == engine.Told {
		head.Source = m.Fact.Source()
	}
	if b.Terse == 0 {
		return object(FieldsOf(head), Keyed("fact", m.Fact))
	}
	if entry, isDiary := m.Fact.(engine.Wrote); isDiary {
		entry.Text = engine.Clip(entry.Text, b.Terse)
		m.Fact = entry
	}
	if b.Abridge != nil {
		m.Fact = b.Abridge(m.Fact)
	}
	return object(FieldsOf(head), FieldsOf(m.Fact))
}
