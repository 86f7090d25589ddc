// Package tournament plays an arena's matches. An [Entry] goes in, from flags, a file or the
// window; results in a folder come out.
package tournament

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"stiny/ai/arena"
	aigames "stiny/ai/games"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/game/session"
	"stiny/game/settings"
)

// Entry is a tournament as a user asks for it. What is left out has its default.
type Entry struct {
	Format int              `toml:"format"`
	Game   engine.GameID    `toml:"game"`
	Rules  engine.RulesName `toml:"rules"`
	// RulesFile has numbers that replace those of the rules.
	RulesFile string `toml:"rules_file"`
	Map       string `toml:"map"`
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
func ReadEntry(path string) (e Entry, err error) {
	err = content.ReadTOML(path, &e)
	if e.Format > arena.Format {
		return e, fmt.Errorf("%s has tournament format %d, and this version reads format %d; update stiny", path, e.Format, arena.Format)
	}
	beside := func(name string) string {
		if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); name == "" || filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(filepath.Dir(path), name)
	}
	if e.RulesFile = beside(e.RulesFile); filepath.Ext(e.Map) != "" {
		e.Map = beside(e.Map)
	}
	e.Named, e.Players = e.entrants(), nil
	if err == nil && (len(e.Named) == 0 || slices.ContainsFunc(e.Named, func(n Entrant) bool { return n.Player == "" })) {
		err = fmt.Errorf("%s needs `players`, or [[player]] tables that each have a `play`", path)
	}
	for i, entrant := range e.Named {
		spec, _ := roster.Parse(entrant.Player)
		e.Named[i].Prompt = beside(cmp.Or(entrant.Prompt, spec.Prompt))
	}
	return e, err
}

func (e Entry) entrants() (all []Entrant) {
	for _, player := range e.Players {
		all = append(all, Entrant{Player: player})
	}
	return append(all, e.Named...)
}

func lower[Word ~string](word Word) Word {
	return Word(strings.ToLower(strings.TrimSpace(string(word))))
}

// Tournament is an entry that has been checked.
type Tournament struct {
	Plan     arena.Plan
	District *district.District
	// Budget is one cap for all its matches.
	Budget engine.Money

	specs   []roster.Spec
	typed   []typedPlayer
	home    content.Home
	profile *session.Profile
}

// Enter checks an entry, and writes nothing.
func Enter(e Entry, home content.Home, profile *session.Profile) (*Tournament, error) {
	// Research goes to the plaques, so that every machine plays the same matches.
	t := &Tournament{home: home, profile: profile.Offline(), Budget: cmp.Or(e.Budget, &profile.MatchCap).Money(), Plan: arena.Plan{
		Format: arena.Format, Game: cmp.Or(lower(e.Game), games.Default().ID), Language: cmp.Or(lower(e.Language), engine.English), OneWay: e.OneWay, Mixed: e.Mixed,
		Seed: e.Seed, Swap: e.Swap, Matches: *cmp.Or(e.Matches, new(100)), Repetitions: *cmp.Or(e.Repetitions, new(1)),
	}}
	rules, err := e.rules(t.Plan.Game)
	switch budget := *cmp.Or(e.Budget, &profile.MatchCap); {
	case err != nil:
		return nil, err
	case t.Plan.Language != t.Plan.Language.OrEnglish():
		return nil, fmt.Errorf("there is no language %q; use en or cs", e.Language)
	case !(budget >= 0 && budget <= 1e6):
		return nil, fmt.Errorf("budget_usd must be from 0 to 1000000, not %v", budget)
	}
	if t.Plan.Rules, err = json.Marshal(rules); err == nil && games.MustFind(t.Plan.Game).OnMap {
		err = t.setMap(e)
	}
	for _, entrant := range e.entrants() {
		if err == nil {
			err = t.admit(entrant, rules)
		}
	}
	return t, cmp.Or(err, t.Plan.Check())
}

func (e Entry) rules(id engine.GameID) (engine.Rules, error) {
	game, err := games.Find(id)
	if err != nil {
		return nil, err
	}
	if !game.OnMap && e.Map != "" {
		return nil, fmt.Errorf("the game %s has no map; leave out the map", id)
	}
	rules, err := game.Rules(lower(e.Rules))
	if err != nil || e.RulesFile == "" {
		return rules, err
	}
	var numbers map[string]any
	if err := content.ReadTOML(e.RulesFile, &numbers); err != nil {
		return nil, fmt.Errorf("cannot read the rules file: %w", err)
	}
	maps.DeleteFunc(numbers, func(key string, value any) bool {
		return strings.EqualFold(key, "name") && value == string(rules.Title())
	})
	if slices.ContainsFunc(slices.Collect(maps.Keys(numbers)), func(key string) bool { return strings.EqualFold(key, "name") }) {
		return nil, fmt.Errorf("%s names other rules than %s; choose them with `rules` or --rules", e.RulesFile, rules.Title())
	}
	for key, value := range numbers {
		if number, isFloat := value.(float64); isFloat && (math.IsInf(number, 0) || math.IsNaN(number)) {
			return nil, fmt.Errorf("%s: %s must be a whole number, not %v", e.RulesFile, key, number)
		}
	}
	data, err := json.Marshal(numbers)
	if err == nil {
		rules, err = games.Amend(rules, data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", e.RulesFile, err)
	}
	return rules, nil
}

func (t *Tournament) setMap(e Entry) (err error) {
	if t.District = e.District; t.District == nil {
		if t.District, err = t.home.Map(e.Map, arena.Fairness); err != nil {
			return err
		}
	}
	data, err := t.District.Encode()
	t.Plan.Map, t.Plan.DistrictHash = t.District.Name, engine.HashOf(data)
	return err
}

func (t *Tournament) admit(e Entrant, rules engine.Rules) error {
	spec, err := roster.Parse(e.Player)
	switch {
	case err != nil:
		return err
	case spec.Kind != roster.Bot && spec.Model == "":
		return fmt.Errorf("a tournament seats only bots and models, and %s is neither", spec)
	case e.Prompt != "" && spec.Model == "":
		return fmt.Errorf("%s is a bot, and reads no prompt", spec)
	}
	name := engine.Clip(cmp.Or(strings.TrimSpace(e.Name), spec.Short()), 120)
	spec.Prompt = cmp.Or(e.Prompt, spec.Prompt)
	c := arena.Contestant{Name: name, Player: spelledOut(spec)}
	players, err := aigames.Find(t.Plan.Game)
	if err != nil {
		return err
	}
	var prompts string
	for _, seat := range games.MustFind(t.Plan.Game).Cast(false) {
		text, err := session.InstructionsFor(spec, players.LatestPrompts(), rules, t.Plan.Language, seat)
		if prompts += text; err != nil {
			return err
		}
	}
	if prompts != "" {
		c.Prompts = engine.HashOf([]byte(prompts))
	}
	if t.Plan.OneWay && slices.Contains(t.Plan.Players, c) {
		return nil
	}
	for n := 2; slices.ContainsFunc(t.Plan.Players, func(other arena.Contestant) bool { return other.Name == c.Name }); n++ {
		c.Name = fmt.Sprintf("%s #%d", name, n)
	}
	t.Plan.Players, t.specs = append(t.Plan.Players, c), append(t.specs, spec)
	asTyped, _ := roster.ParseRecorded(e.Player)
	asTyped.Prompt = spec.Prompt
	t.typed = append(t.typed, typedPlayer{strings.TrimSpace(e.Name), asTyped})
	return nil
}
