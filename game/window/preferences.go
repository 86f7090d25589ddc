package window

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/ai/ledger"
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
	return a.reopenProfile()
}

// reopenProfile reads the settings and the prices again.
func (a *app) reopenProfile() error {
	profile, err := session.OpenProfile(a.Match.Home)
	if err == nil {
		a.Match.Profile, a.again.Profile = profile, profile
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
	// accounts is nil until the ledger has been read.
	accounts ledger.Accounts
}

func newSettingsPage(a *app) *settingsPage {
	profile := a.Match.Profile
	s := &settingsPage{matchCap: profile.MatchCap.Money().Number(), campaignCap: profile.CampaignCap.Money().Number()}
	s.readLedger(a)
	return s
}

func (s *settingsPage) readLedger(a *app) {
	book := a.Match.Profile.Ledger
	a.later(func() func() {
		accounts, err := book.Accounts()
		return func() {
			a.complain(err)
			s.accounts = accounts
		}
	})
}

func (s *settingsPage) show(a *app) {
	r := a.sheet(locale.Text("menu.settings"), 940, 420)
	showPreferences(a, r.CutLeft(r.W/2))
	r.CutLeft(28)
	s.showMoney(a, r)
}

// offerPreference is a row of the form for one preference.
func offerPreference[Value comparable](a *app, r *ui.Rect, id ui.ID, field func(*settings.Window) *Value, name func(Value) string, values ...Value) {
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
	offerPreference(a, &r, "language", func(w *window) *engine.Language { return &w.Language }, named[engine.Language]("language"), locale.Languages...)
	if a.preferences.Language != spoken {
		a.Match.Language, a.again.Language = a.preferences.Language, a.preferences.Language
	}
	offerPreference(a, &r, "quality", func(w *window) *render.Quality { return &w.Quality }, named[render.Quality]("quality"), render.Auto, render.Low, render.Medium, render.High)
	offerPreference(a, &r, "scale", func(w *window) *int { return &w.Scale }, percent, 75, 90, 100, 112)
	offerPreference(a, &r, "volume", func(w *window) *int { return &w.Volume }, percent, 0, 25, 50, 75, 100)
	offerPreference(a, &r, "full_screen", func(w *window) *bool { return &w.Fullscreen }, onOff, false, true)
	offerPreference(a, &r, "reduced_motion", func(w *window) *bool { return &w.ReducedMotion }, onOff, false, true)
	offerPreference(a, &r, "guide", func(w *window) *bool { return &w.Guide }, onOff, false, true)
	r.CutTop(ui.Gap)
	a.ui.Paragraph(&r, locale.Text("settings.keyboard"), ui.Small)
}

func (s *settingsPage) showMoney(a *app, r ui.Rect) {
	u := a.ui
	if u.Button(labelled(u, &r, "settings.models"), ui.Button{ID: "providers", Label: locale.Text("settings.providers")}) {
		a.open(newProvidersPage(a))
	}
	if live := a.Match.Profile.LiveResearch; choose(u, labelled(u, &r, "settings.research"), "research", &live, func(live bool) string {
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
	s.showSpending(a, r)
}

func (s *settingsPage) showSpending(a *app, r ui.Rect) {
	u, profile := a.ui, a.Match.Profile
	u.Text(labelled(u, &r, "settings.used"), profile.Both(s.accounts.Used()), ui.Body)
	unsettled := s.accounts.Unsettled()
	if unsettled == 0 {
		return
	}
	row := labelled(u, &r, "settings.unsettled")
	if u.Button(row.CutRight(120), ui.Button{ID: "release", Label: locale.Text("settings.release")}) {
		a.open(confirmation{locale.Fill("settings.release_question", locale.Args{Text: unsettled.String()}), func() {
			a.complain(profile.Ledger.Release())
			s.readLedger(a)
		}})
	}
	u.Text(row, profile.Both(unsettled), ui.Body)
}

// decimalComma is how Czech writes cents. A comma before three digits may be for thousands, and is left to be refused.
var decimalComma = regexp.MustCompile(`^(\d+),(\d{1,2})$`)

func withPoint(amount string) []byte {
	return decimalComma.ReplaceAll([]byte(strings.TrimSpace(amount)), []byte("$1.$2"))
}

func (s *settingsPage) saveCaps(a *app) error {
	var match, campaign engine.Money
	err := cmp.Or(match.UnmarshalText(withPoint(s.matchCap)), campaign.UnmarshalText(withPoint(s.campaignCap)))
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
