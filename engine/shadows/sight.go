package shadows

import (
	"cmp"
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

// inSight is the same both ways. Hiding and the mimic's disguise can make one side blind.
func (g *Game) inSight(a, b street.Spot) bool { return g.Rules.Eyesight().Sees(g.District, a, b) }

// Eyesight is how far people see.
func (r *Rules) Eyesight() street.Eyesight {
	return street.Eyesight{Open: r.Sight, Forest: r.ForestSight}
}

// Recognises reports whether a Shadow with a talent, in plain sight at one point, is known for one from another.
func (r *Rules) Recognises(talent Talent, shadow, watcher district.Point) bool {
	return talent != Mimic || shadow.Within(r.MimicSight, watcher)
}

// glance is one character seeing another, each by its index.
type glance struct{ watcher, other int }

// appendGlances adds who of a pair sees the other, from two spots.
func (g *Game) appendGlances(glances []glance, p pair, shadow, detective street.Spot) []glance {
	if !g.inSight(shadow, detective) {
		return glances
	}
	if !p.shadow.Hidden && g.Rules.Recognises(p.shadow.Talent, shadow.Point, detective.Point) {
		glances = append(glances, glance{watcher: p.detectiveIndex, other: p.shadowIndex})
	}
	return append(glances, glance{watcher: p.shadowIndex, other: p.detectiveIndex})
}

// resolveSight notes who sees whom at a tick, however briefly. Nobody sees the cat during a climb, or is seen by it.
func (g *Game) resolveSight(tick int) {
	var glances []glance
	for p := range g.opposingPairs() {
		if p.shadow.ClimbTurn != g.Turn() {
			glances = g.appendGlances(glances, p, g.Tracks[p.shadowIndex][tick].Spot, g.Tracks[p.detectiveIndex][tick].Spot)
		}
	}
	for _, seen := range glances {
		for i := range g.State.Characters {
			if g.learnsFrom(i, seen.watcher) {
				g.Tracks[seen.other][tick].Watchers.Add(i)
			}
		}
	}
	g.noteGlances(glances, Sighting{Turn: g.Turn(), Tick: tick})
}

// learnsFrom reports whether one character, by its index, is told what another perceives.
func (g *Game) learnsFrom(learner, perceiver int) bool {
	sameTeam := g.State.Characters[learner].Team == g.State.Characters[perceiver].Team
	return learner == perceiver || g.Rules.SharedSight && sameTeam
}

// lookAround settles who is in sight as a turn ends.
func (g *Game) lookAround(turn int) {
	for _, c := range g.State.Characters {
		for opponent, sighting := range c.Sightings {
			sighting.InSight = false
			c.Sightings[opponent] = sighting
		}
	}
	var glances []glance
	for p := range g.opposingPairs() {
		glances = g.appendGlances(glances, p, g.spotOf(p.shadow), g.spotOf(p.detective))
	}
	g.noteGlances(glances, Sighting{Turn: turn, Tick: street.Ticks, InSight: true})
}

// noteGlances takes a sighting that says only when it is, and whether it lasts. What a character
// sees in person replaces what a teammate has told them of the same moment.
func (g *Game) noteGlances(glances []glance, when Sighting) {
	characters := g.State.Characters
	for _, seen := range glances {
		told := when
		told.By = characters[seen.watcher].ID
		for i := range characters {
			if i != seen.watcher && g.learnsFrom(i, seen.watcher) {
				g.see(&characters[i], &characters[seen.other], told)
			}
		}
	}
	for _, seen := range glances {
		g.see(&characters[seen.watcher], &characters[seen.other], when)
		// The look around at the deal belongs to no turn, and the first tick repeats it.
		if when.Turn > 0 {
			g.noteContact(&characters[seen.watcher])
		}
	}
}

func (g *Game) see(watcher, other *Character, sighting Sighting) {
	sighting = g.locate(other, sighting)
	seal := g.sealCarriedBy(other)
	sighting.Carrying = seal != nil
	if seal != nil && g.Rules.SharedSight {
		sighting.Seal = seal.ID
	}
	watcher.learnOf(other.ID, sighting)
}

// locate completes a sighting with where a character is now.
func (g *Game) locate(c *Character, sighting Sighting) Sighting {
	location := g.District.LocationOf(c.Position)
	sighting.Point = location.Point
	sighting.Level = location.Level
	sighting.Node = c.Position.To
	if !g.Rules.SharedSight {
		sighting.Tick = 0
	}
	return sighting
}

// reportSightings logs the last glimpse that each character had of each opponent in this turn. Where sight
// is shared, a team is told of each opponent once.
func (g *Game) reportSightings() {
	for i := range g.State.Characters {
		watcher := &g.State.Characters[i]
		for _, other := range g.State.Characters {
			sighting, seen := watcher.Sightings[other.ID]
			if !seen || sighting.Turn != g.Turn() || !sighting.IsGlimpse() {
				continue
			}
			g.reportSighting(watcher, other.ID, sighting)
		}
	}
}

func (g *Game) reportSighting(watcher *Character, who engine.SeatID, sighting Sighting) {
	switch {
	case !g.Rules.SharedSight:
		g.tell(watcher, g.sighted(watcher.ID, who, sighting))
	case watcher.ID == g.teamOf(watcher)[0].ID:
		g.tellTeam(watcher.Team, g.sightedByTeam(cmp.Or(sighting.By, watcher.ID), who, sighting))
	}
}

func (g *Game) sighted(watcher, who engine.SeatID, sighting Sighting) Sighted {
	area := g.District.AreaOf(sighting.Point)
	return Sighted{Watcher: watcher, Who: who, Point: sighting.Point, Area: area, Carrying: sighting.Carrying}
}

// sightedByTeam adds what is told only where sight is shared.
func (g *Game) sightedByTeam(watcher, who engine.SeatID, sighting Sighting) Sighted {
	sighted := g.sighted(watcher, who, sighting)
	sighted.Node = sighting.Node
	sighted.Tick = sighting.Tick
	sighted.Seal = sighting.Seal
	return sighted
}
