package match

import (
	"slices"
	"time"

	"stiny/game/ui"
)

// bannerTime is how long a page of a turn's headlines stays over the scene.
const bannerTime = 4 * time.Second

// bannerPadding is the room beside a banner's words.
const bannerPadding = 15

// Headlines returns the page of the last turn's that is due, or nothing once all have had their time.
// A page fills at most two lines of a banner over a scene of a width.
func (m *Match) Headlines(u *ui.UI, sceneWidth float32) string {
	var headlines []string
	for _, line := range m.journal.lines {
		if line.Headline && line.Turn == m.journal.madeFrom.played {
			headlines = append(headlines, line.Text)
		}
	}
	widest := sceneWidth - 2*bannerPadding
	twoLines := 2*ui.Strong.Leading() + 1
	pages := pagesOf(headlines, func(text string) bool { return u.Height(text, widest, ui.Strong) <= twoLines })
	if page := int(m.Playback.Rested() / bannerTime); page < len(pages) {
		return pages[page]
	}
	return ""
}

// Banner is words over the scene. It takes no click.
type Banner struct {
	text   string
	atFoot bool
	box    ui.Rect
}

// Box is where it was last shown, for labels to keep off. It is empty while there are no words.
func (b *Banner) Box() ui.Rect { return b.box }

// Show cuts its room from the top of the scene, or from the foot if it would hide some parts there. An empty text takes none.
// It moves only when it must, so that it does not jump to and fro under a moving camera.
func (b *Banner) Show(u *ui.UI, open *ui.Rect, text string, keepClear []ui.Rect) {
	if text != b.text {
		*b = Banner{text: text}
	}
	if text == "" {
		return
	}
	width := min(u.Width(text, ui.Strong)+2, open.W-2*bannerPadding)
	height := u.Height(text, width, ui.Strong) + 12
	cutBox := func(from *ui.Rect, atFoot bool) ui.Rect {
		if atFoot {
			return from.CutBottom(height+4).Centre(width+2*bannerPadding, height)
		}
		return from.CutTop(height+4).Centre(width+2*bannerPadding, height)
	}
	wouldHide := func(atFoot bool) bool {
		scene := *open
		return slices.ContainsFunc(keepClear, cutBox(&scene, atFoot).Overlaps)
	}
	if wouldHide(b.atFoot) && !wouldHide(!b.atFoot) {
		b.atFoot = !b.atFoot
	}
	b.box = cutBox(open, b.atFoot)
	u.Fill(b.box, 15, ui.Glass)
	u.Outline(b.box, 15, ui.Accent)
	inside := b.box.Inset(bannerPadding, 6)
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
