package screen

import (
	"stiny/engine/castle"
	"stiny/game/castle/draft"
	"stiny/game/locale"
	"stiny/game/screens/match"
	"stiny/game/sound"
	"stiny/game/story"
	"stiny/game/ui"
)

// followWithDraft begins a new draft when a round has been shown to its end.
func (s *matchScreen) followWithDraft(view *castle.View) {
	if view != s.draft.View && !s.match.Playback.Moving() {
		s.draft = draft.New(view)
	}
	if s.match.ChangingSeats() {
		s.draft.Close()
	}
}

// showActions fills the bar with the actions and the commit, and offers an action's details over the scene.
func (s *matchScreen) showActions(u *ui.UI, bar, open ui.Rect) {
	const widestButton = 170
	verbs := s.draft.Verbs()
	var buttons []ui.Button
	for i, verb := range verbs {
		buttons = append(buttons, ui.Button{
			ID:     ui.Sub("action", verb),
			Label:  locale.Name("deed", verb),
			Chosen: verb == s.draft.Action.Type,
			Keys:   match.DigitKey(i),
		})
	}
	row := bar.CutTop(match.BarRow - 2)
	if i := u.Buttons(row.CutLeft(min(row.W, widestButton*float32(len(verbs)))), buttons...); i >= 0 {
		s.draft.Pick(verbs[i])
	}
	showDetails(u, open, s.draft)
	s.showCommit(u, bar.CutBottom(match.BarRow+4))
}

func (s *matchScreen) showCommit(u *ui.UI, r ui.Rect) {
	m := s.match
	d := s.draft
	decision := d.Decision(m.Message, m.Diary)
	advice := locale.Name("advice", d.Action.Type)
	button := match.CommitButton()
	if refusal := d.Refusal(decision); refusal != "" {
		// Any other action only lacks its target, which its advice says.
		if d.Action.Type == castle.Submit {
			advice = story.Reason(refusal)
		}
		button.Disabled = true
		button.Tip = advice
	}
	commit := u.Button(r.CutRight(120).Inset(0, 1), button)
	r.CutRight(ui.Gap)
	u.TwoLines(r, describeRole(d), advice)
	if commit {
		m.Speaker.Play(sound.Commit)
		m.Commit(decision)
		d.Close()
	}
}

// describeRole reminds the human who they are, and a traitor of their fellows.
func describeRole(d *draft.Draft) string {
	var fellows string
	for _, seat := range d.Choice.You.Fellows {
		fellows += " " + d.View.Figure(seat).Name
	}
	return locale.Fill(locale.Of("advice", d.View.Team), locale.Args{Who: d.Choice.You.Name, Other: fellows})
}
