package session

import (
	aigames "stiny/ai/games"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
)

// seat makes the protocol's players, and sets its terms to today's.
func (s *Session) seat(o Options, spent engine.Money) error {
	players, err := aigames.Find(s.protocol.Game)
	if err != nil {
		return err
	}
	pool := o.Pool
	if pool == nil {
		pool = o.Profile.Pool(o.Budget, spent)
	}
	budget := pool.Share()
	budget.Record = func(worst engine.Money) error { return s.Run.Reserved(worst) }
	s.protocol.Terms = record.Terms{Budget: o.Budget, Prices: map[engine.ModelID]engine.Tariff{}}
	s.players = map[engine.SeatID]engine.Player{}
	s.models = map[engine.SeatID]*llm.Model{}
	s.table = newTable()
	for _, entrant := range s.protocol.Players {
		usual, err := s.usualPlayer(o, entrant, budget)
		if err != nil {
			return err
		}
		var player engine.Player = chair{s, usual}
		// A run may be a stranger's, so it is the user's setting that allows the network.
		if s.protocol.LiveResearch && o.Profile.LiveResearch && players.WithResearch != nil {
			player = players.WithResearch(player, o.Profile.library)
		}
		s.players[entrant.ID] = player
	}
	s.table.sawEverything = s.Human == engine.Spectator
	return nil
}

// usualPlayer makes whoever plays a seat when the human does not.
func (s *Session) usualPlayer(o Options, entrant record.Entrant, budget *llm.Budget) (engine.Player, error) {
	spec, err := roster.ParseRecorded(entrant.Player)
	if err != nil {
		return nil, err
	}
	seating := roster.Seating{
		Game: s.protocol.Game, Seed: s.protocol.Seed.For(entrant.ID),
		Instructions: entrant.SystemPrompt, Prompts: s.protocol.PromptsRevision, Journal: seatJournal{s, entrant.ID},
	}
	switch {
	case spec.Kind == roster.Human && o.Windowed:
		if s.Human != "" {
			return nil, errOneHuman
		}
		s.Human = entrant.ID
		spec = roster.Default
	case spec.Kind == roster.Outside:
		seating.Asker = o.Outside
	case spec.Kind == roster.Model:
		model, err := o.Profile.Models.Model(spec, budget)
		if err != nil {
			return nil, err
		}
		// Many matches under one cap would otherwise all meet the same outage at once.
		if o.Pool != nil {
			model.TestFirst = true
		}
		seating.Asker = model
		s.models[entrant.ID] = model
		s.protocol.SetPrice(entrant, model.Tariff)
	}
	return spec.Player(seating)
}

// seatJournal finds the run only when it is used, since players are seated before it is created.
type seatJournal struct {
	session *Session
	seat    engine.SeatID
}

func (j seatJournal) Keep(calls []engine.Call) error { return j.session.Run.Seat(j.seat).Keep(calls) }
func (j seatJournal) Bought() (engine.Call, bool)    { return j.session.Run.Seat(j.seat).Bought() }
