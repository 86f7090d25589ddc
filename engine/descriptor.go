package engine

import (
	"encoding/json"
	"strings"

	"stiny/engine/district"
	"stiny/engine/fault"
)

// Revision counts the changes of a game's rules, prompts or bots, from 1. A file that names none has the first.
type Revision int

// OrFirst reads the revision of a file that may name none.
func (r Revision) OrFirst() Revision { return max(r, 1) }

// Descriptor is all that the rest of the program knows of one game's rules. Package games lists them.
type Descriptor struct {
	ID GameID
	// Teams are the two sides. The first is the one that seeks the other out, and is shown first.
	Teams [2]Team
	// OnMap is true for a game that is played in a district.
	OnMap bool
	// SecretTeams is true if the deal gives out the teams, and the players do not know each other's.
	SecretTeams bool
	// Revisions has the sets of rules that each revision came with, the oldest revision first and
	// each one's default set first. A released revision never changes.
	Revisions [][]Rules
	// Cast lists the seats as they are known before the deal, so with no team if that is a secret.
	Cast func(swap bool) []Seat
	// Deal starts a match.
	Deal func(Setup) (Game, error)
	// StartOf, in a game whose matches are [WithStarts], says which of so many starts a seed is dealt.
	StartOf func(seed Seed, starts int) int
	// Measure counts how each seat has played, starting from [Score]. The history may come from
	// files that someone has edited, so its events need not make sense.
	Measure func(History) Scorecard
	// Facts has a zero value of each type of fact that is the game's own, so that stored events can be decoded.
	// A fact's own fields of the type [SeatID] hold a seat of the cast, or nothing.
	Facts []Fact
}

// Setup is all that a match is made from.
type Setup struct {
	// Rules also say which game it is.
	Rules Rules
	// District is nil for a game with no map.
	District *district.District
	Seed     Seed
	// Swap gives the teams to other characters than the seed alone would, so that a tournament can even out who plays whom.
	Swap     bool
	Language Language
	// Opening, if set, is the game's own description of a first position, in place of the one that the seed would deal.
	// Like the seed, it is a secret.
	Opening json.RawMessage
}

// CaseID names a set piece: a match with a given set-up and goals of its own.
type CaseID string

// Revision is the latest revision of the rules.
func (d Descriptor) Revision() Revision { return Revision(len(d.Revisions)) }

// RuleSets lists the sets of rules that a new match may have, the default first.
func (d Descriptor) RuleSets() []Rules { return d.Revisions[len(d.Revisions)-1] }

// Rules returns today's set of a name. The empty name is the default.
func (d Descriptor) Rules(name RulesName) (Rules, error) { return d.RulesAt(d.Revision(), name) }

// RulesAt returns the set that a name stood for in a revision, which must be one of the game's.
func (d Descriptor) RulesAt(revision Revision, name RulesName) (Rules, error) {
	var names []string
	for _, rules := range d.Revisions[revision.OrFirst()-1] {
		if name == "" || name == rules.Title() {
			return rules, nil
		}
		names = append(names, string(rules.Title()))
	}
	if len(names) == 1 {
		return nil, fault.New("the game %s has one set of rules, and no %q; leave out the rules", d.ID, name)
	}
	return nil, fault.New("there are no rules %q; use %s", name, strings.Join(names, " or "))
}

// SeatNamed finds a seat of a cast by its id or its character's name, in any letter case.
func SeatNamed(cast []Seat, name string) (SeatID, bool) {
	for _, seat := range cast {
		if strings.EqualFold(name, string(seat.ID)) || strings.EqualFold(name, seat.Name) {
			return seat.ID, true
		}
	}
	return "", false
}
