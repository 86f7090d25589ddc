package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// Heard tells a team where an opponent out of sight ended the turn. It is logged only where sight is shared.
type Heard struct {
	Hearer engine.SeatID    `json:"hearer"`
	Who    engine.SeatID    `json:"who"`
	Point  district.Point   `json:"point"`
	Node   district.NodeID  `json:"node"`
	Area   district.PlaceID `json:"area"`
}

func (Heard) Kind() engine.Kind     { return "heard" }
func (Heard) Source() engine.Source { return engine.Seen }

// FootstepsHeard tells a team that some opponent is within earshot of one of them, and in which direction.
type FootstepsHeard struct {
	Hearer    engine.SeatID    `json:"hearer"`
	Direction district.Compass `json:"direction"`
	// From is the node that the hearer was on or was walking to.
	From district.NodeID `json:"node"`
}

func (FootstepsHeard) Kind() engine.Kind     { return "footsteps" }
func (FootstepsHeard) Source() engine.Source { return engine.Seen }

// EarshotOf is how far a character with a talent places an opponent with another by ear. It is 0 if not at all.
func (r *Rules) EarshotOf(team engine.Team, own, opponent Talent) district.Length {
	switch {
	case team == Shadows:
		return r.Earshot
	case own == Lookout && opponent != Mimic:
		return r.LookoutEarshot
	}
	return 0
}

func (g *Game) isWithinEarshot(earshot district.Length, hearer, other *Character) bool {
	return earshot > 0 && !other.Hidden && !g.isSilent(other) && street.Near(g.District, earshot, g.spotOf(other), g.spotOf(hearer))
}

// resolveHearing tells the Shadows and the lookout where the opponents within earshot end the turn.
func (g *Game) resolveHearing() {
	for p := range g.opposingPairs() {
		g.listen(p.shadow, p.detective)
		g.listen(p.detective, p.shadow)
	}
}

func (g *Game) listen(hearer, other *Character) {
	if !g.isWithinEarshot(g.Rules.EarshotOf(hearer.Team, hearer.Talent, other.Talent), hearer, other) {
		return
	}
	g.noteContact(hearer)
	if g.hasPlaced(hearer, other) {
		return
	}
	sighting := g.locate(other, Sighting{Turn: g.Turn(), Tick: street.Ticks, Heard: true})
	if g.Rules.SharedSight {
		told := sighting
		told.By = hearer.ID
		g.showToTeam(hearer.Team, other.ID, told)
		area := g.District.AreaOf(sighting.Point)
		g.tellTeam(hearer.Team, Heard{Hearer: hearer.ID, Who: other.ID, Point: sighting.Point, Node: sighting.Node, Area: area})
	}
	hearer.Sightings[other.ID] = sighting
}

// hasPlaced reports whether a character knows where an opponent ends this turn.
func (g *Game) hasPlaced(c, other *Character) bool {
	sighting := c.Sightings[other.ID]
	return sighting.InSight || sighting.Turn == g.Turn() && (sighting.Heard || sighting.Marked || sighting.Noticed)
}

func (g *Game) showToTeam(team engine.Team, who engine.SeatID, sighting Sighting) {
	for i := range g.State.Characters {
		if c := &g.State.Characters[i]; c.Team == team {
			c.learnOf(who, sighting)
		}
	}
}

// learnOf gives a character a sighting. One who is following that opponent turns toward it.
func (c *Character) learnOf(who engine.SeatID, sighting Sighting) {
	c.Sightings[who] = sighting
	if c.Target == engine.Target(who) {
		c.Goal = sighting.Node
	}
}

// resolveFootsteps tells each team the direction of each opponent whom one of them hears and nobody has placed.
func (g *Game) resolveFootsteps() {
	characters := g.State.Characters
	for i := range characters {
		characters[i].Hears = nil
	}
	for p := range g.opposingPairs() {
		g.listenForFootsteps(p.detective, p.shadow)
		g.listenForFootsteps(p.shadow, p.detective)
	}
	for i := range characters {
		// In the order of the opponents, the directions would tell who is where.
		slices.Sort(characters[i].Hears)
		characters[i].Hears = slices.Compact(characters[i].Hears)
	}
	for _, team := range []engine.Team{Detectives, Shadows} {
		for _, footsteps := range g.footstepsHeardBy(team) {
			g.tellTeam(team, footsteps)
		}
	}
}

func (g *Game) listenForFootsteps(hearer, other *Character) {
	if !g.isWithinEarshot(g.Rules.FaintEarshot, hearer, other) {
		return
	}
	g.noteContact(hearer)
	if !g.hasPlaced(hearer, other) {
		hearer.Hears = append(hearer.Hears, g.pointOf(hearer).CompassTo(g.pointOf(other)))
	}
}

func (g *Game) footstepsHeardBy(team engine.Team) []FootstepsHeard {
	var heard []FootstepsHeard
	for i := range g.State.Characters {
		c := &g.State.Characters[i]
		for _, direction := range c.Hears {
			if c.Team == team {
				heard = append(heard, FootstepsHeard{Hearer: c.ID, Direction: direction, From: c.Position.To})
			}
		}
	}
	return heard
}
