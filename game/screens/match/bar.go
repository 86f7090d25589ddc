package match

import (
	"cmp"

	"stiny/engine"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/playback"
	"stiny/game/screens/secrecy"
	"stiny/game/ui"
)

// pauseWidth is that of the buttons to pause and to step.
const pauseWidth = 84

// Bar is what a game adds to the bar of the playback.
type Bar struct {
	// Turns is about how many a match has.
	Turns int
	// Absence says why the human is not being asked, if that is for a while.
	Absence string
	// CameraHelp says how the camera is moved.
	CameraHelp string
	// MarkTurn draws the turn at an index of the history on the timeline, and reports whether it was worth more than a tick.
	MarkTurn func(u *ui.UI, spot ui.Rect, at int) bool
	// SkipLine cuts short the line that is being shown. It is nil if a turn has no lines.
	SkipLine func()
	// Options are offered to a human beside the Absence.
	Options []Option
	// Playing, Skip and Hurry replace the usual words of the state and of two buttons, unless they are empty.
	Playing, Skip, Hurry string
}

// ShowPlayback fills the bar while the human has nothing to decide.
func (m *Match) ShowPlayback(u *ui.UI, r ui.Rect, bar Bar) {
	view := m.Playback.Settled()
	var graph ui.Rect
	if m.barHasChances() {
		graph = r.CutTop(chancesHeight)
	}
	top := r.CutTop(BarRow)
	bottom := r.CutBottom(BarRow + 4)
	m.showControls(u, &bottom, bar, view.Spectating())
	if bar.SkipLine != nil && m.Stopped() == nil {
		m.showNextLine(u, &bottom, bar.SkipLine)
	}
	for _, option := range bar.Options {
		if u.Button(top.CutRight(u.ButtonWidth(option.Label)).Inset(0, 1), option.Button) {
			option.Click()
		}
		top.CutRight(ui.Gap)
	}

	detail := bar.CameraHelp
	if current := m.Playback.Current(); current.Cost > 0 && secrecy.MayShowRunningCost(view.Standpoint) {
		detail = locale.Fill("hud.cost_of_cap", locale.Args{Text: m.describeCost(current.Cost), Other: locale.Money(current.Cap)})
	}
	if !view.Spectating() {
		u.Text(top, m.state(bar), ui.Strong)
		u.Text(bottom, detail, ui.Small)
		return
	}
	var beside ui.Rect
	if m.replay != nil || m.barHasChances() {
		beside = top.CutRight(2*pauseWidth + ui.Gap)
		top.CutRight(ui.Gap)
	}
	if m.replay != nil {
		playOn := ui.Button{ID: "play_on", Label: locale.Text("hud.play_on"), Tip: locale.Text("hud.play_on_tip")}
		playOn.Disabled = !m.canTakeSeat()
		if u.Button(beside, playOn) {
			m.takeSeat(m.replay.Human)
		}
	}
	m.showTimeline(u, top, graph.H, bar)
	u.TwoLines(bottom, m.state(bar), detail)
}

func (m *Match) describeCost(cost engine.Money) string {
	return locale.Fill("hud.cost", locale.Args{Text: m.Settings.Match.Profile.InBothCurrencies(cost)})
}

// showControls cuts its buttons from the right of r.
func (m *Match) showControls(u *ui.UI, r *ui.Rect, bar Bar, spectating bool) {
	p := m.Playback
	button := func(width float32, shortcut controls.Action, b ui.Button) bool {
		room := r.CutRight(width).Inset(0, 2)
		r.CutRight(ui.Gap)
		b.Shortcuts = []controls.Action{shortcut}
		return u.Button(room, b)
	}
	if m.Stopped() != nil {
		if m.ending.hidden && button(140, controls.Pause, ui.Button{ID: "result", Label: locale.Text("hud.result"), Primary: true}) {
			m.ending.hidden = false
		}
		return
	}
	if spectating {
		m.showPause(u, r)
		if button(pauseWidth, controls.OneTurn, ui.Button{ID: "step", Label: locale.Text("hud.step"), Disabled: !p.Paused}) {
			p.Step()
		}
	} else {
		hurry := ui.Button{ID: "hurry", Label: cmp.Or(bar.Hurry, locale.Text("action.hurry")), Chosen: p.Hurrying}
		hurry.Tip = locale.Text("hud.hurry_tip")
		if button(110, controls.Hurry, hurry) {
			p.Hurrying = !p.Hurrying
		}
	}
	if button(92, controls.Speed, ui.Button{ID: "speed", Label: locale.Fill("hud.speed", locale.Args{Count: p.Speed})}) {
		p.NextSpeed()
	}
	skip := ui.Button{ID: "skip", Label: cmp.Or(bar.Skip, locale.Text("hud.skip")), Disabled: !p.Moving()}
	if button(max(76, u.Width(skip.Label, ui.Body)+2*ui.Gap), controls.Skip, skip) {
		p.Skip()
	}
}

