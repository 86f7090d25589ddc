// Package bots holds the castle's reasoning bot. An observation goes in, and a decision comes out. The bot
// keeps nothing between rounds, and decides in two steps:
//
//  1. It goes through all that it remembers, and builds a case on each guest (cases.go, evidence.go, claims.go).
//  2. It plays the phase from those cases (freetime.go, mission.go, table.go, night.go), and may spread or deny
//     a rumour instead (gossip.go).
package bots

import (
	"context"
	"fmt"
	"slices"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/castle"
)

// Planner weighs votes and claims. As a traitor it weighs them as the faithful will, and lies.
type Planner struct {
	Seed  engine.Seed
	Level bot.Level
}

// PlannerKind lists [Planner] in the game's descriptor.
var PlannerKind = bot.Kind{Name: bot.Planner, New: newPlanner}

func newPlanner(settings bot.Settings) engine.Player {
	return Planner{Seed: settings.Seed, Level: settings.Level}
}

// carelessness is all that differs between the levels. It makes hunches stronger, and mistakes at a task likelier.
var carelessness = map[bot.Level]float64{bot.Easy: 1.2, bot.Normal: 0.4, bot.Hard: 0}

// planning is a planner's work on one round.
type planning struct {
	castle.Situation
	observation  engine.Observation
	self         castle.Guest
	seed         engine.Seed
	dice         engine.Dice
	carelessness float64

	cases map[engine.SeatID]*guestCase
	// believed are the false claims that it has taken on trust, and seenThrough those that it knows to be false.
	believed, seenThrough []falseClaim
}

// Decide thinks the whole match through afresh.
func (planner Planner) Decide(_ context.Context, observation engine.Observation) (engine.Answer, error) {
	p := &planning{
		Situation:    observation.Situation.(castle.Situation),
		observation:  observation,
		self:         castle.GuestOf(observation.Seat),
		seed:         planner.Seed,
		dice:         planner.Seed.Dice("guest", observation.Turn),
		carelessness: carelessness[planner.Level],
	}
	p.buildCases()
	decision, err := p.playPhase()
	return engine.Answer{Decision: decision}, err
}

func (p *planning) playPhase() (engine.Decision, error) {
	switch p.Phase {
	case castle.FreeTime:
		return p.spendFreeTime(), nil
	case castle.Mission:
		return p.workOnMission(), nil
	case castle.RoundTable:
		return p.withSuspicions(p.speakAtTable()), nil
	case castle.Voting:
		return p.withSuspicions(p.vote()), nil
	case castle.Confessional:
		return p.withSuspicions(p.writeDiary()), nil
	case castle.Conclave:
		return p.chooseVictim(), nil
	case castle.Fire:
		return p.voteAtFire(), nil
	}
	return engine.Decision{}, fmt.Errorf("this bot does not know the phase %q", p.Phase)
}

func (p *planning) isTraitor() bool { return p.You.Role == castle.Traitors }

// isAlly is true of this guest, and of a traitor's fellows.
func (p *planning) isAlly(seat engine.SeatID) bool {
	return seat == p.You.ID || slices.Contains(p.You.Fellows, seat)
}

// hasGullibleTemperament is true of the guests who do not check what they hear against the record.
func hasGullibleTemperament(seat engine.SeatID) bool {
	temperament := castle.GuestOf(seat).Temperament
	return temperament == castle.Trusting || temperament == castle.Hasty
}

// isGullible is false for a traitor of any temperament.
func (p *planning) isGullible() bool { return !p.isTraitor() && hasGullibleTemperament(p.You.ID) }

// roll is true with a chance from 0 to 1. Each call uses the dice, so the order of calls decides what the bot does.
func (p *planning) roll(chance float64) bool { return p.dice.Float64() < chance }

func (p *planning) isLegal(verb engine.ActionType) bool {
	return slices.ContainsFunc(p.observation.Legal, func(action engine.Action) bool { return action.Type == verb })
}

func aimedAt(verb engine.ActionType, seat engine.SeatID) engine.Action {
	return engine.Action{Type: verb, Target: engine.Target(seat)}
}

var waiting = engine.Action{Type: engine.Wait}

// heardSince lists what has been said since a phase last began, the oldest first.
func (p *planning) heardSince(phase castle.Phase) []engine.Said {
	var heard []engine.Said
	for _, memory := range p.observation.Memories {
		switch fact := memory.Fact.(type) {
		case castle.Began:
			if fact.Phase == phase {
				heard = nil
			}
		case engine.Said:
			heard = append(heard, fact)
		}
	}
	return heard
}
