package game

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

// showReport lets a human pick the source and the sentence of a report.
func (p *planner) showReport(u *ui.UI) {
	if !p.reporting {
		return
	}
	const row, heading = 26, 34
	height := float32(150)
	for _, result := range p.choice.Results {
		height += heading + row*float32(len(sentences(result.Excerpt)))
	}
	option, _ := p.option(shadows.Report, "")
	r := dialog(u, 680, height)
	u.Text(r.CutTop(32), locale.Fill("report.title", locale.Args{Place: story.PlaceName(p.match.District, option.Action.Target)}), ui.Heading)
	u.Text(r.CutTop(20), locale.Text("report.help"), ui.Small)
	for _, result := range p.choice.Results {
		r.CutTop(ui.Gap)
		u.Text(r.CutTop(heading-ui.Gap), result.Title, ui.Strong.In(ui.Accent))
		for i, sentence := range sentences(result.Excerpt) {
			line := r.CutTop(row)
			touch := u.Zone(ui.ID(fmt.Sprintf("quote.%s.%d", result.Source, i)), line, true)
			if touch.Hovered {
				u.Fill(line, 6, ui.Ink.Fade(0.12))
			}
			if u.Text(line.Inset(ui.Gap, 0), sentence, ui.Body); touch.Clicked {
				p.action, p.reporting = option.Action, false
				p.action.Source, p.action.Claim, p.action.Quote = result.Source, sentence, sentence
			}
		}
	}
	if footer := r.CutBottom(34); u.Button(footer.CutRight(96), ui.Button{ID: "cancel", Label: locale.Text("report.cancel"), Keys: []ui.Key{ebiten.KeyEscape}}) {
		p.reporting = false
	}
}

func sentences(text string) []string { return strings.SplitAfter(text, ". ") }
