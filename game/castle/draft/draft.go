// Package draft is a human's decision in the castle, while it is being made. A view and the human's choices go in,
// and a decision comes out. It offers what is legal, and nothing else.
package draft

import (
	"cmp"
	"slices"

	"stiny/ai/castle/voice"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/notebook"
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

	// Action has no type while the human has yet to choose one. If it makes a statement, that is in Own.
	Action engine.Action
	// Own is nil unless the action makes a statement.
	Own *Line
	// Answers has a line for each question that the human is to answer.
	Answers []*Line
	// Editing is the line that the human is looking at. It is Own or one of the Answers.
	Editing *Line
	// Suspect is whom a whisper warns of, under rules that have no statements.
	Suspect engine.SeatID
	// Code is what is tried on the mission's lock.
	Code []castle.Sign
	// Walker is the traitor who is to go to the victim.
	Walker engine.SeatID
	// Watched is whom the human keeps an eye on while they work.
	Watched engine.SeatID

	legal    []engine.Action
	language engine.Language
	marks    notebook.Marks
	// known is what the human can truthfully say, and claims the testimony that they have given so far.
	known, claims []castle.Grounds
	// story has the claims that they have not gone back on, and told the lies among those, as they would be said again.
	story, told []castle.Grounds
	// believed has the clue that a keyholder takes for each part of the code.
	believed map[castle.Part]castle.Clue
	// scores has the suspicions that the human has given in this round, which outrank the marks.
	scores map[engine.SeatID]int
	// wordings keeps each statement as it was first shown, so that those very words are said.
	wordings map[castle.Statement]string
}

// New begins with what the human is likeliest to want: to listen, and to keep to their story and their promise.
// Lines are worded in a language. The marks may change while the draft is open.
func New(view *castle.View, language engine.Language, marks notebook.Marks) *Draft {
	d := &Draft{View: view, Choice: view.Choice, language: language, marks: marks}
	if !d.Open() {
		return d
	}
	d.legal = d.Choice.Legal()
	d.scores = map[engine.SeatID]int{}
	d.wordings = map[castle.Statement]string{}
	d.known = d.Choice.Known()
	d.claims = notebook.Claims(view)
	d.story = notebook.Story(view)
	d.told = notebook.Lies(view)
	d.pickFirst()
	for _, question := range d.Choice.Questions {
		d.Answers = append(d.Answers, d.newAnswer(question))
	}
	if len(d.Answers) > 0 {
		d.Edit(d.Answers[0])
	}
	return d
}

