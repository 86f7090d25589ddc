package record

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"

	"stiny/engine/atomicfile"
)

// Resume opens a run to play on. Whatever a crash left of an unfinished turn is
// dropped, except for its answers, which are in Decided.
func Resume(dir string) (*Run, error) {
	r := &Run{Dir: dir}
	// A folder that is no run must not be given a lock file.
	_, err := readProtocol(dir)
	if err == nil {
		err = RefuseLinks(dir)
	}
	if err == nil {
		err = r.acquire()
	}
	if err == nil {
		if err = r.mend(); err != nil {
			_ = r.Close()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot resume the run %s: %w", dir, err)
	}
	return r, nil
}

func (r *Run) mend() error {
	p, err := r.replay()
	if err == nil {
		err = p.checkRecordIsWhole()
	}
	if err != nil {
		return err
	}
	state, err := r.snapshot()
	if err != nil {
		return err
	}
	r.sweep()
	return cmp.Or(
		atomicfile.Write(r.path(eventsFile), joinLines(p.events[:len(r.Game.Events())])),
		atomicfile.Stream(r.path(recordFile), p.copyEntries),
		r.writeIndented(stateFile, state),
		r.writeAllDiaries())
}

// copyEntries writes the whole lines of the record.
func (p *replay) copyEntries(w io.Writer) error {
	copied := 0
	return eachLine(p.Dir, recordFile, func(line []byte) error {
		if copied == p.entries {
			return nil
		}
		copied++
		_, err := fmt.Fprintf(w, "%s\n", line)
		return err
	})
}

// sweep removes the temporary files of replacements that a crash cut short.
func (r *Run) sweep() {
	for _, pattern := range []string{".*.json*.[0-9]*", diariesDir + "/.*.md.[0-9]*"} {
		names, _ := fs.Glob(os.DirFS(r.Dir), pattern)
		for _, name := range names {
			_ = os.Remove(r.path(name))
		}
	}
}

// Renew records the terms under which a resumed, unfinished match goes on.
func (r *Run) Renew(terms Terms) error {
	r.Terms = terms
	return r.note(Entry{Type: ResumeEntry, Turn: r.Game.Turn(), Terms: &terms})
}

func joinLines(lines [][]byte) []byte {
	var data []byte
	for _, line := range lines {
		data = append(append(data, line...), '\n')
	}
	return data
}

// RefuseLinks keeps a stranger's folder from leading a write out of itself.
func RefuseLinks(dir string) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a link, which could lead anywhere; replace it with a copy", name)
		}
		return nil
	})
}
