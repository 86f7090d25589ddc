// Package window is the desktop application: the loop that Ebitengine runs, the 3D view behind the interface, and the
// navigation between screens. A [Config] goes in, and how each match ended comes out.
//
// The screens are in package screens and in each game's folder. The [Navigator] makes them, and gives each the
// services that it needs. It needs no window itself, so tools/windowtest drives it in tests.
package window

import (
	"context"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/assets/content"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/game/icon"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/game/ui"
	"stiny/game/window/viewport"
	"stiny/scene/render"
	"stiny/scene/weather"
)

// The window cannot be made smaller than this.
const leastWidth, leastHeight = 800, 500

// Config says what the window opens on. That is the menu, unless one of Open, Replay and Atelier is set.
type Config struct {
	// Match is the set-up of the matches that the menu starts.
	Match session.Options
	// Open gives a match to play. It is called once the window is up, so that a window that fails leaves no run.
	Open    func() (*session.Session, error)
	Replay  *session.Replay
	Atelier *Visit

	// ReopenLastMap lets the map that was chosen last time take the place of that in Match, which no flag has named.
	ReopenLastMap bool

	Hosts content.Hosts
	Size  image.Point
	// Quality outranks the settings, unless it is Auto.
	Quality render.Quality
	// Weather, if it is set, outranks that of every match.
	Weather weather.Weather
	// ChancesBudget is that of each match's screen.
	ChancesBudget int
}

// Visit is whom the atelier opens on: a character, a guest from a file, or everyone.
type Visit struct {
	Seat  engine.SeatID
	Guest *model.Model
	// Name is the guest's.
	Name string
}

// Run shows the window until it is closed or ctx ends. It returns how each match stopped, oldest first.
func Run(ctx context.Context, config Config) ([]session.Ending, error) {
	if err := CheckDisplay(); err != nil {
		return nil, err
	}
	tracer, err := newTracer()
	if err != nil {
		return nil, err
	}
	s, err := stage.New(config.Match.Home)
	if err != nil {
		return nil, err
	}
	s.Renderer.SaveMemory()
	view := viewport.New(s, config.Quality)
	defer view.Close()
	heard := openAudio(config.Match.Home)
	defer heard.close()

	l := &loop{ctx: ctx, ui: ui.New(), viewport: view, audio: heard, tracer: tracer, size: config.Size}
	l.painter = ui.NewPainter(l.ui)
	if s.Renderer.Software() {
		l.garbage = &garbageLimit{}
	}
	menuOpened := func() {
		heard.speech.Forget()
		tracer.count(view)
	}
	devices := Devices{Viewport: view, Speaker: heard.mixer, Speech: heard.speech, MenuOpened: menuOpened}
	l.navigator = NewNavigator(ctx, config, devices)
	l.applyPreferences()

	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	err = openWindow(l, config.Size)
	endings := l.navigator.Close()
	if err != nil {
		const advice = "check the display and its OpenGL driver, or play without one by `stiny run`"
		return endings, fault.New("cannot open a window (%w); %s", err, fault.New(advice))
	}
	return endings, l.failure
}

// windowOpened keeps a process from a second window, which Ebitengine does not allow.
var windowOpened bool

// openWindow returns once it has been closed.
func openWindow(g ebiten.Game, size image.Point) error {
	const iconSide = 64
	windowOpened = true
	ebiten.SetWindowTitle(locale.Text("app.title"))
	ebiten.SetWindowIcon([]image.Image{icon.Of(iconSide)})
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(g)
}
