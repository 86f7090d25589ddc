package window

import (
	"context"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/controls"
	"stiny/game/settings"
	"stiny/game/ui"
	"stiny/game/window/viewport"
)

// Ticks would come as fast as the display without these pauses.
const (
	// idlePause is for a window that has been left alone, or that shares the processor with a renderer that toils.
	idlePause = 80 * time.Millisecond
	// briefPause takes its place while the user is at work. A tick knows only where the pointer ends, so a long one would misplace
	// a click that the pointer moves on from.
	briefPause = 15 * time.Millisecond
)

// loop is what Ebitengine runs. It reads the devices for the navigator, and paints what the screens describe.
type loop struct {
	ctx       context.Context
	navigator *Navigator
	ui        *ui.UI
	painter   *ui.Painter
	viewport  *viewport.Viewport
	scene     sceneImage
	audio     *audio
	tracer    *tracer
	garbage   *garbageLimit

	// size is the window's, in pixels.
	size image.Point
	// applied is the preferences that the devices have been set to.
	applied settings.Window
	// These say what has changed since the last Draw.
	interfaceChanged, sceneChanged bool
	// focused is true if the window had the keyboard in the last tick.
	focused bool
	// failure is why the window closed itself.
	failure error
}

// Update runs a tick.
func (l *loop) Update() error {
	if l.ctx.Err() != nil {
		return ebiten.Termination
	}
	l.failure = l.tick()
	if l.failure != nil || l.navigator.Quitting() {
		return ebiten.Termination
	}
	time.Sleep(l.pause())
	return nil
}

// pause comes after a tick, since its input has been read before it begins.
func (l *loop) pause() time.Duration {
	switch {
	case l.ui.Awake() && !l.viewport.Toils():
		return 0
	case l.ui.InUse():
		return briefPause
	}
	return idlePause
}

func (l *loop) tick() error {
	if l.navigator.Screen() == nil {
		if err := l.navigator.OpenFirstScreen(); err != nil {
			return err
		}
	}
	arrived, err := l.viewport.Receive(l.scene.set)
	if err != nil {
		return err
	}
	if arrived {
		l.garbage.notePicture(time.Now(), l.viewport.Shown().Frame.Still)
	}
	l.garbage.apply(time.Now())
	l.sceneChanged = l.sceneChanged || arrived
	l.viewport.Hidden = ebiten.IsWindowMinimized()

	input := ui.ReadInput(l.ui.Input)
	if files := ebiten.DroppedFiles(); files != nil {
		l.navigator.Drop(files)
	}
	l.followLayout(input)
	changed := l.navigator.Tick(l.ui, input, l.size, float32(ebiten.Monitor().DeviceScaleFactor()))
	l.interfaceChanged = l.interfaceChanged || changed
	l.scene.hidden = l.viewport.IsClear()
	if l.ui.Pressed(controls.FullScreen) {
		l.toggleFullscreen()
	}

	if l.navigator.settings.Window != l.applied {
		l.applyPreferences()
	}
	l.audio.follow(l.navigator.settings, l.viewport.Hidden)
	l.navigator.toasts.Complain(l.audio.voices.Problem())
	if changed {
		return writeOutline(l.ui)
	}
	return nil
}

// followLayout asks what the keys are called whenever that may have changed. Asking in every tick would be slow.
func (l *loop) followLayout(input ui.Input) {
	focused := ebiten.IsFocused()
	if controls.Current().Layout == nil || focused != l.focused || input.MayChangeLayout(l.ui.Input) {
		controls.UseLayout(ui.ReadLayout())
	}
	l.focused = focused
}

// toggleFullscreen goes by the window, which the desktop may have changed, and not by the preference.
func (l *loop) toggleFullscreen() {
	wanted := !ebiten.IsFullscreen()
	err := l.navigator.settings.Prefer(func(w *settings.Window) { w.Fullscreen = wanted })
	l.navigator.toasts.Complain(err)
	l.applyPreferences()
}

func (l *loop) applyPreferences() {
	l.applied = l.navigator.settings.Window
	l.viewport.SetQuality(l.applied.Quality)
	ebiten.SetFullscreen(l.applied.Fullscreen)
}

// Draw paints the interface if anything has changed.
func (l *loop) Draw(screen *ebiten.Image) {
	if l.interfaceChanged || l.sceneChanged {
		forceFrame(screen)
		l.painter.Draw(screen)
	}
	l.tracer.drawn(l.viewport.Shown(), l.sceneChanged)
	l.interfaceChanged = false
	l.sceneChanged = false
}

// DrawFinalScreen lays the interface over the scene.
func (l *loop) DrawFinalScreen(window ebiten.FinalScreen, screen *ebiten.Image, place ebiten.GeoM) {
	l.scene.draw(window)
	l.painter.CopyTo(window, screen, place)
}

// Layout makes the screen as large as the window's real pixels.
func (l *loop) Layout(width, height int) (int, int) {
	const leastSide = 64
	density := ebiten.Monitor().DeviceScaleFactor()
	toPixels := func(side int) int { return max(int(float64(side)*density), leastSide) }
	if size := image.Pt(toPixels(width), toPixels(height)); size != l.size {
		l.size = size
		l.interfaceChanged = true
	}
	return l.size.X, l.size.Y
}
