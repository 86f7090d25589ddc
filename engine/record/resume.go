package record

import (
	"fmt"
	"io"
	"io/fs"
	"os"

	"stiny/engine/atomicfile"
	"stiny/engine/fault"
)

// Resume opens a run to play on. Whatever a crash left of an unfinished turn is
// dropped, except for its answers, which are in Decided.
func Resume(dir string) (*Run, error) {
	run := &Run{Dir: dir}
	if err := run.reopen(); err != nil {
		return nil, fmt.Errorf("cannot resume the run %s: %w", dir, err)
	}
	return run, nil
}

func (r *Run) reopen() error {
	// A folder that is no run must not be given a lock file.
	if _, err := readProtocol(r.Dir); err != nil {
		return err
	}
	if err := RefuseLinks(r.Dir); err != nil {
		return err
	}
	if err := r.acquireLock(); err != nil {
		return err
	}
	mending := replay{Run: r}
	if err := mending.mend(); err != nil {
		_ = r.Close()
		return err
	}
	return nil
}

// mend plays the run, and rewrites its files to end where its record does.
func (r *replay) mend() error {
	if err := r.play(); err != nil {
		return err
	}
	if err := r.checkRecordIsWhole(); err != nil {
		return err
	}
	state, err := r.snapshot()
	if err != nil {
		return err
	}
	r.removeTemporaryFiles()
	if err := atomicfile.Write(r.path(eventsFile), r.playedEvents()); err != nil {
		return err
	}
	if err := atomicfile.Stream(r.path(recordFile), r.copyWholeEntries); err != nil {
		return err
	}
	return r.writeDerived(state)
}

// playedEvents returns the stored lines of the events that the replay has reached.
func (r *replay) playedEvents() []byte {
	var data []byte
	for _, line := range r.eventLines[:len(r.Game.Events())] {
		data = append(data, line...)
		data = append(data, '\n')
	}
	return data
}

func (r *replay) copyWholeEntries(w io.Writer) error {
	copied := 0
	return eachRecordLine(r.Dir, func(line []byte) error {
		if copied == r.wholeEntries {
			return nil
		}
		copied++
		_, err := fmt.Fprintf(w, "%s\n", line)
		return err
	})
}

// temporaryFiles match what a crash leaves of a replacement by package atomicfile.
var temporaryFiles = []string{".*.json*.[0-9]*", diariesDir + "/.*.md.[0-9]*"}

func (r *Run) removeTemporaryFiles() {
	for _, pattern := range temporaryFiles {
		names, _ := fs.Glob(os.DirFS(r.Dir), pattern)
		for _, name := range names {
			_ = os.Remove(r.path(name))
		}
	}
}

// RefuseLinks keeps a stranger's folder from leading a write out of itself.
func RefuseLinks(dir string) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type()&fs.ModeSymlink != 0 {
			return fault.New("%s is a link, which could lead anywhere; replace it with a copy", name)
		}
		return nil
	})
}
