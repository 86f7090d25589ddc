// Package tomledit changes values in TOML that a person wrote, and leaves the rest of the text as it was.
//
// The text goes in with two Go values: what it means now, and what it should mean. The edited text comes out.
// Keys match in any letter case. A comment is kept even when its key is removed, unless it stands inside a value.
package tomledit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const byteOrderMark = "\ufeff"

// Edit writes into text every value in which after differs from before. A key that the text
// leaves to its default is added only if it differs. The caller should decode the result and check it.
func Edit[T any](text string, before, after T) (string, error) {
	old, err := treeOf(before)
	if err != nil {
		return "", err
	}
	wanted, err := treeOf(after)
	if err != nil {
		return "", err
	}

	body, hasMark := strings.CutPrefix(text, byteOrderMark)
	doc := document{text: body, newline: newlineOf(body)}
	// The edits work on whole lines, so the last line is ended while they are made.
	unended := body != "" && !strings.HasSuffix(body, "\n")
	if unended {
		doc.text += doc.newline
	}
	for _, edit := range tableEdits(nil, old, wanted) {
		err = doc.apply(edit)
		if err != nil {
			return "", err
		}
	}
	if unended {
		doc.text = strings.TrimSuffix(doc.text, doc.newline)
	}
	if hasMark {
		return byteOrderMark + doc.text, nil
	}
	return doc.text, nil
}

// Equal says whether two values are written alike, as a nil list and an empty one are.
func Equal[T any](a, b T) bool {
	first, err := treeOf(a)
	if err != nil {
		return false
	}
	second, err := treeOf(b)
	return err == nil && first.inline() == second.inline()
}

// treeOf leaves struct tags and the spelling of values to the TOML library.
func treeOf[T any](value T) (*node, error) {
	text, err := toml.Marshal(value)
	if err != nil {
		return nil, fmt.Errorf("the value cannot be written as TOML: %w", err)
	}
	return parse(string(text))
}

func newlineOf(text string) string {
	firstLine, _, _ := strings.Cut(text, "\n")
	if strings.HasSuffix(firstLine, "\r") {
		return "\r\n"
	}
	return "\n"
}

// A step leads to a key of a table or, in a list, to the entry at an index.
type step struct {
	// spelling is how the key is written if it has to be added.
	key, spelling string
	index         int
}

type path []step

func (p path) to(next step) path { return append(slices.Clone(p), next) }
