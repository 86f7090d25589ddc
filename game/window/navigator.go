package window

import (
	"context"
	"errors"
	"image"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/game/controls"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/arena"
	"stiny/game/screens/atelier"
	"stiny/game/screens/districts"
	"stiny/game/screens/epilogue"
	"stiny/game/screens/library"
	"stiny/game/screens/match"
	"stiny/game/screens/menu"
	"stiny/game/screens/picker"
	"stiny/game/screens/preferences"
	"stiny/game/screens/setup"
	"stiny/game/session"
	"stiny/game/sound"
	"stiny/game/ui"
	"stiny/scene/render"
)

// Devices are the parts of a window that a test replaces.
type Devices struct {
	Viewport screens.Viewport
	Speaker  screens.Speaker
	Speech   screens.Speech
	// MenuOpened may be nil.
	MenuOpened func()
}

// Navigator knows which screen is shown, and makes the next. Each screen sees only the few of its methods that the
// screen's own interface names.
type Navigator struct {
	config   Config
	devices  Devices
	stopJobs context.CancelFunc

	// These are the services of the screens.
	jobs     *screens.Jobs
	toasts   *screens.Toasts
	dialogs  *screens.Dialogs
	settings *screens.Settings

	// These go on with their work whatever screen is shown.
	download *menu.Download
	picker   *picker.Picker
	arena    *arena.Arena
	// districts opens the dialogs of maps.
	districts districts.Services

	screen screens.Screen
	// live is the match on the screen, if one is being played. dealt is its set-up, if it was made in this window.
	live  *session.Live
	dealt *session.Options
	// unrecorded is the live match's epilogue, until that match has been offered to the record.
	unrecorded *epilogue.Epilogue
	// toldRecordProblem is the last that a toast has told of.
	toldRecordProblem string
	// opening is nil unless a match is being opened.
	opening *opening
	// endings says how each match stopped, oldest first.
	endings  []session.Ending
	quitting bool
}

// NewNavigator shows nothing until [Navigator.OpenFirstScreen]. It sets the language and the keys of the process.
func NewNavigator(ctx context.Context, config Config, devices Devices) *Navigator {
	ctx, stopJobs := context.WithCancel(ctx)
	n := &Navigator{
		config:   config,
		devices:  devices,
		stopJobs: stopJobs,
		jobs:     screens.NewJobs(ctx),
		toasts:   &screens.Toasts{},
		dialogs:  &screens.Dialogs{},
		settings: firstSettings(config),
	}
	locale.Use(n.settings.Window.Language)
	controls.Use(config.Match.Profile.Bindings())
	n.picker = &picker.Picker{Services: picker.Services{Jobs: n.jobs, Toasts: n.toasts, Dialogs: n.dialogs, Settings: n.settings}}
	n.arena = &arena.Arena{Services: arena.Services{
		Jobs:       n.jobs,
		Toasts:     n.toasts,
		Dialogs:    n.dialogs,
		Settings:   n.settings,
		Navigator:  n,
		PickPlayer: n.picker.Open,
	}}
	n.download = &menu.Download{Jobs: n.jobs, Toasts: n.toasts, Settings: n.settings, Viewport: devices.Viewport, Hosts: config.Hosts}
	n.download.Refresh()
	n.districts = districts.Services{
		Jobs:      n.jobs,
		Toasts:    n.toasts,
		Dialogs:   n.dialogs,
		Settings:  n.settings,
		Hosts:     config.Hosts,
		Installed: n.mapInstalled,
		Play:      n.playOnChosenMap,
		Removed:   n.download.Refresh,
	}
	if config.ReopenLastMap {
		n.reopenLastMap()
	}
	return n
}

// firstSettings lets flags outrank the settings file.
func firstSettings(config Config) *screens.Settings {
	match := config.Match
	preferences := match.Profile.Window
	if match.Language != "" {
		preferences.Language = match.Language
	}
	if config.Quality != render.Auto {
		preferences.Quality = config.Quality
	}
	match.Language = preferences.Language
	return &screens.Settings{
		Match:      match,
		Character:  match.Cast()[0].ID,
		Difficulty: bot.Normal,
		Window:     preferences,
		Weather:    config.Weather,
	}
}

// checkScreens refuses a game that the window cannot show.
func checkScreens(id engine.GameID) error {
	found, err := games.Find(id)
	if err == nil && found.Screens == nil {
		return fault.New("the game %s has no screens; play it by `stiny run`", id)
	}
	return err
}

// OpenFirstScreen shows what the configuration asks for.
func (n *Navigator) OpenFirstScreen() error {
	config := n.config
	if err := checkScreens(config.Match.Rules.Game()); err != nil {
		return err
	}
	switch {
	case config.Atelier != nil:
		studio := n.showAtelier()
		studio.Choose(config.Atelier.Seat)
		if config.Atelier.Guest != nil {
			studio.ShowGuest(config.Atelier.Name, config.Atelier.Guest)
		}
	case config.Replay != nil:
		n.ShowReplay(config.Replay)
	case config.Open != nil:
		s, err := config.Open()
		if err != nil {
			return err
		}
		n.showLive(s.Start())
	default:
		n.OpenMenu()
	}
	return nil
}

