package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// SealPassed tells the Shadows that a seal has changed hands.
type SealPassed struct {
	Seal SealID        `json:"seal"`
	From engine.SeatID `json:"from"`
	To   engine.SeatID `json:"to"`
}

func (SealPassed) Kind() engine.Kind     { return "seal_passed" }
func (SealPassed) Source() engine.Source { return engine.Confirmed }

// CanPass reports whether a seal can be thrown from one position to another. It flies over walls, as sound does.
func (r *Rules) CanPass(d *district.District, from, to district.Position) bool {
	return r.PassReach > 0 && street.Near(d, r.PassReach, street.SpotAt(d, from), street.SpotAt(d, to))
}

// teammateToPassTo returns nil unless a target names a free teammate within reach.
func (g *Game) teammateToPassTo(c *Character, target engine.Target) *Character {
	i := g.indexOf(engine.SeatID(target))
	if i < 0 {
		return nil
	}
	other := &g.State.Characters[i]
	if other == c || other.Team != c.Team || !other.free() || !g.Rules.CanPass(g.District, c.Position, other.Position) {
		return nil
	}
	return other
}

func (g *Game) teammatesToPassTo(c *Character) []engine.Target {
	var targets []engine.Target
	for _, other := range g.shadows() {
		if g.isCarrying(c) && g.teammateToPassTo(c, engine.Target(other.ID)) != nil {
			targets = append(targets, engine.Target(other.ID))
		}
	}
	return targets
}

func (g *Game) objectionToPass(c *Character, target engine.Target) engine.Reason {
	receiver := g.teammateToPassTo(c, target)
	switch {
	case c.Team != Shadows:
		return ShadowsOnly
	case !g.isCarrying(c):
		return HandsEmpty
	case receiver == nil:
		return NoTeammateNear
	case g.isCarrying(receiver):
		return TheirHandsFull
	}
	return ""
}

// resolvePasses comes before anyone moves, so the receiver walks this turn with the seal.
func (g *Game) resolvePasses(orders []order) {
	for _, o := range g.drawLots(ordersTo(Pass, orders)) {
		receiver := g.Character(engine.SeatID(o.Target))
		if g.isCarrying(receiver) {
			g.fail(o, TeammateFirst)
			continue
		}
		seal := g.sealCarriedBy(o.actor)
		seal.Carrier = receiver.ID
		g.tellTeam(Shadows, SealPassed{Seal: seal.ID, From: o.actor.ID, To: receiver.ID})
	}
}
