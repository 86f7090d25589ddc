package record

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"stiny/engine"
	"stiny/engine/atomicfile"
	"stiny/engine/parallel"
)

const (
	// indexFile keeps the glances at a folder's runs, since one with models has a record of megabytes.
	indexFile   = ".index.json"
	indexFormat = 1
	// fewestIndexed is how many runs make an index worth its file.
	fewestIndexed = 50
)

type index struct {
	Format int `json:"format"`
	// Runs are by the names of their folders.
	Runs map[string]indexed `json:"runs"`
}

// indexed is a glance, and the files as they were just before it.
type indexed struct {
	Stamps stamps `json:"stamps"`
	Glance Glance `json:"glance"`
}

// stamps are those of the protocol, the record and the state.
type stamps [3]stamp

// stamp is zero for a file that is missing.
type stamp struct {
	Size     int64 `json:"size"`
	Modified int64 `json:"modified_ns"`
}

func stampsOf(dir string) (all stamps) {
	for i, name := range []string{protocolFile, recordFile, stateFile} {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil {
			all[i] = stamp{Size: info.Size(), Modified: info.ModTime().UnixNano()}
		}
	}
	return all
}

// GlanceAtAll glances at each run in a folder, in the order of their names, and counts the folders that it cannot read.
// Where there are many it keeps an index in the folder, and reads again only those that have changed.
func GlanceAtAll(folder string) (glances []Glance, unreadable int) {
	// A home with no such folder has no runs.
	entries, _ := os.ReadDir(folder)
	stored := readIndex(folder)
	glanceAt := func(entry os.DirEntry) *indexed { return stored.glanceAt(filepath.Join(folder, entry.Name())) }
	found := slices.Collect(parallel.Map(slices.Values(entries), glanceAt))

	fresh := index{Format: indexFormat, Runs: map[string]indexed{}}
	for i, entry := range entries {
		if found[i] != nil {
			glances = append(glances, found[i].Glance)
			fresh.Runs[entry.Name()] = *found[i]
		} else if entry.IsDir() && !holdsNothing(filepath.Join(folder, entry.Name())) {
			unreadable++
		}
	}
	if len(fresh.Runs) >= fewestIndexed && !fresh.hasStampsOf(stored) {
		fresh.write(folder)
	}
	return glances, unreadable
}

// glanceAt returns nil for what is no readable run.
func (x index) glanceAt(dir string) *indexed {
	now := stampsOf(dir)
	if known, listed := x.Runs[filepath.Base(dir)]; listed && known.Stamps == now && known.Glance.Protocol.isReadable() {
		known.Glance.Dir = dir
		return &known
	}
	glance, err := GlanceAt(dir)
	if err != nil {
		return nil
	}
	return &indexed{Stamps: now, Glance: glance}
}

func (x index) hasStampsOf(other index) bool {
	for name, run := range x.Runs {
		if other.Runs[name].Stamps != run.Stamps {
			return false
		}
	}
	return len(x.Runs) == len(other.Runs)
}

// storedIndex is an index whose rules are still to be decoded.
type storedIndex struct {
	Format int `json:"format"`
	Runs   map[string]struct {
		Stamps stamps `json:"stamps"`
		Glance struct {
			Glance
			Protocol storedProtocol `json:"protocol"`
		} `json:"glance"`
	} `json:"runs"`
}

// readIndex finds nothing in a file that is missing, damaged or of another format.
func readIndex(folder string) index {
	var stored storedIndex
	data, err := readFile(folder, indexFile)
	if err != nil || json.Unmarshal(data, &stored) != nil || stored.Format != indexFormat {
		return index{}
	}
	// To decode rules takes longer than all the rest, and most runs have the same.
	decodedRules := map[string]engine.Rules{}
	read := index{Format: stored.Format, Runs: make(map[string]indexed, len(stored.Runs))}
	for name, run := range stored.Runs {
		protocol := run.Glance.Protocol
		key := string(protocol.Game) + " " + string(protocol.Rules)
		if decodedRules[key] == nil {
			if decodedRules[key], err = protocol.decodeRules(); err != nil {
				return index{}
			}
		}
		glance := run.Glance.Glance
		glance.Protocol = protocol.with(decodedRules[key])
		read.Runs[name] = indexed{Stamps: run.Stamps, Glance: glance}
	}
	return read
}

// write may fail, which only costs the next reader some time.
func (x index) write(folder string) {
	if data, err := json.Marshal(x); err == nil {
		_ = atomicfile.Write(filepath.Join(folder, indexFile), data)
	}
}
