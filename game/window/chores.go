package window

import (
	"time"

	"stiny/game/stage"
	"stiny/game/ui"
)

// later does slow work in the background. What that returns is run in a tick.
func (a *app) later(work func() func()) {
	a.chores.Go(func() { a.finished <- work() })
}

// onStage is later for work that needs the stage.
func (a *app) onStage(work func(*stage.Stage) func()) {
	a.viewport.do(func(s *stage.Stage) { a.finished <- work(s) })
}

func (a *app) finishChores() {
	for len(a.finished) > 0 {
		(<-a.finished)()
	}
}

// toast is a message that goes away by itself.
type toast struct {
	text   string
	failed bool
	until  time.Time
}

func (a *app) tell(text string) {
	a.toast = toast{text: text, until: time.Now().Add(4*time.Second + time.Duration(len(text))*40*time.Millisecond)}
}

// report tells of an error, or else of a success.
func (a *app) report(err error, success string) {
	if a.tell(success); err != nil {
		a.tell(err.Error())
		a.toast.failed = true
	}
}

// complain tells of an error, if there is one.
func (a *app) complain(err error) {
	if err != nil {
		a.report(err, "")
	}
}

func (a *app) showToast() {
	u, t := a.ui, a.toast
	if t.text == "" || time.Now().After(t.until) {
		return
	}
	width, edge := min(u.Width(t.text, ui.Body)+2, 440), ui.Accent
	if t.failed {
		edge = ui.Color(stage.Red)
	}
	box := ui.Rect{X: (u.Screen.W - width - 28) / 2, Y: 2 * ui.Margin, W: width + 28, H: u.Height(t.text, width, ui.Body) + 20}
	if u.Zone("toast", box, true).Clicked {
		a.toast = toast{}
	}
	u.Fill(box, 8, ui.Night)
	u.Outline(box, 8, edge)
	inside := box.Inset(14, 10)
	u.Paragraph(&inside, t.text, ui.Body)
}
