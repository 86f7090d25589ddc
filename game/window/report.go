package window

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

// query asks what to look up in Wikipedia.
type query struct {
	*planner
	words string
}

func (q *query) show(a *app) {
	r := a.sheet(locale.Text("report.query"), 520, 216)
	a.ui.Paragraph(&r, locale.Text("report.query_help"), ui.Small)
	a.ui.Field(r.CutTop(46).Inset(0, 7), ui.Field{ID: "query", Limit: 200}, &q.words)
	if a.ui.Button(r.CutBottom(34), ui.Button{ID: "search", Label: locale.Text("action.research"), Primary: true}) {
		q.action.Details = shadows.ActionDetails{Query: q.words}.Encode()
		a.close()
	}
}

// showReport lets a human pick the source and the sentence of a report.
func (p *planner) showReport(u *ui.UI) {
	if !p.reporting {
		return
	}
	const width, inside, heading, padding = 760, 760 - 52 - 2*ui.Gap, 32, 6
	height, help := float32(150), locale.ID("report.help")
	for _, result := range p.choice.Results {
		if height += heading; !result.Fiction {
			help = "report.help_live"
		}
		for _, sentence := range sentences(result.Excerpt, p.match.rules.ShortestQuote) {
			height += u.Height(sentence, inside, ui.Body) + padding
		}
	}
	option, _ := p.option(shadows.Report, "")
	r := dialog(u, width, height)
	u.Text(r.CutTop(32), locale.Fill("report.title", locale.Args{Place: story.PlaceName(p.match.District, option.Action.Target)}), ui.Heading)
	u.Text(r.CutTop(20), locale.Text(help), ui.Small)
	for _, result := range p.choice.Results {
		r.CutTop(ui.Gap)
		title := r.CutTop(heading - ui.Gap)
		u.Text(title.CutLeft(title.W/2), result.Title, ui.Strong.In(ui.Accent))
		u.Text(title, result.Link, ui.Small.At(ui.Right))
		for i, sentence := range sentences(result.Excerpt, p.match.rules.ShortestQuote) {
			line := r.CutTop(u.Height(sentence, inside, ui.Body) + padding)
			touch := u.Zone(ui.ID(fmt.Sprintf("quote.%s.%d", result.Source, i)), line, true)
			if touch.Hovered {
				u.Fill(line, 6, ui.Ink.Fade(0.12))
			}
			line = line.Inset(ui.Gap, padding/2)
			if u.Paragraph(&line, sentence, ui.Body); touch.Clicked {
				p.action, p.reporting = option.Action, false
				p.action.Details = shadows.ActionDetails{Source: result.Source, Claim: sentence, Quote: sentence}.Encode()
			}
		}
	}
	if footer := r.CutBottom(34); u.Button(footer.CutRight(96), ui.Button{ID: "cancel", Label: locale.Text("report.cancel"), Keys: []ui.Key{ebiten.KeyEscape}}) {
		p.reporting = false
	}
}

// sentences joins one that is too short to be a quotation to its neighbour.
func sentences(text string, shortest int) (all []string) {
	short := func(s string) bool { return len([]rune(s)) < shortest+8 }
	for s := range strings.SplitAfterSeq(text, ". ") {
		if last := len(all) - 1; last >= 0 && (short(s) || short(all[last])) {
			all[last] += s
		} else {
			all = append(all, s)
		}
	}
	return all
}
