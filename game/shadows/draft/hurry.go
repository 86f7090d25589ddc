package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
)

// CanHurry reports whether the plan can be kept to for some turns unasked: it walks, or it waits.
func (d *Draft) CanHurry() bool {
	return !d.WaitsForTarget() && (d.PlannedWalk().Target != "" || d.Action.Type == engine.Wait)
}

// SealAtHand says that a seal can be taken or delivered in this turn, which a hurry must not pass. It is empty if none can.
func (d *Draft) SealAtHand() string {
	switch {
	case d.Refusal(shadows.Take) == "":
		return locale.Text("help.hurry_take")
	case d.Refusal(shadows.Deliver) == "":
		return locale.Text("help.hurry_deliver")
	}
	return ""
}

// EndsHurry reports whether a human would want to think again after a turn.
func EndsHurry(view *shadows.View) bool {
	for fact := range view.Latest() {
		switch fact := fact.(type) {
		case shadows.Sighted, shadows.Arrested, shadows.ExitClosing, shadows.Pinpointed:
			return true
		case shadows.SealTaken, shadows.SealDelivered, shadows.SealMoved, shadows.SealReturned:
			return true
		case shadows.CacheSeen, shadows.ClueGiven, shadows.Noticed, shadows.Diverted:
			return true
		case shadows.Failed:
			if fact.Who == view.Viewer {
				return true
			}
		case shadows.PactChanged:
			if fact.State == shadows.Proposed && fact.Who == view.Viewer {
				return true
			}
		case shadows.Released:
			if fact.Shadow == view.Viewer {
				return true
			}
		}
	}
	justHeard := func(f shadows.Figure) bool {
		return f.LastSeen != nil && f.LastSeen.Heard && f.LastSeen.Turn == view.Played
	}
	return slices.ContainsFunc(view.Figures, justHeard)
}
