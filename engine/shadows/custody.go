package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// resolveArrests takes every Shadow who is within a detective's reach at this tick.
// A Shadow is safe while hidden, and a diverted detective arrests nobody.
func (g *Game) resolveArrests(tick int) {
	for p := range g.opposingPairs() {
		if p.shadow.Hidden || g.isOutOfReach(p.shadow) || p.detective.DivertedTurn == g.Turn() {
			continue
		}
		shadowStep := g.Tracks[p.shadowIndex][tick]
		detectiveStep := g.Tracks[p.detectiveIndex][tick]
		if street.InReach(g.District, g.Rules.ArrestReach, shadowStep.Spot, detectiveStep.Spot) {
			g.arrest(p.shadow, p.detective, tick)
		}
	}
}

// isOutOfReach is true in the turn of release, and during a climb.
func (g *Game) isOutOfReach(shadow *Character) bool {
	return shadow.SafeTurn == g.Turn() || shadow.ClimbTurn == g.Turn()
}

func (g *Game) arrest(shadow, detective *Character, tick int) {
	custody := &Custody{Release: g.Turn() + g.Rules.CustodyTurns + 1, Exit: g.farthestExit()}
	shadow.Custody = custody
	shadow.Target = ""
	shadow.Research = nil
	shadow.Hidden = false
	shadow.MarkedUntil = 0
	g.callOffChase(shadow)
	g.forgetPassingsOf(shadow)

	spot := g.pointOf(shadow)
	g.tellAll(Arrested{Shadow: shadow.ID, Detective: detective.ID, Area: g.District.AreaOf(spot), Tick: tick, Release: custody.Release})
	g.Log.Add(g.Turn(), Seized{Point: spot})
	if custody.Release <= g.Rules.Turns {
		// The exit would tell the detectives where to wait.
		g.tellTeam(Shadows, ReleaseSet{Shadow: shadow.ID, Exit: custody.Exit, Release: custody.Release})
	}
	if seal := g.sealCarriedBy(shadow); seal != nil {
		g.State.Catches++
		g.returnSeal(seal)
	}
}

// callOffChase has the detectives stop following a prisoner, and forget where they saw them.
func (g *Game) callOffChase(prisoner *Character) {
	detectives := g.detectives()
	for i := range detectives {
		detective := &detectives[i]
		delete(detective.Sightings, prisoner.ID)
		if detective.Target == engine.Target(prisoner.ID) {
			detective.Target = ""
		}
	}
}

func (g *Game) returnSeal(seal *Seal) {
	seal.State = AtSite
	seal.Carrier = ""
	g.tellAll(SealReturned{Seal: seal.ID, Cache: seal.Site})
	g.inspect(seal.Site)
}

// farthestExit is the exit with the longest walk from its nearest detective.
func (g *Game) farthestExit() district.PlaceID {
	var farthest district.PlaceID
	longest := district.Length(-1)
	for _, exit := range g.District.PlacesThatAre(district.Exit) {
		nearest := district.Unreachable
		for _, detective := range g.detectives() {
			nearest = min(nearest, g.District.Walk(detective.Position, exit.Node))
		}
		if nearest > longest {
			farthest = exit.ID
			longest = nearest
		}
	}
	return farthest
}

// resolveReleases puts back on the street those who act again next turn.
func (g *Game) resolveReleases() {
	for i := range g.State.Characters {
		c := &g.State.Characters[i]
		if c.free() || c.Custody.Release != g.Turn()+1 {
			continue
		}
		c.Position = district.At(g.nodeOf(c.Custody.Exit))
		c.SafeTurn = c.Custody.Release
		c.Custody = nil
		g.tellAll(Released{Shadow: c.ID})
	}
}
