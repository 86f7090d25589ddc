package screen

import (
	"slices"

	"stiny/engine"
	"stiny/game/screens"
	"stiny/game/ui"
)

const (
	formButtonHeight = 26
	// formGap is between the rows of a form, and between its buttons.
	formGap = 5
	// barIndent is the room of the bar beside a fact.
	barIndent = 10
)

// form gathers rows of text and buttons, so that their panel can be made just as tall as they need.
type form struct {
	u      *ui.UI
	width  float32
	height float32
	rows   []formRow
}

type formRow struct {
	height float32
	show   func(ui.Rect)
}

func (f *form) add(height float32, show func(ui.Rect)) {
	f.rows = append(f.rows, formRow{height: height, show: show})
	f.height += height + formGap
}

// panelHeight is 0 for an empty form.
func (f *form) panelHeight() float32 {
	if len(f.rows) == 0 {
		return 0
	}
	return f.height - formGap + 2*ui.Margin
}

// show fills r, which scrolls if it is too short.
func (f *form) show(id ui.ID, r ui.Rect) {
	height := f.height - formGap
	if height > r.H+1 {
		f.u.Page(id, r, height, f.showRows)
	} else {
		f.showRows(r)
	}
}

func (f *form) showRows(r ui.Rect) {
	for _, row := range f.rows {
		row.show(r.CutTop(row.height))
		r.CutTop(formGap)
	}
}

func (f *form) text(words string, style ui.Style) {
	if words != "" {
		f.add(f.u.Height(words, f.width, style), func(r ui.Rect) { f.u.Paragraph(&r, words, style) })
	}
}

func (f *form) title(words string) { f.text(words, ui.Section) }

func (f *form) note(words string) { f.text(words, ui.Small) }

func (f *form) warning(words string) { f.text(words, ui.Body.In(screens.Red)) }

func (f *form) rule() { f.add(1, func(r ui.Rect) { f.u.Fill(r, 0, ui.Line) }) }

// fact looks as it does in the journal: behind a gold bar if it is confirmed, a violet one if it was noticed,
// and in italics if it is hearsay.
func (f *form) fact(words string, source engine.Source) {
	f.barred(words, styleOf(source), barColorOf(source))
}

func (f *form) barred(words string, style ui.Style, bar ui.Color) {
	f.add(f.u.Height(words, f.width-barIndent, style), func(r ui.Rect) { showBarred(f.u, r, words, style, bar) })
}

func showBarred(u *ui.UI, r ui.Rect, words string, style ui.Style, bar ui.Color) {
	indent := r.CutLeft(barIndent)
	u.Fill(indent.CutLeft(2.5).Inset(0, 2), 1, bar)
	u.Paragraph(&r, words, style)
}

func styleOf(source engine.Source) ui.Style {
	if source == engine.Told {
		return ui.Quote
	}
	return ui.Body
}

func barColorOf(source engine.Source) ui.Color {
	switch source {
	case engine.Confirmed:
		return ui.Accent
	case engine.Seen:
		return screens.Violet
	}
	return ui.Color{}
}

// choice is a button as wide as the form, whose words are a fact.
func (f *form) choice(button ui.Button, words string, source engine.Source, click func()) {
	f.barredChoice(button, words, styleOf(source), barColorOf(source), click)
}

func (f *form) barredChoice(button ui.Button, words string, style ui.Style, bar ui.Color, click func()) {
	const padX, padY = 8, 4
	height := f.u.Height(words, f.width-2*padX-barIndent, style) + 2*padY
	f.add(height, func(r ui.Rect) {
		if f.u.Button(r, button) {
			click()
		}
		showBarred(f.u, r.Inset(padX, padY), words, style, bar)
	})
}

// option is a button, and what a click on it does.
type option struct {
	ui.Button
	click func()
}

// options lays them out in as few rows as their labels allow, all of one width.
func (f *form) options(options ...option) { f.labelledOptions("", 0, options...) }

// labelledOptions leaves room for a label at their left.
func (f *form) labelledOptions(label string, labelWidth float32, options ...option) {
	var widest float32
	for _, o := range options {
		widest = max(widest, f.u.Width(o.Label, ui.Body))
	}
	f.grid(label, labelWidth, widest, options)
}

// fixedOptions is for labels that change, and may grow to a width.
func (f *form) fixedOptions(widest float32, options ...option) { f.grid("", 0, widest, options) }

func (f *form) grid(label string, labelWidth, widest float32, options []option) {
	if len(options) == 0 {
		return
	}
	const padding = 10
	fitting := max(int((f.width-labelWidth+formGap)/(widest+padding+formGap)), 1)
	rows := int(ui.GridRows(len(options), fitting))
	columns := int(ui.GridRows(len(options), rows))
	f.add(float32(rows)*(formButtonHeight+formGap)-formGap, func(r ui.Rect) {
		side := r.CutLeft(labelWidth)
		f.u.Text(side.CutTop(formButtonHeight), label, ui.Small)
		width := (r.W + formGap) / float32(columns)
		for i, o := range options {
			cell := ui.Rect{X: r.X + width*float32(i%columns), W: width - formGap, H: formButtonHeight}
			cell.Y = r.Y + (formButtonHeight+formGap)*float32(i/columns)
			if f.u.Button(cell, o.Button) {
				o.click()
			}
		}
	})
}

// toolbar is one row of options, each as wide as its label needs.
func (f *form) toolbar(options ...option) {
	if len(options) == 0 {
		return
	}
	var buttons []ui.Button
	for _, o := range options {
		buttons = append(buttons, o.Button)
	}
	f.add(formButtonHeight, func(r ui.Rect) {
		if i := f.u.Toolbar(r, buttons...); i >= 0 {
			options[i].click()
		}
	})
}

// titledToolbar has its options at the right, and at the left a title, if there is room for that.
func (f *form) titledToolbar(title string, style ui.Style, options ...option) {
	f.add(formButtonHeight, func(r ui.Rect) {
		for _, o := range slices.Backward(options) {
			if f.u.Button(r.CutRight(f.u.Width(o.Label, ui.Body)+2*ui.Gap), o.Button) {
				o.click()
			}
			r.CutRight(formGap)
		}
		if f.u.Width(title, style) <= r.W {
			f.u.Text(r, title, style)
		}
	})
}

// columns is a row of texts side by side, each in its share of the width.
func (f *form) columns(shares []float32, style ui.Style, texts []string) {
	var height float32
	for i, text := range texts {
		height = max(height, f.u.Height(text, shares[i]*f.width-ui.Gap, style))
	}
	f.add(height, func(r ui.Rect) {
		for i, text := range texts {
			cell := r.CutLeft(shares[i] * f.width)
			cell.CutRight(ui.Gap)
			f.u.Paragraph(&cell, text, style)
		}
	})
}
