package shadows

import (
	"iter"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// opposingPairs yields the index of each Shadow who is still free with that of each detective.
func (g *Game) opposingPairs() iter.Seq2[int, int] {
	return func(yield func(shadow, detective int) bool) {
		for shadow := district.TeamSize; shadow < 2*district.TeamSize; shadow++ {
			for detective := range district.TeamSize {
				if !g.State.Characters[shadow].free() {
					break
				}
				if !yield(shadow, detective) {
					return
				}
			}
		}
	}
}

// inSight is mutual, and personal: what a teammate sees has to be radioed.
func (g *Game) inSight(a, b district.Point) bool {
	eyes := street.Eyesight{Open: g.Rules.Sight, Forest: g.Rules.ForestSight}
	return eyes.Sees(g.District, a, b)
}

// resolveSight notes who sees whom at a tick, however briefly.
func (g *Game) resolveSight(tick int) {
	for i, j := range g.opposingPairs() {
		shadowStep, detectiveStep := &g.Tracks[i][tick], &g.Tracks[j][tick]
		if !g.inSight(shadowStep.Point, detectiveStep.Point) {
			continue
		}
		shadowStep.Watchers.Add(j)
		detectiveStep.Watchers.Add(i)
		g.seeEachOther(&g.State.Characters[i], &g.State.Characters[j], Sighting{Turn: g.Turn()})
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
	for i, j := range g.opposingPairs() {
		shadow, detective := &g.State.Characters[i], &g.State.Characters[j]
		if g.inSight(g.pointOf(shadow), g.pointOf(detective)) {
			g.seeEachOther(shadow, detective, Sighting{Turn: turn, InSight: true})
		}
	}
}

// seeEachOther takes a sighting that says only when it is, and whether it lasts.
func (g *Game) seeEachOther(shadow, detective *Character, when Sighting) {
	g.see(detective, shadow, when)
	g.see(shadow, detective, when)
}

func (g *Game) see(watcher, other *Character, sighting Sighting) {
	sighting.Point = g.pointOf(other)
	sighting.Node = other.Position.To
	sighting.Carrying = g.isCarrying(other)
	watcher.Sightings[other.ID] = sighting
	if following := watcher.Target == engine.Target(other.ID); following {
		watcher.Goal = other.Position.To
	}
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
