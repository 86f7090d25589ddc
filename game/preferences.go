package game

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/ai/keys"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/ui"
	"stiny/scene/render"
)

// apply makes the window follow the preferences.
func (a *app) apply() {
	p := a.preferences
	locale.Use(p.Language)
	a.ui.Zoom = float32(p.Scale) / 100
	a.viewport.wanted.Store(&p.Quality)
	ebiten.SetFullscreen(p.Fullscreen)
}

// save changes the stored settings, and leaves what others have changed since they were read.
func (a *app) save(change func(*settings.Settings)) error {
	if err := settings.Change(a.Match.Home, change); err != nil {
		return err
	}
	purse, err := session.OpenPurse(a.Match.Home)
	if err == nil {
		a.Match.Purse, a.again.Purse = purse, purse
	}
	return err
}

// prefer changes a preference, now and for later.
func (a *app) prefer(change func(*settings.Window)) {
	change(&a.preferences)
	a.apply()
	a.complain(a.save(func(s *settings.Settings) { change(&s.Window) }))
}

type settingsPage struct {
	matchCap, campaignCap string
	keys                  map[roster.Kind]*string
}

func newSettingsPage(a *app) *settingsPage {
	dollars := func(d settings.Dollars) string { return strconv.FormatFloat(float64(d), 'f', -1, 64) }
	return &settingsPage{dollars(a.Match.Purse.MatchCap), dollars(a.Match.Purse.CampaignCap), map[roster.Kind]*string{roster.Gemini: new(""), roster.OpenAI: new("")}}
}

func (s *settingsPage) show(a *app) {
	r := a.sheet(locale.Text("menu.settings"), 940, 420)
	showPreferences(a, r.CutLeft(r.W/2))
	r.CutLeft(28)
	s.showMoney(a, r)
}

// offer is a row of the form for one preference.
func offer[Value comparable](a *app, r *ui.Rect, id ui.ID, field func(*settings.Window) *Value, name func(Value) string, values ...Value) {
	if value := *field(&a.preferences); choose(a.ui, labelled(a.ui, r, locale.Of("settings", id)), id, &value, name, values...) {
		a.prefer(func(w *settings.Window) { *field(w) = value })
	}
}

func onOff(on bool) string {
	return locale.Text(map[bool]locale.ID{true: "settings.on", false: "settings.off"}[on])
}

func showPreferences(a *app, r ui.Rect) {
	type window = settings.Window
	percent := func(n int) string { return fmt.Sprint(n, "%") }
	spoken := a.preferences.Language
	offer(a, &r, "language", func(w *window) *engine.Language { return &w.Language }, named[engine.Language]("language"), locale.Languages...)
	if a.preferences.Language != spoken {
		a.Match.Language, a.again.Language = a.preferences.Language, a.preferences.Language
	}
	offer(a, &r, "quality", func(w *window) *render.Quality { return &w.Quality }, named[render.Quality]("quality"), render.Auto, render.Low, render.Medium, render.High)
	offer(a, &r, "scale", func(w *window) *int { return &w.Scale }, percent, 75, 90, 100, 112)
	offer(a, &r, "volume", func(w *window) *int { return &w.Volume }, percent, 0, 25, 50, 75, 100)
	offer(a, &r, "full_screen", func(w *window) *bool { return &w.Fullscreen }, onOff, false, true)
	offer(a, &r, "reduced_motion", func(w *window) *bool { return &w.ReducedMotion }, onOff, false, true)
	offer(a, &r, "guide", func(w *window) *bool { return &w.Guide }, onOff, false, true)
	r.CutTop(ui.Gap)
	a.ui.Paragraph(&r, locale.Text("settings.keyboard"), ui.Small)
}

func (s *settingsPage) showMoney(a *app, r ui.Rect) {
	u := a.ui
	for _, provider := range []roster.Kind{roster.Gemini, roster.OpenAI} {
		id, key := ui.ID(provider), s.keys[provider]
		u.Field(labelled(u, &r, locale.Of("settings", provider)), ui.Field{ID: "key." + id, Hint: locale.Text("settings.paste"), Limit: 400, Secret: true}, key)
		row := r.CutTop(38).Inset(0, 4)
		row.CutLeft(136)
		switch u.Buttons(row, ui.Button{ID: "test." + id, Label: locale.Text("settings.test"), Tip: locale.Text("settings.test_tip")}, ui.Button{ID: "keep." + id, Label: locale.Text("settings.keep"), Disabled: *key == ""}) {
		case 0:
			testKey(a, provider, *key)
		case 1:
			keepKey(a, provider.KeyName(), *key)
		}
	}
	r.CutTop(ui.Gap)
	if live := a.Match.Purse.LiveResearch; choose(u, labelled(u, &r, "settings.research"), "research", &live, func(live bool) string {
		return locale.Text(map[bool]locale.ID{true: "settings.wikipedia", false: "settings.plaques"}[live])
	}, false, true) {
		a.complain(a.save(func(s *settings.Settings) { s.LiveResearch = live }))
	}
	u.Field(labelled(u, &r, "settings.match_cap"), ui.Field{ID: "cap.match", Limit: 12}, &s.matchCap)
	u.Field(labelled(u, &r, "settings.campaign_cap"), ui.Field{ID: "cap.campaign", Limit: 12}, &s.campaignCap)
	row := r.CutTop(38).Inset(0, 4)
	if row.CutLeft(136); u.Button(row, ui.Button{ID: "cap.save", Label: locale.Text("settings.save_caps")}) {
		a.report(s.saveCaps(a), locale.Text("settings.caps_saved"))
	}
}

func (s *settingsPage) saveCaps(a *app) error {
	var match, campaign engine.Money
	err := cmp.Or(match.UnmarshalText([]byte(s.matchCap)), campaign.UnmarshalText([]byte(s.campaignCap)))
	if err == nil {
		err = a.save(func(s *settings.Settings) {
			s.MatchCap, s.CampaignCap = settings.Dollars(match.Dollars()), settings.Dollars(campaign.Dollars())
		})
	}
	if err == nil {
		a.Match.Budget, a.again.Budget = match, match
	}
	return err
}

// testKey tries the typed key, or else the one in use.
func testKey(a *app, provider roster.Kind, key string) {
	a.tell(locale.Text("settings.testing"))
	a.later(func() func() {
		endpoint := provider.Endpoint()
		endpoint.Key = cmp.Or(strings.TrimSpace(key), endpoint.Key)
		models, err := modelsAt(a.ctx, provider, endpoint)
		return func() { a.report(err, locale.Fill("settings.key_works", locale.Args{Count: len(models)})) }
	})
}

func keepKey(a *app, name keys.Name, key string) {
	a.later(func() func() {
		err := name.Store(key)
		_, source := name.Find()
		return func() {
			a.report(err, locale.Fill(map[bool]locale.ID{false: "settings.key_kept", true: "settings.key_outranked"}[source == keys.Environment], locale.Args{Text: string(name)}))
		}
	})
}
