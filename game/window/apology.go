package window

import (
	"context"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/icon"
	"stiny/game/locale"
	"stiny/game/ui"
)

// windowOpened keeps a process from a second window, which Ebitengine does not allow.
var windowOpened bool

func runWindow(g ebiten.Game, size image.Point) error {
	windowOpened = true
	ebiten.SetWindowTitle(locale.Text("app.title"))
	ebiten.SetWindowIcon([]image.Image{icon.Of(64)})
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(g)
}

// apology is a window that says why the game did not start.
type apology struct {
	ctx     context.Context
	ui      *ui.UI
	message string
}

var apologySize = image.Pt(560, 220)

// Apologise shows an error to someone who may have no terminal to read it in. If not even
// that window opens, nothing more can be done.
func Apologise(ctx context.Context, message string) {
	if !windowOpened && CheckDisplay() == nil {
		ebiten.SetScreenClearedEveryFrame(false)
		_ = runWindow(&apology{ctx, ui.New(), message}, apologySize)
	}
}

func (a *apology) Update() error {
	u := a.ui
	// The interface is laid out for a whole screen, of which this window is the corner.
	u.Begin(ui.ReadInput(u.Input), image.Pt(1280, 720), 1)
	r := ui.Rect{W: float32(apologySize.X), H: float32(apologySize.Y)}
	u.Fill(r, 0, ui.Night)
	r = r.Inset(24, 20)
	foot := r.CutBottom(34)
	u.Text(r.CutTop(34), locale.Text("app.cannot_start"), ui.Heading)
	u.Paragraph(&r, a.message, ui.Body)
	quit := u.Button(foot.CutRight(110), ui.Button{ID: "quit", Label: locale.Text("menu.quit"), Primary: true, Keys: []ui.Key{ebiten.KeyEnter, ebiten.KeyEscape}})
	if err := writeOutline(u, u.End()); err != nil || !quit && a.ctx.Err() == nil {
		return err
	}
	return ebiten.Termination
}

func (a *apology) Draw(screen *ebiten.Image) { a.ui.Draw(screen) }

func (*apology) Layout(int, int) (int, int) { return apologySize.X, apologySize.Y }
