package tomledit

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// parse builds the tree of a text. The library checks the syntax and gives the ranges of bytes.
func parse(text string) (*node, error) {
	var parser unstable.Parser
	parser.Reset([]byte(text))
	root := &node{kind: table, form: headed}
	section := root
	previousEnd := 0
	for parser.NextExpression() {
		expression := parser.Expression()
		if expression.Kind == unstable.KeyValue {
			added := addKeyValue(text, section, expression)
			previousEnd = added.statement.end
			continue
		}
		section = addHeader(text, root, expression)
		section.commentStart = commentsAbove(text, section.statement.start, previousEnd)
		previousEnd = section.statement.end
	}
	if parser.Error() != nil {
		return nil, fmt.Errorf("it is not valid TOML: %w", parser.Error())
	}
	return root, nil
}

func spanOf(parsed *unstable.Node) span {
	return span{start: int(parsed.Raw.Offset), end: int(parsed.Raw.Offset + parsed.Raw.Length)}
}

// addKey finds or makes a node for each part of a dotted key. It returns the last, and the range of the whole key.
func addKey(text string, from *node, expression *unstable.Node, newForm form) (*node, span) {
	var whole span
	reached := from
	for parts := expression.Key(); parts.Next(); {
		at := spanOf(parts.Node())
		if reached == from {
			whole.start = at.start
		}
		whole.end = at.end
		// A header such as [list.part] speaks of the list's latest entry.
		if reached.kind == list && len(reached.children) > 0 {
			reached = reached.children[len(reached.children)-1]
		}
		key := string(parts.Node().Data)
		next := reached.child(step{key: key})
		if next == nil {
			next = reached.add(&node{kind: table, form: newForm, key: key, spelling: text[at.start:at.end]})
		}
		reached = next
	}
	return reached, whole
}

// addHeader returns the table that the keys under the header belong to.
func addHeader(text string, root *node, expression *unstable.Node) *node {
	section, key := addKey(text, root, expression, implied)
	section.form = headed
	opening, closing := "[", "]"
	if expression.Kind == unstable.ArrayTable {
		opening, closing = "[[", "]]"
		section.kind = list
		section = section.add(&node{kind: table, form: headed})
	}
	section.statement.start = strings.LastIndex(text[:key.start], opening)
	section.statement.end = key.end + strings.Index(text[key.end:], closing) + len(closing)
	return section
}

func addKeyValue(text string, to *node, expression *unstable.Node) *node {
	added, key := addKey(text, to, expression, dotted)
	added.form = inlined
	added.statement = spanOf(expression)
	source := strings.TrimLeft(text[key.end:added.statement.end], " \t=")
	added.valueStart = added.statement.end - len(source)

	value := expression.Value()
	switch {
	case value.Kind == unstable.InlineTable:
		addInlineKeys(text, added, value)
	case isListOfTables(value):
		added.kind = list
		for entries := value.Children(); entries.Next(); {
			addInlineEntry(text, added, entries.Node())
		}
	default:
		added.kind = scalar
		added.source = source
	}
	return added
}

// isListOfTables is true of an empty array too, which may be given tables.
func isListOfTables(value *unstable.Node) bool {
	if value.Kind != unstable.Array {
		return false
	}
	for entries := value.Children(); entries.Next(); {
		if entries.Node().Kind != unstable.InlineTable {
			return false
		}
	}
	return true
}

// addInlineKeys returns where the last of them ends.
func addInlineKeys(text string, to *node, inlineTable *unstable.Node) int {
	end := spanOf(inlineTable).end
	for keys := inlineTable.Children(); keys.Next(); {
		added := addKeyValue(text, to, keys.Node())
		end = added.statement.end
	}
	return end
}

func addInlineEntry(text string, to *node, inlineTable *unstable.Node) {
	// The library gives the place of the opening brace only.
	start := spanOf(inlineTable).start
	entry := to.add(&node{kind: table, form: inlined, valueStart: start})
	keysEnd := addInlineKeys(text, entry, inlineTable)
	closing := skipSpaceAndComments(text, keysEnd)
	if text[closing] == ',' {
		closing = skipSpaceAndComments(text, closing+1)
	}
	entry.statement = span{start: start, end: closing + 1}
}