func (d *Draft) pickFirst() {
	verbs := d.Verbs()
	switch {
	case slices.Contains(verbs, castle.Accuse):
		d.Pick(engine.Wait)
	case slices.Contains(verbs, castle.Shield):
		d.Pick(castle.Shield)
	case slices.Contains(verbs, castle.EndGame) && d.Choice.Rules.BlindFinale:
		// Either pouch can lose the match, so neither is thrown by a stray key.
	default:
		d.Pick(verbs[0])
	}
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

// Pick chooses a kind of action. It has no target yet, unless the human has already named one or there is a usual one.
func (d *Draft) Pick(verb engine.ActionType) {
	d.Action = engine.Action{Type: verb}
	d.Own = nil
	if d.Choice.Rules.Statements && slices.Contains(castle.StatementVerbs, verb) {
		d.Own = d.newLine(castle.Statement{Verb: verb})
	}
	d.Editing = d.Own
	switch verb {
	case castle.Work:
		// In a pair the task is a chore for a human, whose real choice is whom to watch.
		if d.Choice.Rules.WorksInPairs() {
			d.AimAt(d.Choice.Task.Answer())
		}
	case castle.Submit:
		d.beginCode()
	case castle.Vote:
		d.AimAt(engine.Target(notebook.Promise(d.View)))
	case castle.Shield:
		d.AimAt(engine.Target(d.View.Viewer))
	case castle.Suggest, castle.Murder:
		d.beginPlot()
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
	if target == "" || !slices.Contains(d.legal, aimed) {
		return
	}
	d.Action = aimed
	if d.Own != nil {
		statement := d.Choice.StatementOf(aimed)
		if aimed.Type == castle.Whisper {
			statement = castle.Statement{Verb: castle.Whisper, To: engine.SeatID(target), About: d.Own.Statement.About}
		}
		d.Own = d.newLine(statement)
		d.Editing = d.Own
	}
}

// PointAt is a click on a guest: it names the suspect in an answer that asks for one, or whom a worker watches,
// and else aims the action.
func (d *Draft) PointAt(seat engine.SeatID) {
	if line := d.Editing; line != nil && line != d.Own && slices.Contains(line.Suspects(), seat) {
		line.ToggleSuspect(seat)
		return
	}
	if slices.Contains(d.Watchable(), seat) {
		d.Watched = seat
		return
	}
	d.AimAt(engine.Target(seat))
}

// IsAimed is false while the action lacks a target that it needs.
func (d *Draft) IsAimed() bool { return d.Action.Target != "" || len(d.Targets()) == 0 }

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

// Score is how much the human suspects a guest. In the confessional it begins as their mark. It reports false if there is none.
func (d *Draft) Score(seat engine.SeatID) (int, bool) {
	if score, given := d.scores[seat]; given || d.View.Phase != castle.Confessional {
		return score, given
	}
	return d.marks.Score(seat)
}

// RaiseScore suspects a guest one step more.
func (d *Draft) RaiseScore(seat engine.SeatID) {
	score, _ := d.Score(seat)
	d.scores[seat] = (score + scoreStep) % (highestScore + scoreStep)
}

// Words is a line as it will be said, given what the human has typed. It is empty for silence, and for a line that says nothing yet.
func (d *Draft) Words(line *Line, typed string) string {
	if !line.SaysSomething() {
		return ""
	}
	if typed != "" && line == d.typedLine() {
		return typed
	}
	if _, worded := d.wordings[line.Statement]; !worded {
		speaker := voice.Speaker{Situation: d.Choice, Language: d.language, Memories: d.View.Memories}
		d.wordings[line.Statement] = engine.Clip(speaker.Statement(line.Statement), d.Choice.Rules.MessageLength)
	}
	return d.wordings[line.Statement]
}

// typedLine is the one whose words typed text replaces: the action's own, or for a human who only listens, an answer.
func (d *Draft) typedLine() *Line {
	if d.Action.Type != engine.Wait {
		return d.Own
	}
	for _, line := range append([]*Line{d.Editing}, d.Answers...) {
		if line != nil && line.SaysSomething() {
			return line
		}
	}
	return nil
}

// Decision is the draft as it stands, with what the human has typed.
func (d *Draft) Decision(typed, diary string) engine.Decision {
	decision := engine.Decision{Action: d.Action, Message: typed, Diary: diary}
	switch {
	case d.Own != nil && d.IsAimed():
		decision.Action = castle.ActionOf(d.Own.Statement)
		decision.Message = cmp.Or(d.Words(d.Own, typed), typed)
	case d.Action.Type == castle.Whisper && d.Suspect != "":
		decision.Signal = engine.Signal{Kind: castle.Accuses, Who: d.Suspect}
	case d.Action.Type == castle.Submit:
		decision.Action.Details = castle.WithCode(castle.CodeOf(d.Code))
	case d.Action.Type == castle.Work && d.Watched != "":
		decision.Action.Details = castle.WithWatch(d.Watched)
	case d.Walker != "" && d.Action.Type != engine.Wait:
		decision.Action.Details = castle.WithWalker(d.Walker)
	case d.Action.Type == engine.Wait && d.typedLine() != nil:
		decision.Message = ""
	}
	decision.Details = castle.WithReplies(d.replies(typed), d.suspicions()...)
	return decision
}

func (d *Draft) suspicions() []castle.Suspicion {
	var suspicions []castle.Suspicion
	for _, seat := range d.Others() {
		if score, given := d.Score(seat); given {
			suspicions = append(suspicions, castle.Suspicion{Who: seat, Score: score})
		}
	}
	return suspicions
}

// Unfinished is why a draft is held back that the rules would take: it would say nothing, or leave a dispute or a watch to chance.
const Unfinished engine.Reason = "unfinished"

// Refusal is why a decision cannot be handed in. It is empty once it can.
func (d *Draft) Refusal(decision engine.Decision) engine.Reason {
	saysNothing := d.Own != nil && decision.Message == ""
	watchesNobody := d.Watched == "" && len(d.Watchable()) > 0
	if saysNothing || watchesNobody || d.Action.Type == castle.Submit && d.hasOpenDispute() {
		return Unfinished
	}
	return d.Choice.Judge(decision).Refusal
}
