// Package session sets a match up. Options go in; a game with its players and
// its run folder comes out, ready for the command line or the window.
package session

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
	"stiny/engine/record"
)

// Options describe a new match.
type Options struct {
	Home    content.Home
	Profile *Profile

	// Rules say which game it is. Only a game on a map uses District.
	Rules    engine.Rules
	District *district.District
	Language engine.Language
	// GuestsFile is the one that the user has named, if any. Rules have its people already; a window reads it again for each set-up.
	GuestsFile string
	// Seed is nil for a random one.
	Seed *engine.Seed
	Swap bool
	// Case names the set piece that the match is, if any, and Opening is its first position. Package cases fills them in.
	Case    engine.CaseID
	Opening json.RawMessage
	// RulesRevision is the one that Rules come from, and PromptsRevision the one that models get. Each is 0 for the latest.
	RulesRevision, PromptsRevision engine.Revision

	// Teams and Seats say who plays. A seat outranks its team, and the rest are played by the default bot.
	Teams map[engine.Team]roster.Spec
	Seats map[engine.SeatID]roster.Spec
	// Role, if set, is the team of RoleSeat or else of the human, where teams are secret. The first seed that deals it is used.
	Role     engine.Team
	RoleSeat engine.SeatID
	// Opponents, if set, is the level of the default bots whom the deal puts on the other team than the human.
	Opponents bot.Level
	// Windowed allows a human one seat. With LeadsTeam, they may have several of one team.
	Windowed, LeadsTeam bool
	// Outside has what answers for each seat that an outside agent plays.
	Outside map[engine.SeatID]agent.Asker

	Budget engine.Money
	// Pool, if set, holds the match in place of a cap of its own.
	Pool *llm.Budget
	// Out is the run folder. The default is a new one in Home.
	Out string

	// origin is the turn that the match plays on from, if any. [Options.From] sets it.
	origin *record.Turn
}

// Game describes the game that the rules are of.
func (o Options) Game() engine.Descriptor { return games.MustFind(o.Rules.Game()) }

// Setup is the game that the options deal with a seed.
func (o Options) Setup(seed engine.Seed) engine.Setup {
	setup := engine.Setup{Rules: o.Rules, Seed: seed, Swap: o.Swap, Language: o.Language.OrEnglish(), Opening: o.Opening}
	if o.Game().OnMap {
		setup.District = o.District
	}
	return setup
}

// Cast lists the seats as they are known before the deal.
func (o Options) Cast() []engine.Seat { return o.Game().CastUnder(o.Rules, o.Swap) }

// deal starts the game of a seed, or of the next that gives the chosen role.
func (o Options) deal(seed engine.Seed) (engine.Game, engine.Seed, error) {
	for {
		game, err := games.Deal(o.Setup(seed))
		if err != nil || o.dealsChosenRole(game) {
			return game, seed, err
		}
		seed++
	}
}

func (o Options) dealsChosenRole(game engine.Game) bool {
	if o.Role == "" || !o.Game().SecretTeams {
		return true
	}
	for _, seat := range game.Seats() {
		isHuman := o.Seats[seat.ID].Kind == roster.Human
		if seat.ID == o.RoleSeat || isHuman && o.RoleSeat == "" {
			return seat.Team == o.Role
		}
	}
	return true
}

// SpecOf returns who plays a seat.
func (o Options) SpecOf(seat engine.Seat) roster.Spec {
	if spec := o.Seats[seat.ID]; spec.Kind != "" {
		return spec
	}
	if spec := o.Teams[seat.Team]; spec.Kind != "" {
		return spec
	}
	return roster.Default
}

// specAsDealt is SpecOf once the teams are known, which gives the human's opponents their level.
func (o Options) specAsDealt(seat engine.Seat, dealt []engine.Seat) roster.Spec {
	spec := o.SpecOf(seat)
	isOpposingHuman := func(other engine.Seat) bool { return other.Team != seat.Team && o.SpecOf(other).Kind == roster.Human }
	if o.Opponents != "" && spec == roster.Default && slices.ContainsFunc(dealt, isOpposingHuman) {
		spec.Level = o.Opponents
	}
	return spec
}

// WithHuman returns the options with a human in one seat, or with no human for the spectator.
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
	o.LeadsTeam = false
	return o
}

// WithLeader returns the options with a human in every seat of one team, and in no other.
func (o Options) WithLeader(team engine.Team) Options {
	o = o.WithHuman(engine.Spectator)
	for _, seat := range o.Cast() {
		if seat.Team == team {
			o.Seats[seat.ID] = roster.Spec{Kind: roster.Human}
		}
	}
	o.LeadsTeam = true
	return o
}

// Check finds what would keep the players from being seated, and writes nothing.
func (o Options) Check() error {
	_, err := o.prepare(0)
	return err
}

func (o Options) checkSeats() error {
	var humans []engine.Seat
	for _, seat := range o.Cast() {
		if o.SpecOf(seat).Kind == roster.Human {
			humans = append(humans, seat)
		}
	}
	if err := o.checkHumans(humans, o.Game()); err != nil {
		return err
	}
	for _, seat := range slices.Sorted(maps.Keys(o.Seats)) {
		if !slices.ContainsFunc(o.Cast(), func(known engine.Seat) bool { return known.ID == seat }) {
			return fault.New("there is no character %q; choose from %s", seat, strings.Join(o.namesToType(), ", "))
		}
	}
	return nil
}

// namesToType has each seat's id, which needs no accents, or else the name that the user has given it.
func (o Options) namesToType() []string {
	var names []string
	usual := o.Game().Cast(o.Swap)
	for i, seat := range o.Cast() {
		if seat.Name == usual[i].Name {
			names = append(names, string(seat.ID))
		} else {
			names = append(names, seat.Name)
		}
	}
	return names
}

// checkHumans refuses seats that would show one human what an opponent knows.
func (o Options) checkHumans(seats []engine.Seat, game engine.Descriptor) error {
	if len(seats) <= 1 {
		return nil
	}
	if !o.LeadsTeam || game.SecretTeams {
		return errOneHuman
	}
	for _, seat := range seats {
		if seat.Team != seats[0].Team {
			return fault.New("a human can lead only one team, and %s and %s are opponents", seats[0].Name, seat.Name)
		}
	}
	return nil
}
