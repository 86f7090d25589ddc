// Package record keeps matches in run folders. A protocol and each turn's answers go in, and a folder comes
// out that can be read, checked and played on. docs/runs.md describes the files.
//
// [Create] starts a [Run], which writes the folder as the match is played. [GlanceAt], [GlanceAtAll] and [ReadHistory]
// only decode what is stored.
// [Verify], [Resume], [Walk], [ReadTurn] and [Fork] play the match again from its recorded decisions.
package record

import (
	"fmt"
	"path/filepath"
)

// Format is the version of a run folder as a whole.
const Format = 1

// The files and folders of a run.
const (
	protocolFile = "protocol.json"
	districtFile = "district.json"
	stateFile    = "state.json"
	eventsFile   = "events.jsonl"
	recordFile   = "record.jsonl"
	lockFile     = ".lock"
	diariesDir   = "diaries"
	photosDir    = "photos"
)

// PhotoPath is where a run keeps the picture of a turn.
func PhotoPath(dir string, turn int) string {
	return filepath.Join(dir, photosDir, fmt.Sprintf("turn-%02d.png", turn))
}
