package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// SealMarked is public: a detective has reached a seal, and its thief will be shown.
type SealMarked struct {
	Who   engine.SeatID    `json:"who"`
	Seal  SealID           `json:"seal"`
	Cache district.PlaceID `json:"cache"`
}

func (SealMarked) Kind() engine.Kind     { return "seal_marked" }
func (SealMarked) Source() engine.Source { return engine.Confirmed }

// Shown tells the detectives where the thief of a marked seal ended the turn, but not whether still with it.
type Shown struct {
	Who   engine.SeatID    `json:"who"`
	Point district.Point   `json:"point"`
	Node  district.NodeID  `json:"node"`
	Area  district.PlaceID `json:"area"`
}

func (Shown) Kind() engine.Kind     { return "shown_by_mark" }
func (Shown) Source() engine.Source { return engine.Seen }

// resolveMarking marks each seal whose cache a detective reached in this turn. The mark stays on if the seal moves.
func (g *Game) resolveMarking() {
	if g.Rules.MarkTurns == 0 {
		return
	}
	for i := range g.State.Seals {
		seal := &g.State.Seals[i]
		if seal.State != AtSite || seal.Marked {
			continue
		}
		for j, detective := range g.detectives() {
			if _, came := g.lastTickNear(g.spotOfPlace(seal.Site), g.Rules.ArrestReach, g.Tracks[j]); came {
				seal.Marked = true
				g.tellAll(SealMarked{Who: detective.ID, Seal: seal.ID, Cache: seal.Site})
				break
			}
		}
	}
}

// resolveMarks shows the detectives each marked thief who is not hidden, or covered by a false trail.
func (g *Game) resolveMarks() {
	shadows := g.shadows()
	for i := range shadows {
		thief := &shadows[i]
		if thief.MarkedUntil >= g.Turn() && !thief.Hidden && !g.isCovered(thief) {
			g.showByMark(thief)
		}
	}
}

// showByMark leaves out those who have the thief in sight, which tells them more.
func (g *Game) showByMark(thief *Character) {
	audience := g.seatsWhere(func(c *Character) bool { return c.Team == Detectives && !c.Sightings[thief.ID].InSight })
	if len(audience) == 0 {
		return
	}
	sighting := g.locate(thief, Sighting{Turn: g.Turn(), Tick: street.Ticks, Marked: true})
	for _, seat := range audience {
		g.Character(seat).learnOf(thief.ID, sighting)
	}
	g.Log.Add(g.Turn(), g.shown(thief.ID, sighting), audience...)
}

func (g *Game) shown(thief engine.SeatID, sighting Sighting) Shown {
	return Shown{Who: thief, Point: sighting.Point, Node: sighting.Node, Area: g.District.AreaOf(sighting.Point)}
}
