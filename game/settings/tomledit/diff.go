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
		return []edit{{operation: removeValue, path: at}}
	case old == nil && wanted.kind == list:
		return listEdits(at, nil, wanted.children)
	case old == nil && wanted.kind == table && len(wanted.children) > 0:
		return tableEdits(at, &node{kind: table}, wanted)
	case old == nil:
		return []edit{{operation: setValue, path: at, value: wanted}}
	case old.kind == table && wanted.kind == table:
		return tableEdits(at, old, wanted)
	case old.kind == list && wanted.kind == list:
		return listEdits(at, old.children, wanted.children)
	case old.inline() != wanted.inline():
		return []edit{{operation: setValue, path: at, value: wanted}}
	default:
		return nil
	}
}

// listEdits keeps as much of the old entries as the wanted order allows, and removes and inserts the rest.
func listEdits(at path, old, wanted []*node) []edit {
	kept := keepableLikeness(old, wanted)
	pairsBest := func(i, j int) bool {
		alike := likeness(old[i], wanted[j])
		return alike > 0 && kept[i][j] == kept[i+1][j+1]+alike
	}
	var edits []edit
	i, j := 0, 0
	for i < len(old) || j < len(wanted) {
		entry := at.to(step{index: j})
		switch {
		case i < len(old) && j < len(wanted) && pairsBest(i, j):
			edits = append(edits, tableEdits(entry, old[i], wanted[j])...)
			i++
			j++
		case j < len(wanted) && kept[i][j] == kept[i][j+1]:
			edits = append(edits, edit{operation: insertEntry, path: entry, value: wanted[j]})
			j++
		default:
			edits = append(edits, edit{operation: removeValue, path: entry})
			i++
		}
	}
	return edits
}

// keepableLikeness has, at [i][j], the greatest likeness that can be kept between old[i:] and wanted[j:].
func keepableLikeness(old, wanted []*node) [][]int {
	kept := make([][]int, len(old)+1)
	for i := range kept {
		kept[i] = make([]int, len(wanted)+1)
	}
	for i := range slices.Backward(old) {
		for j := range slices.Backward(wanted) {
			ifPaired := kept[i+1][j+1] + likeness(old[i], wanted[j])
			kept[i][j] = max(kept[i+1][j], kept[i][j+1], ifPaired)
		}
	}
	return kept
}

// likeness counts the keys on which two entries agree. An entry's first key is taken for its name,
// and entries of different names are not alike at all, so that none inherits another's comments.
func likeness(a, b *node) int {
	first := a.lines()
	second := b.lines()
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
