package record

import (
	"bytes"
	"encoding/json"
	"errors"

	"stiny/engine/parallel"
)

// batchBytes is about how much of the record one goroutine decodes at a time.
const batchBytes = 64 << 10

// decodedLine is a line of the record.
type decodedLine struct {
	entry Entry
	// err is why it is no entry. isJSON is then false for one that a crash may have cut short.
	err    error
	isJSON bool
}

// eachEntry is [eachRecordLine] for a reader that needs every line decoded, which is done ahead of it on all cores.
func eachEntry(dir string, visit func(decodedLine) error) error {
	var readErr error
	batches := func(yield func([][]byte) bool) { readErr = eachBatch(dir, yield) }
	for batch := range parallel.Map(batches, decodeLines) {
		for _, line := range batch {
			if err := visit(line); err != nil {
				return err
			}
		}
	}
	return readErr
}

var errEnoughRead = errors.New("no more lines are wanted")

// eachBatch yields copies of the record's lines, those before a failure included.
func eachBatch(dir string, yield func(lines [][]byte) bool) error {
	var lines [][]byte
	size := 0
	err := eachRecordLine(dir, func(line []byte) error {
		lines = append(lines, bytes.Clone(line))
		size += len(line)
		if size < batchBytes {
			return nil
		}
		if !yield(lines) {
			return errEnoughRead
		}
		lines = nil
		size = 0
		return nil
	})
	if errors.Is(err, errEnoughRead) {
		return nil
	}
	yield(lines)
	return err
}

func decodeLines(lines [][]byte) []decodedLine {
	decoded := make([]decodedLine, len(lines))
	for i, line := range lines {
		decoded[i].err = json.Unmarshal(line, &decoded[i].entry)
		decoded[i].isJSON = decoded[i].err == nil || json.Valid(line)
	}
	return decoded
}
