package agent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/ai/memory"
	"stiny/engine"
)

// recalledKey is where a prompt has what recall brought back, of whatever source.
const recalledKey = "recalled"

// entry is a memory as it would stand in a prompt.
type entry struct {
	id int
	// key names the list that it goes in, and text is its JSON.
	key, text string
	// rank decides what gives way under a ceiling: the highest goes first.
	rank int
}

// A memory's rank is how far back in its window it is, from 0 to oldestRank, so that all windows give way together
// from their old ends. The offsets are added to that.
const (
	oldestRank = 100
	// Gists outlast everything else.
	gistOffset = -400
	// Favoured memories outlast all but those.
	favouredOffset = -300
	// Research goes last, since a report must quote it. Before it goes the news of the turn just played.
	researchOffset = -200
	newsOffset     = -100
	// A seat's own messages go early.
	ownMessageOffset = 50
	// Recalled memories are ranked by their order instead, this far apart.
	recalledRankStep = 8
)

func rankOffset(remembered engine.Memory, observation engine.Observation) int {
	source := remembered.Fact.Source()
	said, _ := engine.SaidIn(remembered.Fact)
	switch {
	case source == engine.Researched:
		return researchOffset
	case said.Speaker == observation.Seat:
		return ownMessageOffset
	case remembered.Turn >= observation.Turn-1 && source != engine.Own:
		return newsOffset
	default:
		return 0
	}
}

// memoryKeys lists the keys of a prompt that hold memories, in order.
func (b Brief) memoryKeys() []string {
	var keys []string
	for _, window := range b.Windows {
		for _, section := range window.Sections {
			keys = append(keys, section.Key)
		}
	}
	if b.Recall.Count > 0 {
		keys = append(keys, recalledKey)
	}
	return keys
}

// keyFor returns where the window puts the memories of a source, if it takes them.
func (w Window) keyFor(source engine.Source) (string, bool) {
	for _, section := range w.Sections {
		if section.Source == source {
			return section.Key, true
		}
	}
	return "", false
}

// chooseMemories fills the windows with the newest memories, and then recalls from the rest.
func (b Brief) chooseMemories(observation engine.Observation) []entry {
	var entries []entry
	rest := slices.Clone(observation.Memories)
	for _, window := range b.Windows {
		taken := 0
		for i := len(rest) - 1; i >= 0 && taken < window.Count; i-- {
			remembered := rest[i]
			key, belongs := window.keyFor(remembered.Fact.Source())
			if !belongs || b.OnlyRecalled != nil && b.OnlyRecalled(remembered) {
				continue
			}
			age := oldestRank * taken / window.Count
			if gist := b.gistOf(remembered); gist != "" {
				entries = append(entries, entry{id: remembered.ID, key: key, text: objectOf(gist), rank: age + gistOffset})
			}
			rank := age + rankOffset(remembered, observation)
			if b.Favours != nil && b.Favours(remembered) {
				rank = age + favouredOffset
			}
			entries = append(entries, entry{id: remembered.ID, key: key, text: b.writeMemory(remembered, key), rank: rank})
			rest = slices.Delete(rest, i, i+1)
			taken++
		}
	}
	if b.Recall.Count == 0 {
		return entries
	}
	for i, remembered := range memory.Recall(rest, b.Recall) {
		text := b.writeMemory(remembered, recalledKey)
		entries = append(entries, entry{id: remembered.ID, key: recalledKey, text: text, rank: recalledRankStep * i})
	}
	return entries
}

func (b Brief) gistOf(remembered engine.Memory) Fields {
	if b.Gist == nil {
		return ""
	}
	return b.Gist(remembered)
}

// keepWithin takes entries from the lowest rank up, and passes over each that would bring the prompt over a ceiling.
// A memory whose gist has been taken needs only the rest of its room.
func keepWithin(entries []entry, fixedBytes, ceiling int) []entry {
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.rank, b.rank) })
	var kept []entry
	bytes := fixedBytes
	roomOf := map[int]int{}
	for _, candidate := range entries {
		size := len(candidate.text) + len(",")
		more := size - roomOf[candidate.id]
		if Tokens(bytes+more) <= ceiling {
			kept = append(kept, candidate)
			bytes += more
			roomOf[candidate.id] = size
		}
	}
	return kept
}

// inOrderOfTime leaves out each gist whose whole memory is there.
func inOrderOfTime(entries []entry) []entry {
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(a.id-b.id, b.rank-a.rank) })
	return slices.CompactFunc(entries, func(a, b entry) bool { return a.id == b.id })
}

// sumUp says how many memories of each list are not among a prompt's entries, and how late the last of them is.
func (b Brief) sumUp(memories []engine.Memory, entries []entry) Fields {
	shown := map[int]bool{}
	for _, kept := range entries {
		shown[kept.id] = true
	}
	var parts []string
	for _, window := range b.Windows {
		for _, section := range window.Sections {
			count, lastTurn := 0, 0
			for _, remembered := range memories {
				if remembered.Fact.Source() == section.Source && !shown[remembered.ID] {
					count++
					lastTurn = remembered.Turn
				}
			}
			if count > 0 {
				parts = append(parts, fmt.Sprintf("%d %s up to turn %d", count, section.Key, lastTurn))
			}
		}
	}
	if parts == nil {
		return ""
	}
	return Keyed("left_out", strings.Join(parts, ", "))
}

// memoryHead is what stands before a memory's fact.
type memoryHead struct {
	ID     int           `json:"id"`
	Turn   int           `json:"turn"`
	Source engine.Source `json:"source,omitempty"`
	Kind   engine.Kind   `json:"kind"`
}

// writeMemory returns its JSON for the list under a key. A player's words are only ever the value of "text".
func (b Brief) writeMemory(remembered engine.Memory, key string) string {
	if b.Phrase != nil {
		return b.writePhrased(remembered, key)
	}
	fact := remembered.Fact
	head := memoryHead{ID: remembered.ID, Turn: remembered.Turn, Kind: remembered.Kind}
	if b.Rename != nil {
		head.Kind = b.Rename(fact)
	}
	if key == recalledKey || b.Terse && fact.Source() == engine.Told {
		head.Source = fact.Source()
	}
	if !b.Terse {
		return objectOf(FieldsOf(head), `"fact":`+Fields(objectOf(b.fieldsOf(fact))))
	}
	if diary, ok := fact.(engine.Wrote); ok {
		diary.Text = engine.Clip(diary.Text, b.LongestDiaryEntry)
		fact = diary
	}
	if b.Abridge != nil {
		fact = b.Abridge(fact)
	}
	return objectOf(FieldsOf(head), b.fieldsOf(fact))
}

// writePhrased names the source only of a recalled memory, since any other stands in the list of its source.
func (b Brief) writePhrased(remembered engine.Memory, key string) string {
	if key != recalledKey {
		return objectOf(b.Phrase(remembered))
	}
	return objectOf(Keyed("id", remembered.ID), Keyed("source", remembered.Fact.Source()), b.Phrase(remembered))
}

func (b Brief) fieldsOf(fact engine.Fact) Fields {
	if b.Reword != nil {
		return b.Reword(fact)
	}
	return FieldsOf(fact)
}
