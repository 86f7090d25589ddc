package main

import (
	"fmt"
	"strings"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/session"
)

type playCommand struct {
	As   string `placeholder:"NAME" help:"Your character, such as ada or ela. Default: the first of the game's cast."`
	Role string `enum:"${roles}," default:"" placeholder:"ROLE" help:"${role_help}"`
	matchWindowFlags
}

func (c *playCommand) Run(w *world) error {
	options, err := c.options(w)
	if err != nil {
		return err
	}
	options.Seats[c.humanSeat(options)] = roster.Spec{Kind: roster.Human}
	options.Role, err = c.team(options.Game())
	if err != nil {
		return err
	}
	return c.openMatch(w, options)
}

// humanSeat is the one that --as names, or else one that another flag gives to the human, or else the first.
func (c *playCommand) humanSeat(options session.Options) engine.SeatID {
	if named := c.seatID(c.As); named != "" {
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

// team is the one that --role names, if it is given.
func (c *playCommand) team(game engine.Descriptor) (engine.Team, error) {
	if c.Role == "" {
		return "", nil
	}
	for _, team := range game.Teams {
		if game.SecretTeams && roleName(team) == c.Role {
			return team, nil
		}
	}
	return "", fmt.Errorf("the game %s has no role %s; choose another with --game, or choose a side with --as", game.ID, c.Role)
}

// roleName is the word for one member of a team.
func roleName(team engine.Team) string { return strings.TrimSuffix(string(team), "s") }
