package bots

import (
	"context"
	"math"
	"math/rand/v2"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// dawdling is the share of turns that a level wastes. Normal also ignores the radio, and often takes a
// second-best plan. Easy has no special actions either.
var dawdling = map[bot.Level]float64{bot.Easy: 0.25, bot.Normal: 0.08}

// Ability is a special action.
type Ability string

// The abilities. Research pays for the last two.
const (
	Closure     Ability = "close_exit"
	FalseTrail  Ability = "false_trail"
	Diversion   Ability = "diversion"
	Research    Ability = "research"
	Sprint      Ability = "sprint"
	SharperClue Ability = "buy_clue"
)

// Abilities lists them.
var Abilities = []Ability{Closure, FalseTrail, Diversion, Research, Sprint, SharperClue}

// Planner looks ahead. As a detective it keeps track of where each Shadow may be
// going, and shares out the interceptions. As a Shadow it weighs each way by the
// guards who could reach it.
type Planner struct {
	Seed  engine.Seed
	Level bot.Level
	// Without is an ability that it does without, to measure its worth.
	Without Ability
}

// planning is one turn's thought.
type planning struct {
	*senses
	Planner
	dice *rand.Rand
	// seen is the news of the opponents.
	seen []sighting
	// own is the cache that falls to a Shadow.
	own district.PlaceID
}

// Decide plans afresh.
func (p Planner) Decide(_ context.Context, o engine.Observation) (engine.Answer, error) {
	return decide(o, func(s *senses) intent {
		thought := &planning{senses: s, Planner: p, dice: p.Seed.Dice("planner", o.Turn), seen: s.sightings(p.Level == bot.Hard)}
		if p.Level != bot.Hard && thought.dice.Float64() < dawdling[p.Level] {
			return intent{engine.Action{Type: shadows.Stop}, hesitating, s.targetAt(s.You.Position.To)}
		}
		think := thought.intercept
		if s.You.Team == shadows.Shadows {
			think = thought.evade
		}
		chosen := think()
		s.offer = thought.propose(chosen)
		return chosen
	})
}

func (p *planning) can(a Ability) bool { return a != p.Without && p.Level != bot.Easy }

func (p *planning) canSprint() bool { return p.You.Tokens > 0 && p.can(Sprint) }

// whim is a factor near 1, which mixes this turn's choices.
func (p *planning) whim() float64 {
	spread := 0.6
	if p.Level == bot.Hard {
		spread = 0.08
	}
	return 1 + spread*(p.dice.Float64()-0.5)
}

// liking is from 0 to 1, and lasts for a match: it keeps a bot unpredictable, but steady.
func (p *planning) liking(at node) float64 {
	h := (uint64(p.Seed) + uint64(at)) * 0x9E3779B97F4A7C15
	h = (h ^ h>>31) * 0xBF58476D1CE4E5B9
	return float64(h>>40) / (1 << 24)
}

// fading is 1 at 0, and falls by half with each step.
func fading(x, step float64) float64 { return math.Exp2(-max(x, 0) / step) }
