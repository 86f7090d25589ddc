package record

import (
	"cmp"
	"fmt"

	"stiny/engine/atomicfile"
)

// Resume opens a run to play on. Whatever a crash left of an unfinished turn is
// dropped, except for its answers, which are in Decided.
func Resume(dir string) (*Run, error) {
	r := &Run{Dir: dir}
	// A folder that is no run must not be given a lock file.
	_, err := readProtocol(dir)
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
	if err != nil {
		return err
	}
	state, err := r.snapshot()
	if err != nil {
		return err
	}
	return cmp.Or(
		atomicfile.Write(r.path(eventsFile), joinLines(p.events[:len(r.Game.Events())])),
		atomicfile.Write(r.path(recordFile), joinLines(p.entries)),
		r.writeIndented(stateFile, state),
		r.writeAllDiaries())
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
