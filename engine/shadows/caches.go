package shadows

import (
	"slices"

	"stiny/engine/district"
	"stiny/engine/street"
)

// ticksBetweenLooks is how often in a turn a detective looks out for caches.
const ticksBetweenLooks = 4

// resolveWatching moves each seal that has been watched for too long to a spare cache.
func (g *Game) resolveWatching() {
	if g.Rules.WatchTurns == 0 {
		return
	}
	for i := range g.State.Seals {
		seal := &g.State.Seals[i]
		if seal.State != AtSite || !g.isWatched(seal.Site) {
			seal.Watched = 0
			continue
		}
		seal.Watched++
		if seal.Watched >= g.Rules.WatchTurns {
			g.hideElsewhere(seal)
		}
	}
}

func (g *Game) isWatched(cache district.PlaceID) bool {
	spot := g.spotOfPlace(cache)
	return slices.ContainsFunc(g.detectives(), func(detective Character) bool {
		return street.Near(g.District, g.Rules.Near, g.spotOf(&detective), spot)
	})
}

// hideElsewhere leaves a seal where it is if no cache is spare.
func (g *Game) hideElsewhere(seal *Seal) {
	spare := g.spareCaches()
	if len(spare) == 0 {
		return
	}
	dice := g.Seed.Dice("hiding "+string(seal.ID), g.Turn())
	cache := spare[dice.IntN(len(spare))]
	g.tellTeam(Shadows, SealMoved{Seal: seal.ID, From: seal.Site, To: cache})
	seal.Site = cache
	seal.Watched = 0
}

// spareCaches lists those that nobody watches, and that no seal lies in or would return to.
func (g *Game) spareCaches() []district.PlaceID {
	spare := make([]district.PlaceID, 0, len(g.caches))
	for _, cache := range g.caches {
		belongsHere := func(seal Seal) bool { return seal.Site == cache && seal.State != Delivered }
		if !g.isWatched(cache) && !slices.ContainsFunc(g.State.Seals, belongsHere) {
			spare = append(spare, cache)
		}
	}
	return spare
}

// resolveInspections notes each cache that a detective saw in this turn, and tells the team if that is news.
func (g *Game) resolveInspections() {
	if !g.Rules.HiddenSeals {
		return
	}
	for i, detective := range g.detectives() {
		for _, cache := range g.caches {
			if !g.sawFrom(g.Tracks[i], g.spotOfPlace(cache)) {
				continue
			}
			before := g.State.Inspected[cache]
			hasSeal := g.sealAt(cache) != nil
			if before.Turn == 0 || before.Seal != hasSeal {
				g.tellTeam(Detectives, CacheSeen{Who: detective.ID, Cache: cache, Seal: hasSeal})
			}
			g.inspect(cache)
		}
	}
}

func (g *Game) sawFrom(track street.Track, spot street.Spot) bool {
	for tick := 0; tick < len(track); tick += ticksBetweenLooks {
		if g.inSight(track[tick].Spot, spot) {
			return true
		}
	}
	return false
}

// inspect lets the detectives know whether a cache has a seal now.
func (g *Game) inspect(cache district.PlaceID) {
	if g.Rules.HiddenSeals {
		g.State.Inspected[cache] = Inspection{Turn: g.Turn(), Seal: g.sealAt(cache) != nil}
	}
}