// Tick gives the screen one tick's input, and reports whether the interface has changed. The window's size is in
// pixels, and density is the monitor's scale factor.
func (n *Navigator) Tick(u *ui.UI, input ui.Input, window image.Point, density float32) (changed bool) {
	n.jobs.Finish()
	n.showOpened()
	n.recordIfOver()
	if shown := n.shownDistrict(); shown != nil {
		u.EnglishNames = shown.EnglishNames
	}
	u.Zoom = float32(n.settings.Window.Scale) / 100
	if n.opening != nil {
		// The screen that is being left takes no more keys.
		input.Keys = nil
	}
	u.Begin(input, window, density)
	n.screen.Show(u)
	n.dialogs.Show(u)
	n.showOpening(u)
	n.tellPasteFailure(u)
	n.toasts.Show(u)
	return u.End()
}

func (n *Navigator) tellPasteFailure(u *ui.UI) {
	switch {
	case errors.Is(u.PasteFailure, ui.ErrEmptyClipboard):
		n.toasts.Tell(locale.Text("app.empty_clipboard"))
	case u.PasteFailure != nil:
		n.toasts.Complain(locale.Error(locale.Text("app.no_clipboard")))
	}
	u.PasteFailure = nil
}

// shownDistrict is nil unless a district is on the screen.
func (n *Navigator) shownDistrict() *district.District {
	if town := n.devices.Viewport.Shown().Town; town != nil {
		return town.District
	}
	return nil
}

// Screen is the one on show, or nil before the first.
func (n *Navigator) Screen() screens.Screen { return n.screen }

// Quit asks for the window to be closed.
func (n *Navigator) Quit() { n.quitting = true }

// Quitting reports whether the user has chosen to quit.
func (n *Navigator) Quitting() bool { return n.quitting }

// Close stops the match and all work in the background. It returns how each match stopped, oldest first.
func (n *Navigator) Close() []session.Ending {
	if n.opening != nil {
		// Its run is closed like any other.
		<-n.opening.done
		n.showOpened()
	}
	n.show(nil)
	n.stopJobs()
	n.jobs.Wait()
	return n.endings
}

// show changes the screen, and stops the match that was on the last.
func (n *Navigator) show(next screens.Screen) {
	if n.live != nil {
		n.endings = append(n.endings, n.live.Stop())
		n.recordIfOver()
	}
	if left, wasMatch := n.screen.(*match.Match); wasMatch {
		left.Leave()
	}
	n.live = nil
	n.dealt = nil
	n.dialogs.CloseAll()
	n.devices.Viewport.Clear()
	n.devices.Speech.Hush()
	n.devices.Speaker.SetAmbience(sound.Ambience{})
	n.screen = next
}

// OpenMenu offers the games that have screens.
func (n *Navigator) OpenMenu() {
	// The match stops first, so that the menu reads its run as it was left.
	n.show(nil)
	viewport := n.devices.Viewport
	forBackdrop := menu.BackdropServices{Jobs: n.jobs, Toasts: n.toasts, Settings: n.settings, Viewport: viewport}
	var offered []menu.Game
	for _, each := range games.All {
		if each.Screens != nil {
			offered = append(offered, menu.Game{ID: each.Game, Backdrop: each.Screens.NewBackdrop(forBackdrop), Cases: each.Cases})
		}
	}
	services := menu.Services{
		Dialogs:   n.dialogs,
		Settings:  n.settings,
		Viewport:  viewport,
		Speaker:   n.devices.Speaker,
		Navigator: n,
		Download:  n.download,
	}
	n.show(menu.New(services, offered))
	if n.devices.MenuOpened != nil {
		n.devices.MenuOpened()
	}
}

// OpenSetup opens the dialog before a match of the chosen game.
func (n *Navigator) OpenSetup(playing bool) {
	n.toasts.Complain(n.settings.ReloadGuests())
	services := setup.Services{
		Jobs:       n.jobs,
		Toasts:     n.toasts,
		Dialogs:    n.dialogs,
		Settings:   n.settings,
		Viewport:   n.devices.Viewport,
		PickPlayer: n.picker.Open,
		ChooseMap:  n.districts.OpenChooser,
		StartMatch: n.startMatch,
	}
	chosen := games.MustFind(n.settings.Match.Rules.Game())
	setup.Open(services, chosen.Screens.Setup, playing)
}

// OpenLibrary opens the list of runs.
func (n *Navigator) OpenLibrary(past menu.Past) {
	n.dialogs.Open(&library.Dialog{
		Dialogs:   n.dialogs,
		Navigator: n,
		Library:   past.Library,
		Books:     games.CasesOf,
		Record:    past.Record,
		Game:      n.settings.Match.Game(),
	})
}

// OpenArena opens the dialog of tournaments.
func (n *Navigator) OpenArena() { n.arena.Open() }

// OpenSettings opens the dialog of preferences and caps.
func (n *Navigator) OpenSettings() {
	preferences.Open(preferences.Services{
		Jobs:          n.jobs,
		Toasts:        n.toasts,
		Dialogs:       n.dialogs,
		Settings:      n.settings,
		OpenProviders: n.picker.OpenProviders,
	})
}

// OpenAtelier shows the whole cast.
func (n *Navigator) OpenAtelier() { n.showAtelier() }

func (n *Navigator) showAtelier() *atelier.Screen {
	studio := atelier.New(atelier.Services{
		Home:     n.settings.Match.Home,
		Jobs:     n.jobs,
		Toasts:   n.toasts,
		Viewport: n.devices.Viewport,
		Speech:   n.devices.Speech,
		OpenMenu: n.OpenMenu,
	})
	n.show(studio)
	n.devices.Speaker.SetAmbience(sound.Ambience{Place: sound.Studio})
	return studio
}
