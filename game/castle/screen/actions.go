package screen

import (
	"github.com/hajimehoshi/ebiten/v2"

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
		s.draft = draft.New(view, s.match.Language, s.marks)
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
			Label:  locale.Text(s.draft.LabelOf(verb)),
			Chosen: verb == s.draft.Action.Type,
			Keys:   keysOfAction(i),
		})
	}
	row := bar.CutTop(match.BarRow - 2)
	if i := u.Toolbar(row.CutLeft(min(row.W, widestButton*float32(len(verbs)))), buttons...); i >= 0 {
		s.draft.Pick(verbs[i])
	}
	s.showDetails(u, &open)
	s.showNews(u, open)
	s.showCommit(u, bar.CutBottom(match.BarRow+4))
}

// keysOfAction follows the row of digits, on which 0 comes after 9.
func keysOfAction(index int) []ui.Key {
	const tenth = 9
	if index == tenth {
		return []ui.Key{ebiten.KeyDigit0}
	}
	return match.DigitKey(index)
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
