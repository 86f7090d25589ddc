package window

import (
	"context"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/ui"
)

// The window is as tall as its message needs, with this much around that.
const (
	apologyWidth  = 560
	apologyMargin = 24
	apologyFrame  = 120
)

// apologyScreen is what the interface is laid out for. The small window is its corner.
var apologyScreen = image.Pt(1280, 720)

// apology is a window that says why the game did not start.
type apology struct {
	ctx     context.Context
	ui      *ui.UI
	painter *ui.Painter
	message string
	size    image.Point
}

// Apologise shows an error to someone who may have no terminal to read it in. If not even that window opens,
// nothing more can be done.
func Apologise(ctx context.Context, language engine.Language, failure error) {
	if windowOpened || CheckDisplay() != nil {
		return
	}
	locale.Use(language)
	message := locale.Explain(failure)
	u := ui.New()
	u.Begin(ui.Input{}, apologyScreen, 1)
	height := int(u.Height(message, apologyWidth-2*apologyMargin, ui.Body)) + apologyFrame
	size := image.Pt(apologyWidth, min(height, apologyScreen.Y))
	ebiten.SetScreenClearedEveryFrame(false)
	_ = openWindow(&apology{ctx: ctx, ui: u, painter: ui.NewPainter(u), message: message, size: size}, size)
}

func (a *apology) Update() error {
	a.ui.Begin(ui.ReadInput(a.ui.Input), apologyScreen, 1)
	quit := a.show(a.ui)
	if changed := a.ui.End(); changed {
		if err := writeOutline(a.ui); err != nil {
			return err
		}
	}
	if quit || a.ctx.Err() != nil {
		return ebiten.Termination
	}
	return nil
}

func (a *apology) show(u *ui.UI) (quit bool) {
	r := ui.Rect{W: float32(a.size.X), H: float32(a.size.Y)}
	u.Fill(r, 0, ui.Night)
	r = r.Inset(apologyMargin, 20)
	foot := r.CutBottom(34)
	u.Text(r.CutTop(34), locale.Text("app.cannot_start"), ui.Heading)
	u.Paragraph(&r, a.message, ui.Body)
	shortcuts := []controls.Action{controls.Confirm, controls.Cancel}
	return u.Button(foot.CutRight(110), ui.Button{ID: "quit", Label: locale.Text("menu.quit"), Primary: true, Shortcuts: shortcuts})
}

func (a *apology) Draw(screen *ebiten.Image) { a.painter.Draw(screen) }

func (a *apology) Layout(int, int) (int, int) { return a.size.X, a.size.Y }
