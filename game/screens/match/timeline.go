package match

import (
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/ui"
)

// showTimeline scrubs through the turns that have been played, and marks the best. The graph of chances lies above it, if it has a height.
func (m *Match) showTimeline(u *ui.UI, r ui.Rect, graphHeight float32, bar Bar) {
	p := m.Playback
	// The history begins late for a viewer who has changed seats or resumed.
	firstTurn := p.History[0].Played
	turns := float32(max(bar.Turns, p.Newest().Played))
	if m.replay != nil {
		turns = float32(max(len(p.History)-1, 1))
	}

	// goal is the index in the history that the viewer asks for, if they do.
	goal := -1
	earlier := ui.Button{ID: "earlier", Label: "←", Tip: locale.Text("hud.earlier"), Disabled: p.At() == 0}
	earlier.Shortcuts = []controls.Action{controls.TurnBack}
	if u.Button(r.CutLeft(36), earlier) {
		goal = p.At() - 1
	}
	later := ui.Button{ID: "later", Label: "→", Tip: locale.Text("hud.later"), Disabled: p.AtEnd()}
	later.Shortcuts = []controls.Action{controls.TurnOn}
	if u.Button(r.CutRight(36), later) {
		goal = p.SettledAt() + 1
	}
	r = r.Inset(16, 0)
	graph := ui.Rect{X: r.X, Y: r.Y - graphHeight, W: r.W, H: graphHeight}
	onTimeline := u.Zone("timeline"+ui.Spot, r.Inset(-10, 0), true).Held
	onGraph := graphHeight > 0 && u.Zone("chances.graph"+ui.Spot, graph, true).Held
	if onTimeline || onGraph {
		nearestTurn := int(u.PointerIn(r)[0]*turns + 0.5)
		goal = max(nearestTurn-firstTurn, 0)
	}

	spotOf := func(turn float32) ui.Rect { return ui.Rect{X: r.X + r.W*turn/turns, Y: r.Y, H: r.H} }
	now := float32(firstTurn+p.SettledAt()) + p.Progress
	u.Meter(r, now/turns)
	marked := p.History
	if m.live != nil && p.Moving() && p.AtEnd() {
		// A mark would give away the turn that is being shown.
		marked = marked[:p.At()]
	}
	// Ticks that would touch each other tell nothing.
	const leastTickSpacing = 3
	hasTicks := r.W/turns >= leastTickSpacing
	// Marks within one unit would only cover each other, and a long match has thousands.
	nextMarkFrom := r.X
	for at := range marked {
		spot := spotOf(float32(marked[at].Played))
		if spot.X < nextMarkFrom {
			continue
		}
		if bar.MarkTurn(u, spot, at) {
			nextMarkFrom = spot.X + 1
		} else if hasTicks {
			u.Fill(spot.Centre(2, 8), 1, ui.Dim)
		}
	}
	u.Outline(spotOf(now).Centre(18, 18), 9, ui.Ink)

	if graphHeight > 0 {
		m.showChancesInBar(u, graph, int(turns))
	}
	if goal >= 0 {
		m.jumpTo(goal)
	}
}

// jumpTo pauses at a turn of the history, with no sound, photo or end screen.
func (m *Match) jumpTo(at int) {
	m.Playback.Seek(at)
	m.Playback.Paused = true
	m.announced = m.Playback.Current().Played
	m.ending.hidden = true
}
