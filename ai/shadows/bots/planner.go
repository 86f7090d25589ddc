package bots

import (
	"context"
	"math"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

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

// Planner looks ahead. As a detective it guesses where each Shadow is going (leads.go) and shares out
// the interceptions (intercept.go). As a Shadow it prices each route by the detectives who could
// reach it (routes.go, danger.go) and takes the cheapest (evade.go). Its weights were fitted by self-play.
type Planner struct {
	Seed  engine.Seed
	Level bot.Level
	// Without is an ability that it does without, to measure its worth.
	Without Ability
}

// skill is all that differs between the levels.
type skill struct {
	// idleChance is the share of turns that it wastes.
	idleChance float64
	// noise is the width of the random factor on its scores.
	noise         float64
	sightingsFrom sources
	hasAbilities  bool
}

func skillAt(level bot.Level) skill {
	switch level {
	case bot.Easy:
		return skill{idleChance: 0.25, noise: 0.6, sightingsFrom: ownEyes}
	case bot.Normal:
		return skill{idleChance: 0.08, noise: 0.6, sightingsFrom: ownEyes, hasAbilities: true}
	default:
		return skill{noise: 0.08, sightingsFrom: ownEyesAndRadio, hasAbilities: true}
	}
}

// planning is a planner's work on one turn.
type planning struct {
	*knowledge
	planner Planner
	skill   skill
	dice    engine.Dice
	// seen has the freshest sighting of each opponent.
	seen []sighting
	// threats is those of them that a Shadow has to beware of.
	threats []threat
	// ownSite is the cache that falls to this Shadow, while there is a seal to fetch.
	ownSite district.PlaceID
}

// Decide plans afresh.
func (p Planner) Decide(_ context.Context, observation engine.Observation) (engine.Answer, error) {
	k, err := knowledgeOf(observation)
	if err != nil {
		return engine.Answer{}, err
	}
	skill := skillAt(p.Level)
	work := &planning{
		knowledge: k,
		planner:   p,
		skill:     skill,
		dice:      p.Seed.Dice("planner", observation.Turn),
		seen:      k.sightings(skill.sightingsFrom),
	}
	return k.answer(work.plan()), nil
}

// plan returns what to do, and the pact to offer with it.
func (p *planning) plan() (intent, shadows.PactTerms) {
	if p.skill.idleChance > 0 && p.dice.Float64() < p.skill.idleChance {
		idle := intent{action: engine.Action{Type: shadows.Stop}, motive: hesitating, place: p.targetAt(p.nextNode())}
		return idle, noOffer
	}
	if p.isShadow() {
		chosen := p.evade()
		return chosen, p.offerToFetch(chosen)
	}
	return p.intercept(), p.askToCoverExit()
}

func (p *planning) can(ability Ability) bool {
	return p.skill.hasAbilities && ability != p.planner.Without
}

func (p *planning) canSprint() bool { return p.You.Tokens > 0 && p.can(Sprint) }

// noise rolls a factor near 1, so that a weaker planner often takes a second-best choice.
func (p *planning) noise() float64 {
	return 1 + p.skill.noise*(p.dice.Float64()-0.5)
}

// bias is a number from 0 to 1 that stays the same for a node all through a match. It makes a bot hard
// to predict, without making it change its mind from turn to turn.
func (p *planning) bias(node district.NodeID) float64 {
	// The multipliers are those of the SplitMix64 hash.
	hash := (uint64(p.planner.Seed) + uint64(node)) * 0x9E3779B97F4A7C15
	hash = (hash ^ hash>>31) * 0xBF58476D1CE4E5B9
	const bits = 24
	return float64(hash>>(64-bits)) / (1 << bits)
}

// decay is 1 for an amount up to 0, and falls by half with each halfLife beyond that.
func decay(amount, halfLife float64) float64 {
	if amount <= 0 {
		return 1
	}
	return math.Exp2(-amount / halfLife)
}
