package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/locale"
	"stiny/game/ui"
)

// showTimeline scrubs through the turns that have been played, and marks the best.
func (m *matchScreen) showTimeline(u *ui.UI, r ui.Rect, c controls) {
	p := &m.playback
	first, turns, goal := p.history[0].Played, max(c.turns, p.history[len(p.history)-1].Played), -1
	if m.replay != nil {
		turns = max(len(p.history)-1, 1)
	}
	if u.Button(r.CutLeft(36), ui.Button{ID: "earlier", Label: "←", Tip: locale.Text("hud.earlier"), Disabled: p.at == 0, Keys: []ui.Key{ebiten.KeyComma}}) {
		goal = p.at - 1
	}
	if u.Button(r.CutRight(36), ui.Button{ID: "later", Label: "→", Tip: locale.Text("hud.later"), Disabled: p.atEnd(), Keys: []ui.Key{ebiten.KeyPeriod}}) {
		goal = p.shown() + 1
	}
	r = r.Inset(16, 0)
	at := func(turn float32) ui.Rect { return ui.Rect{X: r.X + r.W*turn/float32(turns), Y: r.Y, H: r.H} }
	if u.Zone("timeline"+ui.Spot, r.Inset(-10, 0), true).Held {
		goal = max(int(u.PointerIn(r)[0]*float32(turns)+0.5)-first, 0)
	}
	now := float32(first+p.shown()) + p.progress
	u.Meter(r, now/float32(turns))
	for i, update := range p.history {
		if m.live != nil && p.moving && i == p.at && p.atEnd() {
			// The mark would give away the turn being shown.
			break
		}
		if spot := at(float32(update.Played)); !c.mark(u, spot, update) {
			u.Fill(spot.Centre(2, 8), 1, ui.Dim)
		}
	}
	u.Outline(at(now).Centre(18, 18), 9, ui.Ink)
	if goal >= 0 {
		p.seek(goal)
		p.paused, m.marked, m.result.hidden = true, p.latest().Played, true
	}
}
