package tournament

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
	"stiny/game/guests"
	"stiny/game/settings"
)

// entryFormat is the version of a tournament file.
const entryFormat = 1

// Entry is a tournament as a user asks for it. What is left out has its default.
type Entry struct {
	Format int              `toml:"format"`
	Game   engine.GameID    `toml:"game"`
	Rules  engine.RulesName `toml:"rules"`
	// RulesFile has numbers that replace those of the rules.
	RulesFile string `toml:"rules_file"`
	// Guests is a file of other people. A tournament never takes the home's, so that it is the same on every machine.
	Guests string `toml:"guests"`
	Map    string `toml:"map"`
	// District, if set, is the map.
	District *district.District `toml:"-"`
	Language engine.Language    `toml:"lang"`
	Seed     engine.Seed        `toml:"seed"`
	Swap     bool               `toml:"swap"`

	Players []string  `toml:"players"`
	Named   []Entrant `toml:"player"`
	// OneWay gives the first player only the first side, and the second the other.
	OneWay      bool              `toml:"-"`
	Mixed       bool              `toml:"mixed"`
	Matches     *int              `toml:"matches"`
	Repetitions *int              `toml:"repetitions"`
	Budget      *settings.Dollars `toml:"budget_usd"`
}

// Entrant is a player with a name or a prompt file of its own.
type Entrant struct {
	Name   string `toml:"name"`
	Player string `toml:"play"`
	Prompt string `toml:"prompt"`
}

// ReadEntry reads a tournament file. Its paths are relative to itself.
func ReadEntry(path string) (Entry, error) {
	var entry Entry
	err := content.ReadTOML(path, &entry)
	// A later format is named even if its keys are unknown.
	if entry.Format > entryFormat {
		const newer = "%s has tournament format %d, and this version reads format %d; update stiny"
		return entry, fault.New(newer, path, entry.Format, entryFormat)
	}
	if err != nil {
		return entry, err
	}
	entry.Named = entry.entrants()
	entry.Players = nil
	lacksPlayer := func(entrant Entrant) bool { return entrant.Player == "" }
	if len(entry.Named) == 0 || slices.ContainsFunc(entry.Named, lacksPlayer) {
		return entry, fmt.Errorf("%s needs `players`, or [[player]] tables that each have a `play`", path)
	}
	entry.resolvePaths(filepath.Dir(path))
	return entry, nil
}

func (e *Entry) resolvePaths(dir string) {
	e.RulesFile = resolvePath(dir, e.RulesFile)
	if e.Guests != guests.None {
		e.Guests = resolvePath(dir, e.Guests)
	}
	// A map with no extension is the name of an installed one.
	if filepath.Ext(e.Map) != "" {
		e.Map = resolvePath(dir, e.Map)
	}
	for i, entrant := range e.Named {
		// A player that cannot be parsed is refused by New.
		spec, _ := roster.Parse(entrant.Player)
		e.Named[i].Prompt = resolvePath(dir, cmp.Or(entrant.Prompt, spec.Prompt))
	}
}

// resolvePath takes either kind of slash, since the file may have been written on another system.
func resolvePath(dir, path string) string {
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// entrants lists the plain players and then the named ones.
func (e *Entry) entrants() []Entrant {
	var all []Entrant
	for _, player := range e.Players {
		all = append(all, Entrant{Player: player})
	}
	return append(all, e.Named...)
}

func (e *Entry) gameID() engine.GameID {
	if id := lowerCase(e.Game); id != "" {
		return id
	}
	return games.Default().ID
}

func lowerCase[Word ~string](word Word) Word {
	return Word(strings.ToLower(strings.TrimSpace(string(word))))
}
