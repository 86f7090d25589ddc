package record

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"stiny/engine"
	"stiny/engine/atomicfile"
	"stiny/engine/district"
	"stiny/engine/games"
)

// Create deals the protocol's game and starts its run in dir, which must be new
// or empty. It fills in the protocol's format, time, build, map and hashes. On
// failure it leaves nothing behind. The castle has no district.
func Create(dir string, protocol Protocol, d *district.District) (*Run, error) {
	game, err := games.Deal(protocol.Setup(d))
	if err != nil {
		return nil, err
	}
	r := &Run{Dir: dir, Protocol: protocol, Terms: protocol.Terms, Game: game, District: d}
	if err = r.claim(); err == nil {
		if err = r.begin(); err != nil {
			_ = r.Discard()
		}
	}
	if err != nil {
		return nil, cannotStart(dir, err)
	}
	return r, nil
}

var errTaken = errors.New("the folder is not empty")

func cannotStart(dir string, cause error) error {
	return fmt.Errorf("cannot start a run in %s: %w; choose another folder with --out", dir, cause)
}

// CheckUnused refuses a folder that holds anything, and writes nothing.
func CheckUnused(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return cannotStart(dir, errTaken)
	}
	return nil
}

func (r *Run) claim() error {
	entries, err := os.ReadDir(r.Dir)
	if r.madeDir = errors.Is(err, fs.ErrNotExist); r.madeDir {
		err = os.MkdirAll(r.Dir, 0o755)
	}
	if err != nil {
		return err
	}
	if len(entries) > 0 {
		return errTaken
	}
	if err := r.acquire(); err != nil {
		return err
	}
	// Another process may have played a whole match since the folder was read.
	if _, err := os.Stat(r.path(protocolFile)); err == nil {
		return cmp.Or(r.Close(), errTaken)
	}
	return nil
}

// begin writes the protocol last, so that a folder with one is whole.
func (r *Run) begin() error {
	state, stateErr := r.snapshot()
	planErr, p := r.writeDistrict(), &r.Protocol
	p.Format, p.Started, p.Build, p.FirstStateHash = Format, time.Now().UTC().Truncate(time.Second), ThisBuild(), r.stateHash
	protocol, protocolErr := json.Marshal(p)
	err := cmp.Or(planErr, stateErr, protocolErr,
		os.Mkdir(r.path(photosDir), 0o755),

		os.WriteFile(r.path(eventsFile), nil, 0o644),
		os.WriteFile(r.path(recordFile), nil, 0o644),
		r.writeIndented(stateFile, state),
		r.writeAllDiaries())
	if err != nil {
		return err
	}
	return r.writeIndented(protocolFile, protocol)
}

func (r *Run) writeDistrict() error {
	if r.District == nil {
		return nil
	}
	plan, err := r.District.Encode()
	r.Protocol.Map, r.Protocol.DistrictHash = r.District.Name, engine.HashOf(plan)
	return cmp.Or(err, atomicfile.Write(r.path(districtFile), plan))
}

// Discard closes a run from Create and removes what it wrote.
func (r *Run) Discard() error {
	err := r.Close()
	for _, name := range []string{protocolFile, districtFile, stateFile, eventsFile, recordFile, diariesDir, photosDir, lockFile} {
		err = cmp.Or(err, os.RemoveAll(r.path(name)))
	}
	if r.madeDir {
		err = cmp.Or(err, os.Remove(r.Dir))
	}
	return err
}
