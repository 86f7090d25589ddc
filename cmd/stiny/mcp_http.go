package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"stiny/ai/agent"
	"stiny/ai/mcp"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/session"
)

// invitations is what `stiny mcp --http` prints as it starts. Nothing else ever holds the tokens.
type invitations struct {
	Run   string       `json:"run"`
	URL   string       `json:"url"`
	Seats []invitation `json:"seats"`
}

type invitation struct {
	Seat     engine.SeatID      `json:"seat"`
	Name     string             `json:"name"`
	Settings mcp.ClientSettings `json:"settings"`
}

// serveHTTP gives each outside seat to a client of its own. The user has started it, so unlike a
// server on stdio it opens the run at once, and any fault is told before a client is set up.
func (c *mcpCommand) serveHTTP(w *world, options session.Options) error {
	server, err := mcp.Listen(c.Port)
	if err != nil {
		return fmt.Errorf("%w; leave out --port for a free one", err)
	}
	defer server.Close()
	s, seats, err := c.openWithSeats(options)
	if err != nil {
		return err
	}
	if err := c.offer(s, seats); err != nil {
		return errors.Join(err, c.abandon(s))
	}
	if err := c.printInvitations(w, server, s.Run.Dir, seats); err != nil {
		return errors.Join(err, c.abandon(s))
	}
	w.tell("the match is recorded in %s", s.Run.Dir)
	if paid := paidModels(s.Run); paid != "" {
		w.tell("It is played with %s, under a cap of %s.", paid, options.Profile.InBothCurrencies(s.Run.Terms.Budget))
	}

	ctx, stop := context.WithCancel(w.ctx)
	var announcers sync.WaitGroup
	defer announcers.Wait()
	defer stop()
	var served []*mcp.Seat
	for _, seat := range seats {
		served = append(served, seat.agent)
		announcers.Go(func() { announce(ctx, w, seat) })
	}
	go func() {
		if err := server.Serve(served, c.players.ReplySchema); err != nil {
			w.tell("cannot serve the outside agents: %v", err)
		}
		stop()
	}()
	hosted := *w
	hosted.ctx = ctx
	return c.playOverHTTP(&hosted, s, seats, options)
}

// openWithSeats returns the match and the seats that are an outside agent's. Where teams are secret
// only the deal tells which those are, so one is made ready for every character.
func (c *mcpCommand) openWithSeats(options session.Options) (*session.Session, []outsideSeat, error) {
	cast := options.Cast()
	if c.stopped != nil {
		cast = session.OutsideSeats(*c.stopped)
	}
	agents := map[engine.SeatID]*mcp.Seat{}
	options.Outside = map[engine.SeatID]agent.Asker{}
	for _, seat := range cast {
		agents[seat.ID] = mcp.NewSeat()
		options.Outside[seat.ID] = agents[seat.ID]
	}
	s, err := c.openMatch(options)
	if err != nil {
		return nil, nil, err
	}
	var seats []outsideSeat
	for _, seat := range session.OutsideSeats(s.Run.Protocol) {
		seats = append(seats, outsideSeat{Seat: seat, agent: agents[seat.ID]})
	}
	if len(seats) == 0 {
		return nil, nil, errors.Join(errors.New("no seat is an outside agent's; name each with --seat NAME=mcp"), c.abandon(s))
	}
	return s, seats, nil
}

// abandon closes a match that will not be played, and removes it if it is new.
func (c *mcpCommand) abandon(s *session.Session) error {
	if c.stopped != nil {
		return s.Run.Close()
	}
	return s.Run.Discard()
}

func (c *mcpCommand) printInvitations(w *world, server *mcp.HTTPServer, run string, seats []outsideSeat) error {
	all := invitations{Run: run, URL: server.URL()}
	for _, seat := range seats {
		all.Seats = append(all.Seats, invitation{Seat: seat.ID, Name: seat.Name, Settings: server.SettingsFor(seat.agent)})
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(all)
	}
	text := "Paste each block into the settings of a different client. Its token is good until this command ends.\n\n"
	for _, seat := range all.Seats {
		block, err := json.Marshal(seat.Settings)
		if err != nil {
			return err
		}
		text += fmt.Sprintf("%s:\n%s\n\n", oneLine(seat.Name), block)
	}
	_, err := fmt.Fprint(w.stdout, text)
	return err
}

// announce says when a seat's client has come.
func announce(ctx context.Context, w *world, seat outsideSeat) {
	select {
	case <-seat.agent.Called():
		w.tell("the client %q has taken the seat of %s", seat.agent.Client(), seat.Name)
	case <-ctx.Done():
	}
}

// playOverHTTP returns once every client has been told how the match stopped, unless the user has stopped it.
func (c *mcpCommand) playOverHTTP(w *world, s *session.Session, seats []outsideSeat, options session.Options) error {
	if s.Run.Game.Outcome() == nil {
		awaitFirstObserver(w.ctx, seats)
	}
	if c.Watch && w.ctx.Err() == nil {
		err := c.watch(w, s, options)
		if s.Run.Game.Outcome() != nil {
			awaitEndingsTold(w, seats)
		}
		return err
	}
	summary, err := s.Play(w.ctx, nil)
	if err == nil {
		err = printSummary(w, options.Profile, summary, c.JSON)
	} else {
		err = withHTTPCommand(err, summary, options.Profile)
	}
	awaitEndingsTold(w, seats)
	return err
}

// withHTTPCommand says how to go on over HTTP, even with one seat.
func withHTTPCommand(err error, summary record.Summary, profile *session.Profile) error {
	return withCommand(err, summary, profile, profile.UnderNextCaps(session.HTTPCommand(summary.Run), summary))
}

func awaitEndingsTold(w *world, seats []outsideSeat) {
	// Clients that were waiting for their turn need no longer than this, and no word about them.
	const moment = time.Second
	for _, seat := range seats {
		remind := time.AfterFunc(moment, func() {
			w.tell("the match has stopped; waiting for the client of %s to ask for the ending, or for Ctrl+C", seat.Name)
		})
		select {
		case <-seat.agent.ToldEnding():
		case <-w.ctx.Done():
		}
		remind.Stop()
	}
}
