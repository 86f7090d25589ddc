package record

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"stiny/engine"
)

// Glance is what a run's files claim, unverified.
type Glance struct {
	Dir string `json:"-"`
	// Protocol lacks the system prompts, which are most of it.
	Protocol  Protocol   `json:"protocol"`
	Takeovers []Takeover `json:"takeovers,omitempty"`
	// Budget is the cap that it was last played under.
	Budget engine.Money `json:"budget_usd"`
	// Touched is when the run was last played.
	Touched time.Time       `json:"touched"`
	Played  int             `json:"turns_played"`
	Outcome *engine.Outcome `json:"outcome"`
}

// GlanceAt reads as little of a run as it can, and never plays it again.
func GlanceAt(dir string) (Glance, error) {
	protocol, err := readProtocol(dir)
	protocol.dropSystemPrompts()
	glance := Glance{Dir: dir, Protocol: protocol, Budget: protocol.Budget}
	if err != nil {
		return glance, err
	}
	if err := eachRecordLine(dir, glance.noteEntry); err != nil {
		return glance, err
	}
	info, err := os.Stat(filepath.Join(dir, recordFile))
	if err != nil {
		return glance, err
	}
	glance.Touched = info.ModTime()
	if state, ok := readStanding(dir); ok {
		glance.Played = *state.Played
		glance.Outcome = state.Outcome
		return glance, nil
	}
	history, err := readHistory(dir, protocol)
	if err != nil {
		return glance, cannotRead(dir, err)
	}
	glance.Played = history.Played
	glance.Outcome = history.Outcome()
	return glance, nil
}

func (p *Protocol) dropSystemPrompts() {
	for i := range p.Players {
		p.Players[i].SystemPrompt = ""
	}
	for i := range p.EarlierPlayers {
		p.EarlierPlayers[i].SystemPrompt = ""
	}
}

// standing is the part of a stored state that says how far the match has come.
type standing struct {
	Played  *int            `json:"turns_played"`
	Outcome *engine.Outcome `json:"outcome"`
}

// readStanding reports false if the state is missing or damaged, or does not say.
func readStanding(dir string) (state standing, ok bool) {
	data, err := readFile(dir, stateFile)
	if err != nil {
		return state, false
	}
	err = json.Unmarshal(data, &state)
	return state, err == nil && state.Played != nil
}

// noteEntry decodes only the few lines that a glance needs, and passes over any that it cannot read.
func (g *Glance) noteEntry(line []byte) error {
	mayBeTakeover := bytes.Contains(line, []byte(`"`+TakeoverEntry+`"`))
	mayBeResumption := bytes.Contains(line, []byte(`"`+ResumeEntry+`"`))
	if !mayBeTakeover && !mayBeResumption {
		return nil
	}
	var entry Entry
	_ = json.Unmarshal(line, &entry)
	if entry.Takeover != nil {
		g.Takeovers = append(g.Takeovers, *entry.Takeover)
	}
	if entry.Terms != nil {
		g.Budget = entry.Terms.Budget
	}
	return nil
}
