package main

import (
	"context"
	"fmt"
	"maps"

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
	As    string `placeholder:"NAME" help:"The character that the outside agent plays."`
	Role  string `enum:"${roles}," default:"" placeholder:"ROLE" help:"${role_help}"`
	Mind  string `default:"full" placeholder:"full|basic" help:"The mind that prompts it, with any switches, as in full&plans=off."`
	HTTP  bool   `name:"http" help:"Offer every seat whose player is mcp to a client of its own, over HTTP on this machine."`
	Port  uint16 `placeholder:"N" help:"With --http, the port. Default: a free one."`
	JSON  bool   `help:"With --http, print the clients' settings as one JSON object, and the result as another."`
	Watch bool   `help:"Show the match in a window."`
	Out   string `placeholder:"RUN" help:"The run folder, which may hold an unfinished match. Default: a new one."`
	matchFlags
	windowFlags

	// seat is the one that As names, if any.
	seat engine.SeatID
	// stopped is the set-up of the match in Out, if there is one to go on with.
	stopped *record.Protocol
	// players are those of the match's game.
	players ai.Descriptor
}

// outsideSeat is a character, and the way to the outside agent who plays it.
type outsideSeat struct {
	engine.Seat
	agent *mcp.Seat
}

func (c *mcpCommand) Run(w *world, parsed *kong.Context) error {
	if err := c.checkFlags(parsed); err != nil {
		return usageError{err}
	}
	options, err := c.chosenOptions(w)
	if err != nil {
		return err
	}
	if !c.HTTP {
		return c.serveStdio(w, parsed, options)
	}
	if err := c.check(parsed, options); err != nil {
		return err
	}
	return c.serveHTTP(w, options)
}

// chosenOptions also notes what the flags name. A run that goes on knows its own game and
// people, so it needs neither --game nor a file of guests.
func (c *mcpCommand) chosenOptions(w *world) (session.Options, error) {
	options, err := c.options(w)
	if err != nil {
		return options, err
	}
	options.Out = c.Out
	if options.Role, err = teamOfRole(options.Game(), c.Role); err != nil {
		return options, err
	}
	rules := options.Rules
	if c.Out != "" && record.Begun(c.Out) {
		run, err := record.GlanceAt(c.Out)
		if err != nil {
			return options, fmt.Errorf("cannot resume the run %s: %w", c.Out, err)
		}
		c.stopped = &run.Protocol
		rules = run.Protocol.Rules
		// The spectator may have taken a seat in it.
		options.Windowed = c.Watch
	}
	if c.players, err = aigames.Find(rules.Game()); err != nil {
		return options, err
	}
	if options.Seats, err = c.seatPlayers(rules); err != nil || c.As == "" {
		return options, err
	}
	c.seat = seatUnder(rules, c.As)
	options.RoleSeat = c.seat
	options.Seats[c.seat], err = roster.Parse(string(roster.Outside) + "?mind=" + c.Mind)
	return options, err
}

// serveStdio keeps stdout for the protocol.
func (c *mcpCommand) serveStdio(w *world, parsed *kong.Context, options session.Options) error {
	seat := mcp.NewSeat()
	options.Outside = map[engine.SeatID]agent.Asker{c.seat: seat}
	if err := c.check(parsed, options); err != nil {
		return err
	}
	ctx, left := context.WithCancel(w.ctx)
	defer left()
	go func() {
		// However the client leaves, the match stops where it is.
		_ = seat.Serve(ctx, c.players.ReplySchema, w.stdin, w.stdout)
		left()
	}()
	select {
	case <-seat.Called():
	case <-ctx.Done():
		return nil
	}
	s, err := c.openMatch(options)
	if err != nil {
		return err
	}
	seats := []outsideSeat{{Seat: s.Run.Protocol.Entrant(c.seat).Seat, agent: seat}}
	if err := c.offer(s, seats); err != nil {
		return err
	}
	w.tell("the match is recorded in %s", s.Run.Dir)
	awaitFirstObserver(ctx, seats)
	if c.Watch && ctx.Err() == nil {
		hosted := *w
		hosted.ctx = ctx
		return c.watch(&hosted, s, options)
	}
	summary, err := s.Play(ctx, nil)
	<-ctx.Done()
	return withResumeCommand(err, summary, options.Profile)
}

func (c *mcpCommand) openMatch(options session.Options) (*session.Session, error) {
	if c.stopped != nil {
		return session.Continue(options)
	}
	return session.New(options)
}

// offer gives each seat its rules now, and its own ending when the match stops.
func (c *mcpCommand) offer(s *session.Session, seats []outsideSeat) error {
	prompts, err := c.players.PromptsAt(s.Run.Protocol.PromptsRevision)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		seat.agent.Begin(s.Run.Protocol.Entrant(seat.ID).SystemPrompt)
	}
	s.Stopped = func(summary record.Summary) {
		for _, seat := range seats {
			ending := mcp.Ending{Over: true, Winner: summary.Winner, Reason: summary.Reason, Turns: summary.Turns}
			if game := s.Run.Game; game.Outcome() != nil {
				ending.News = agent.LastNews(prompts, game, seat.ID)
				if c.players.Account != nil {
					ending.Account = c.players.Account(game)
				}
			}
			seat.agent.End(ending)
		}
	}
	return nil
}

// awaitFirstObserver keeps the other players from being asked, and paid, until an agent has asked for its own turn.
func awaitFirstObserver(ctx context.Context, seats []outsideSeat) {
	ctx, observed := context.WithCancel(ctx)
	defer observed()
	for _, seat := range seats {
		go func() {
			select {
			case <-seat.agent.Observed():
				observed()
			case <-ctx.Done():
			}
		}()
	}
	<-ctx.Done()
}

// watch plays the match in a window.
func (c *mcpCommand) watch(w *world, s *session.Session, options session.Options) error {
	// Later matches in that window are dealt afresh, and have no outside agent.
	options.Seed = nil
	maps.DeleteFunc(options.Teams, func(_ engine.Team, player roster.Spec) bool { return player.Kind == roster.Outside })
	options.Seats = map[engine.SeatID]roster.Spec{}
	options.Outside = nil
	options.RoleSeat = ""
	options.Out = ""
	return c.open(w, window.Config{Match: options, Open: func() (*session.Session, error) { return s, nil }})
}
