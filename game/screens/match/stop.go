package match

import (
	"stiny/game/locale"
	"stiny/game/screens/caps"
	"stiny/game/screens/secrecy"
	"stiny/game/session"
	"stiny/game/ui"
)

// showStop says why a match stands unfinished, and offers the way on.
func (m *Match) showStop(u *ui.UI, ending session.Ending) {
	const width, inside = 560, 560 - ui.DialogPadding
	view := m.Playback.Settled().View
	why := secrecy.WhyStopped(ending, view.Standpoint, m.game.ActorsAreSecret(view))
	// A match that stopped before anything was played leaves no run.
	resumable := ending.Summary.Run != ""
	note := ""
	if resumable {
		note = locale.Text("ending.nothing_lost")
	}

	r := u.Dialog(width, 166+u.Height(why, inside, ui.Body)+u.Height(note, inside, ui.Small))
	u.Text(r.CutTop(48), locale.Text("ending.stopped"), ui.Title)
	u.Paragraph(&r, why, ui.Body)
	r.CutTop(ui.Margin)
	u.Paragraph(&r, note, ui.Small)

	row := r.CutBottom(38)
	onward := ui.Button{ID: "onward", Label: locale.Text("ending.retry"), Primary: true, Disabled: !resumable}
	if caps.Reached(ending.Summary) {
		onward.Label = locale.Fill("ending.raise", locale.Args{Text: m.Settings.Match.Profile.Raise().String()})
	}
	if u.Button(row.CutRight(220), onward) {
		m.Navigator.ResumeStopped(ending.Summary)
	}
	row.CutRight(ui.Gap)
	buttons := []ui.Button{{ID: "look", Label: locale.Text("ending.look")}, {ID: "leave", Label: locale.Text("hud.leave")}}
	switch ui.Clicked(buttons, u.Buttons(row, buttons...)) {
	case "look":
		m.ending.hidden = true
	case "leave":
		m.Navigator.OpenMenu()
	}
}
