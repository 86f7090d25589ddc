package session

import (
	"slices"

	aigames "stiny/ai/games"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
)

// seatPlayers makes the protocol's players, and sets its terms to today's. Spent already counts against the cap.
func (s *Session) seatPlayers(o Options, spent engine.Money) error {
	game, err := aigames.Find(s.protocol.Game)
	if err != nil {
		return err
	}
	if err := s.seatHuman(o); err != nil {
		return err
	}
	s.protocol.Terms = record.Terms{Budget: o.Budget, Prices: map[engine.ModelID]engine.Tariff{}}
	s.players = map[engine.SeatID]engine.Player{}
	s.models = map[engine.SeatID]*llm.Model{}
	budget := s.newBudget(o, spent)
	// A run may be a stranger's, so it is the user's setting that allows the network.
	liveResearch := s.protocol.LiveResearch && o.Profile.LiveResearch && game.WithResearch != nil
	for _, entrant := range s.protocol.Players {
		usual, err := s.usualPlayer(o, entrant, budget)
		if err != nil {
			return err
		}
		var player engine.Player = seatPlayer{session: s, usual: usual}
		if liveResearch {
			player = game.WithResearch(player, o.Profile.wikipedia)
		}
		s.players[entrant.ID] = player
	}
	return nil
}

// seatHuman finds the seats that the protocol gives to a human.
func (s *Session) seatHuman(o Options) error {
	var seats []engine.Seat
	for _, entrant := range s.protocol.Players {
		if o.Windowed && roster.KindOf(entrant.Player) == roster.Human {
			seats = append(seats, entrant.Seat)
		}
	}
	for i, seat := range seats {
		if i == 0 {
			s.Human = seat.ID
		} else {
			s.led = append(s.led, seat.ID)
		}
	}
	s.link = newWindowLink(s.protocol.Players)
	s.link.sawEverything = s.Human == engine.Spectator
	return o.checkHumans(seats, games.MustFind(s.protocol.Game))
}

func (s *Session) newBudget(o Options, spent engine.Money) *llm.Budget {
	pool := o.Pool
	if pool == nil {
		pool = o.Profile.Pool(o.Budget, spent)
	}
	budget := pool.Share()
	// The run does not exist yet, but it will before any request is made.
	budget.Record = func(worst engine.Money) error { return s.Run.Reserved(worst) }
	return budget
}

// usualPlayer makes whoever plays a seat when the human does not. For a model it also notes the model and its price.
func (s *Session) usualPlayer(o Options, entrant record.Entrant, budget *llm.Budget) (engine.Player, error) {
	spec, err := roster.ParseRecorded(entrant.Player)
	if err != nil {
		return nil, err
	}
	setup := roster.SeatSetup{
		Game:         s.protocol.Game,
		Seed:         s.protocol.Seed.For(entrant.ID),
		Instructions: entrant.SystemPrompt,
		Prompts:      s.protocol.PromptsRevision,
		Journal:      seatJournal{session: s, seat: entrant.ID},
	}
	switch {
	case spec.Kind == roster.Human && o.Windowed:
		spec = roster.Default
	case spec.Kind == roster.Outside:
		setup.Asker = o.Outside[entrant.ID]
	case spec.Kind == roster.Model:
		model, err := o.Profile.Models.Model(spec, budget)
		if err != nil {
			return nil, err
		}
		// Many matches under one cap would otherwise all meet the same outage at once.
		if o.Pool != nil {
			model.TestFirst = true
		}
		setup.Asker = model
		s.models[entrant.ID] = model
		s.protocol.SetPrice(entrant, model.Tariff)
	}
	return spec.Player(setup)
}

// seatJournal finds the run only when it is used, since players are seated before it is created.
type seatJournal struct {
	session *Session
	seat    engine.SeatID
}

func (j seatJournal) Keep(calls []engine.Call) error { return j.session.Run.Seat(j.seat).Keep(calls) }
func (j seatJournal) Bought() (engine.Call, bool)    { return j.session.Run.Seat(j.seat).Bought() }

// HasModels reports whether a protocol seats any.
func HasModels(p record.Protocol) bool { return seatsAny(p, roster.Model) }

func seatsAny(p record.Protocol, kind roster.Kind) bool {
	return slices.ContainsFunc(p.Players, func(e record.Entrant) bool { return roster.KindOf(e.Player) == kind })
}
