package window

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/ui"
)

const barRow = 32

// showMenuRow offers the menu, the rules and a game's own switch, and reports whether that was clicked.
func (m *matchScreen) showMenuRow(a *app, r ui.Rect, rules overlay, own ui.Button) bool {
	i := a.ui.Buttons(r, ui.Button{ID: "menu", Label: locale.Text("hud.menu")}, ui.Button{ID: "rules", Label: locale.Text("hud.rules"), Keys: []ui.Key{ebiten.KeyF1}}, own)
	if i == 0 || i == 1 {
		a.open([]overlay{matchMenu{m}, rules}[i])
	}
	return i == 2
}

// controls is what a game adds to the bar of the playback.
type controls struct {
	// turns is about how many a match has.
	turns int
	// absence says why the human is not being asked, if that is for a while.
	absence string
	// mark draws a turn on the timeline, if it is worth more than a tick.
	mark func(*ui.UI, ui.Rect, session.Update) bool
}

func (m *matchScreen) showPlayback(a *app, r ui.Rect, c controls) {
	u, view, top, row := a.ui, m.playback.settled(), r.CutTop(barRow), r.CutBottom(barRow+4)
	m.showControls(u, &row, view)
	detail := locale.Text(map[bool]locale.ID{true: "hud.camera_help", false: "castle.camera_help"}[m.District != nil])
	if !view.Spectating() {
		u.Text(top, m.state(c.absence), ui.Strong)
		u.Text(row, detail, ui.Small)
		return
	}
	if m.replay != nil {
		onward := ui.Button{ID: "play_on", Label: locale.Text("hud.play_on"), Tip: locale.Text("hud.play_on_tip"), Disabled: !m.canTakeSeat()}
		if u.Button(top.CutRight(2*84+ui.Gap), onward) {
			m.takeSeat(a, m.replay.Human)
		}
		top.CutRight(ui.Gap)
	}
	m.showTimeline(u, top, c)
	if cost := m.playback.latest().Cost; cost > 0 {
		detail = locale.Fill("hud.cost", locale.Args{Text: a.Match.Profile.Both(cost)})
	}
	showTwoLines(u, row, m.state(c.absence), detail)
}

func (m *matchScreen) showControls(u *ui.UI, r *ui.Rect, view *session.Update) {
	p := &m.playback
	button := func(width float32, b ui.Button, key ui.Key) bool {
		defer r.CutRight(ui.Gap)
		b.Keys = []ui.Key{key}
		return u.Button(r.CutRight(width).Inset(0, 2), b)
	}
	switch {
	case m.stopped() != nil:
		m.result.hidden = m.result.hidden && !button(140, ui.Button{ID: "result", Label: locale.Text("hud.result"), Primary: true}, ebiten.KeySpace)
		return
	case view.Spectating():
		label := map[bool]locale.ID{false: "hud.pause", true: "hud.resume"}[p.paused]
		if button(84, ui.Button{ID: "pause", Label: locale.Text(label), Primary: true}, ebiten.KeySpace) {
			p.paused, p.stepping = !p.paused, false
		}
		if button(84, ui.Button{ID: "step", Label: locale.Text("hud.step"), Disabled: !p.paused}, ebiten.KeyN) {
			p.stepping = true
		}
	default:
		if button(110, ui.Button{ID: "hurry", Label: locale.Text("action.hurry"), Tip: locale.Text("hud.hurry_tip"), Chosen: p.hurrying}, ebiten.KeyG) {
			p.hurrying = !p.hurrying
		}
	}
	if button(92, ui.Button{ID: "speed", Label: locale.Fill("hud.speed", locale.Args{Count: p.speed})}, ebiten.KeyX) {
		if p.speed *= 2; p.speed > fastest {
			p.speed = 1
		}
	}
	if button(76, ui.Button{ID: "skip", Label: locale.Text("hud.skip"), Disabled: p.idle()}, ebiten.KeyK) {
		p.seek(p.at)
	}
}

func (m *matchScreen) state(absence string) string {
	switch p, view := &m.playback, m.playback.settled(); {
	case view.Outcome != nil:
		return locale.Text("hud.over")
	case m.stopped() != nil, m.replay != nil && p.idle() && p.atEnd():
		return locale.Text("ending.stopped")
	case m.wish != nil:
		return locale.Text("hud.changing_seats")
	case p.paused && !p.stepping:
		return locale.Text("hud.paused")
	case absence != "":
		return absence
	case p.idle() && p.atEnd() && p.sinceSettled > beatTime:
		return locale.Text("hud.waiting")
	}
	return locale.Fill("hud.playing", locale.Args{Turn: m.playback.settled().Played + 1})
}

func showTwoLines(u *ui.UI, r ui.Rect, first, second string) {
	u.Text(r.CutTop(r.H/2), first, ui.Strong)
	u.Text(r, second, ui.Small)
}

// showPlayer says who plays a seat, or that they are being waited for.
func (m *matchScreen) showPlayer(u *ui.UI, r ui.Rect, seat engine.SeatID) {
	update, style := m.playback.settled(), ui.Small
	player, _, _ := strings.Cut(update.Players[seat], "?")
	// There is room for only a part of a long name, and the model tells more than its provider.
	if roster.KindOf(player) == roster.Model {
		_, player, _ = strings.Cut(player, ":")
	}
	switch {
	case seat == update.Viewer:
		player, style = locale.Text("hud.you"), ui.Small.In(ui.Accent)
	case m.thinking(seat):
		player, style = locale.Text("hud.thinking"), ui.Small.In(ui.Accent)
	case m.replay != nil && m.replay.HumanIn(update.Played+1) == seat:
		player = record.HumanPlayer
	}
	u.Text(r, player, style.At(ui.Right))
}
