// Package window is the desktop application: a window, the 3D view behind it, and
// the screens in front. A screen holds its state and draws it; it computes no
// rules.
package window

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/ai/bot"
	"stiny/assets/content"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/game/ui"
	"stiny/scene/render"
)

// Config says what the window opens on.
type Config struct {
	// Match is the set-up of the matches that the menu starts.
	Match session.Options
	// Open, if set, gives a match to open in place of the menu. It is called once
	// the window is up, so that a window that fails leaves no run.
	Open func() (*session.Session, error)
	// Replay, if set, is opened in place of the menu.
	Replay *session.Replay
	// Atelier, if set, opens the studio in place of the menu.
	Atelier *Visit
	Hosts   content.Hosts
	Size    image.Point
	Quality render.Quality
}

// Visit is whom the atelier opens on: a character, a guest from a file, or everyone.
type Visit struct {
	Seat  engine.SeatID
	Guest *model.Model
	Name  string
}

// screen is one page of the application.
type screen interface {
	// update handles a tick and describes the screen.
	update(*app)
	// leave is called once, when another screen takes over or the window closes.
	leave(*app)
}

type app struct {
	Config
	ui          *ui.UI
	viewport    *viewport
	screen      screen
	overlays    []overlay
	synth       sound.Synth
	preferences settings.Window
	// character and difficulty are the last chosen, and again is the set-up of the last match.
	character  engine.SeatID
	difficulty bot.Level
	again      session.Options
	// elapsed is the length of this tick.
	elapsed time.Duration
	// endings says how each match stopped, oldest first.
	endings  []session.Ending
	quitting bool

	download download
	pull     *pull
	contest  *contest
	toast    toast
	tracer   *tracer
	chores   sync.WaitGroup
	finished chan func()

	ctx context.Context
	// stirred is when the user or the match last did anything.
	stirred  time.Time
	lastTick time.Time
	window   image.Point
	// stale is true if the interface has changed, and arrived if the scene has.
	stale, arrived bool
	failure        error
}

// Run shows the window until it is closed or ctx ends. It returns how each
// match stopped.
func Run(ctx context.Context, config Config) ([]session.Ending, error) {
	if err := CheckDisplay(); err != nil {
		return nil, err
	}
	// Loading makes most of the garbage, and would otherwise double the heap.
	debug.SetGCPercent(30)
	tracer, err := newTracer()
	if err != nil {
		return nil, err
	}
	s, err := stage.New(config.Match.Home)
	if err != nil {
		return nil, err
	}
	s.Renderer.Economise()
	ctx, cancel := context.WithCancel(ctx)
	a := &app{Config: config, ui: ui.New(), viewport: newViewport(s, config.Quality), finished: make(chan func(), 64), ctx: ctx, stirred: time.Now(), window: config.Size, tracer: tracer}
	a.preferences, a.character, a.difficulty = config.Match.Profile.Window, config.Match.Cast()[0].ID, bot.Normal
	// Flags outrank the settings.
	if a.preferences.Language = cmp.Or(config.Match.Language, a.preferences.Language); config.Quality != render.Auto {
		a.preferences.Quality = config.Quality
	}
	a.Match.Language = a.preferences.Language
	a.apply()
	go a.synth.Connect()
	a.later(func() func() {
		installed := takeInventory(config.Match.Home)
		return func() { a.download.inventory = installed }
	})
	defer a.viewport.close()
	defer a.chores.Wait()
	defer cancel()
	ebiten.SetWindowSizeLimits(800, 500, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	err = runWindow(a, config.Size)
	a.show(nil)
	if err != nil {
		return a.endings, fmt.Errorf("cannot open a window (%w); check the display and its OpenGL driver, or play without one by `stiny run`", err)
	}
	return a.endings, a.failure
}

// show changes the screen.
func (a *app) show(next screen) {
	if a.screen != nil {
		a.screen.leave(a)
	}
	a.screen, a.overlays = next, nil
}

func (a *app) openFirstScreen() error {
	if visit := a.Atelier; visit != nil {
		studio := newAtelierScreen()
		if studio.choose(visit.Seat); visit.Guest != nil {
			studio.welcome(visit.Name, visit.Guest)
		}
		a.show(studio)
		return nil
	}
	if a.Replay != nil {
		a.showReplay(a.Replay)
		return nil
	}
	if a.Open == nil {
		a.openMenu()
		return nil
	}
	s, err := a.Open()
	if err == nil {
		a.play(s, nil)
	}
	return err
}

// Update runs a tick.
func (a *app) Update() error {
	if a.ctx.Err() != nil {
		return ebiten.Termination
	}
	if a.screen == nil {
		a.failure = a.openFirstScreen()
	}
	if a.failure == nil {
		a.failure = a.tick()
	}
	if a.failure != nil || a.quitting {
		return ebiten.Termination
	}
	return nil
}

func (a *app) tick() error {
	const longestTick = 250 * time.Millisecond
	if !a.awake() {
		// Ticks would otherwise come as fast as the display.
		time.Sleep(80 * time.Millisecond)
	}
	now := time.Now()
	a.elapsed, a.lastTick = min(now.Sub(a.lastTick), longestTick), now
	arrived, err := a.viewport.receive()
	if err != nil {
		return err
	}
	input := ui.ReadInput(a.ui.Input)
	if input.Pointer != a.ui.Input.Pointer || input.Down || input.Wheel != 0 || len(input.Held)+len(input.Keys) > 0 {
		a.stirred = now
	}
	a.finishChores()
	if files := ebiten.DroppedFiles(); files != nil {
		a.takeDrop(files)
	}
	a.ui.Begin(input, a.window, float32(ebiten.Monitor().DeviceScaleFactor()))
	if slices.Contains(input.Keys, ebiten.KeyF11) {
		a.prefer(func(w *settings.Window) { w.Fullscreen = !ebiten.IsFullscreen() })
	}
	a.screen.update(a)
	a.showOverlay()
	if a.ui.PasteFailure != nil {
		a.ui.PasteFailure = nil
		a.complain(errors.New(locale.Text("app.no_clipboard")))
	}
	if a.synth.SetVolume(float64(a.preferences.Volume) / 100); ebiten.IsWindowMinimized() {
		a.synth.SetVolume(0)
	}
	a.showToast()
	changed := a.ui.End()
	a.stale, a.arrived = a.stale || changed, a.arrived || arrived
	return writeOutline(a.ui, changed)
}

// awake is false once nothing has happened for a while. People then hold still,
// so that a window left alone costs nothing.
func (a *app) awake() bool { return time.Since(a.stirred) < 15*time.Second }

// Draw paints the interface if it has changed.
func (a *app) Draw(screen *ebiten.Image) {
	if a.stale || a.arrived {
		touch(screen)
		a.ui.Draw(screen)
	}
	a.tracer.drawn(a.viewport.shown, a.arrived)
	a.stale, a.arrived = false, false
}

// DrawFinalScreen lays the interface over the scene.
func (a *app) DrawFinalScreen(window ebiten.FinalScreen, screen *ebiten.Image, place ebiten.GeoM) {
	a.viewport.draw(window)
	a.ui.Lay(window, screen, place)
}

// Layout makes the screen as large as the window's real pixels.
func (a *app) Layout(width, height int) (int, int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	window := image.Pt(max(int(float64(width)*density), 64), max(int(float64(height)*density), 64))
	a.window, a.stale = window, a.stale || window != a.window
	return window.X, window.Y
}
