package ui

import (
	"fmt"

	"stiny/game/controls"
)

// Pager shows a long list a page at a time.
type Pager struct {
	// ID is set only for a second list on one screen, which leaves Page Up and Page Down to the first.
	ID   ID
	page int
}

// Show cuts its buttons from the right of r, and returns the part of the list to show.
func (p *Pager) Show(u *UI, r *Rect, items, perPage int) (from, to int) {
	pages := max((items+perPage-1)/perPage, 1)
	if pages > 1 {
		p.showButtons(u, r.CutRight(150), pages)
	}
	p.page = min(p.page, pages-1)
	return p.page * perPage, min((p.page+1)*perPage, items)
}

// TurnTo opens the page that an item is on.
func (p *Pager) TurnTo(item, perPage int) { p.page = item / perPage }

func (p *Pager) showButtons(u *UI, r Rect, pages int) {
	back := Button{ID: p.ID + ".back", Label: "←", Disabled: p.page == 0}
	on := Button{ID: p.ID + ".on", Label: "→", Disabled: p.page >= pages-1}
	if p.ID == "" {
		back.ID = "page.back"
		back.Shortcuts = []controls.Action{controls.ScrollUp}
		on.ID = "page.on"
		on.Shortcuts = []controls.Action{controls.ScrollDown}
	}
	if u.Button(r.CutLeft(40), back) {
		p.page--
	}
	if u.Button(r.CutRight(40), on) {
		p.page++
	}
	u.Text(r, fmt.Sprintf("%d / %d", p.page+1, pages), Small.At(Middle))
}
