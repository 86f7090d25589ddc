package window

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/ui"
)

// showStop says why a match stands unfinished, and offers the way on.
func (m *matchScreen) showStop(a *app, ending *session.Ending, view *session.Update) {
	const width, inside = 560, 560 - 52
	u, reason := a.ui, ending.Summary.Reason
	why, note, onward := ending.Err.Error(), "", locale.Text("ending.retry")
	raise, overCap := a.Match.Profile.Raise(), reason == engine.OverBudget || reason == engine.OverCampaign
	if overCap {
		onward = locale.Fill("ending.raise", locale.Args{Text: raise.String()})
		// The amounts would tell a human what the opponents have spent.
		if !view.Spectating() {
			why = locale.Text(locale.Of("ending", reason))
		}
	}
	// By night, a model's name could be a traitor's.
	if hall, inCastle := view.Own.(*castle.View); !overCap && inCastle && hall.Team == castle.Faithful && hall.Phase == castle.Conclave {
		why = locale.Text("ending.player_failed")
	}
	if ending.Summary.Run != "" {
		note = locale.Text("ending.nothing_lost")
	}
	r := dialog(u, width, 166+u.Height(why, inside, ui.Body)+u.Height(note, inside, ui.Small))
	u.Text(r.CutTop(48), locale.Text("ending.stopped"), ui.Title)
	u.Paragraph(&r, why, ui.Body)
	r.CutTop(ui.Margin)
	u.Paragraph(&r, note, ui.Small)
	row := r.CutBottom(38)
	if u.Button(row.CutRight(220), ui.Button{ID: "onward", Label: onward, Primary: true, Disabled: ending.Summary.Run == ""}) {
		a.goOn(ending.Summary)
	}
	row.CutRight(ui.Gap)
	switch u.Buttons(row, ui.Button{ID: "look", Label: locale.Text("ending.look")}, ui.Button{ID: "leave", Label: locale.Text("hud.leave")}) {
	case 0:
		m.result.hidden = true
	case 1:
		a.openMenu()
	}
}

// goOn raises the cap that stopped a match, if one did, and resumes it.
func (a *app) goOn(stopped record.Summary) {
	if stopped.Reason == engine.OverCampaign {
		raised := settings.Dollars(a.Match.Profile.NextCampaignCap().Dollars())
		if err := a.save(func(s *settings.Settings) { s.CampaignCap = raised }); err != nil {
			a.report(err, "")
			return
		}
	}
	budget := a.Match.Profile.NextBudget(stopped)
	a.play(session.Resume(a.Match.Profile, stopped.Run, &budget))
}
