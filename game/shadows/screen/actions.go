package screen

import (
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens/match"
	"stiny/game/shadows/draft"
	"stiny/game/sound"
	"stiny/game/ui"
)

// actionKeys gives each action its key under all rules. No character has two actions with the same key at once.
var actionKeys = map[engine.ActionType]controls.Action{
	engine.Wait:        controls.Wait,
	shadows.Stop:       controls.Stop,
	draft.Sprint:       controls.Sprint,
	shadows.Research:   controls.Plaques,
	shadows.Report:     controls.Plaques,
	shadows.BuyClue:    controls.Clue,
	shadows.CloseExit:  controls.ExitOrTrail,
	shadows.FalseTrail: controls.ExitOrTrail,
	shadows.Take:       controls.TakeOrDeliver,
	shadows.Deliver:    controls.TakeOrDeliver,
	shadows.Diversion:  controls.Diversion,
	shadows.Hide:       controls.HideOrSearch,
	shadows.SearchFor:  controls.HideOrSearch,
	shadows.Pass:       controls.Pass,
	shadows.Climb:      controls.Climb,
}

func keyName(verb engine.ActionType) string { return locale.KeyOf(actionKeys[verb]) }

// showActions fills the bar with the actions, the plan and the commit.
func (s *matchScreen) showActions(u *ui.UI, r ui.Rect) {
	var offered []engine.ActionType
	var buttons []ui.Button
	var width float32
	verbs := s.draft.Verbs()
	order := controls.OfPursuit.Actions()
	slices.SortStableFunc(verbs, func(a, b engine.ActionType) int {
		return slices.Index(order, actionKeys[a]) - slices.Index(order, actionKeys[b])
	})
	for _, verb := range verbs {
		if refusal := s.draft.Refusal(verb); refusal != "" {
			if u.Pressed(actionKeys[verb]) {
				s.match.Toasts.Tell(refusal)
			}
			continue
		}
		button := s.actionButton(verb)
		offered = append(offered, verb)
		buttons = append(buttons, button)
		width += u.ButtonWidth(button.Label) + ui.Margin
	}
	row := r.CutTop(match.BarRow - 2)
	if i := slices.Index(offered, shadows.Research); i >= 0 && s.rules.QuickResearch {
		// The plaques' button says all that it does, if the row has room.
		long := keyName(shadows.Research) + "  " + locale.Fill("action.read_plaques", locale.Args{Count: s.rules.Reward})
		if extra := u.ButtonWidth(long) - u.ButtonWidth(buttons[i].Label); width+extra <= row.W {
			buttons[i].Label = long
			width += extra
		}
	}
	if i := u.Toolbar(row.CutLeft(min(width, row.W)), buttons...); i >= 0 {
		s.pick(offered[i])
	}
	s.showCommit(u, r.CutBottom(match.BarRow+4))
}

func (s *matchScreen) actionButton(verb engine.ActionType) ui.Button {
	return ui.Button{
		ID:        ui.Sub("action", verb),
		Label:     keyName(verb) + "  " + s.draft.Label(verb),
		Tip:       s.draft.Help(verb),
		Chosen:    s.draft.Picked(verb),
		Shortcuts: []controls.Action{actionKeys[verb]},
	}
}

func (s *matchScreen) pick(verb engine.ActionType) {
	m := s.match
	if verb == shadows.Research && m.LiveResearch && !s.rules.QuickResearch {
		m.Dialogs.Open(&queryDialog{dialogs: m.Dialogs, draft: s.draft})
	}
	s.team.Pick(verb)
	s.followSelection()
}

func (s *matchScreen) showCommit(u *ui.UI, r ui.Rect) {
	commitButton := match.CommitButton()
	commitButton.Disabled = s.draft.WaitsForTarget()
	commitButton.Tip = s.describeIdle()
	// The button turns gold once everyone has something to do.
	commitButton.Primary = commitButton.Tip == ""
	commit := u.Button(r.CutRight(104).Inset(0, 1), commitButton)
	r.CutRight(ui.Gap)
	hurry := u.Button(r.CutRight(72).Inset(0, 1), ui.Button{
		ID:        "hurry",
		Label:     locale.Text("action.hurry"),
		Tip:       locale.Text("help.hurry"),
		Disabled:  !s.team.CanHurry(),
		Shortcuts: []controls.Action{controls.Hurry},
	})
	r.CutRight(ui.Gap)
	if s.team.Leads() {
		s.offerNextCharacter(u, &r)
	}
	s.showPlan(u, r)

	if s.draft.WaitsForTarget() && u.Pressed(controls.Cancel) {
		s.draft.CancelAim()
	}
	if s.draft.Reading && !s.match.Dialogs.AnyOpen() && u.Pressed(controls.Cancel) {
		s.draft.Reading = false
	}
	if refusal := s.team.HurryRefusal(); hurry && refusal != "" {
		s.match.Toasts.Tell(refusal)
		return
	}
	if commit || hurry {
		s.match.Speaker.Play(sound.Commit)
		s.match.Playback.Hurrying = hurry
		s.quiet = quietTurns{allowed: !hurry}
		s.commit()
	}
}

// describeIdle names those of a leader's characters who still need an order. It is empty if none does.
func (s *matchScreen) describeIdle() string {
	var names []string
	for _, d := range s.team.Drafts {
		if s.team.Leads() && d.NeedsOrder() {
			names = append(names, d.Me().Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return locale.Fill("help.idle", locale.Args{Who: strings.Join(names, ", ")})
}

// offerNextCharacter cuts a button from the left of r, which names the selected character and turns to the next.
func (s *matchScreen) offerNextCharacter(u *ui.UI, r *ui.Rect) {
	button := ui.Button{
		ID:        "next_character",
		Label:     s.draft.Me().Name + " →",
		Tip:       locale.Text("help.next_character"),
		Chosen:    true,
		Shortcuts: []controls.Action{controls.NextCharacter},
	}
	if u.Button(r.CutLeft(76).Inset(0, 1), button) {
		s.team.SelectNext()
		s.followSelection()
	}
	r.CutLeft(ui.Gap)
}

// showPlan says what will happen. Under that comes why the turns have stopped, and the route if there is room.
func (s *matchScreen) showPlan(u *ui.UI, r ui.Rect) {
	d := s.draft
	headline, detail := d.Describe()
	u.Text(r.CutTop(r.H/2), headline, ui.Strong)

	if stoppedFor := s.quiet.stoppedFor; stoppedFor != (draft.News{}) && !d.Touched() && !d.WaitsForTarget() && d.Hovered == "" {
		reason := s.team.Tell(stoppedFor)
		u.Text(r.CutLeft(min(u.Width(reason, ui.Small)+ui.Gap, r.W)), reason, ui.Small.In(ui.Accent))
		if u.Width(detail, ui.Small) > r.W {
			return
		}
	}
	u.Text(r, s.withWays(u, detail, r.W), ui.Small)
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
