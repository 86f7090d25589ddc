package tournament

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/games"
	"stiny/game/guests"
)

// rulesAt returns the set that the entry's name stood for in a revision, with its guests and the numbers of its rules file.
func (e *Entry) rulesAt(game engine.Descriptor, revision engine.Revision) (engine.Rules, error) {
	rules, err := game.RulesAt(revision, lowerCase(e.Rules))
	if err != nil {
		return nil, err
	}
	rules, err = guests.Require(rules, e.Guests)
	if err != nil {
		return nil, err
	}
	if e.RulesFile == "" {
		return rules, nil
	}
	return amendFromFile(rules, e.RulesFile)
}

func amendFromFile(rules engine.Rules, path string) (engine.Rules, error) {
	var numbers map[string]any
	if err := content.ReadTOML(path, &numbers); err != nil {
		return nil, fmt.Errorf("cannot read the rules file: %w", err)
	}
	// A file may repeat the name of the rules, as a copy of them does, but not change it.
	for key, value := range numbers {
		if !strings.EqualFold(key, "name") {
			continue
		}
		if value != string(rules.Title()) {
			return nil, fmt.Errorf("%s names other rules than %s; choose them with `rules` or --rules", path, rules.Title())
		}
		delete(numbers, key)
	}
	// TOML has numbers that JSON cannot carry.
	for key, value := range numbers {
		number, isFloat := value.(float64)
		if isFloat && (math.IsInf(number, 0) || math.IsNaN(number)) {
			return nil, fmt.Errorf("%s: %s must be a whole number, not %v", path, key, number)
		}
	}
	data, err := json.Marshal(numbers)
	if err != nil {
		return nil, fault.New("%s: %w", path, err)
	}
	amended, err := games.Amend(rules, data)
	if err != nil {
		return nil, fault.New("%s: %w", path, err)
	}
	return amended, nil
}
