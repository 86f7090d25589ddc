package preferences

import (
	"stiny/game/locale"
	"stiny/game/screens/caps"
	"stiny/game/settings"
	"stiny/game/ui"
)

func (d *dialog) readLedger() {
	ledger := d.Settings.Match.Profile.Ledger
	d.Jobs.Start(func() func() {
		accounts, err := ledger.Accounts()
		return func() {
			d.Toasts.Complain(err)
			d.accounts = accounts
		}
	})
}

func (d *dialog) showMoney(u *ui.UI, r ui.Rect) {
	providers := ui.Button{ID: "providers", Label: locale.Text("settings.providers")}
	if u.Button(u.FormRow(&r, locale.Text("settings.models")), providers) {
		d.OpenProviders()
	}
	d.showResearch(u, u.FormRow(&r, locale.Text("settings.research")))

	u.Field(u.FormRow(&r, locale.Text("settings.match_cap")), ui.Field{ID: "cap.match", Limit: 12}, &d.matchCap)
	u.Field(u.FormRow(&r, locale.Text("settings.campaign_cap")), ui.Field{ID: "cap.campaign", Limit: 12}, &d.campaignCap)
	if u.Button(u.FormRow(&r, ""), ui.Button{ID: "cap.save", Label: locale.Text("settings.save_caps")}) {
		err := caps.Save(d.Settings, d.matchCap, d.campaignCap)
		d.Toasts.Report(err, locale.Text("settings.caps_saved"))
	}
	d.showSpending(u, r)
}

func (d *dialog) showResearch(u *ui.UI, r ui.Rect) {
	live := d.Settings.Match.Profile.LiveResearch
	if ui.Choose(u, r, "research", &live, locale.Switch("settings.plaques", "settings.wikipedia"), false, true) {
		err := d.Settings.Save(func(stored *settings.Settings) { stored.LiveResearch = live })
		d.Toasts.Complain(err)
	}
}

func (d *dialog) showSpending(u *ui.UI, r ui.Rect) {
	profile := d.Settings.Match.Profile
	u.Text(u.FormRow(&r, locale.Text("settings.used")), profile.InBothCurrencies(d.accounts.Used()), ui.Body)
	unsettled := d.accounts.Unsettled()
	if unsettled == 0 {
		return
	}
	row := u.FormRow(&r, locale.Text("settings.unsettled"))
	if u.Button(row.CutRight(120), ui.Button{ID: "release", Label: locale.Text("settings.release")}) {
		question := locale.Fill("settings.release_question", locale.Args{Text: locale.Money(unsettled)})
		d.Dialogs.Confirm(question, func() {
			d.Toasts.Complain(profile.Ledger.Release())
			d.readLedger()
		})
	}
	u.Text(row, profile.InBothCurrencies(unsettled), ui.Body)
}
