package screen

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/draft"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens/match"
	"stiny/game/sound"
	"stiny/game/story"
	"stiny/game/ui"
)

// followWithDraft begins a new draft when a round has been shown to its end.
func (s *matchScreen) followWithDraft(view *castle.View) {
	if view != s.draft.View && !s.match.Playback.Moving() {
		s.draft = draft.New(view, s.match.Language, s.marks)
	}
	if s.match.ChangingSeats() {
		s.draft.Close()
	}
}

// showActions fills the bar with the actions and the commit, and offers an action's details over the scene.
func (s *matchScreen) showActions(u *ui.UI, bar, open ui.Rect) {
	s.showVerbs(u, bar.CutTop(match.BarRow-2))
	s.showDetails(u, &open)
	// While a line is being built, its panel has the top of the scene.
	if s.draft.Editing == nil {
		s.showNews(u, open)
	}
	s.showCommit(u, bar.CutBottom(match.BarRow+4))
}

// showVerbs writes each key on its button, since a tip would cover the line that is about to be said.
func (s *matchScreen) showVerbs(u *ui.UI, row ui.Rect) {
	const widestButton = 170
	d := s.draft
	verbs, legal := d.Bar(), d.Verbs()
	var buttons []ui.Button
	for _, verb := range verbs {
		key := locale.KeyOf(controls.Choice(d.Digit(verb)))
		button := ui.Button{ID: ui.Sub("action", verb), Label: key + " " + locale.Text(d.LabelOf(verb))}
		button.Chosen = verb == d.Action.Type
		button.Disabled = !slices.Contains(legal, verb)
		buttons = append(buttons, button)
	}
	if i := u.Toolbar(row.CutLeft(min(row.W, widestButton*float32(len(verbs)))), buttons...); i >= 0 {
		d.Pick(verbs[i])
	}
	for _, verb := range legal {
		if u.Pressed(controls.Choice(d.Digit(verb))) {
			d.Pick(verb)
		}
	}
	isBuildingStatement := d.Own != nil && d.Editing == d.Own && slices.Contains(legal, engine.Wait)
	if isBuildingStatement && !s.match.Dialogs.AnyOpen() && u.Pressed(controls.Cancel) {
		d.Pick(engine.Wait)
	}
}

func (s *matchScreen) showCommit(u *ui.UI, r ui.Rect) {
	m := s.match
	d := s.draft
	decision := d.Decision(m.Message, m.Diary)
	advice := locale.Text(d.Advice())
	button := match.CommitButton()
	unseen := d.Unseen()
	switch refusal := d.Refusal(decision); {
	case unseen != nil:
		button.Label = locale.Text("builder.next_question")
	case refusal != "":
		// Any other action only lacks a choice, which its advice says.
		if d.Action.Type == castle.Submit && refusal != draft.Unfinished {
			advice = story.Reason(refusal)
		}
		button.Disabled = true
		button.Tip = advice
	}
	pressed := u.Button(r.CutRight(120).Inset(0, 1), button)
	r.CutRight(ui.Gap)
	if hint := s.hint(); hint != "" {
		u.Text(r.CutTop(r.H/2), locale.Text(hint), ui.Body.In(ui.Accent))
		u.Text(r, advice, ui.Small)
	} else {
		u.TwoLines(r, s.describeRole(d.View), advice)
	}
	switch {
	case !pressed:
	case unseen != nil:
		d.Edit(unseen)
	default:
		m.Speaker.Play(sound.Commit)
		m.Commit(decision)
		s.rememberHint()
		s.newsSince = d.Choice.Turn
		d.Close()
	}
}

// hint is the one for this round, unless the human has had it or wants none.
func (s *matchScreen) hint() locale.ID {
	hint := s.draft.Hint()
	if !s.match.Settings.Window.Guide || s.seen[hint] {
		return ""
	}
	return hint
}

func (s *matchScreen) rememberHint() {
	if hint := s.hint(); hint != "" {
		s.seen[hint] = true
		s.match.RememberSeen(hint)
	}
}
