package match

import (
	"time"

	"stiny/game/ui"
)

// bannerTime is how long a page of a turn's headlines stays over the scene.
const bannerTime = 4 * time.Second

// ShowBanner announces the headlines of the journal's last turn for a while, in room that it cuts from the top of the scene.
// It shows two lines at a time, so that it stays above the northern edge of the map.
func (m *Match) ShowBanner(u *ui.UI, open *ui.Rect) {
	var headlines []string
	for _, line := range m.journal.lines {
		if line.Headline && line.Turn == m.journal.madeFrom.played {
			headlines = append(headlines, line.Text)
		}
	}
	widest := open.W - 32
	twoLines := 2*u.Height("M", widest, ui.Strong) + 1
	pages := pagesOf(headlines, func(text string) bool { return u.Height(text, widest, ui.Strong) <= twoLines })
	page := int(m.Playback.Rested() / bannerTime)
	if page >= len(pages) {
		return
	}
	text := pages[page]
	width := min(u.Width(text, ui.Strong)+2, widest)
	height := u.Height(text, width, ui.Strong) + 12
	box := open.CutTop(height+4).Centre(width+30, height)
	u.Fill(box, 15, ui.Glass)
	u.Outline(box, 15, ui.Accent)
	inside := box.Inset(15, 6)
	u.Paragraph(&inside, text, ui.Strong.At(ui.Middle))
}

// pagesOf runs sentences together for as long as they fit. One that is too long has a page to itself.
func pagesOf(sentences []string, fits func(string) bool) []string {
	var pages []string
	for _, sentence := range sentences {
		if last := len(pages) - 1; last >= 0 && fits(pages[last]+" "+sentence) {
			pages[last] += " " + sentence
		} else {
			pages = append(pages, sentence)
		}
	}
	return pages
}
