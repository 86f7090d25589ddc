// Package session sets a match up. Options go in; a game with its players and
// its run folder comes out, ready for the command line or the window.
package session

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
)

// Options describe a new match.
type Options struct {
	Home    content.Home
	Profile *Profile
	// Rules say which game it is. Only the pursuit uses District.
	Rules    engine.Rules
	District *district.District
	Language engine.Language
	// Seed is nil for a random one.
	Seed *engine.Seed
	Swap bool
	// Teams and Seats say who plays. A seat outranks its team, and the rest are
	// played by the default bot.
	Teams map[engine.Team]roster.Spec
	Seats map[engine.SeatID]roster.Spec
	// Role, if set, is the human's in the castle. The first seed that deals it is used.
	Role engine.Team
	// Windowed allows one human.
	Windowed bool
	Budget   engine.Money
	// Pool, if set, holds the match in place of a cap of its own.
	Pool *llm.Budget
	// Outside answers for an outside agent's seat.
	Outside agent.Asker
	// Out is the run folder. The default is a new one in Home.
	Out string
}

// Setup is the game that the options deal with a seed.
func (o Options) Setup(seed engine.Seed) engine.Setup {
	setup := engine.Setup{Rules: o.Rules, Seed: seed, Swap: o.Swap, Language: o.Language.OrEnglish()}
	if o.Game().OnMap {
		setup.District = o.District
	}
	return setup
}

// Cast lists the seats as they are known before the deal.
func (o Options) Cast() []engine.Seat { return o.Game().Cast(o.Swap) }

// Game describes the game that the rules are of.
func (o Options) Game() engine.Descriptor { return games.MustFind(o.Rules.Game()) }

// deal starts the game of a seed, or of the next that gives the human the chosen role.
func (o Options) deal(seed engine.Seed) (engine.Game, engine.Seed, error) {
	for ; ; seed++ {
		game, err := games.Deal(o.Setup(seed))
		if err != nil || !o.Game().SecretTeams || o.Role == "" || !slices.ContainsFunc(game.Seats(), func(seat engine.Seat) bool {
			return o.Seats[seat.ID].Kind == roster.Human && seat.Team != o.Role
		}) {
			return game, seed, err
		}
	}
}

// SpecOf returns who plays a seat.
func (o Options) SpecOf(seat engine.Seat) roster.Spec {
	return cmp.Or(o.Seats[seat.ID], o.Teams[seat.Team], roster.Default)
}

// WithHuman returns the options with a human in a seat, or with no human for
// the spectator.
func (o Options) WithHuman(human engine.SeatID) Options {
	seats := map[engine.SeatID]roster.Spec{}
	for seat, spec := range o.Seats {
		if spec.Kind != roster.Human {
			seats[seat] = spec
		}
	}
	if human != engine.Spectator {
		seats[human] = roster.Spec{Kind: roster.Human}
	}
	o.Seats = seats
	return o
}

// Check finds what would keep the players from being seated, and writes nothing.
func (o Options) Check() error {
	_, err := o.prepare(0)
	return err
}

func (o Options) checkSeats() error {
	var ids []string
	humans := 0
	for _, seat := range o.Cast() {
		if o.SpecOf(seat).Kind == roster.Human {
			humans++
		}
		ids = append(ids, string(seat.ID))
	}
	if humans > 1 {
		return errOneHuman
	}
	for _, seat := range slices.Sorted(maps.Keys(o.Seats)) {
		if !slices.Contains(ids, string(seat)) {
			return fmt.Errorf("there is no character %q; choose from %s", seat, strings.Join(ids, ", "))
		}
	}
	return nil
}
