package match

import (
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/screens/caps"
	"stiny/game/screens/secrecy"
	"stiny/game/session"
	"stiny/game/ui"
)

const capRowHeight = 46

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

	height := 166 + u.Height(why, inside, ui.Body) + u.Height(note, inside, ui.Small)
	if caps.Reached(ending.Summary) {
		height += capRowHeight
	}
	r := u.Dialog(width, height)
	u.Text(r.CutTop(48), locale.Text("ending.stopped"), ui.Title)
	u.Paragraph(&r, why, ui.Body)
	r.CutTop(ui.Margin)
	u.Paragraph(&r, note, ui.Small)

	row := r.CutBottom(38)
	onward := ui.Button{ID: "onward", Label: locale.Text("ending.retry"), Primary: true, Disabled: !resumable}
	var raisedCap engine.Money
	if caps.Reached(ending.Summary) {
		raisedCap = m.showCapField(u, r.CutBottom(capRowHeight), ending.Summary)
		onward.Label = locale.Fill("ending.raise", locale.Args{Text: locale.Money(raisedCap)})
		if !caps.IsRaise(m.Settings.Match.Profile, ending.Summary, raisedCap) {
			onward.Label = locale.Text("ending.type_more")
			onward.Disabled = true
		}
	}
	if u.Button(row.CutRight(220), onward) {
		m.Navigator.ResumeStopped(ending.Summary, raisedCap)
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

// showCapField returns the cap that is typed, or zero if that is no amount.
func (m *Match) showCapField(u *ui.UI, r ui.Rect, stopped record.Summary) engine.Money {
	if m.ending.typedCap == nil {
		m.ending.typedCap = new(locale.Decimal(caps.Suggest(m.Settings.Match.Profile, stopped).Number()))
	}
	label := locale.Text("settings.match_cap")
	if stopped.Reason == engine.OverCampaign {
		label = locale.Text("settings.campaign_cap")
	}
	row := u.FormRow(&r, label)
	u.Field(row.CutLeft(120), ui.Field{ID: "cap", Limit: 12}, m.ending.typedCap)
	amount, _ := caps.Parse(*m.ending.typedCap)
	return amount
}
