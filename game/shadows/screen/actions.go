package screen

import (
	"strconv"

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

// hurryOn keeps to the route unasked, unless it has ended, a seal is at hand or something is being typed.
func (s *matchScreen) hurryOn() {
	m := s.match
	arrived := s.draft.Me().Target == "" && !s.hurriesInPlace
	typing := m.Message != "" || m.Diary != ""
	switch reason := s.draft.SealAtHand(); {
	case arrived || typing:
		m.Playback.Hurrying = false
	case reason != "":
		m.Playback.Hurrying = false
		m.Toasts.Tell(reason)
	case !m.ChangingSeats():
		s.commit()
	}
}

func (s *matchScreen) commit() {
	s.match.Commit(s.draft.Decision(s.match.Message, s.match.Diary))
	s.draft.Close()
}

// showActions fills the bar with the actions, the plan and the commit.
func (s *matchScreen) showActions(u *ui.UI, r ui.Rect) {
	var offered []engine.ActionType
	var buttons []ui.Button
	var width float32
	for i, verb := range s.draft.Verbs() {
		button := s.actionButton(verb)
		button.Keys = match.DigitKey(i)
		button.Label = strconv.Itoa(i+1) + "  " + button.Label
		// A sprint that only lacks a route stays, or it would come and go with the pointer.
		if !button.Disabled || verb == draft.Sprint && s.draft.Choice.Tokens > 0 {
			offered = append(offered, verb)
			buttons = append(buttons, button)
			width += u.ButtonWidth(button.Label) + ui.Margin
		} else if u.Pressed(button.Keys[0]) {
			s.match.Toasts.Tell(s.draft.Refusal(verb))
		}
	}
	row := r.CutTop(match.BarRow - 2)
	if i := u.Toolbar(row.CutLeft(min(width, row.W)), buttons...); i >= 0 {
		s.draft.Pick(offered[i])
		if offered[i] == shadows.Research && s.match.LiveResearch {
			s.match.Dialogs.Open(&queryDialog{dialogs: s.match.Dialogs, draft: s.draft})
		}
	}
	s.showCommit(u, r.CutBottom(match.BarRow+4))
}

func (s *matchScreen) actionButton(verb engine.ActionType) ui.Button {
	// A help text has at most one number: how far a sprint goes, or how long an exit is closed.
	number := s.rules.ClosureTurns
	if verb == draft.Sprint {
		number = s.rules.Pace(shadows.Gait{Talent: s.draft.Me().Talent, Sprint: true, Carrying: s.draft.Me().Carrying}).Metres()
	}
	help := locale.Fill(locale.Of("help", verb), locale.Args{Count: number})
	refusal := s.draft.Refusal(verb)
	label := locale.Fill(locale.Of("action", verb), locale.Args{Count: s.draft.Choice.Tokens})
	if verb == engine.Wait && s.draft.Me().Target != "" {
		label = locale.Text("action.keep_going")
	}
	return ui.Button{
		ID:       ui.Sub("action", verb),
		Label:    label,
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
	hurry := u.Button(r.CutRight(90).Inset(0, 1), ui.Button{
		ID:       "hurry",
		Label:    locale.Text("action.hurry"),
		Tip:      locale.Text("help.hurry"),
		Disabled: !d.CanHurry(),
		Keys:     []ui.Key{ebiten.KeyG},
	})
	r.CutRight(ui.Gap)
	headline, detail := d.Describe()
	u.TwoLines(r, headline, s.withWays(u, detail, r.W))

	if d.WaitsForTarget() && u.Pressed(ebiten.KeyEscape) {
		d.CancelAim()
	}
	// Whoever has planned a walk away from a seal means it.
	if hurry && d.PlannedWalk().Target == "" && d.SealAtHand() != "" {
		s.match.Toasts.Tell(d.SealAtHand())
		return
	}
	if commit || hurry {
		s.match.Speaker.Play(sound.Commit)
		s.match.Playback.Hurrying = hurry
		s.hurriesInPlace = d.PlannedWalk().Target == ""
		s.commit()
	}
}

// withWays adds the bridges, tunnels, passages and steps of the route to its description, as many as fit a width.
func (s *matchScreen) withWays(u *ui.UI, detail string, width float32) string {
	if s.draft.WaitsForTarget() {
		return detail
	}
	separator := " · "
	for _, way := range s.ways.Along(s.draft.Preview().Route) {
		words := locale.Name("way", way.Kind)
		if way.Name != "" {
			words = locale.Fill("way.named_bridge", locale.Args{Place: way.Name})
		}
		if longer := detail + separator + words; u.Width(longer, ui.Small) <= width {
			detail = longer
			separator = ", "
		}
	}
	return detail
}
