package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Team is the drafts of all whom the human plays in one turn. One of them is selected, and gets the human's choices.
type Team struct {
	// Drafts is never empty. A spectator has one, which is closed.
	Drafts []*Draft

	selected *Draft
}

// NewTeam takes a view for each of the human's seats. It selects the first character who needs an order, or else the one
// who was selected before.
func NewTeam(d *district.District, rules shadows.Rules, views []*shadows.View, before engine.SeatID) *Team {
	t := &Team{}
	for _, view := range views {
		t.Drafts = append(t.Drafts, New(d, rules, view))
	}
	t.selected = t.Drafts[len(t.Drafts)-1]
	if !t.selectNext((*Draft).NeedsOrder) && !t.Select(before) && !t.selectNext((*Draft).Open) {
		t.selected = t.Drafts[0]
	}
	return t
}

// Leads reports whether the human plays more than one character.
func (t *Team) Leads() bool { return len(t.Drafts) > 1 }

// Selected is the draft that the human is working on. It is open if any is.
func (t *Team) Selected() *Draft { return t.selected }

// Open reports whether the human is deciding now.
func (t *Team) Open() bool { return t.selected.Open() }

// DraftOf is nil for a character whom the human does not play.
func (t *Team) DraftOf(seat engine.SeatID) *Draft {
	for _, d := range t.Drafts {
		if d.View.Viewer == seat && !d.View.Spectating() {
			return d
		}
	}
	return nil
}

// Controls reports whether the human plays a character.
func (t *Team) Controls(seat engine.SeatID) bool { return t.DraftOf(seat) != nil }

// CanSelect is false of a character whom the human does not play, and of one who has nothing to decide.
func (t *Team) CanSelect(seat engine.SeatID) bool { return t.Controls(seat) && t.DraftOf(seat).Open() }

// Select turns to a character, and reports whether it could. What was left unfinished for the last is given up.
func (t *Team) Select(seat engine.SeatID) bool {
	if !t.CanSelect(seat) {
		return false
	}
	t.selected.CancelAim()
	t.selected.Hovered = ""
	t.selected = t.DraftOf(seat)
	return true
}

// SelectNext turns to the next character who is free.
func (t *Team) SelectNext() { t.selectNext((*Draft).Open) }

// TurnTo selects the character whom some news is about, unless the selected one needs an order.
func (t *Team) TurnTo(news News) {
	if !t.selected.NeedsOrder() {
		t.Select(news.Who)
	}
}

// selectNext goes round from the selected draft, and reports whether it found one that is wanted.
func (t *Team) selectNext(wanted func(*Draft) bool) bool {
	from := slices.Index(t.Drafts, t.selected)
	for step := 1; step <= len(t.Drafts); step++ {
		if d := t.Drafts[(from+step)%len(t.Drafts)]; wanted(d) {
			return t.Select(d.View.Viewer)
		}
	}
	return false
}

// Pick is [Draft.Pick] for the selected character. The selection stays after a hideout has been suggested,
// since the human may want another.
func (t *Team) Pick(verb engine.ActionType) {
	t.selected.Pick(verb)
	t.followTeammates()
	if verb != shadows.Hide {
		t.moveOn()
	}
}

// Choose is [Draft.Choose] for the selected character.
func (t *Team) Choose(target engine.Target) (orderWords string) {
	orderWords = t.selected.Choose(target)
	t.followTeammates()
	t.moveOn()
	return orderWords
}

// ChoosePlaque is [Draft.ChoosePlaque] for the selected character.
func (t *Team) ChoosePlaque(plaque shadows.Result) {
	t.selected.ChoosePlaque(plaque)
	t.followTeammates()
	t.moveOn()
}

// Quote is [Draft.Quote] for the selected character.
func (t *Team) Quote(result shadows.Result, sentence string) {
	t.selected.Quote(result, sentence)
	t.followTeammates()
	t.moveOn()
}

// moveOn turns to whoever still needs an order, once the selected character has a whole one.
func (t *Team) moveOn() {
	if t.selected.isComplete() {
		t.selectNext((*Draft).NeedsOrder)
	}
}

// followTeammates tells each draft whether another throws it a seal, and who is diverted.
func (t *Team) followTeammates() {
	var diverted []engine.SeatID
	for _, d := range t.Drafts {
		if d.Action.Type == shadows.Diversion {
			diverted = append(diverted, engine.SeatID(d.Action.Target))
		}
	}
	for _, receiver := range t.Drafts {
		receiver.diverted = diverted
		receiver.catchesSeal = slices.ContainsFunc(t.Drafts, func(d *Draft) bool {
			return d.Action.Type == shadows.Pass && d.Action.Target == engine.Target(receiver.View.Viewer)
		})
	}
}

// Decisions has one for each character who is to decide. A leader has nobody to write to.
func (t *Team) Decisions(message, diary string) map[engine.SeatID]engine.Decision {
	decisions := map[engine.SeatID]engine.Decision{}
	for _, d := range t.Drafts {
		switch {
		case !d.Open():
		case t.Leads():
			decisions[d.View.Viewer] = engine.Decision{Action: d.Action, Details: d.pactMove().Encode()}
		default:
			decisions[d.View.Viewer] = d.Decision(message, diary)
		}
	}
	return decisions
}

// Close closes every draft.
func (t *Team) Close() {
	for _, d := range t.Drafts {
		d.Close()
	}
}
