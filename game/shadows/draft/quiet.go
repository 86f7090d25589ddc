package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
)

// Flow is how the turns follow one another once the human has ended one.
type Flow int

// The flows.
const (
	// Asking waits for the human in every turn.
	Asking Flow = iota
	// Passing goes on while everyone is on their way, and no opponent is near.
	Passing
	// Hurrying also goes on while someone stands, or an opponent is near.
	Hurrying
)

// Halts reports whether a flow ends at this turn. Before is the human's team a turn earlier. The reason is empty
// where the human would have expected to be asked anyway.
func (t *Team) Halts(flow Flow, before *Team) (halts bool, reason News) {
	if flow == Asking {
		return true, News{}
	}
	reason = t.News(before)
	if flow == Hurrying {
		return reason != News{}, reason
	}
	if !t.isUnderWay() {
		if !before.isUnderWay() {
			reason = News{}
		}
		return true, reason
	}
	if reason == (News{}) {
		reason = t.opponentNear()
	}
	return reason != News{}, reason
}

// isUnderWay is true if every character who had to decide began the turn with a route.
func (t *Team) isUnderWay() bool {
	return !slices.ContainsFunc(t.Drafts, func(d *Draft) bool { return d.View.Choice != nil && d.Me().Target == "" })
}

// opponentNear is one who was within a sprint of the human's characters, in the last turn or the one before it.
func (t *Team) opponentNear() News {
	view := t.view()
	for _, figure := range view.Figures {
		at := figure.Location
		if seen := figure.LastSeen; seen != nil && view.Played-seen.Turn <= 1 {
			at = new(seen.Location())
		}
		if figure.Team == view.Team || at == nil {
			continue
		}
		isNear := func(d *Draft) bool { return d.Open() && d.Me().Location.Point.Within(d.rules.Sprint, at.Point) }
		if slices.ContainsFunc(t.Drafts, isNear) {
			return News{Topic: OpponentNear, Who: figure.ID}
		}
	}
	return News{}
}

// CanHurry reports whether the plans can be kept to for some turns unasked: each walks, waits or searches.
func (t *Team) CanHurry() bool {
	worksOnTheSpot := func(d *Draft) bool {
		return d.Open() && d.Heading() == "" && d.Action.Type != engine.Wait && d.Action.Type != shadows.SearchFor
	}
	return !t.selected.WaitsForTarget() && !slices.ContainsFunc(t.Drafts, worksOnTheSpot)
}

// KeepSearching has everyone search again who did in the turn before.
func (t *Team) KeepSearching(before *Team) {
	for _, d := range t.Drafts {
		if was := before.DraftOf(d.View.Viewer); was != nil && was.searched && len(d.Targets(shadows.SearchFor)) > 0 {
			d.Pick(shadows.SearchFor)
		}
	}
}

// HurryRefusal says that a hurry would leave someone standing by a seal to take or deliver. Whoever has planned a walk away means it.
func (t *Team) HurryRefusal() string {
	for _, d := range t.Drafts {
		if work := d.workAtHand(); work != "" && d.Heading() == "" {
			return locale.Name("help", "hurry_"+work)
		}
	}
	return ""
}
