package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"stiny/engine"
)

// Few calls have the same schema, since it lists the turn's legal actions, but most of each is like an earlier one.
// So the record spells an object of a schema out once, and afterwards refers to it by the beginning of its hash.
const (
	referenceKey    = "$same"
	referenceDigits = 12
	// shortestShared is the least length in bytes that is worth a reference.
	shortestShared = 48
	// largestSchema and deepestSchema are far above those of any game, and bound the work on a stranger's record.
	largestSchema = 1 << 20
	deepestSchema = 32
)

// reference stands for an object whose compact JSON has this hash.
type reference string

func referenceTo(object []byte) reference {
	return reference(engine.HashOf(object)[:referenceDigits])
}

// writtenSchemas has the objects that this process has spelled out in the record. Any goroutine may use it.
type writtenSchemas struct {
	references sync.Map
}

// abridge returns a copy of some calls with references in their schemas, and the objects that those spell out.
func (w *writtenSchemas) abridge(calls []engine.Call) (abridged []engine.Call, spelled []reference, err error) {
	var abridgeObject func(object []byte) ([]byte, error)
	abridgeObject = func(object []byte) ([]byte, error) {
		if len(object) < shortestShared {
			return object, nil
		}
		name := referenceTo(object)
		if _, written := w.references.Load(name); written || slices.Contains(spelled, name) {
			return json.Marshal(map[string]reference{referenceKey: name})
		}
		spelled = append(spelled, name)
		return replaceInnerObjects(object, abridgeObject)
	}
	abridged = slices.Clone(calls)
	for i, call := range calls {
		if abridged[i].Schema, err = abridgeObject(call.Schema); err != nil {
			return nil, nil, err
		}
	}
	return abridged, spelled, nil
}

// note is for objects that have reached the record.
func (w *writtenSchemas) note(spelled []reference) {
	for _, name := range spelled {
		w.references.Store(name, true)
	}
}

// readSchemas has the objects that the lines so far have spelled out.
type readSchemas map[reference][]byte

// restore gives each call of the next line its whole schema.
func (r readSchemas) restore(calls []engine.Call) error {
	for i, call := range calls {
		if call.Schema == nil {
			continue
		}
		// An editor may have spaced it out.
		compact, err := json.Marshal(call.Schema)
		if err != nil {
			return err
		}
		if calls[i].Schema, err = r.restoreObject(compact, 1); err != nil {
			return err
		}
	}
	return nil
}

func (r readSchemas) restoreObject(object []byte, depth int) ([]byte, error) {
	if depth > deepestSchema {
		return nil, errSchemaTooLarge
	}
	if name, refers := bytes.CutPrefix(object, []byte(`{"`+referenceKey+`":"`)); refers {
		name = bytes.TrimSuffix(name, []byte(`"}`))
		whole, known := r[reference(name)]
		if !known {
			return nil, fmt.Errorf("its schema refers to %.20q, which no earlier line has", name)
		}
		return whole, nil
	}
	whole, err := replaceInnerObjects(object, func(inner []byte) ([]byte, error) { return r.restoreObject(inner, depth+1) })
	if err == nil && len(whole) >= shortestShared {
		r[referenceTo(whole)] = whole
	}
	return whole, err
}

var errSchemaTooLarge = errors.New("its schema is too large")

// replaceInnerObjects returns a valid JSON object with each object that lies in it, and in no deeper one, replaced.
func replaceInnerObjects(object []byte, replace func(inner []byte) ([]byte, error)) ([]byte, error) {
	var replaced []byte
	var depth, copied, innerStart int
	inString := false
	for at := 0; at < len(object); at++ {
		switch c := object[at]; {
		case inString && c == '\\':
			at++
		case c == '"':
			inString = !inString
		case !inString && c == '{':
			depth++
			if depth == 2 {
				innerStart = at
			}
		case !inString && c == '}':
			depth--
			if depth != 1 {
				continue
			}
			inner, err := replace(object[innerStart : at+1])
			if err != nil {
				return nil, err
			}
			replaced = append(replaced, object[copied:innerStart]...)
			replaced = append(replaced, inner...)
			copied = at + 1
		}
		if len(replaced) > largestSchema {
			return nil, errSchemaTooLarge
		}
	}
	return append(replaced, object[copied:]...), nil
}
