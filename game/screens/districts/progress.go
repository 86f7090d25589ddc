package districts

import (
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"stiny/assets/content"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// standing is how far some work has come.
type standing struct {
	// steps has those that are done, then the one under way, which current points to, and then those to come.
	steps   []content.MapStep
	current int
	// done is the share of the step under way.
	done float64
	// retryAt is when a busy server is asked again.
	retryAt time.Time
}

// tracker carries a standing from the work's goroutines to the window's.
type tracker struct {
	mutex sync.Mutex
	now   standing
}

// advance keeps the steps in the order in which they come, whatever was expected.
func (t *tracker) advance(p content.MapProgress) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	now := &t.now
	at := slices.Index(now.steps, p.Step)
	if at >= 0 && at < now.current {
		return
	}
	if at != now.current {
		toCome := slices.DeleteFunc(slices.Clone(now.steps[now.current+1:]), func(step content.MapStep) bool { return step == p.Step })
		now.steps = slices.Concat(now.steps[:now.current+1], []content.MapStep{p.Step}, toCome)
		now.current++
	}
	now.done = p.Done
}

func (t *tracker) waitUntil(retryAt time.Time) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.now.retryAt = retryAt
}

func (t *tracker) read() standing {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.now
}

// progressDialog is open for as long as its work goes on. Closing it cancels that.
type progressDialog struct {
	dialogs *screens.Dialogs
	title   string
	tracker tracker
	cancel  context.CancelFunc
	began   time.Time
}

// Busy reports whether a map is being made.
func (s Services) Busy() bool {
	return slices.ContainsFunc(s.Dialogs.All(), func(open screens.Dialog) bool {
		_, isProgress := open.(*progressDialog)
		return isProgress
	})
}

func (s Services) run(w work) {
	ctx, cancel := context.WithCancel(s.Jobs.Context())
	dialog := &progressDialog{dialogs: s.Dialogs, title: w.title, cancel: cancel, began: time.Now()}
	dialog.tracker.now.steps = w.steps
	s.Dialogs.Open(dialog)
	s.Jobs.Start(func() func() {
		made, err := w.do(ctx, &dialog.tracker)
		return func() {
			cancelled := !s.Dialogs.IsOpen(dialog)
			s.Dialogs.CloseFrom(dialog)
			switch {
			case err == nil && cancelled:
				s.Toasts.Tell(locale.Fill("making.too_late", locale.Args{Place: screens.MapTitle(made.District)}))
			case err == nil:
				s.Dialogs.CloseFrom(w.from)
				s.use(made)
			case !cancelled:
				w.failed(err)
			}
		}
	})
}

func (d *progressDialog) Closed() { d.cancel() }

func (d *progressDialog) Show(u *ui.UI) {
	const stepHeight = 40
	u.KeepAwake()
	now := d.tracker.read()
	r := u.Dialog(620, 190+stepHeight*float32(len(now.steps)))
	head := r.CutTop(34)
	// The seconds show that all is well while a step cannot tell how far it is.
	seconds := locale.Fill("making.seconds", locale.Args{Count: int(time.Since(d.began).Seconds())})
	u.Text(head.CutRight(60), seconds, ui.Small.At(ui.Right))
	u.Text(head, d.title, ui.Heading)
	r.CutTop(ui.Margin)
	for i := range now.steps {
		showStep(u, r.CutTop(stepHeight), now, i)
	}

	foot := r.CutBottom(38)
	if u.Button(foot.CutRight(140), ui.Button{ID: "cancel", Label: locale.Text("report.cancel")}) {
		d.dialogs.CloseFrom(d)
	}
	u.Text(foot, locale.Text("making.cancel_note"), ui.Small)
	r.CutTop(ui.Gap)
	if wait := time.Until(now.retryAt); wait > 0 {
		u.Paragraph(&r, locale.Fill("making.busy", locale.Args{Count: int(math.Ceil(wait.Seconds()))}), ui.Body.In(ui.Accent))
	} else if now.steps[now.current] == content.FetchingMap {
		u.Paragraph(&r, locale.Text("making.server_thinks"), ui.Body.In(ui.Muted))
	}
}

func showStep(u *ui.UI, r ui.Rect, now standing, index int) {
	dot := r.CutLeft(10).Centre(10, 10)
	r.CutLeft(ui.Margin)
	meter := r.CutRight(200)
	name := locale.Name("step", now.steps[index])
	switch {
	case index < now.current:
		u.Fill(dot, 5, screens.Green)
		u.Text(r, name, ui.Body.In(ui.Muted))
		u.Text(meter, locale.Text("making.done"), ui.Small.At(ui.Right))
	case index == now.current:
		u.Fill(dot, 5, ui.Accent)
		u.Text(r, name, ui.Strong)
		u.Meter(meter, float32(now.done))
	default:
		u.Outline(dot, 5, ui.Dim)
		u.Text(r, name, ui.Body.In(ui.Dim))
	}
}
