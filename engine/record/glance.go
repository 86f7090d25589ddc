package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"stiny/engine"
)

// Glance is what a run's files claim, unverified.
type Glance struct {
	Dir       string
	Protocol  Protocol
	Takeovers []Takeover
	// Budget is the cap that it was last played under.
	Budget engine.Money
	// Touched is when the run was last played.
	Touched time.Time
	Played  int
	Outcome *engine.Outcome
}

// GlanceAt reads a run without simulating it, unless its state is damaged.
func GlanceAt(dir string) (g Glance, err error) {
	g.Dir = dir
	if g.Protocol, err = readProtocol(dir); err != nil {
		return g, err
	}
	state, stateErr := readFile(dir, stateFile)
	g.Budget = g.Protocol.Budget
	entriesErr := eachLine(dir, recordFile, g.note)
	info, infoErr := os.Stat(filepath.Join(dir, recordFile))
	var standing struct {
		Played  int             `json:"turns_played"`
		Outcome *engine.Outcome `json:"outcome"`
	}
	if err := cmp.Or(entriesErr, infoErr); err != nil {
		return g, err
	}
	if cmp.Or(stateErr, json.Unmarshal(state, &standing)) != nil {
		run, err := Read(dir)
		if err != nil {
			return g, err
		}
		standing.Played, standing.Outcome = run.Game.Turn()-1, run.Game.Outcome()
	}
	g.Touched, g.Played, g.Outcome = info.ModTime(), standing.Played, standing.Outcome
	return g, nil
}

// note decodes only the few lines that a glance needs, and passes over any that it cannot read.
func (g *Glance) note(line []byte) error {
	var e Entry
	wanted := bytes.Contains(line, []byte(`"`+TakeoverEntry+`"`)) || bytes.Contains(line, []byte(`"`+ResumeEntry+`"`))
	if wanted {
		_ = json.Unmarshal(line, &e)
	}
	if e.Takeover != nil {
		g.Takeovers = append(g.Takeovers, *e.Takeover)
	}
	if e.Terms != nil {
		g.Budget = e.Terms.Budget
	}
	return nil
}

// PhotoPath is where a run keeps the picture of a turn.
func PhotoPath(dir string, turn int) string {
	return filepath.Join(dir, photosDir, fmt.Sprintf("turn-%02d.png", turn))
}
