package tomledit

import (
	"slices"
	"strings"
)

type kind int

const (
	scalar kind = iota // also an array of anything but tables
	table
	list // of tables
)

// form is how a table or a list is written.
type form int

const (
	headed  form = iota // under [name] or [[name]], or at the top of the file
	dotted              // as name.key = 1
	implied             // only as the start of a longer header, [name.part]
	inlined             // as one value, after an equals sign or in an array
)

// span is a range of bytes in the text.
type span struct{ start, end int }

// node is a value, and where it stands in the text.
type node struct {
	kind     kind
	form     form
	parent   *node
	children []*node

	// key is empty for an entry of a list. spelling is the key as it was typed, with any quotes.
	key, spelling string
	// source is the text of a scalar.
	source string

	// statement is the header, the "key = value" or the inline entry. It is empty if the node has no text of its own.
	statement span
	// valueStart is where an inlined value begins. It ends with the statement.
	valueStart int
	// commentStart is where the comment lines directly above a header begin.
	commentStart int
}

func (n *node) add(child *node) *node {
	child.parent = n
	n.children = append(n.children, child)
	return child
}

// child returns nil if the step leads nowhere.
func (n *node) child(to step) *node {
	if n.kind == list {
		if to.index < len(n.children) {
			return n.children[to.index]
		}
		return nil
	}
	for _, child := range n.children {
		if strings.EqualFold(child.key, to.key) {
			return child
		}
	}
	return nil
}

// follow goes as far along a path as the text does, and returns the steps that are left.
func (n *node) follow(keys path) (reached *node, missing path) {
	for i, key := range keys {
		next := n.child(key)
		if next == nil {
			return n, keys[i:]
		}
		n = next
	}
	return n, nil
}

// statements returns the nodes whose text makes up n, in the order of the text.
func (n *node) statements() []*node {
	if n.form == inlined {
		return []*node{n}
	}
	var found []*node
	if n.statement != (span{}) {
		found = append(found, n)
	}
	for _, child := range n.children {
		found = append(found, child.statements()...)
	}
	return inTextOrder(found)
}

// items returns the values that stand directly under n's header or between its brackets, in the order of the text.
func (n *node) items() []*node {
	var found []*node
	for _, child := range n.children {
		switch child.form {
		case inlined:
			found = append(found, child)
		case dotted:
			found = append(found, child.items()...)
		}
	}
	return inTextOrder(found)
}

func inTextOrder(nodes []*node) []*node {
	slices.SortFunc(nodes, func(a, b *node) int { return a.statement.start - b.statement.start })
	return nodes
}

// holder returns the table or list whose header or brackets hold n's children, and the start of their dotted keys.
func (n *node) holder() (holder *node, keyPrefix string) {
	for n.form == dotted {
		keyPrefix = n.spelling + "." + keyPrefix
		n = n.parent
	}
	return n, keyPrefix
}

// headerName is what stands between the brackets of a header for n.
func (n *node) headerName() string {
	var parts []string
	for ; n != nil; n = n.parent {
		if n.spelling != "" {
			parts = slices.Insert(parts, 0, n.spelling)
		}
	}
	return strings.Join(parts, ".")
}

// inline writes the value on one line.
func (n *node) inline() string {
	switch {
	case n.kind == scalar:
		return n.source
	case n.kind == list:
		return "[" + strings.Join(n.lines(), ", ") + "]"
	case len(n.children) == 0:
		return "{}"
	default:
		return "{ " + strings.Join(n.lines(), ", ") + " }"
	}
}

// lines writes each child of a table as "key = value", and each entry of a list as its value.
func (n *node) lines() []string {
	var lines []string
	for _, child := range n.children {
		if n.kind == list {
			lines = append(lines, child.inline())
		} else {
			lines = append(lines, child.spelling+" = "+child.inline())
		}
	}
	return lines
}
