// Package preferences is the Settings dialog: how the window looks and sounds, its keys, and what models may spend. Clicks go
// in, and each change is written to the settings file.
package preferences

import (
	"stiny/ai/ledger"
	"stiny/engine"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/settings"
	"stiny/game/ui"
	"stiny/scene/render"
)

// Services are what the dialog needs.
type Services struct {
	Jobs     *screens.Jobs
	Toasts   *screens.Toasts
	Dialogs  *screens.Dialogs
	Settings *screens.Settings
	// OpenProviders opens the dialog that sets providers up.
	OpenProviders func()
}

type dialog struct {
	Services
	// The caps are as they are being typed.
	matchCap, campaignCap string
	// accounts is nil until the ledger has been read.
	accounts ledger.Accounts
}

// Open opens the dialog.
func Open(services Services) {
	profile := services.Settings.Match.Profile
	d := &dialog{
		Services:    services,
		matchCap:    locale.Decimal(profile.MatchCap.Money().Number()),
		campaignCap: locale.Decimal(profile.CampaignCap.Money().Number()),
	}
	d.readLedger()
	d.Dialogs.Open(d)
}

func (d *dialog) Show(u *ui.UI) {
	r := d.Dialogs.Sheet(u, locale.Text("menu.settings"), 940, 546)
	d.showPreferences(u, r.CutLeft(r.W/2))
	r.CutLeft(ui.Gutter)
	notes := r.CutBottom(80)
	d.showVoices(u, &r)
	d.showMoney(u, r)
	u.Paragraph(&notes, locale.Text("voices.hint"), ui.Small)
	notes.CutTop(ui.Gap)
	u.Paragraph(&notes, locale.Text("settings.keyboard"), ui.Small)
}

// form is a column of preferences that is being described.
type form struct {
	*dialog
	ui   *ui.UI
	rest ui.Rect
}

func (d *dialog) showPreferences(u *ui.UI, r ui.Rect) {
	type window = settings.Window
	f := &form{dialog: d, ui: u, rest: r}
	language := func(w *window) *engine.Language { return &w.Language }
	quality := func(w *window) *render.Quality { return &w.Quality }

	addRow(f, "language", language, locale.Names[engine.Language]("language"), locale.Languages...)
	addRow(f, "quality", quality, locale.Names[render.Quality]("quality"), render.Auto, render.Low, render.Medium, render.High)
	addRow(f, "scale", func(w *window) *int { return &w.Scale }, locale.Percent, 75, 90, 100, 112)
	addRow(f, "full_screen", func(w *window) *bool { return &w.Fullscreen }, screens.OnOff, false, true)
	addRow(f, "reduced_motion", func(w *window) *bool { return &w.ReducedMotion }, screens.OnOff, false, true)
	addRow(f, "scenes", func(w *window) *bool { return &w.Scenes }, screens.OnOff, false, true)
	addRow(f, "guide", func(w *window) *bool { return &w.Guide }, screens.OnOff, false, true)
	if u.Button(u.FormRow(&f.rest, locale.Text("keys.title")), ui.Button{ID: "keys", Label: locale.Text("keys.open")}) {
		d.Dialogs.Open(&keysPage{Services: d.Services, group: controls.OfMatch})
	}
	volumes := []int{0, 25, 50, 75, 100}
	addRow(f, "volume", func(w *window) *int { return &w.Volume }, locale.Percent, volumes...)
	addRow(f, "music_volume", func(w *window) *int { return &w.MusicVolume }, locale.Percent, volumes...)
	addRow(f, "sounds_volume", func(w *window) *int { return &w.SoundsVolume }, locale.Percent, volumes...)
	addRow(f, "speech_volume", func(w *window) *int { return &w.SpeechVolume }, locale.Percent, volumes...)
}

// addRow offers some values for one field of the preferences.
func addRow[Value comparable](f *form, id ui.ID, field func(*settings.Window) *Value, name func(Value) string, values ...Value) {
	value := *field(&f.Settings.Window)
	room := f.ui.FormRow(&f.rest, locale.Name("settings", id))
	if ui.Choose(f.ui, room, id, &value, name, values...) {
		err := f.Settings.Prefer(func(w *settings.Window) { *field(w) = value })
		f.Toasts.Complain(err)
	}
}
