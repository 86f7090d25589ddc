package asking

import (
	"fmt"
	"slices"

	"stiny/engine/harmless"
	"stiny/game/ask"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// The widths of a choice's columns, beside its words.
const (
	countWidth    = 84
	percentWidth  = 48
	intervalWidth = 124
)

// block is a part of the report, measured before it is shown.
type block struct {
	height float32
	show   func(ui.Rect)
}

func (d *dialog) showReport(u *ui.UI, r ui.Rect) {
	// A scroll bar may take some of the width.
	blocks := d.blocks(u, r.W-ui.Margin)
	var height float32
	for _, each := range blocks {
		height += each.height
	}
	u.Page("spread", r, height, func(page ui.Rect) {
		page.W = r.W - ui.Margin
		for _, each := range blocks {
			each.show(page.CutTop(each.height))
		}
	})
}

func (d *dialog) blocks(u *ui.UI, width float32) []block {
	report := d.report
	var blocks []block
	if report.Recorded != nil {
		title := locale.Fill("ask.recorded", locale.Args{Who: screens.PlayerName(report.RecordedPlayer)})
		columns := ""
		if report.Playouts > 0 {
			columns = locale.Text("ask.columns")
		}
		blocks = append(blocks, heading(u, title, columns), choiceBlock(u, width, *report.Recorded, 0))
	}
	for _, spread := range report.Players {
		blocks = append(blocks, heading(u, spread.Title, spread.Note(report.Samples)))
		for _, choice := range spread.Actions {
			blocks = append(blocks, choiceBlock(u, width, choice, spread.Answered))
		}
		if spread.Error != "" {
			why := screens.Explain(spread.Failure)
			blocks = append(blocks, paragraph(u, width, why, ui.Body.In(ui.Accent)))
		}
	}
	for _, note := range d.footnotes() {
		blocks = append(blocks, paragraph(u, width, note, ui.Small))
	}
	return blocks
}

func (d *dialog) footnotes() []string {
	report := d.report
	var notes []string
	isToldAbove := slices.ContainsFunc(report.Players, func(spread ask.Spread) bool { return spread.Error != "" })
	if d.failure != nil && !isToldAbove {
		notes = append(notes, screens.Explain(d.failure))
	}
	if d.stopChances != nil {
		notes = append(notes, locale.Text("ask.playing_on"))
	}
	if about := report.AboutChances(); about != "" {
		notes = append(notes, about)
	}
	if report.Calls > 0 {
		cost := locale.Fill("ask.cost", locale.Args{Text: d.Settings.Match.Profile.InBothCurrencies(report.Cost)})
		notes = append(notes, cost+"\n"+locale.Fill("ask.kept", locale.Args{Text: report.Replies}))
	}
	return notes
}

func heading(u *ui.UI, title, note string) block {
	return block{height: 36, show: func(r ui.Rect) {
		u.Fill(r.CutBottom(9).Centre(r.W, 1), 0, ui.Line)
		u.Text(r.CutRight(u.Width(note, ui.Small)+ui.Gap), note, ui.Small.At(ui.Right))
		u.Text(r, title, ui.Section)
	}}
}

func paragraph(u *ui.UI, width float32, text string, style ui.Style) block {
	return block{height: ui.Gap + u.Height(text, width, style), show: func(r ui.Rect) {
		r.CutTop(ui.Gap)
		u.Paragraph(&r, text, style)
	}}
}

// choiceBlock shows the choice's share of so many answers, unless that is 0.
func choiceBlock(u *ui.UI, width float32, choice ask.Choice, answers int) block {
	words := harmless.Line(choice.Words)
	if choice.AsRecorded && answers > 0 {
		words += screens.Separator + locale.Text("ask.as_recorded")
	}
	example := harmless.Line(choice.Example())
	wordsWidth := width - countWidth - percentWidth - intervalWidth
	height := u.Height(words, wordsWidth, ui.Strong) + ui.Gap
	if example != "" {
		height += u.Height(example, wordsWidth, ui.Quote)
	}
	return block{height: height, show: func(r ui.Rect) {
		left, right := r.CutLeft(countWidth), r.CutRight(percentWidth+intervalWidth)
		if answers > 0 {
			showCount(u, left.CutTop(ui.Strong.Leading()), choice.Count, answers)
		}
		if choice.Chance != nil {
			showChance(u, right.CutTop(ui.Strong.Leading()), *choice.Chance)
		}
		u.Paragraph(&r, words, ui.Strong)
		if example != "" {
			u.Paragraph(&r, example, ui.Quote)
		}
	}}
}

func showCount(u *ui.UI, r ui.Rect, count, answers int) {
	u.Text(r.CutLeft(28), fmt.Sprintf("%d×", count), ui.Body)
	r.CutRight(ui.Margin)
	u.Meter(r, float32(count)/float32(answers))
}

// showChance dims a change that may be noise.
func showChance(u *ui.UI, r ui.Rect, chance ask.Chance) {
	u.Text(r.CutLeft(percentWidth), chance.Percent(), ui.Strong.At(ui.Right))
	style := ui.Small
	if chance.Change.Clear() {
		style = style.In(ui.Accent)
	}
	u.Text(r, chance.Interval(), style.At(ui.Right))
}
