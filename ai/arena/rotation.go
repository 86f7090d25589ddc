package arena

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
)

// seedSpacing keeps apart the searches for two seeds, so that tournaments on different ranges of seeds share no match.
const seedSpacing = 1000

// Rotate has the plan's seeds go round so many starts. With fewer than two, or in a game that has none, they are consecutive.
func (p *Plan) Rotate(starts int) {
	if starts < 2 || games.MustFind(p.Game).StartOf == nil {
		p.Format = FirstFormat
		p.RotatedStarts = 0
		return
	}
	p.Format = RotatingFormat
	p.RotatedStarts = starts
}

// rotationFits takes nil for a game with no map.
func (p *Plan) rotationFits(d *district.District) bool {
	if p.RotatedStarts == 0 {
		return true
	}
	return d != nil && p.RotatedStarts == len(d.Starts) && games.MustFind(p.Game).StartOf != nil
}

// SeedOf returns the seed that a match is dealt from. A rotation chooses seeds and leaves the deal alone, so a
// match's seed gives the same match outside the tournament.
func (p *Plan) SeedOf(fixture Fixture) engine.Seed {
	consecutive := p.Seed + engine.Seed(fixture.SeedIndex)
	if p.RotatedStarts == 0 || fixture.SeedIndex == 0 {
		return consecutive
	}
	startOf := games.MustFind(p.Game).StartOf
	first := startOf(p.Seed, p.RotatedStarts)
	wanted := (first + fixture.SeedIndex) % p.RotatedStarts
	seed := consecutive * seedSpacing
	for startOf(seed, p.RotatedStarts) != wanted {
		seed++
	}
	return seed
}

// stepOf is what the casts and a guest's seat take turns by. It grows by one from each start to the next, and by one
// from each lap to the next at the same start, so that neither keeps pace with the starts, whatever their number.
func (p *Plan) stepOf(seedIndex int) int {
	if p.RotatedStarts == 0 {
		return seedIndex
	}
	lap := seedIndex / p.RotatedStarts
	withinLap := seedIndex % p.RotatedStarts
	return lap + withinLap
}
