package main

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/alecthomas/kong"

	"stiny/ai"
	"stiny/ai/agent"
	aigames "stiny/ai/games"
	"stiny/ai/mcp"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/session"
	"stiny/game/window"
)

type mcpCommand struct {
	As    string `required:"" placeholder:"NAME" help:"The character that the outside agent plays."`
	Role  string `enum:"${roles}," default:"" placeholder:"ROLE" help:"${role_help}"`
	Mind  string `default:"full" placeholder:"full|basic" help:"The mind that prompts it, with any switches, as in full&plans=off."`
	Watch bool   `help:"Show the match in a window."`
	Out   string `placeholder:"RUN" help:"The run folder, which may hold this seat's unfinished match. Default: a new one."`
	matchFlags
	windowFlags

	// seat is the one that As names.
	seat engine.SeatID
}

// Run keeps stdout for the protocol.
func (c *mcpCommand) Run(w *world, parsed *kong.Context) error {
	options, err := c.options(w)
	if err != nil {
		return err
	}
	options.Role, err = teamOfRole(options.Game(), c.Role)
	if err != nil {
		return err
	}
	goesOn := c.Out != "" && record.Begun(c.Out)
	if err := c.findSeats(&options, goesOn); err != nil {
		return err
	}
	spec, err := roster.Parse(string(roster.Outside) + "?mind=" + c.Mind)
	if err != nil {
		return err
	}
	seat := mcp.NewSeat()
	options.Seats[c.seat] = spec
	options.Outside = map[engine.SeatID]agent.Asker{c.seat: seat}
	options.Out = c.Out
	if err := c.check(parsed, options, goesOn); err != nil {
		return err
	}
	players, err := c.players(goesOn)
	if err != nil {
		return err
	}

	ctx, left := context.WithCancel(w.ctx)
	defer left()
	go func() {
		// However the client leaves, the match stops where it is.
		_ = seat.Serve(ctx, players.ReplySchema, w.stdin, w.stdout)
		left()
	}()
	select {
	case <-seat.Called():
	case <-ctx.Done():
		return nil
	}
	open := session.New
	if goesOn {
		open = session.Continue
	}
	s, err := open(options)
	if err != nil {
		return err
	}
	hosted := *w
	hosted.ctx = ctx
	return c.play(&hosted, s, seat, players, options)
}

// players are those of the run's own game, if the match goes on, since --game may then be left out.
func (c *mcpCommand) players(goesOn bool) (ai.Descriptor, error) {
	if !goesOn {
		return aigames.Find(c.Game)
	}
	run, err := record.GlanceAt(c.Out)
	if err != nil {
		return ai.Descriptor{}, err
	}
	return aigames.Find(run.Protocol.Game)
}

// findSeats reads the names in --as and --seat. A run that goes on knows its own people, and needs no file of guests.
func (c *mcpCommand) findSeats(options *session.Options, goesOn bool) (err error) {
	rules := options.Rules
	if goesOn {
		run, err := record.GlanceAt(c.Out)
		if err != nil {
			return fmt.Errorf("cannot resume the run %s: %w", c.Out, err)
		}
		rules = run.Protocol.Rules
	}
	c.seat = seatUnder(rules, c.As)
	options.Seats, err = c.seatPlayers(rules)
	return err
}

// check finds what is wrong with the flags while the user can still be told, and writes nothing.
func (c *mcpCommand) check(parsed *kong.Context, options session.Options, goesOn bool) error {
	if !goesOn {
		if err := record.CheckUnused(c.Out); c.Out != "" && err != nil {
			return err
		}
		return options.Check()
	}
	run, err := record.GlanceAt(c.Out)
	if err != nil {
		return fmt.Errorf("cannot resume the run %s: %w", c.Out, err)
	}
	entrant := run.Protocol.Entrant(c.seat)
	if roster.KindOf(entrant.Player) != roster.Outside {
		return fmt.Errorf("no outside agent plays %s in %s; choose another folder with --out", c.As, c.Out)
	}
	sameMind := entrant.Player == options.Seats[entrant.ID].String()
	if flag := c.conflict(parsed, options, run.Protocol, sameMind); flag != "" {
		return fmt.Errorf("the match in %s was set up with another --%s; leave that out, or choose another folder", c.Out, flag)
	}
	return nil
}

// play asks no other seat until the agent has asked for its own turn.
func (c *mcpCommand) play(w *world, s *session.Session, seat *mcp.Seat, players ai.Descriptor, options session.Options) error {
	prompts, err := players.PromptsAt(s.Run.Protocol.PromptsRevision)
	if err != nil {
		return err
	}
	s.Stopped = func(summary record.Summary) {
		ending := mcp.Ending{Over: true, Winner: summary.Winner, Reason: summary.Reason, Turns: summary.Turns}
		if game := s.Run.Game; game.Outcome() != nil {
			ending.News = agent.LastNews(prompts, game, c.seat)
			if players.Account != nil {
				ending.Account = players.Account(game)
			}
		}
		seat.End(ending)
	}
	w.tell("the match is recorded in %s", s.Run.Dir)
	seat.Begin(s.Run.Protocol.Entrant(c.seat).SystemPrompt)
	select {
	case <-seat.Observed():
	case <-w.ctx.Done():
	}
	if c.Watch && w.ctx.Err() == nil {
		// Later matches in that window are between bots.
		options.Seats = map[engine.SeatID]roster.Spec{}
		options.Outside = nil
		options.Out = ""
		return c.open(w, window.Config{Match: options, Open: func() (*session.Session, error) { return s, nil }})
	}
	summary, err := s.Play(w.ctx, nil)
	<-w.ctx.Done()
	return withResumeCommand(err, summary, options.Profile)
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
		"lang":   c.Lang != p.Language,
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
