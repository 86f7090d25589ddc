package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// SealMoved tells the Shadows that a watched seal is now elsewhere.
type SealMoved struct {
	Seal SealID           `json:"seal"`
	From district.PlaceID `json:"from"`
	To   district.PlaceID `json:"to"`
}

func (SealMoved) Kind() engine.Kind     { return "seal_moved" }
func (SealMoved) Source() engine.Source { return engine.Confirmed }

// CacheSeen tells the detectives something new of a cache.
type CacheSeen struct {
	Who   engine.SeatID    `json:"who"`
	Cache district.PlaceID `json:"cache"`
	Seal  bool             `json:"has_seal"`
}

func (CacheSeen) Kind() engine.Kind     { return "cache_seen" }
func (CacheSeen) Source() engine.Source { return engine.Confirmed }

// Noticed tells the Shadows, and the detective, that the detective has lingered.
type Noticed struct {
	Who  engine.SeatID    `json:"who"`
	Area district.PlaceID `json:"area"`
}

func (Noticed) Kind() engine.Kind     { return "noticed" }
func (Noticed) Source() engine.Source { return engine.Confirmed }

// Diverted tells the Shadows, and the detective, of a diversion.
type Diverted struct {
	Shadow    engine.SeatID `json:"shadow"`
	Detective engine.SeatID `json:"detective"`
}

func (Diverted) Kind() engine.Kind     { return "diverted" }
func (Diverted) Source() engine.Source { return engine.Confirmed }

// resolveDiversions stops a detective for this turn, who then arrests nobody.
func (g *Game) resolveDiversions(orders []order) {
	for _, o := range ordersTo(Diversion, orders) {
		guard := g.Character(engine.SeatID(o.Target))
		o.actor.DiversionUsed, guard.DivertedTurn = true, g.Turn()
		g.tellShadowsAnd(guard, Diverted{Shadow: o.actor.ID, Detective: guard.ID})
	}
}

// resolveHearing tells each Shadow where the detectives within earshot end the turn.
func (g *Game) resolveHearing() {
	for s, d := range g.opposingPairs() {
		shadow, detective := &g.State.Characters[s], &g.State.Characters[d]
		if there := g.pointOf(detective); g.Rules.Earshot > 0 && there.Within(g.Rules.Earshot, g.pointOf(shadow)) && !shadow.Sightings[detective.ID].InSight {
			shadow.Sightings[detective.ID] = Sighting{Point: there, Node: detective.Position.To, Turn: g.Turn(), Heard: true}
		}
	}
}

// resolveLingering shows the Shadows each detective who is back where they were
// some turns ago. Pacing up and down counts as standing.
func (g *Game) resolveLingering() {
	if g.Rules.LingerTurns == 0 {
		return
	}
	for i := range g.detectives() {
		c := &g.State.Characters[i]
		here, was := g.pointOf(c), c.Noticed
		c.Noticed = len(c.Footsteps) == g.Rules.LingerTurns && here.Within(g.Rules.Near, c.Footsteps[0])
		c.Footsteps = append(slices.Clone(c.Footsteps[max(len(c.Footsteps)+1-g.Rules.LingerTurns, 0):]), here)
		if c.Noticed && !was {
			g.tellShadowsAnd(c, Noticed{Who: c.ID, Area: g.District.AreaOf(here)})
		}
		for _, shadow := range g.shadows() {
			if c.Noticed && !shadow.Sightings[c.ID].InSight {
				shadow.Sightings[c.ID] = Sighting{Point: here, Node: c.Position.To, Turn: g.Turn(), Noticed: true}
			}
		}
	}
}

func (g *Game) watched(cache district.PlaceID) bool {
	at := g.District.Nodes[g.nodeOf(cache)]
	return slices.ContainsFunc(g.detectives(), func(c Character) bool { return g.pointOf(&c).Within(g.Rules.Near, at) })
}

// resolveWatching moves each seal that has been watched for too long to a cache
// that no other seal belongs to, and that nobody watches.
func (g *Game) resolveWatching() {
	for i := 0; i < len(g.State.Seals) && g.Rules.WatchTurns > 0; i++ {
		seal := &g.State.Seals[i]
		if seal.Watched++; seal.State != AtSite || !g.watched(seal.Site) {
			seal.Watched = 0
		}
		if seal.Watched < g.Rules.WatchTurns {
			continue
		}
		spare := slices.DeleteFunc(slices.Clone(g.caches), func(cache district.PlaceID) bool {
			return g.watched(cache) || slices.ContainsFunc(g.State.Seals, func(s Seal) bool { return s.Site == cache && s.State != Delivered })
		})
		if len(spare) > 0 {
			to := spare[g.Seed.Dice("hiding "+string(seal.ID), g.Turn()).IntN(len(spare))]
			g.tellTeam(Shadows, SealMoved{Seal: seal.ID, From: seal.Site, To: to})
			seal.Site, seal.Watched = to, 0
		}
	}
}

// resolveInspections tells the detectives of each cache that one of them saw in
// this turn.
func (g *Game) resolveInspections() {
	const every = 4
	for i := 0; i < district.TeamSize && g.Rules.HiddenSeals; i++ {
		for _, cache := range g.caches {
			at := g.District.Nodes[g.nodeOf(cache)]
			for tick := 0; tick < len(g.Tracks[i]); tick += every {
				if !g.inSight(g.Tracks[i][tick].Point, at) {
					continue
				}
				if was, has := g.State.Inspected[cache], g.sealAt(cache) != nil; was.Turn == 0 || was.Seal != has {
					g.tellTeam(Detectives, CacheSeen{Who: g.State.Characters[i].ID, Cache: cache, Seal: has})
				}
				g.inspect(cache)
				break
			}
		}
	}
}

func (g *Game) inspect(cache district.PlaceID) {
	if g.Rules.HiddenSeals {
		g.State.Inspected[cache] = Inspection{Turn: g.Turn(), Seal: g.sealAt(cache) != nil}
	}
}
