package shadows

import (
	"iter"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// pair is a Shadow and a detective, with their indexes among the characters and the tracks.
type pair struct {
	shadow, detective           *Character
	shadowIndex, detectiveIndex int
}

// opposingPairs yields each Shadow with each detective, for as long as that Shadow is free.
func (g *Game) opposingPairs() iter.Seq[pair] {
	return func(yield func(pair) bool) {
		characters := g.State.Characters
		for i := district.TeamSize; i < len(characters); i++ {
			for j := 0; j < district.TeamSize && characters[i].free(); j++ {
				if !yield(pair{shadow: &characters[i], detective: &characters[j], shadowIndex: i, detectiveIndex: j}) {
					return
				}
			}
		}
	}
}

// inSight is mutual, and personal: what a teammate sees has to be radioed.
func (g *Game) inSight(a, b street.Spot) bool {
	eyes := street.Eyesight{Open: g.Rules.Sight, Forest: g.Rules.ForestSight}
	return eyes.Sees(g.District, a, b)
}

// resolveSight notes who sees whom at a tick, however briefly.
func (g *Game) resolveSight(tick int) {
	for p := range g.opposingPairs() {
		shadowStep := &g.Tracks[p.shadowIndex][tick]
		detectiveStep := &g.Tracks[p.detectiveIndex][tick]
		if !g.inSight(shadowStep.Spot, detectiveStep.Spot) {
			continue
		}
		shadowStep.Watchers.Add(p.detectiveIndex)
		detectiveStep.Watchers.Add(p.shadowIndex)
		g.seeEachOther(p, Sighting{Turn: g.Turn()})
	}
}

// lookAround settles who is in sight as a turn ends.
func (g *Game) lookAround(turn int) {
	for _, c := range g.State.Characters {
		for opponent, sighting := range c.Sightings {
			sighting.InSight = false
			c.Sightings[opponent] = sighting
		}
	}
	for p := range g.opposingPairs() {
		if g.inSight(g.spotOf(p.shadow), g.spotOf(p.detective)) {
			g.seeEachOther(p, Sighting{Turn: turn, InSight: true})
		}
	}
}

// seeEachOther takes a sighting that says only when it is, and whether it lasts.
func (g *Game) seeEachOther(p pair, when Sighting) {
	g.see(p.detective, p.shadow, when)
	g.see(p.shadow, p.detective, when)
}

func (g *Game) see(watcher, other *Character, sighting Sighting) {
	sighting = g.locate(other, sighting)
	sighting.Carrying = g.isCarrying(other)
	watcher.Sightings[other.ID] = sighting
	// Whoever is following the other keeps after them.
	if watcher.Target == engine.Target(other.ID) {
		watcher.Goal = other.Position.To
	}
}

// locate completes a sighting with where a character is now.
func (g *Game) locate(c *Character, sighting Sighting) Sighting {
	location := g.District.LocationOf(c.Position)
	sighting.Point = location.Point
	sighting.Level = location.Level
	sighting.Node = c.Position.To
	return sighting
}

// reportSightings logs the last glimpse that each character had of each opponent in this turn.
func (g *Game) reportSightings() {
	for i := range g.State.Characters {
		watcher := &g.State.Characters[i]
		for _, other := range g.State.Characters {
			sighting, seen := watcher.Sightings[other.ID]
			if !seen || sighting.Turn != g.Turn() || sighting.Noticed {
				continue
			}
			g.tell(watcher, Sighted{
				Watcher:  watcher.ID,
				Who:      other.ID,
				Point:    sighting.Point,
				Area:     g.District.AreaOf(sighting.Point),
				Carrying: sighting.Carrying,
			})
		}
	}
}
