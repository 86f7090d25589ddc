// Package bots holds the castle's reasoning bot. Like any player it is given only its
// observation, and it keeps nothing between turns.
package bots

import (
	"context"
	"math/rand/v2"
	"slices"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/castle"
)

// Bot weighs votes and claims. As a traitor it weighs them as the faithful will, and lies.
type Bot struct {
	Seed engine.Seed
	// Whim is how much of its suspicion is mere hunch, beyond the usual.
	Whim float64
}

// whims is how far a bot of each level goes by hunch.
var whims = map[bot.Level]float64{bot.Easy: 1.2, bot.Normal: 0.4}

// PlannerKind lists [Bot] in the game's descriptor.
var PlannerKind = bot.Kind{
	Name: bot.Planner,
	New:  func(s bot.Settings) engine.Player { return Bot{Seed: s.Seed, Whim: whims[s.Level]} },
}

// mind is one round's thought.
type mind struct {
	castle.Situation
	Bot
	o     engine.Observation
	me    castle.Guest
	dice  *rand.Rand
	cases map[engine.SeatID]*dossier
	// believed are the false claims that it has taken on trust, and doubted those it has seen through.
	believed, doubted []hearsay
}

// Decide thinks the whole match through afresh.
func (b Bot) Decide(_ context.Context, o engine.Observation) (engine.Answer, error) {
	m := &mind{Situation: o.Situation.(castle.Situation), Bot: b, o: o, me: castle.GuestOf(o.Seat), dice: b.Seed.Dice("guest", o.Turn)}
	m.weighEvidence()
	d := map[castle.Phase]func() engine.Decision{
		castle.FreeTime: m.mingle, castle.Mission: m.work, castle.RoundTable: m.argue, castle.Voting: m.vote,
		castle.Confessional: m.confess, castle.Conclave: m.conspire, castle.Fire: m.judgeFire,
	}[m.Phase]()
	if m.Phase == castle.RoundTable || m.Phase == castle.Confessional || m.Phase == castle.Voting {
		d.Details = castle.WithSuspicions(m.suspicions()...)
	}
	return engine.Answer{Decision: d}, nil
}

func (m *mind) traitor() bool { return m.You.Role == castle.Traitors }

func (m *mind) ally(seat engine.SeatID) bool {
	return seat == m.You.ID || slices.Contains(m.You.Fellows, seat)
}

// gullible guests do not check what they hear against the record.
func gullible(seat engine.SeatID) bool {
	temperament := castle.GuestOf(seat).Temperament
	return temperament == castle.Trusting || temperament == castle.Hasty
}

func (m *mind) credulous() bool { return !m.traitor() && gullible(m.You.ID) }

func (m *mind) chance(p float64) bool { return m.dice.Float64() < p }

func (m *mind) can(verb engine.ActionType) bool {
	return slices.ContainsFunc(m.o.Legal, func(a engine.Action) bool { return a.Type == verb })
}

func aimed(verb engine.ActionType, seat engine.SeatID) engine.Action {
	return engine.Action{Type: verb, Target: engine.Target(seat)}
}

var waiting = engine.Action{Type: engine.Wait}

// lately yields what has been said since the latest phase of a kind began, the oldest first.
func (m *mind) lately(phase castle.Phase) (heard []engine.Said) {
	for _, memory := range m.o.Memories {
		switch f := memory.Fact.(type) {
		case castle.Began:
			if f.Phase == phase {
				heard = nil
			}
		case engine.Said:
			heard = append(heard, f)
		}
	}
	return heard
}
