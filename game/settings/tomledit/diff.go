package tomledit

import "slices"

type operation int

const (
	setValue operation = iota
	removeValue
	insertEntry
)

// edit is one change. An index in its path counts the entries as the edits before it have left them.
type edit struct {
	operation operation
	path      path
	// value is nil for a removal.
	value *node
}

// tableEdits lists what turns the old table into the wanted one.
func tableEdits(at path, old, wanted *node) []edit {
	var edits []edit
	for _, value := range wanted.children {
		key := step{key: value.key, spelling: value.spelling}
		edits = append(edits, valueEdits(at.to(key), old.child(key), value)...)
	}
	for _, value := range old.children {
		key := step{key: value.key, spelling: value.spelling}
		if wanted.child(key) == nil {
			edits = append(edits, valueEdits(at.to(key), value, nil)...)
		}
	}
	return edits
}

// valueEdits takes nil for a value that is left out.
func valueEdits(at path, old, wanted *node) []edit {
	switch {
	case wanted == nil && old.kind == list:
		return listEdits(at, old.children, nil)
	case wanted == nil:
		return []edit{{removeValue, at, nil}}
	case old == nil && wanted.kind == list:
		return listEdits(at, nil, wanted.children)
	case old == nil && wanted.kind == table && len(wanted.children) > 0:
		return tableEdits(at, &node{kind: table}, wanted)
	case old == nil:
		return []edit{{setValue, at, wanted}}
	case old.kind == table && wanted.kind == table:
		return tableEdits(at, old, wanted)
	case old.kind == list && wanted.kind == list:
		return listEdits(at, old.children, wanted.children)
	case old.inline() != wanted.inline():
		return []edit{{setValue, at, wanted}}
	default:
		return nil
	}
}

// listEdits keeps as much of the old entries as the wanted order allows, and removes and inserts the rest.
func listEdits(at path, old, wanted []*node) []edit {
	// kept[i][j] is the greatest likeness that can be kept between old[i:] and wanted[j:].
	kept := make([][]int, len(old)+1)
	for i := range kept {
		kept[i] = make([]int, len(wanted)+1)
	}
	for i := range slices.Backward(old) {
		for j := range slices.Backward(wanted) {
			kept[i][j] = max(kept[i+1][j], kept[i][j+1], kept[i+1][j+1]+likeness(old[i], wanted[j]))
		}
	}

	var edits []edit
	for i, j := 0, 0; i < len(old) || j < len(wanted); {
		entry := at.to(step{index: j})
		switch {
		case j < len(wanted) && i < len(old) && isBestPair(kept, i, j, likeness(old[i], wanted[j])):
			edits = append(edits, tableEdits(entry, old[i], wanted[j])...)
			i++
			j++
		case j < len(wanted) && kept[i][j] == kept[i][j+1]:
			edits = append(edits, edit{insertEntry, entry, wanted[j]})
			j++
		default:
			edits = append(edits, edit{removeValue, entry, nil})
			i++
		}
	}
	return edits
}

func isBestPair(kept [][]int, i, j, likeness int) bool {
	return likeness > 0 && kept[i][j] == kept[i+1][j+1]+likeness
}

// likeness counts the keys on which two entries agree. An entry's first key is taken for its name,
// and entries of different names are not alike at all, so that none inherits another's comments.
func likeness(a, b *node) int {
	first, second := a.lines(), b.lines()
	if len(first) == 0 && len(second) == 0 {
		return 1
	}
	if len(first) == 0 || len(second) == 0 || first[0] != second[0] {
		return 0
	}
	count := 0
	for _, line := range first {
		if slices.Contains(second, line) {
			count++
		}
	}
	if slices.Equal(first, second) {
		count++
	}
	return count
}
