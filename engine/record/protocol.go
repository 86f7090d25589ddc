// Package record keeps matches in run folders. A [Run] writes one as it is
// played; [Verify] and [Resume] re-simulate one from its recorded decisions.
// docs/runs.md describes the files.
package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
)

// Format is the version of a run folder as a whole.
const Format = 1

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

// largestFile bounds what is read at once from a folder that may be a stranger's. The record, which
// grows with the models' replies, is read line by line and has no limit.
const largestFile = 128 << 20

// Protocol is the set-up of a match. It never changes once written.
type Protocol struct {
	Format   int             `json:"format"`
	Game     engine.GameID   `json:"game"`
	Rules    engine.Rules    `json:"rules"`
	Seed     engine.Seed     `json:"seed"`
	Swap     bool            `json:"swap"`
	Language engine.Language `json:"language"`
	// RulesRevision and PromptsRevision are those that the match began under. They are 0 in a run that names none.
	RulesRevision   engine.Revision `json:"rules_revision,omitzero"`
	PromptsRevision engine.Revision `json:"prompts_revision,omitzero"`
	// LiveResearch is true if research was to go to Wikipedia.
	LiveResearch bool      `json:"live_research"`
	Players      []Entrant `json:"players"`
	Origin       *Origin   `json:"origin,omitempty"`
	Terms
	Started        time.Time   `json:"started"`
	Build          Build       `json:"build"`
	Map            string      `json:"map,omitempty"`
	DistrictHash   engine.Hash `json:"district_hash,omitempty"`
	FirstStateHash engine.Hash `json:"first_state_hash"`
}

// Terms are the cap and the prices that calls are made under.
type Terms struct {
	Budget engine.Money                     `json:"budget_usd"`
	Prices map[engine.ModelID]engine.Tariff `json:"prices_usd_per_million_tokens"`
}

// Entrant is who plays a seat.
type Entrant struct {
	engine.Seat
	// Player is written as on the command line, with every setting spelled out.
	Player       string `json:"player"`
	SystemPrompt string `json:"system_prompt,omitempty"`
}

// Build identifies the program that made a run. Commit is empty if the program
// was built without version control.
type Build struct {
	Commit   string `json:"commit"`
	Modified bool   `json:"modified"`
}

// ThisBuild is the running program's.
var ThisBuild = sync.OnceValue(func() Build {
	var build Build
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			switch setting.Key {
			case "vcs.revision":
				build.Commit = setting.Value
			case "vcs.modified":
				build.Modified = setting.Value == "true"
			}
		}
	}
	return build
})

// UnmarshalJSON reads the rules as those of the protocol's game.
func (p *Protocol) UnmarshalJSON(data []byte) (err error) {
	type plain Protocol
	stored := struct {
		*plain
		Rules json.RawMessage `json:"rules"`
	}{plain: (*plain)(p)}
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	game, err := games.Find(p.Game)
	if err != nil {
		return fmt.Errorf("this version does not have the game %q", p.Game)
	}
	p.Rules, err = games.DecodeRules(game, stored.Rules)
	return err
}

// Setup is what the protocol's game is dealt from.
func (p *Protocol) Setup(d *district.District) engine.Setup {
	return engine.Setup{District: d, Rules: p.Rules, Seed: p.Seed, Swap: p.Swap, Language: p.Language}
}

// Begun is false for a folder that a kill left before its protocol, the last of a run's first files.
// One that has lost its protocol since has begun.
func Begun(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, protocolFile))
	entries, missing := os.Stat(filepath.Join(dir, recordFile))
	return !errors.Is(err, fs.ErrNotExist) || missing == nil && entries.Size() > 0
}

func readProtocol(dir string) (Protocol, error) {
	data, err := readFile(dir, protocolFile)
	if err != nil {
		return Protocol{}, err
	}
	damaged := func(cause error) error { return fmt.Errorf("%s is damaged (%w)", protocolFile, cause) }
	// The versions are read first, since a newer program may have written what this one would take for damage.
	var versions protocolVersions
	if err := json.Unmarshal(data, &versions); err != nil {
		return Protocol{}, damaged(err)
	}
	if err := versions.check(); err != nil {
		return Protocol{}, err
	}
	var protocol Protocol
	if err := json.Unmarshal(data, &protocol); err != nil {
		return protocol, damaged(err)
	}
	return protocol, nil
}

// protocolVersions is the part of a protocol that says whether this program can read the rest.
type protocolVersions struct {
	Format        int             `json:"format"`
	Game          engine.GameID   `json:"game"`
	RulesRevision engine.Revision `json:"rules_revision"`
}

func (v protocolVersions) check() error {
	if v.Format != Format {
		return fmt.Errorf("it has run format %d and this version reads format %d, so use the version that made it", v.Format, Format)
	}
	if game, err := games.Find(v.Game); err == nil && v.RulesRevision > game.Revision() {
		const newer = "it has revision %d of the rules, and this version has only revision %d; update stiny"
		return fmt.Errorf(newer, v.RulesRevision, game.Revision())
	}
	return nil
}

// findFile returns the path and the size of a file of the folder.
func findFile(dir, name string) (path string, size int64, err error) {
	path = filepath.Join(dir, name)
	info, err := os.Stat(path)
	switch _, folderErr := os.Stat(dir); {
	case errors.Is(folderErr, fs.ErrNotExist):
		return "", 0, errors.New("there is no such folder")
	case errors.Is(err, fs.ErrNotExist):
		return "", 0, fmt.Errorf("it has no %s, so it is not a whole run folder", name)
	case err != nil:
		return "", 0, err
	case !info.Mode().IsRegular():
		return "", 0, fmt.Errorf("%s is not a file", name)
	}
	return path, info.Size(), nil
}

// readFile returns a file of the folder without the byte-order mark and outer
// white space that an editor may have added.
func readFile(dir, name string) ([]byte, error) {
	path, size, err := findFile(dir, name)
	if err != nil {
		return nil, err
	}
	if size > largestFile {
		return nil, fmt.Errorf("%s is not a file of at most %d MiB", name, largestFile>>20)
	}
	data, err := os.ReadFile(path)
	return bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff"))), err
}
