package window

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/locale"
	"stiny/game/ui"
)

// overlay is a dialog over a screen. Only the topmost is shown, and Escape closes it.
type overlay interface {
	show(*app)
}

func (a *app) open(o overlay) { a.overlays = append(a.overlays, o) }

func (a *app) close() { a.overlays = a.overlays[:max(len(a.overlays)-1, 0)] }

func (a *app) showOverlay() {
	if len(a.overlays) == 0 {
		return
	}
	if a.overlays[len(a.overlays)-1].show(a); a.ui.Pressed(ebiten.KeyEscape) {
		a.close()
	}
}

// dialog dims the screen, takes the pointer and the keys, and returns the inside of a panel.
func dialog(u *ui.UI, width, height float32) ui.Rect {
	u.Veil()
	box := u.Screen.Centre(width, height)
	u.Fill(box, 10, ui.Night)
	return u.Panel("dialog", box).Inset(14, 10)
}

// sheet is a dialog with a title and a way back.
func (a *app) sheet(title string, width, height float32) ui.Rect {
	u := a.ui
	r := dialog(u, width, height)
	head := r.CutTop(34)
	if u.Button(head.CutRight(84).Inset(0, 2), ui.Button{ID: "back", Label: locale.Text("app.back")}) {
		a.close()
	}
	u.Text(head, title, ui.Heading)
	r.CutTop(ui.Margin)
	return r
}

// labelled cuts a row of a form from r, names it, and returns the room for its widget.
func labelled(u *ui.UI, r *ui.Rect, label locale.ID) ui.Rect {
	row := r.CutTop(38).Inset(0, 4)
	u.Text(row.CutLeft(136), locale.Text(label), ui.Body.In(ui.Muted))
	return row
}

// choose offers a row of values, and reports whether another was picked.
func choose[Value comparable](u *ui.UI, r ui.Rect, id ui.ID, chosen *Value, name func(Value) string, values ...Value) bool {
	var buttons []ui.Button
	for _, value := range values {
		buttons = append(buttons, ui.Button{ID: id + "." + ui.ID(fmt.Sprint(value)), Label: name(value), Chosen: value == *chosen})
	}
	i := u.Buttons(r, buttons...)
	if i < 0 || values[i] == *chosen {
		return false
	}
	*chosen = values[i]
	return true
}

// named words the values of a group.
func named[Value ~string](group locale.ID) func(Value) string {
	return func(value Value) string { return locale.Text(locale.Of(group, value)) }
}

// pager shows a long list a page at a time.
type pager struct{ page int }

// turn draws its buttons at the right of r, and returns the part of the list to show.
func (p *pager) turn(u *ui.UI, r *ui.Rect, items, perPage int) (from, to int) {
	return p.turnWith(u, r, items, perPage, ui.Button{ID: "page.back", Keys: []ui.Key{ebiten.KeyPageUp}}, ui.Button{ID: "page.on", Keys: []ui.Key{ebiten.KeyPageDown}})
}

// turnAs is turn for a second list on one screen, which leaves the keys to the first.
func (p *pager) turnAs(id ui.ID, u *ui.UI, r *ui.Rect, items, perPage int) (from, to int) {
	return p.turnWith(u, r, items, perPage, ui.Button{ID: id + ".back"}, ui.Button{ID: id + ".on"})
}

func (p *pager) turnWith(u *ui.UI, r *ui.Rect, items, perPage int, back, on ui.Button) (from, to int) {
	pages := max((items+perPage-1)/perPage, 1)
	if pages > 1 {
		room := r.CutRight(150)
		back.Label, back.Disabled = "←", p.page == 0
		on.Label, on.Disabled = "→", p.page >= pages-1
		if u.Button(room.CutLeft(40), back) {
			p.page--
		}
		if u.Button(room.CutRight(40), on) {
			p.page++
		}
		u.Text(room, fmt.Sprintf("%d / %d", p.page+1, pages), ui.Small.At(ui.Middle))
	}
	p.page = min(p.page, pages-1)
	return p.page * perPage, min((p.page+1)*perPage, items)
}
