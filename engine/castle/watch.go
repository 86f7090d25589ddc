package castle

import (
	"slices"

	"stiny/engine"
)

// Watchable lists the other workers of a mission that is worked in pairs, in the order of the table.
func (s Situation) Watchable() []engine.SeatID {
	var workers []engine.SeatID
	for _, seat := range s.Record.StillIn {
		for _, pair := range s.Pairs {
			if seat != s.You.ID && slices.Contains(pair.Workers, seat) {
				workers = append(workers, seat)
			}
		}
	}
	return workers
}

// watchOf is whom a worker has chosen to watch, or else whom the seed does.
func (g *Game) watchOf(o order) engine.SeatID {
	if watched := WatchIn(o.Action); watched != "" {
		return watched
	}
	others := g.seatsWhere(func(p *Person) bool { return p.Station != nil && p != o.actor })
	return pick(others, g.Seed.Dice("watch of "+string(o.actor.ID), g.State.Day))
}

// tellWatchers tells each what they saw. If every clue was true, nobody has reason to recall anything.
func (g *Game) tellWatchers(anyWrong bool) {
	for _, p := range g.State.People {
		if p.Station == nil || p.Station.Watches == "" {
			continue
		}
		watched := g.Person(p.Station.Watches)
		percent := g.Rules.WanderPercent
		if watched.Station.SlipsAway {
			percent = g.Rules.LoitererPercent
		}
		if anyWrong && watched.Station.Done && roll(percent, g.Seed.Dice("sight of "+string(p.ID), g.State.Day)) {
			g.notice(p.ID, Grounds{Kind: Loiterer, Who: watched.ID})
		} else {
			g.tell(Watched{Who: p.ID, Whom: watched.ID}, p.ID)
		}
	}
}
