// Package session sets a match up. Options go in; a game with its players and
// its run folder comes out, ready for the command line or the window.
package session

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Options describe a new match.
type Options struct {
	Home     content.Home
	Purse    *Purse
	District *district.District
	Rules    shadows.Rules
	Language engine.Language
	// Seed is nil for a random one.
	Seed *engine.Seed
	Swap bool
	// Teams and Seats say who plays. A seat outranks its team, and the rest are
	// played by the default bot.
	Teams map[engine.Team]roster.Spec
	Seats map[engine.SeatID]roster.Spec
	// Windowed allows one human.
	Windowed bool
	Budget   engine.Money
	// Out is the run folder. The default is a new one in Home.
	Out string
}

// Setup is the game that the options deal with a seed.
func (o Options) Setup(seed engine.Seed) shadows.Setup {
	return shadows.Setup{District: o.District, Rules: o.Rules, Seed: seed, Swap: o.Swap, Language: o.Language}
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

// Paid reports whether any seat is played by a model.
func (o Options) Paid() bool {
	return slices.ContainsFunc(shadows.Cast(o.Swap), func(seat engine.Seat) bool { return o.SpecOf(seat).Model != "" })
}

// Check finds what would keep the players from being seated, and writes nothing.
func (o Options) Check() error {
	_, err := o.prepare(0)
	return err
}

func (o Options) checkSeats(cast []engine.Seat) error {
	var ids []string
	for _, seat := range cast {
		ids = append(ids, string(seat.ID))
	}
	for _, seat := range slices.Sorted(maps.Keys(o.Seats)) {
		if !slices.Contains(ids, string(seat)) {
			return fmt.Errorf("there is no character %q; choose from %s", seat, strings.Join(ids, ", "))
		}
	}
	return nil
}
