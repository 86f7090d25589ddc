package screens

import (
	"slices"

	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/ui"
)

// Dialogs is the stack of those that are open over the screen.
type Dialogs struct {
	open []Dialog
}

// Open puts a dialog on top.
func (d *Dialogs) Open(dialog Dialog) { d.open = append(d.open, dialog) }

// Closer is a dialog with work to stop when it is closed, by whatever means.
type Closer interface {
	Closed()
}

// Close closes the topmost, if there is one.
func (d *Dialogs) Close() {
	if !d.AnyOpen() {
		return
	}
	top := d.open[len(d.open)-1]
	// A copy lets go of the dialog, which may hold every installed map.
	d.open = slices.Clone(d.open[:len(d.open)-1])
	if closer, hasWork := top.(Closer); hasWork {
		closer.Closed()
	}
}

// CloseAll leaves only the screen.
func (d *Dialogs) CloseAll() {
	for d.AnyOpen() {
		d.Close()
	}
}

// IsOpen reports whether a dialog is anywhere in the stack.
func (d *Dialogs) IsOpen(dialog Dialog) bool { return slices.Contains(d.open, dialog) }

// CloseFrom closes a dialog and all that lie over it, if it is open.
func (d *Dialogs) CloseFrom(dialog Dialog) {
	for d.IsOpen(dialog) {
		d.Close()
	}
}

// AnyOpen reports whether the screen is covered.
func (d *Dialogs) AnyOpen() bool { return len(d.open) > 0 }

// All lists those that are open, the topmost last.
func (d *Dialogs) All() []Dialog { return d.open }

// Show shows the topmost.
func (d *Dialogs) Show(u *ui.UI) {
	if !d.AnyOpen() {
		return
	}
	d.open[len(d.open)-1].Show(u)
	if u.Pressed(controls.Cancel) {
		d.Close()
	}
}

// Sheet draws the frame of a dialog, with a title and a way back, and returns its inside.
func (d *Dialogs) Sheet(u *ui.UI, title string, width, height float32) ui.Rect {
	r := u.Dialog(width, height)
	head := r.CutTop(34)
	if u.Button(head.CutRight(84).Inset(0, 2), ui.Button{ID: "back", Label: locale.Text("app.back")}) {
		d.Close()
	}
	u.Text(head, title, ui.Heading)
	r.CutTop(ui.Margin)
	return r
}

// Confirm asks a question, and acts if the user agrees.
func (d *Dialogs) Confirm(question string, act func()) {
	d.Open(&confirmation{dialogs: d, question: question, act: act})
}

type confirmation struct {
	dialogs  *Dialogs
	question string
	act      func()
}

func (c *confirmation) Show(u *ui.UI) {
	const width = 460
	r := c.dialogs.Sheet(u, locale.Text("menu.continue"), width, 146+u.Height(c.question, width-ui.DialogPadding, ui.Body))
	u.Paragraph(&r, c.question, ui.Body)
	if u.Button(r.CutBottom(38), ui.Button{ID: "confirm", Label: locale.Text("menu.continue"), Primary: true}) {
		c.dialogs.Close()
		c.act()
	}
}
