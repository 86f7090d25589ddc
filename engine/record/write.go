package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"

	"stiny/engine"
	"stiny/engine/atomicfile"
)

// The permissions of what a run writes.
const (
	fileMode = 0o644
	dirMode  = 0o755
)

func (r *Run) path(name string) string { return filepath.Join(r.Dir, name) }

// writeIndented replaces a file with JSON that a person can read.
func (r *Run) writeIndented(name string, compact []byte) error {
	var out bytes.Buffer
	if err := json.Indent(&out, compact, "", "  "); err != nil {
		return err
	}
	out.WriteByte('\n')
	return atomicfile.Write(r.path(name), out.Bytes())
}

// appendEntry waits for the disk, unless the entry is an answer that cost nothing, and so may be lost in a power cut.
func (r *Run) appendEntry(entry Entry) error {
	free := entry.Type == AnswerEntry && len(entry.Calls) == 0
	calls, spelled, err := r.schemas.abridge(entry.Calls)
	if err != nil {
		return err
	}
	entry.Calls = calls
	if err := appendLines(r.path(recordFile), []Entry{entry}, !free); err != nil {
		return err
	}
	r.schemas.note(spelled)
	return nil
}

func (r *Run) appendEvents(events []engine.Event) error {
	return appendLines(r.path(eventsFile), events, true)
}

// appendLines adds all the lines in one write, so that those of two goroutines do not mix.
func appendLines[Line Entry | engine.Event](path string, lines []Line, durable bool) error {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	for _, line := range lines {
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, fileMode)
	if err != nil {
		return err
	}
	_, err = file.Write(out.Bytes())
	if err == nil && durable {
		err = file.Sync()
	}
	closeErr := file.Close()
	return cmp.Or(err, closeErr)
}
