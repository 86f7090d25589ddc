package screens

import (
	"time"

	"stiny/game/locale"
	"stiny/game/ui"
)

// A toast stays for a while, and longer for a longer text.
const (
	toastTime        = 4 * time.Second
	toastTimePerByte = 40 * time.Millisecond
)

// Toasts shows one message at a time, which goes away by itself.
type Toasts struct {
	text   string
	failed bool
	until  time.Time
	// room is empty, unless the screen has chosen one in this tick.
	room ui.Rect
}

// Tell shows a message in place of the last. An empty one only removes the last.
func (t *Toasts) Tell(text string) {
	stay := toastTime + time.Duration(len(text))*toastTimePerByte
	*t = Toasts{text: text, until: time.Now().Add(stay), room: t.room}
}

// Complain tells of an error, if there is one.
func (t *Toasts) Complain(err error) {
	if err != nil {
		t.Tell(locale.Explain(err))
		t.failed = true
	}
}

// Report tells of an error, or else of a success.
func (t *Toasts) Report(err error, success string) {
	t.Tell(success)
	t.Complain(err)
}

// MoveTo has this tick's message at the top of a room, for a screen that has choices at the top of the window.
func (t *Toasts) MoveTo(room ui.Rect) { t.room = room }

// Show draws the message at the top of the window. A click removes it.
func (t *Toasts) Show(u *ui.UI) {
	const widest, padding = 440, 28
	room := t.room
	t.room = ui.Rect{}
	if room.W == 0 {
		room = ui.Rect{X: (u.Screen.W - widest - padding) / 2, Y: 2 * ui.Margin, W: widest + padding}
	}
	if t.text == "" || time.Now().After(t.until) {
		return
	}
	edge := ui.Accent
	if t.failed {
		edge = Red
	}
	width := min(u.Width(t.text, ui.Body)+2, room.W-padding)
	box := ui.Rect{X: room.X + (room.W-width-padding)/2, Y: room.Y, W: width + padding, H: u.Height(t.text, width, ui.Body) + 20}
	clicked := u.Zone("toast", box, true).Clicked
	u.Fill(box, 8, ui.Night)
	u.Outline(box, 8, edge)
	inside := box.Inset(padding/2, 10)
	u.Paragraph(&inside, t.text, ui.Body)
	if clicked {
		t.Tell("")
	}
}
