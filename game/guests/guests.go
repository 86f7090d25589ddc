// Package guests reads the file in which a user gives a game's people other names, trades and temperaments.
// A set of rules and a path go in, and the same rules with those people come out.
package guests

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/games"
)

// Format is the version of the file.
const Format = 1

// None stands for the usual guests, in place of a path.
const None = "none"

// file has a table for each seat that the user changes.
type file struct {
	Format int               `toml:"format"`
	Guests map[string]change `toml:"guests"`
}

// change has nil for whatever stays as it is.
type change struct {
	Name        *string `toml:"name"`
	Woman       *bool   `toml:"woman"`
	Trade       *string `toml:"trade"`
	Temperament *string `toml:"temperament"`
}

// HomePath is where a home keeps the file for matches in the window. It need not exist.
func HomePath(home content.Home) string { return home.Path("guests.toml") }

// PathInWindow is the file of a match in the window: the one that the user has named, or else the home's if there is one.
func PathInWindow(home content.Home, named string) string {
	if named != "" {
		return named
	}
	if _, err := os.Stat(HomePath(home)); errors.Is(err, fs.ErrNotExist) {
		return None
	}
	return HomePath(home)
}

// Usual returns the default rules of the first game whose people can be changed.
func Usual() engine.PeopledRules {
	for _, game := range games.All {
		if rules, hasPeople := game.RuleSets()[0].(engine.PeopledRules); hasPeople {
			return rules
		}
	}
	return nil
}

// Require is [Invite] for a file that the user has named for one game, and so refuses a game whose people cannot be changed.
func Require(rules engine.Rules, path string) (engine.Rules, error) {
	if _, hasPeople := rules.(engine.PeopledRules); !hasPeople && !isNone(path) {
		return rules, fault.New("the game %s has no guests; leave out their file, or choose the game %s", rules.Game(), Usual().Game())
	}
	return Invite(rules, path)
}

// Invite returns the rules with the game's usual people, changed as a file says. With an error, or with no file, they are
// just the usual ones. It leaves alone the rules of a game whose people cannot be changed.
func Invite(rules engine.Rules, path string) (engine.Rules, error) {
	usual, hasPeople := engine.WithPeopleOf(rules, games.MustFind(rules.Game()).RuleSets()[0]).(engine.PeopledRules)
	if !hasPeople {
		return rules, nil
	}
	if isNone(path) {
		return usual, nil
	}
	written, err := read(path)
	if err != nil {
		return usual, fault.New("cannot read the file of guests: %w; `stiny guests new FILE` writes one to start from", err)
	}
	invited, err := written.applyTo(usual)
	if err != nil {
		return usual, fault.New("%s: %w", path, err)
	}
	return invited, nil
}

func isNone(path string) bool { return path == "" || path == None }

func read(path string) (file, error) {
	var written file
	err := content.ReadTOML(path, &written)
	// A later format is named even if its keys are unknown.
	if written.Format > Format {
		return written, fault.New("%s has format %d, and this version reads format %d, so update stiny", path, written.Format, Format)
	}
	return written, err
}

func (f file) applyTo(usual engine.PeopledRules) (engine.Rules, error) {
	personas := usual.Personas()
	changedBy := map[int]string{}
	for _, key := range slices.Sorted(maps.Keys(f.Guests)) {
		chair, err := chairNamed(key, usual.Personas())
		if err != nil {
			return nil, err
		}
		if earlier, twice := changedBy[chair]; twice {
			return nil, fault.New("[guests.%s] and [guests.%s] are the same seat; keep one of them", earlier, key)
		}
		changedBy[chair] = key
		personas[chair] = f.Guests[key].applyTo(personas[chair], usual)
	}
	invited := usual.WithPersonas(personas)
	if err := invited.Check(); err != nil {
		return nil, err
	}
	return invited, checkNames(invited)
}

// chairNamed finds a seat however its usual guest's name is spelt.
func chairNamed(key string, usual []engine.Persona) (int, error) {
	var seats []string
	for chair, persona := range usual {
		if folded(key) == string(persona.Seat) {
			return chair, nil
		}
		seats = append(seats, string(persona.Seat))
	}
	const unknown = "[guests.%.40s] is no seat; a new name goes in `name`, under one of %s"
	return 0, fault.New(unknown, key, strings.Join(seats, ", "))
}

func (c change) applyTo(persona engine.Persona, usual engine.PeopledRules) engine.Persona {
	if c.Name != nil {
		persona.Name = Tidy(*c.Name)
	}
	if c.Woman != nil {
		persona.Woman = *c.Woman
	}
	if c.Trade != nil {
		persona.Trade = Tidy(*c.Trade)
	}
	persona.Trade = tradeMeant(persona.Trade, persona.Woman, usual)
	if c.Temperament != nil {
		persona.Temperament = temperamentMeant(Tidy(*c.Temperament), usual)
	}
	return persona
}
