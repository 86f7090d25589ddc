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

// EitherRules changes between classic and night with every second seed, so that each is played with both casts.
func EitherRules(seed engine.Seed) shadows.Rules {
	if seed/2%2 == 0 {
		return shadows.Classic()
	}
	return shadows.FirstNight()
}

// Deal starts a classic match.
func Deal(d *district.District, seed engine.Seed) *shadows.Game {
	return DealUnder(shadows.Classic(), d, seed)
}

// DealEither starts a classic or a night match, by the seed.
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
