package screen

import (
	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/screens/match"
	"stiny/game/shadows/draft"
	"stiny/game/sound"
	"stiny/game/ui"
)

// followWithDraft begins a new draft when a turn has been shown to its end.
func (s *matchScreen) followWithDraft(view *shadows.View) {
	m := s.match
	if view != s.draft.View && !m.Playback.Moving() {
		s.draft = draft.New(m.District, s.rules, view)
		s.pointer = restingPointer{}
		if s.draft.Open() && m.Playback.Hurrying {
			s.hurryOn()
		}
	}
	if m.ChangingSeats() {
		s.draft.Close()
	}
}

// hurryOn keeps to the route unasked, unless it has ended or something is being typed.
func (s *matchScreen) hurryOn() {
	m := s.match
	arrived := s.draft.Me().Target == "" && !s.hurriesInPlace
	typing := m.Message != "" || m.Diary != ""
	if arrived || typing {
		m.Playback.Hurrying = false
	} else if !m.ChangingSeats() {
		s.commit()
	}
}

func (s *matchScreen) commit() {
	s.match.Commit(s.draft.Decision(s.match.Message, s.match.Diary))
	s.draft.Close()
}

// showActions fills the bar with the actions, the plan and the commit.
func (s *matchScreen) showActions(u *ui.UI, r ui.Rect) {
	verbs := s.draft.Verbs()
	buttons := make([]ui.Button, len(verbs))
	for i, verb := range verbs {
		buttons[i] = s.actionButton(verb)
		buttons[i].Keys = match.DigitKey(i)
	}
	if i := u.Toolbar(r.CutTop(match.BarRow-2), buttons...); i >= 0 {
		s.draft.Pick(verbs[i])
		if verbs[i] == shadows.Research && s.match.LiveResearch {
			s.match.Dialogs.Open(&queryDialog{dialogs: s.match.Dialogs, draft: s.draft})
		}
	}
	s.showCommit(u, r.CutBottom(match.BarRow+4))
}

func (s *matchScreen) actionButton(verb engine.ActionType) ui.Button {
	// A help text has at most one number: how far a sprint goes, or how long an exit is closed.
	number := s.rules.ClosureTurns
	if verb == draft.Sprint {
		number = s.rules.Pace(true, s.draft.Me().Carrying).Metres()
	}
	help := locale.Fill(locale.Of("help", verb), locale.Args{Count: number})
	refusal := s.draft.Refusal(verb)
	return ui.Button{
		ID:       ui.Sub("action", verb),
		Label:    locale.Fill(locale.Of("action", verb), locale.Args{Count: s.draft.Choice.Tokens}),
		Tip:      help + "\n" + refusal,
		Chosen:   s.draft.Picked(verb),
		Disabled: refusal != "",
	}
}

func (s *matchScreen) showCommit(u *ui.UI, r ui.Rect) {
	d := s.draft
	commitButton := match.CommitButton()
	commitButton.Disabled = d.WaitsForTarget()
	commit := u.Button(r.CutRight(120).Inset(0, 1), commitButton)
	r.CutRight(ui.Gap)
	hurry := u.Button(r.CutRight(110).Inset(0, 1), ui.Button{
		ID:       "hurry",
		Label:    locale.Text("action.hurry"),
		Tip:      locale.Text("help.hurry"),
		Disabled: !d.CanHurry(),
		Keys:     []ui.Key{ebiten.KeyG},
	})
	r.CutRight(ui.Gap)
	headline, detail := d.Describe()
	u.TwoLines(r, headline, detail)

	if d.WaitsForTarget() && u.Pressed(ebiten.KeyEscape) {
		d.CancelAim()
	}
	if commit || hurry {
		s.match.Speaker.Play(sound.Commit)
		s.match.Playback.Hurrying = hurry
		s.hurriesInPlace = d.Walk().Target == ""
		s.commit()
	}
}
