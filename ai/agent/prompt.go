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

// field is some keys and values of a JSON object, without its braces.
type field string

// fieldsOf takes a struct of plain data, which cannot fail to marshal.
func fieldsOf[Object any](object Object) field {
	data, _ := json.Marshal(object)
	return field(data[1 : len(data)-1])
}

func keyed[Value any](key string, value Value) field { return fieldsOf(map[string]Value{key: value}) }

func object(fields ...field) string {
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
func compose(o engine.Observation, b brief, prod prodding, instructions string) (prompt string, recalled []int) {
	entries, shelves := b.entries(o)
	write := func(entries []entry) string {
		fields := slices.Clone(b.opening)
		for _, shelf := range shelves {
			var texts []string
			for _, e := range entries {
				if e.shelf == shelf {
					texts = append(texts, e.text)
				}
			}
			fields = append(fields, field(`"`+shelf+`":[`+strings.Join(texts, ",")+"]"))
		}
		return object(slices.Concat(fields, b.closing, []field{fieldsOf(prod), keyed("legal_actions", o.Legal)})...)
	}
	if b.ceiling > 0 {
		entries = fit(entries, len(instructions)+len(write(nil)), b.ceiling)
	}
	slices.SortFunc(entries, func(a, b entry) int { return a.id - b.id })
	for _, e := range entries {
		if e.shelf == recalledShelf {
			recalled = append(recalled, e.id)
		}
	}
	return write(entries), recalled
}

// entries fills the windows, and then recalls from what is older.
func (b brief) entries(o engine.Observation) (entries []entry, shelves []string) {
	older := slices.Clone(o.Memories)
	for _, w := range b.windows {
		for _, s := range w.shelves {
			shelves = append(shelves, s.name)
		}
		for i, taken := len(older)-1, 0; i >= 0 && taken < w.count; i-- {
			m := older[i]
			if s := slices.IndexFunc(w.shelves, func(s shelf) bool { return s.source == m.Fact.Source() }); s >= 0 {
				// The windows give way together, from their old ends. One with a single place gives way last.
				entries = append(entries, entry{w.shelves[s].name, b.write(m, false), m.ID, 100*taken/w.count - 1/w.count})
				older, taken = slices.Delete(older, i, i+1), taken+1
			}
		}
	}
	if b.recall.Count == 0 {
		return entries, shelves
	}
	for i, m := range memory.Recall(older, b.recall) {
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
func (b brief) write(m engine.Memory, sourced bool) string {
	head := struct {
		ID     int           `json:"id"`
		Turn   int           `json:"turn"`
		Source engine.Source `json:"source,omitempty"`
		Kind   engine.Kind   `json:"kind"`
	}{ID: m.ID, Turn: m.Turn, Kind: m.Kind}
	if sourced || b.terse > 0 && m.Fact.Source() == engine.Told {
		head.Source = m.Fact.Source()
	}
	if b.terse == 0 {
		return object(fieldsOf(head), keyed("fact", m.Fact))
	}
	if wrote, is := m.Fact.(engine.Wrote); is {
		wrote.Text = engine.Clip(wrote.Text, b.terse)
		m.Fact = wrote
	}
	return object(fieldsOf(head), fieldsOf(m.Fact))
}
