package shadowstest

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Setup swaps the casts for an odd seed.
func Setup(rules shadows.Rules, d *district.District, seed engine.Seed) engine.Setup {
	return engine.Setup{District: d, Rules: rules, Seed: seed, Swap: seed%2 == 1}
}

// EitherRules changes with every second seed, so that each set is played with both casts. Seeds 0 and 1 are
// classic, 4 and 5 the first night, and the rest of each eight the default rules.
func EitherRules(seed engine.Seed) shadows.Rules {
	switch seed / 2 % 4 {
	case 0:
		return shadows.Classic()
	case 2:
		return shadows.FirstNight()
	}
	return shadows.Night()
}

// Deal starts a classic match.
func Deal(d *district.District, seed engine.Seed) *shadows.Game {
	return DealUnder(shadows.Classic(), d, seed)
}

// DealEither starts a match under the rules that [EitherRules] has for the seed.
func DealEither(d *district.District, seed engine.Seed) *shadows.Game {
	return DealUnder(EitherRules(seed), d, seed)
}

// DealUnder starts a match.
func DealUnder(rules shadows.Rules, d *district.District, seed engine.Seed) *shadows.Game {
	game, err := shadows.Descriptor.Deal(Setup(rules, d, seed))
	if err != nil {
		panic(err)
	}
	return game.(*shadows.Game)
}

// Measures counts how each seat has played so far.
func Measures(g *shadows.Game) engine.Scorecard {
	return shadows.Measure(engine.HistoryOf(engine.Setup{Rules: g.Rules, District: g.District}, g))
}
