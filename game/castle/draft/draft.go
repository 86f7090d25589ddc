// Package draft is a human's decision in the castle, while it is being made. A view and the human's choices go in,
// and a decision comes out. It offers what is legal, and nothing else.
package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// A suspicion is scored in steps, up to the highest and then from nothing again.
const (
	scoreStep    = 25
	highestScore = 100
)

// Draft is the decision for one round.
type Draft struct {
	View *castle.View
	// Choice is nil unless the human is deciding now. Only then may the draft be changed.
	Choice *castle.Situation

	Action engine.Action
	// Suspect is whom a whisper warns of.
	Suspect engine.SeatID
	// Code is what is tried on the mission's lock.
	Code []castle.Sign
	// Scores has the suspicions that the human has given.
	Scores map[engine.SeatID]int

	legal []engine.Action
}

// New begins with waiting where talk is optional, and else with the first legal action.
func New(view *castle.View) *Draft {
	d := &Draft{View: view, Choice: view.Choice, Scores: map[engine.SeatID]int{}}
	if !d.Open() {
		return d
	}
	d.legal = d.Choice.Legal()
	if view.Phase == castle.FreeTime || view.Phase == castle.RoundTable {
		d.Pick(engine.Wait)
	} else {
		d.Pick(d.legal[0].Type)
	}
	return d
}

// Open reports whether the human is deciding now.
func (d *Draft) Open() bool { return d.Choice != nil }

// Close forgets all that was chosen, once it has been handed in or the human has left the seat.
func (d *Draft) Close() { *d = Draft{View: d.View} }

// Verbs lists the kinds of action that are legal.
func (d *Draft) Verbs() []engine.ActionType {
	var verbs []engine.ActionType
	for _, action := range d.legal {
		if !slices.Contains(verbs, action.Type) {
			verbs = append(verbs, action.Type)
		}
	}
	return verbs
}

// Pick chooses a kind of action, with no target yet.
func (d *Draft) Pick(verb engine.ActionType) {
	d.Action = engine.Action{Type: verb}
	if verb == castle.Submit && d.Code == nil {
		mission := d.Choice.Mission
		d.Code = slices.Clone(mission.Signs[:mission.Length])
	}
}

// Targets lists the rooms, people or answers that the action can be aimed at.
func (d *Draft) Targets() []engine.Target {
	var targets []engine.Target
	for _, action := range d.legal {
		if action.Type == d.Action.Type && action.Target != "" {
			targets = append(targets, action.Target)
		}
	}
	return targets
}

// AimAt gives the action a target, if that is legal. It does nothing to a closed draft.
func (d *Draft) AimAt(target engine.Target) {
	aimed := engine.Action{Type: d.Action.Type, Target: target}
	if slices.Contains(d.legal, aimed) {
		d.Action = aimed
	}
}

// Others lists the guests who are still in, but for the human.
func (d *Draft) Others() []engine.SeatID {
	stillIn := slices.Clone(d.Choice.Record.StillIn)
	return slices.DeleteFunc(stillIn, func(seat engine.SeatID) bool { return seat == d.View.Viewer })
}

// ToggleSuspect has a whisper warn of a guest, or of nobody if it did.
func (d *Draft) ToggleSuspect(seat engine.SeatID) {
	if d.Suspect == seat {
		d.Suspect = ""
	} else {
		d.Suspect = seat
	}
}

// Shared is what the human says that their clue is. It is the truth until they choose another.
func (d *Draft) Shared() castle.Sign {
	if claimed := castle.CodeIn(d.Action); claimed != "" {
		return castle.Sign(claimed)
	}
	return d.Choice.Clue.Value()
}

// Share chooses what the human says that their clue is.
func (d *Draft) Share(value castle.Sign) { d.Action.Details = castle.WithCode(value) }

// TurnWheel changes one place of the code to the next sign.
func (d *Draft) TurnWheel(place int) {
	signs := d.Choice.Mission.Signs
	next := slices.Index(signs, d.Code[place]) + 1
	d.Code[place] = signs[next%len(signs)]
}

// RaiseScore suspects a guest one step more.
func (d *Draft) RaiseScore(seat engine.SeatID) {
	d.Scores[seat] = (d.Scores[seat] + scoreStep) % (highestScore + scoreStep)
}

// Decision is the draft as it stands, with what the human has typed.
func (d *Draft) Decision(message, diary string) engine.Decision {
	decision := engine.Decision{Action: d.Action, Message: message, Diary: diary}
	if d.Action.Type == castle.Submit {
		decision.Action.Details = castle.WithCode(castle.CodeOf(d.Code))
	}
	if d.Action.Type == castle.Whisper && d.Suspect != "" {
		decision.Signal = engine.Signal{Kind: castle.Accuses, Who: d.Suspect}
	}
	var suspicions []castle.Suspicion
	for _, seat := range d.Choice.Record.StillIn {
		if score, given := d.Scores[seat]; given {
			suspicions = append(suspicions, castle.Suspicion{Who: seat, Score: score})
		}
	}
	decision.Details = castle.WithSuspicions(suspicions...)
	return decision
}

// Refusal is why the rules would refuse a decision. It is empty once that can be handed in.
func (d *Draft) Refusal(decision engine.Decision) engine.Reason {
	return d.Choice.Judge(decision).Refusal
}
