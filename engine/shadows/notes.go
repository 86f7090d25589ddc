package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// Acted notes an accepted action that is more than going on as before. No player is told.
type Acted struct {
	Who    engine.SeatID     `json:"who"`
	Action engine.ActionType `json:"action"`
	Target engine.Target     `json:"target,omitempty"`
	// Area is where a move leads.
	Area district.PlaceID `json:"area,omitempty"`
	// Toward is the new target of a walk that went on during the action.
	Toward engine.Target `json:"toward,omitempty"`
}

func (Acted) Kind() engine.Kind     { return "acted" }
func (Acted) Source() engine.Source { return engine.Noted }

// SealsLaid notes where the seals began. No player is told.
type SealsLaid struct {
	Caches []district.PlaceID `json:"caches"`
}

func (SealsLaid) Kind() engine.Kind     { return "seals_laid" }
func (SealsLaid) Source() engine.Source { return engine.Noted }

// Seized notes the very spot of an arrest. No player is told.
type Seized struct {
	Point district.Point `json:"point"`
}

func (Seized) Kind() engine.Kind     { return "seized" }
func (Seized) Source() engine.Source { return engine.Noted }

// noteSeals logs where the seals begin, which the measures need and no other event says.
func (g *Game) noteSeals() {
	if g.State.Played > 0 {
		return
	}
	var laid SealsLaid
	for _, seal := range g.State.Seals {
		laid.Caches = append(laid.Caches, seal.Site)
	}
	g.Log.Add(g.Turn(), laid)
}

// noteOrders logs the accepted actions, for the measures.
func (g *Game) noteOrders(orders []order) {
	for _, o := range orders {
		if o.changesNothing() {
			continue
		}
		acted := Acted{Who: o.actor.ID, Action: o.Type, Target: o.Target, Toward: o.Toward}
		if o.Type == Move {
			goal, _ := g.destination(o.actor, o.Target)
			acted.Area = g.District.AreaOf(g.District.Nodes[goal])
		}
		g.Log.Add(g.Turn(), acted)
	}
}

// FirstContact notes that a character has seen or heard an opponent in person for the first time. No player is told.
type FirstContact struct {
	Who engine.SeatID `json:"who"`
}

func (FirstContact) Kind() engine.Kind     { return "first_contact" }
func (FirstContact) Source() engine.Source { return engine.Noted }

// noteContact is needed only where sight is shared, since the other events then do not say who perceived what.
func (g *Game) noteContact(c *Character) {
	if g.Rules.SharedSight && !c.MetOpponent {
		c.MetOpponent = true
		g.Log.Add(g.Turn(), FirstContact{Who: c.ID})
	}
}
