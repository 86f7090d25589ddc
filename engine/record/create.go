package record

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"time"

	"stiny/engine"
	"stiny/engine/atomicfile"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
)

// Create deals the protocol's game and starts its run in dir, which must be new or empty, or hold only a run that never began.
// It fills in the protocol's format, time, build, map and hashes. On failure it leaves
// nothing behind. The district is nil for a game with no map.
func Create(dir string, protocol Protocol, d *district.District) (*Run, error) {
	game, err := games.Deal(protocol.Setup(d))
	if err != nil {
		return nil, err
	}
	r := &Run{Dir: dir, Protocol: protocol, Terms: protocol.Terms, Game: game, District: d, snapshots: engine.SnapshotsOf(game)}
	if err := r.claimFolder(); err != nil {
		return nil, cannotStart(dir, err)
	}
	if err := r.writeFirstFiles(); err != nil {
		_ = r.Discard()
		return nil, cannotStart(dir, err)
	}
	return r, nil
}

var errTaken = fault.New("the folder is not empty")

func cannotStart(dir string, cause error) error {
	return fault.New("cannot start a run in %s: %w; choose another folder with --out", dir, cause)
}

// CheckUnused refuses a folder that holds anything, and writes nothing.
func CheckUnused(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 && !holdsNothing(dir) {
		return cannotStart(dir, errTaken)
	}
	return nil
}

// claimFolder makes the folder if need be, locks it, and empties it of a run that never began.
func (r *Run) claimFolder() error {
	entries, err := os.ReadDir(r.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		r.madeDir = true
		err = os.MkdirAll(r.Dir, dirMode)
	}
	if err != nil {
		return err
	}
	if len(entries) > 0 && !holdsNothing(r.Dir) {
		return errTaken
	}
	if err := r.acquireLock(); err != nil {
		return err
	}
	// Another process may have played a whole match since the folder was read.
	if Begun(r.Dir) {
		_ = r.Close()
		return errTaken
	}
	if err := r.removeFiles(); err != nil {
		_ = r.Close()
		return err
	}
	return nil
}

// writeFirstFiles writes the protocol last, so that a folder with one is whole.
func (r *Run) writeFirstFiles() error {
	if err := r.writeDistrict(); err != nil {
		return err
	}
	if err := os.Mkdir(r.path(photosDir), dirMode); err != nil {
		return err
	}
	for _, log := range []string{eventsFile, recordFile} {
		if err := os.WriteFile(r.path(log), nil, fileMode); err != nil {
			return err
		}
	}
	if ofDeal := r.Game.Events(); len(ofDeal) > 0 {
		if err := r.appendEvents(ofDeal); err != nil {
			return err
		}
	}
	state, err := r.snapshot()
	if err != nil {
		return err
	}
	if err := r.writeDerived(state); err != nil {
		return err
	}
	return r.writeProtocol()
}

func (r *Run) writeDistrict() error {
	if r.District == nil {
		return nil
	}
	plan, err := r.District.Encode()
	if err != nil {
		return err
	}
	r.Protocol.Map = r.District.Name
	r.Protocol.DistrictHash = engine.HashOf(plan)
	return atomicfile.Write(r.path(districtFile), plan)
}

func (r *Run) writeProtocol() error {
	r.Protocol.Format = Format
	r.Protocol.Started = time.Now().UTC().Truncate(time.Second)
	r.Protocol.Build = ThisBuild()
	r.Protocol.FirstStateHash = r.stateHash
	data, err := json.Marshal(&r.Protocol)
	if err != nil {
		return err
	}
	return r.writeIndented(protocolFile, data)
}

// Discard closes a run from Create and removes what it wrote. It goes on after a failure, and returns the first.
func (r *Run) Discard() error {
	failures := []error{r.Close(), r.removeFiles(), os.RemoveAll(r.path(lockFile))}
	if r.madeDir {
		failures = append(failures, os.Remove(r.Dir))
	}
	return cmp.Or(failures...)
}

// removeFiles leaves only the lock.
func (r *Run) removeFiles() error {
	r.removeTemporaryFiles()
	var failures []error
	for _, name := range []string{protocolFile, districtFile, stateFile, eventsFile, recordFile, diariesDir, photosDir} {
		failures = append(failures, os.RemoveAll(r.path(name)))
	}
	return cmp.Or(failures...)
}
