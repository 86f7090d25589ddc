package castle

import "stiny/engine"

// Shielding is the day's shield. It covers its holder, unless they choose another guest in the confessional.
type Shielding struct {
	Holder engine.SeatID `json:"holder"`
	Covers engine.SeatID `json:"covers"`
}

// givePrizes secretly gives the hint to one guest whose clue was true, and the shield to another. Either may be a traitor.
func (g *Game) givePrizes(deserving []engine.SeatID) {
	dice := g.Seed.Dice("prizes", g.State.Day)
	if g.Rules.Hints && len(deserving) > 0 {
		winner := pick(deserving, dice)
		deserving = without(deserving, winner)
		g.notice(winner, g.drawHint(winner, dice))
	}
	if g.Rules.Shields && len(deserving) > 0 {
		winner := pick(deserving, dice)
		g.State.Shield = Shielding{Holder: winner, Covers: winner}
		g.notice(winner, Grounds{Kind: Shielded})
	}
}

// drawHint names a traitor, and two more of any role beside whoever gets it.
func (g *Game) drawHint(winner engine.SeatID, dice engine.Dice) Grounds {
	names := []engine.SeatID{pick(g.livingTraitors(), dice)}
	for len(names) < hintNames {
		others := without(without(g.living(), names...), winner)
		names = append(names, pick(others, dice))
	}
	return HintOf(g.State.Day, names)
}

// resolveShield lays the shield where its holder has chosen.
func (g *Game) resolveShield(orders []order) {
	shield := &g.State.Shield
	for _, o := range orders {
		if o.actor.ID != shield.Holder {
			continue
		}
		if o.Type == Shield {
			shield.Covers = engine.SeatID(o.Target)
		}
		g.notice(shield.Holder, Grounds{Kind: Shielded, Who: shield.Covers})
	}
}

// notice gives one guest a piece of today's testimony.
func (g *Game) notice(seat engine.SeatID, grounds Grounds) {
	grounds.Day = g.State.Day
	g.tell(Noticed{Who: seat, Grounds: grounds}, seat)
}
