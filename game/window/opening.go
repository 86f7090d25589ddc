package window

import (
	"errors"
	"time"

	"stiny/ai/provider"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/session"
	"stiny/game/ui"
)

// unnoticedWait is how long a match may take to open before the window says so.
const unnoticedWait = 300 * time.Millisecond

// opening is a match whose run is being made or read in the background, which on a large map takes longer than a tick may.
type opening struct {
	open func() (*session.Session, error)
	// dealt is its set-up, if it was made in this window.
	dealt *session.Options
	began time.Time

	// live or err is set once done is closed.
	done chan struct{}
	live *session.Live
	err  error
}

// openMatch shows a match as soon as it is open. Until then the screen stays, and takes no input.
func (n *Navigator) openMatch(open func() (*session.Session, error), dealt *session.Options) {
	if n.opening != nil {
		return
	}
	o := &opening{open: open, dealt: dealt, began: time.Now(), done: make(chan struct{})}
	n.opening = o
	shown := n.shownDistrict()
	go func() {
		defer close(o.done)
		s, err := open()
		if err != nil {
			o.err = err
			return
		}
		o.live = s.Start()
		o.live.District = screens.SameAs(shown, o.live.District)
		caseOf(o.live.MatchInfo)
	}()
}

// showOpened shows the match if it has been opened, or says why it cannot be. A missing key is asked for.
func (n *Navigator) showOpened() {
	o := n.opening
	if o == nil {
		return
	}
	select {
	case <-o.done:
		n.opening = nil
	default:
		return
	}
	missing, lacksKey := errors.AsType[*provider.MissingKey](o.err)
	switch {
	case lacksKey:
		n.picker.AskForKey(missing.Provider, func() { n.openMatch(o.open, o.dealt) })
	case o.err != nil:
		n.toasts.Complain(o.err)
	default:
		n.showLive(o.live)
		n.dealt = o.dealt
	}
}

func (n *Navigator) showOpening(u *ui.UI) {
	switch {
	case n.opening == nil:
	case time.Since(n.opening.began) < unnoticedWait:
		u.Veil()
	default:
		u.Text(u.Dialog(360, 100), locale.Text("app.opening"), ui.Heading.At(ui.Middle))
	}
}