// NextLineButton cuts a line short. A player has a key for it that a spectator needs for the pause.
func NextLineButton(spectating bool) ui.Button {
	next := ui.Button{ID: "next_line", Label: locale.Text("reveal.next_line")}
	next.Shortcuts = []controls.Action{controls.SkipLineAsPlayer, controls.SkipLine}
	if spectating {
		next.Shortcuts = []controls.Action{controls.SkipLine}
	}
	return next
}

// showNextLine cuts its button from the right of r.
func (m *Match) showNextLine(u *ui.UI, r *ui.Rect, skipLine func()) {
	next := NextLineButton(m.Playback.Settled().Spectating())
	next.Disabled = !m.Playback.Moving()
	if u.Button(r.CutRight(u.ButtonWidth(next.Label)).Inset(0, 2), next) {
		skipLine()
	}
	r.CutRight(ui.Gap)
}

// showPause cuts its button from the right of r.
func (m *Match) showPause(u *ui.UI, r *ui.Rect) {
	p := m.Playback
	pause := ui.Button{ID: "pause", Label: screens.PauseOrResume(p.Paused), Primary: true, Shortcuts: []controls.Action{controls.Pause}}
	if u.Button(r.CutRight(pauseWidth).Inset(0, 2), pause) {
		p.TogglePause()
	}
	r.CutRight(ui.Gap)
}

// ShowPauseAlone keeps a spectator's button where the bar has it, so that a click does not miss it as a scene begins.
func (m *Match) ShowPauseAlone(u *ui.UI) {
	bar := LayOut(u).Bar.Inset(ui.Margin, ui.Margin)
	row := bar.CutBottom(BarRow + 4)
	m.showPause(u, &row)
}

// state says what the match is doing.
func (m *Match) state(bar Bar) string {
	p := m.Playback
	switch {
	case p.Settled().Outcome != nil:
		return locale.Text("hud.over")
	case m.Stopped() != nil, m.replay != nil && p.CaughtUp():
		return locale.Text("ending.stopped")
	case m.ChangingSeats():
		return locale.Text("hud.changing_seats")
	case p.Frozen():
		return locale.Text("hud.paused")
	case bar.Absence != "":
		return bar.Absence
	case p.CaughtUp() && p.Rested() > playback.RestTime:
		return locale.Text("hud.waiting")
	}
	return cmp.Or(bar.Playing, locale.Fill("hud.playing", locale.Args{Turn: p.Settled().Played + 1}))
}

// CommitButton is the button that hands in a decision.
func CommitButton() ui.Button {
	shortcuts := []controls.Action{controls.EndTurn}
	return ui.Button{ID: "commit", Label: locale.Text("action.commit"), Primary: true, Shortcuts: shortcuts}
}

// ShowMenuRow offers the menu, a dialog of the rules, and the game's own buttons. It returns which of those was clicked, if any.
func (m *Match) ShowMenuRow(u *ui.UI, r ui.Rect, rules screens.Dialog, own ...ui.Button) ui.ID {
	buttons := []ui.Button{
		{ID: "menu", Label: locale.Text("hud.menu")},
		{ID: "rules", Label: locale.Text("hud.rules"), Shortcuts: []controls.Action{controls.Rules}},
	}
	buttons = append(buttons, own...)
	switch clicked := ui.Clicked(buttons, u.Toolbar(r, buttons...)); clicked {
	case "menu":
		m.Dialogs.Open(menu{m})
	case "rules":
		m.Dialogs.Open(rules)
	default:
		return clicked
	}
	return ""
}
