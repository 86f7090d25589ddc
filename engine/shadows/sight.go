package shadows

import (
	"iter"

	"stiny/engine"
	"stiny/engine/district"
)

// encounters yields the indexes of each Shadow who is free and each detective.
func (g *Game) encounters() iter.Seq2[int, int] {
	return func(yield func(shadow, detective int) bool) {
		for s := district.TeamSize; s < 2*district.TeamSize; s++ {
			for d := range district.TeamSize {
				if g.State.Characters[s].free() && !yield(s, d) {
					return
				}
			}
		}
	}
}

// inSight is mutual, and personal: what a teammate sees has to be radioed.
func (g *Game) inSight(a, b district.Point) bool {
	return a.Within(g.Rules.Sight, b) && !g.District.Walled(a, b) &&
		(a.Within(g.Rules.ForestSight, b) || !g.District.Wooded(a, b))
}

// resolveSight notes who sees whom at a tick, however briefly.
func (g *Game) resolveSight(tick int) {
	for s, d := range g.encounters() {
		shadow, detective := &g.Tracks[s][tick], &g.Tracks[d][tick]
		if g.inSight(shadow.Point, detective.Point) {
			shadow.Watchers |= 1 << d
			detective.Watchers |= 1 << s
			g.meet(s, d, g.Turn(), false)
		}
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
	for s, d := range g.encounters() {
		if g.inSight(g.pointOf(&g.State.Characters[s]), g.pointOf(&g.State.Characters[d])) {
			g.meet(s, d, turn, true)
		}
	}
}

func (g *Game) meet(s, d, turn int, lasting bool) {
	shadow, detective := &g.State.Characters[s], &g.State.Characters[d]
	detective.Sightings[shadow.ID] = Sighting{Point: g.pointOf(shadow), Node: shadow.Position.To, Turn: turn, InSight: lasting, Carrying: g.load(shadow) != nil}
	shadow.Sightings[detective.ID] = Sighting{Point: g.pointOf(detective), Node: detective.Position.To, Turn: turn, InSight: lasting}
	// Whoever is following the other keeps after them.
	if detective.Target == engine.Target(shadow.ID) {
		detective.Goal = shadow.Position.To
	}
	if shadow.Target == engine.Target(detective.ID) {
		shadow.Goal = detective.Position.To
	}
}

// reportSightings logs the last glimpse that each character had of each
// opponent in this turn.
func (g *Game) reportSightings() {
	for i := range g.State.Characters {
		watcher := &g.State.Characters[i]
		for _, other := range g.State.Characters {
			if s, seen := watcher.Sightings[other.ID]; seen && s.Turn == g.Turn() && !s.Noticed {
				g.tell(watcher, Sighted{
					Watcher: watcher.ID, Who: other.ID, Point: s.Point, Area: g.District.AreaOf(s.Point), Carrying: s.Carrying,
				})
			}
		}
	}
}
