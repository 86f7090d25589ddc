package main

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/alecthomas/kong"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/session"
)

const severalSeats = "`stiny mcp --http --seat NAME=mcp --seat NAME=mcp`"

// checkFlags refuses a flag that would do nothing.
func (c *mcpCommand) checkFlags(parsed *kong.Context) error {
	if c.As == "" && !c.HTTP {
		return errors.New("name one seat with --as NAME, or offer several with " + severalSeats)
	}
	for _, flag := range typed(parsed) {
		switch {
		case (flag == "port" || flag == "json") && !c.HTTP:
			return fmt.Errorf("--%s goes with --http", flag)
		case flag == "role" && c.As == "":
			return errors.New("--role is that of the seat that --as names")
		case flag == "mind" && c.As == "":
			return errors.New("--mind is that of the seat that --as names; for another, write --seat 'NAME=mcp?mind=basic'")
		}
	}
	return nil
}

// check finds what is wrong with the match while the user can still be told, and writes nothing.
func (c *mcpCommand) check(parsed *kong.Context, options session.Options) error {
	if c.stopped != nil {
		return c.checkStopped(parsed, options, *c.stopped)
	}
	if err := record.CheckUnused(c.Out); c.Out != "" && err != nil {
		return err
	}
	// Over HTTP the match is opened at once, which finds the rest.
	if c.HTTP {
		return nil
	}
	err := options.Check()
	if errors.Is(err, roster.ErrNotConnected) {
		return errors.New("stdio has one client, which must not see two seats' secrets; give each seat a client with " + severalSeats)
	}
	return err
}

func (c *mcpCommand) checkStopped(parsed *kong.Context, options session.Options, p record.Protocol) error {
	entrant := p.Entrant(c.seat)
	outside := session.OutsideSeats(p)
	switch {
	case c.As != "" && roster.KindOf(entrant.Player) != roster.Outside:
		return fmt.Errorf("no outside agent plays %s in %s; choose another folder with --out", c.As, c.Out)
	case len(outside) == 0:
		return fmt.Errorf("no outside agent plays in %s; choose another folder with --out", c.Out)
	case len(outside) > 1 && !c.HTTP:
		return fmt.Errorf("stdio has one client, and this match needs %d; go on with `%s`", len(outside), session.HTTPCommand(c.Out))
	}
	sameMind := entrant.Player == options.Seats[entrant.ID].String()
	if flag := c.conflict(parsed, options, p, sameMind); flag != "" {
		return fmt.Errorf("the match in %s was set up with another --%s; leave that out, or choose another folder", c.Out, flag)
	}
	return nil
}

// conflict names a flag that asks for another match than the one being gone on with.
func (c *mcpCommand) conflict(parsed *kong.Context, o session.Options, p record.Protocol, sameMind bool) string {
	otherPlayers := slices.ContainsFunc(p.Players, func(e record.Entrant) bool {
		return e.ID != c.seat && e.Player != o.SpecOf(e.Seat).String()
	})
	// A chosen role moves the seed on to the first that deals it.
	otherSeed := o.Seed != nil && (*o.Seed > p.Seed || *o.Seed < p.Seed && o.Role == "")
	differs := map[string]bool{
		"game":   c.Game != p.Game,
		"rules":  c.Rules != p.Rules.Title(),
		"guests": !reflect.DeepEqual(engine.WithPeopleOf(p.Rules, o.Rules), p.Rules),
		"seed":   otherSeed,
		"role":   o.Role != "" && o.Role != p.Entrant(c.seat).Team,
		"swap":   c.Swap != p.Swap,
		"lang":   c.Lang.OrEnglish() != p.Language.OrEnglish(),
		"map":    o.District != nil && p.Map != "" && o.District.Name != p.Map,
		"mind":   !sameMind,
		"seat":   otherPlayers,
	}
	for team := range o.Teams {
		differs[string(team)] = otherPlayers
	}
	for _, flag := range typed(parsed) {
		if differs[flag] {
			return flag
		}
	}
	return ""
}
