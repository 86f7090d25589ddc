package shadows

import (
	"maps"
	"slices"

	"stiny/engine"
)

// Copy shares only what never changes: the district, the rules, and the past of lists that only grow.
func (g *Game) Copy(seed engine.Seed) engine.Game {
	copied := *g
	copied.Seed = seed
	copied.State = g.State.copy()
	copied.Log = g.Log.Copy()
	copied.Tracks = slices.Clone(g.Tracks)
	return &copied
}

func (s State) copy() State {
	s.Characters = slices.Clone(s.Characters)
	for i, c := range s.Characters {
		s.Characters[i] = c.copy()
	}
	s.Seals = slices.Clone(s.Seals)
	s.Closure = engine.CopyOf(s.Closure)
	s.Clues = slices.Clip(s.Clues)
	s.Inspected = maps.Clone(s.Inspected)
	s.Pacts = maps.Clone(s.Pacts)
	for team, pacts := range s.Pacts {
		s.Pacts[team] = copyPacts(pacts)
	}
	s.Passings = slices.Clone(s.Passings)
	s.Asked = maps.Clone(s.Asked)
	return s
}

func (c Character) copy() Character {
	c.Custody = engine.CopyOf(c.Custody)
	c.Studied = slices.Clip(c.Studied)
	c.Research = engine.CopyOf(c.Research)
	c.Footsteps = slices.Clone(c.Footsteps)
	c.Hears = slices.Clone(c.Hears)
	c.Sightings = maps.Clone(c.Sightings)
	c.Diary = slices.Clip(c.Diary)
	return c
}

func copyPacts(pacts []Pact) []Pact {
	pacts = slices.Clone(pacts)
	for i, pact := range pacts {
		pacts[i].Kept = engine.CopyOf(pact.Kept)
	}
	return pacts
}
