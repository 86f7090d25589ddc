package preferences

import (
	"time"

	"stiny/game/locale"
	"stiny/game/settings"
	"stiny/game/ui"
)

// showVoices cuts the choice of voices from the top of r.
func (d *dialog) showVoices(u *ui.UI, r *ui.Rect) {
	choice := d.Settings.Window.Voices
	room := u.FormRow(r, locale.Text("voices.label"))
	changed := ui.Choose(u, room, "voices", &choice, locale.Names[settings.Voices]("voices"), settings.VoiceChoices...)
	switch {
	case changed && choice == settings.GeminiVoices:
		d.confirmPaidVoices()
	case changed:
		d.chooseVoices(choice)
	}
}

func (d *dialog) chooseVoices(choice settings.Voices) {
	d.Toasts.Complain(d.Settings.Prefer(func(w *settings.Window) { w.Voices = choice }))
}

// confirmPaidVoices chooses them once the user has seen the price and the cap, and agreed.
func (d *dialog) confirmPaidVoices() {
	match := d.Settings.Match
	quote, err := match.Profile.Models.Prices.SpeechQuote(d.Settings.Window.SpeechModel)
	if err != nil {
		d.Toasts.Complain(err)
		return
	}
	price := quote.Tariff.At(time.Now()).Output
	question := locale.Fill("voices.paid_question", locale.Args{Text: locale.Money(price), Other: locale.Money(match.Budget)})
	d.Dialogs.Confirm(question, func() { d.chooseVoices(settings.GeminiVoices) })
}
