package bots

import (
	"context"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Ability is a special action.
type Ability string

// The abilities. Research pays for sprints and sharper clues.
const (
	Closure     Ability = "close_exit"
	FalseTrail  Ability = "false_trail"
	Diversion   Ability = "diversion"
	Research    Ability = "research"
	Sprint      Ability = "sprint"
	SharperClue Ability = "buy_clue"
	Hiding      Ability = "hide"
	Searching   Ability = "search"
	Passing     Ability = "pass"
	Climbing    Ability = "climb"
)

// Abilities lists them.
var Abilities = []Ability{Closure, FalseTrail, Diversion, Research, Sprint, SharperClue, Hiding, Searching, Passing, Climbing}

// Planner looks ahead. As a detective it guesses where each Shadow is going (leads.go) and shares out
// the jobs that follow (jobs.go, intercept.go). As a Shadow it prices each route by the detectives who could reach
// it (routes.go, danger.go), and takes the cheapest route or trick (evade.go, tricks.go). Its weights were fitted by self-play.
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
	// misjudgesJobs puts noise on a detective's share of the work, so that the team no longer agrees on it.
	misjudgesJobs bool
}

func skillAt(level bot.Level) skill {
	switch level {
	case bot.Easy:
		return skill{idleChance: 0.25, noise: 0.6, sightingsFrom: ownEyes, misjudgesJobs: true}
	case bot.Normal:
		return skill{idleChance: 0.08, noise: 0.6, sightingsFrom: ownEyes, hasAbilities: true, misjudgesJobs: true}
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
	// caution scales what an arrest costs a Shadow.
	caution float64
	// ownSite is the cache that falls to this Shadow, while there is a seal to fetch.
	ownSite district.PlaceID
	// members is the free team of a detective, once it has been asked for.
	members []member
	// guesses is what a detective has come to believe, for whoever looks into its mind.
	guesses []engine.Guess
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
	chosen, offer := work.plan()
	return k.answer(chosen, offer, work.guesses...), nil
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
	return p.skill.hasAbilities && ability != p.planner.Without && p.Rules.Has(engine.ActionType(ability))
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

// decay is 1 for an amount up to 0, and falls by half with each halfLife beyond that. Between two halvings it
// falls in a straight line, which is much quicker to work out than a power.
func decay(amount, halfLife float64) float64 {
	const mostHalvings = 60
	if amount <= 0 {
		return 1
	}
	halvings := min(amount/halfLife, mostHalvings)
	whole := int(halvings)
	return (1 - (halvings-float64(whole))/2) / float64(int64(1)<<whole)
}
