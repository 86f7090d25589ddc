package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/session"
)

type playCommand struct {
	As   string  `placeholder:"NAME|TEAM" help:"A character, such as ada, or a team to lead, such as shadows. Default: the cast's first."`
	Role string  `enum:"${roles}," default:"" placeholder:"ROLE" help:"${role_help}"`
	Case *string `placeholder:"NAME|daily" help:"Play a case from 'stiny cases', or that of the day. It sets map and players."`
	matchWindowFlags
}

func (c *playCommand) Run(w *world, parsed *kong.Context) error {
	if c.Case != nil {
		return c.playCase(w, parsed)
	}
	options, err := c.options(w)
	if err != nil {
		return err
	}
	options, err = c.seatHuman(options)
	if err != nil {
		return err
	}
	options.Role, err = teamOfRole(options.Game(), c.Role)
	if err != nil {
		return err
	}
	return c.openMatch(w, options)
}

// seatHuman gives the human one seat, or those of the team that --as names. A seat that --seat gives out stays with its player.
func (c *playCommand) seatHuman(options session.Options) (session.Options, error) {
	game := options.Game()
	team := engine.Team(strings.ToLower(strings.TrimSpace(c.As)))
	if !slices.Contains(game.Teams[:], team) {
		options.Seats[c.humanSeat(options)] = roster.Spec{Kind: roster.Human}
		return options, nil
	}
	if game.SecretTeams {
		return options, fmt.Errorf("the teams of the game %s are secret, so nobody leads one; use --role %s", game.ID, roleName(team))
	}
	if player, named := options.Teams[team]; named && player.Kind != roster.Human {
		return options, fmt.Errorf("--as %s gives you the team that --%s gives to %s; leave out one of them", team, team, player.Name())
	}
	led := options.WithLeader(team)
	maps.Copy(led.Seats, options.Seats)
	if !slices.ContainsFunc(led.Cast(), func(seat engine.Seat) bool { return led.SpecOf(seat).Kind == roster.Human }) {
		return options, fmt.Errorf("--seat gives all of the %s to other players; leave one for yourself, or use `stiny watch`", team)
	}
	return led, nil
}

// humanSeat is the one that --as names, or else one that another flag gives to the human, or else the first.
func (c *playCommand) humanSeat(options session.Options) engine.SeatID {
	if named := seatUnder(options.Rules, c.As); named != "" {
		return named
	}
	human := options.Cast()[0].ID
	for _, seat := range options.Cast() {
		if options.SpecOf(seat).Kind == roster.Human {
			human = seat.ID
		}
	}
	return human
}

// teamOfRole is the one that --role names, if it is given.
func teamOfRole(game engine.Descriptor, role string) (engine.Team, error) {
	if role == "" {
		return "", nil
	}
	for _, team := range game.Teams {
		if game.SecretTeams && roleName(team) == role {
			return team, nil
		}
	}
	return "", fmt.Errorf("the game %s has no role %s; choose another with --game, or choose a side with --as", game.ID, role)
}

// roleName is the word for one member of a team.
func roleName(team engine.Team) string { return strings.TrimSuffix(string(team), "s") }
