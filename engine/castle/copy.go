package castle

import (
	"slices"

	"stiny/engine"
)

// Copy shares only what never changes: the rules, the beds, and the past of lists that only grow.
func (g *Game) Copy(seed engine.Seed) engine.Game {
	copied := *g
	copied.Seed = seed
	copied.State = g.State.copy()
	copied.Log = g.Log.Copy()
	return &copied
}

func (s State) copy() State {
	s.People = slices.Clone(s.People)
	for i, p := range s.People {
		s.People[i].Station = engine.CopyOf(p.Station)
		s.People[i].Diary = slices.Clip(p.Diary)
	}
	s.Puzzle = engine.CopyOf(s.Puzzle)
	s.Ballots = slices.Clip(s.Ballots)
	s.Tied = slices.Clone(s.Tied)
	s.Missions = slices.Clip(s.Missions)
	s.Called = slices.Clone(s.Called)
	s.Questions = slices.Clone(s.Questions)
	s.Promises = slices.Clone(s.Promises)
	return s
}
