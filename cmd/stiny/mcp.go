package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"stiny/ai/mcp"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game"
	"stiny/game/session"
)

type mcpCommand struct {
	As    string `required:"" placeholder:"NAME" help:"The character that the outside agent plays."`
	Mind  string `default:"full" placeholder:"full|basic" help:"The mind that prompts it, with any switches, as in full&plans=off."`
	Watch bool   `help:"Show the match in a window."`
	Out   string `placeholder:"RUN" help:"The run folder. One that holds this seat's unfinished match is gone on with. Default: a new one in STINY_HOME/runs."`
	matchFlags
	windowFlags
}

// Run keeps stdout for the protocol.
func (c *mcpCommand) Run(w *world, parsed *kong.Context) error {
	options, optionsErr := c.options(w)
	spec, specErr := roster.Parse(string(roster.Outside) + "?mind=" + c.Mind)
	if err := cmp.Or(optionsErr, specErr); err != nil {
		return err
	}
	seat, open := mcp.NewSeat(), session.New
	if options.Seats[seatID(c.As)], options.Outside, options.Out = spec, seat, c.Out; c.Out != "" && record.Begun(c.Out) {
		open = session.Continue
	}
	s, err := open(options)
	if err != nil {
		return err
	}
	players := s.Run.Protocol.Players
	i := slices.IndexFunc(players, func(e record.Entrant) bool { return e.ID == seatID(c.As) && roster.KindOf(e.Player) == roster.Outside })
	if i < 0 {
		return errors.Join(fmt.Errorf("no outside agent plays %s in %s; choose another folder with --out", c.As, c.Out), s.Run.Close())
	}
	if flag := c.conflict(parsed, options, s.Run.Protocol, players[i].Player == spec.String()); flag != "" {
		return errors.Join(fmt.Errorf("the match in %s was set up with another --%s; leave that out, or choose another folder", c.Out, flag), s.Run.Close())
	}
	s.Stopped = func(summary record.Summary) {
		seat.End(mcp.Ending{Over: true, Winner: summary.Winner, Reason: summary.Reason, Turns: summary.Turns})
	}
	w.tell("the match is recorded in %s", s.Run.Dir)
	ctx, left := context.WithCancel(w.ctx)
	defer left()
	go func() {
		// However the client leaves, the match stops where it is.
		_ = seat.Serve(ctx, players[i].SystemPrompt, w.stdin, w.stdout)
		left()
	}()
	if c.Watch {
		hosted := *w
		hosted.ctx, options.Seats, options.Outside, options.Out = ctx, map[engine.SeatID]roster.Spec{}, nil, ""
		return c.open(&hosted, game.Config{Match: options, Open: func() (*session.Session, error) { return s, nil }})
	}
	summary, err := s.Play(ctx, nil)
	<-ctx.Done()
	return withWayOn(err, summary)
}

// conflict names a flag that asks for another match than the one being gone on with.
func (c *mcpCommand) conflict(parsed *kong.Context, o session.Options, p record.Protocol, sameMind bool) string {
	others := slices.ContainsFunc(p.Players, func(e record.Entrant) bool { return e.ID != seatID(c.As) && e.Player != o.SpecOf(e.Seat).String() })
	differs := map[string]bool{
		"game": c.Game != p.Game, "rules": c.Rules != p.Rules.Title(), "seed": o.Seed != nil && *o.Seed != p.Seed, "swap": c.Swap != p.Swap, "lang": c.Lang != p.Language,
		"map": o.District != nil && p.Map != "" && o.District.Name != p.Map, "mind": !sameMind, "seat": others, "detectives": others, "shadows": others, "faithful": others, "traitors": others,
	}
	for _, flag := range typed(parsed) {
		if differs[flag] {
			return flag
		}
	}
	return ""
}
