package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// resolveArrests takes every Shadow who is within a detective's reach at this
// tick, with no building between them.
func (g *Game) resolveArrests(tick int) {
	for s, d := range g.encounters() {
		shadow, detective := &g.State.Characters[s], &g.State.Characters[d]
		here, there := g.Tracks[s][tick].Point, g.Tracks[d][tick].Point
		if here.Within(g.Rules.ArrestReach, there) && shadow.SafeTurn != g.Turn() && detective.DivertedTurn != g.Turn() && !g.District.Walled(here, there) {
			g.arrest(shadow, detective, tick)
		}
	}
}

func (g *Game) arrest(shadow, detective *Character, tick int) {
	custody := &Custody{Release: g.Turn() + g.Rules.CustodyTurns + 1, Exit: g.farthestExit()}
	shadow.Custody, shadow.Target, shadow.Research = custody, "", nil
	for i := range g.detectives() {
		c := &g.State.Characters[i]
		if delete(c.Sightings, shadow.ID); c.Target == engine.Target(shadow.ID) {
			c.Target = ""
		}
	}
	g.tellAll(Arrested{
		Shadow: shadow.ID, Detective: detective.ID, Area: g.District.AreaOf(g.pointOf(shadow)), Tick: tick, Release: custody.Release,
	})
	g.Log.Add(g.Turn(), Seized{g.pointOf(shadow)})
	// The exit would tell the detectives where to wait.
	if custody.Release <= g.Rules.Turns {
		g.tellTeam(Shadows, ReleaseSet{Shadow: shadow.ID, Exit: custody.Exit, Release: custody.Release})
	}
	if seal := g.load(shadow); seal != nil {
		seal.State, seal.Carrier = AtSite, ""
		g.State.Catches++
		g.tellAll(SealReturned{Seal: seal.ID, Cache: seal.Site})
		g.inspect(seal.Site)
	}
}

// farthestExit is the exit with the longest walk from its nearest detective.
func (g *Game) farthestExit() district.PlaceID {
	var farthest district.PlaceID
	longest := district.Length(-1)
	for _, exit := range g.District.PlacesThatAre(district.Exit) {
		nearest := district.Unreachable
		for _, c := range g.State.Characters {
			if c.Team == Detectives {
				nearest = min(nearest, g.District.Walk(c.Position, exit.Node))
			}
		}
		if nearest > longest {
			farthest, longest = exit.ID, nearest
		}
	}
	return farthest
}

// resolveReleases puts back on the street those who act again next turn.
func (g *Game) resolveReleases() {
	for i := range g.State.Characters {
		if c := &g.State.Characters[i]; !c.free() && c.Custody.Release == g.Turn()+1 {
			c.Position, c.SafeTurn, c.Custody = district.At(g.nodeOf(c.Custody.Exit)), c.Custody.Release, nil
			g.tellAll(Released{Shadow: c.ID})
		}
	}
}
