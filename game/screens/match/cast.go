package match

import (
	"strings"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/screens/secrecy"
	"stiny/game/ui"
)

// viewer is the standpoint of the panels: the human's, or that of the side which a spectator has chosen.
func (m *Match) viewer() engine.Standpoint { return m.Playback.View(m.Playback.SettledAt()).Standpoint }

// ShowPlayer says at the right of r who plays a seat, or that they are being waited for, if the viewer may know.
// Which bot it is matters only to a spectator.
func (m *Match) ShowPlayer(u *ui.UI, r ui.Rect, seat engine.SeatID) {
	if !secrecy.MayShowPlayer(m.descriptor(), m.viewer(), seat) {
		return
	}
	update := m.Playback.Settled()
	plain := ui.Small.At(ui.Right)
	switch {
	case seat == update.Viewer:
		u.Text(r, locale.Text("hud.you"), plain.In(ui.Accent))
	case m.isThinking(seat):
		u.Text(r, locale.Text("hud.thinking"), plain.In(ui.Accent))
	case m.replay != nil && m.replay.HumanIn(update.Played+1) == seat:
		u.Text(r, record.HumanPlayer, plain)
	case update.Spectating() || roster.KindOf(update.Players[seat]) != roster.Bot:
		u.Text(r, shortName(update.Players[seat]), plain)
	}
}

// shortName leaves out a player's options, and a model's provider, since there is room for only a part of a long name.
func shortName(player string) string {
	name, _, _ := strings.Cut(player, "?")
	if roster.KindOf(name) == roster.Model {
		_, name, _ = strings.Cut(name, ":")
	}
	return name
}

// OfferInspector cuts the button that opens a character's inspector from the right of r, if the viewer may use it.
func (m *Match) OfferInspector(u *ui.UI, r *ui.Rect, seat engine.Seat) {
	if !secrecy.MayInspect(m.descriptor(), m.viewer()) {
		return
	}
	if u.Button(r.CutRight(24), ui.Button{ID: ui.Sub("inspect", seat.ID), Label: "i", Tip: locale.Text("hud.inspect")}) {
		m.Dialogs.Open(newInspector(m, seat))
	}
	r.CutRight(4)
}
