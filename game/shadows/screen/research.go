package screen

import (
	"stiny/engine/shadows"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/shadows/draft"
	"stiny/game/story"
	"stiny/game/ui"
)

// queryDialog asks what to look up in Wikipedia.
type queryDialog struct {
	dialogs *screens.Dialogs
	draft   *draft.Draft
	query   string
}

func (q *queryDialog) Show(u *ui.UI) {
	r := q.dialogs.Sheet(u, locale.Text("report.query"), 520, 216)
	u.Paragraph(&r, locale.Text("report.query_help"), ui.Small)
	u.Field(r.CutTop(46).Inset(0, 7), ui.Field{ID: "query", Limit: 200}, &q.query)
	if u.Button(r.CutBottom(34), ui.Button{ID: "search", Label: locale.Text("action.research"), Primary: true}) {
		q.draft.Search(q.query)
		q.dialogs.Close()
	}
}

// The sizes in the dialog of a report.
const (
	reportWidth     = 760
	sourceHeight    = 32
	sentenceWidth   = reportWidth - ui.DialogPadding - 2*ui.Gap
	sentencePadding = 6
)

func sentenceHeight(u *ui.UI, sentence string) float32 {
	return u.Height(locale.Plaque(sentence), sentenceWidth, ui.Body) + sentencePadding
}

// showReport lets a human pick the source and the sentence of a report.
func (s *matchScreen) showReport(u *ui.UI) {
	d := s.draft
	height := float32(150)
	help := locale.Text("report.help")
	for _, result := range d.Choice.Results {
		if !result.Fiction {
			help = locale.Text("report.help_live")
		}
		height += sourceHeight
		for _, sentence := range d.Sentences(result.Excerpt) {
			height += sentenceHeight(u, sentence)
		}
	}

	r := u.Dialog(reportWidth, height)
	option, _ := d.Option(shadows.Report, "")
	place := story.PlaceName(s.match.District, option.Action.Target)
	u.Text(r.CutTop(32), locale.Fill("report.title", locale.Args{Place: place}), ui.Heading)
	u.Text(r.CutTop(20), help, ui.Small)
	for _, result := range d.Choice.Results {
		s.showSource(u, &r, result)
	}
	foot := r.CutBottom(34)
	cancel := ui.Button{ID: "cancel", Label: locale.Text("report.cancel"), Shortcuts: []controls.Action{controls.Cancel}}
	if u.Button(foot.CutRight(96), cancel) {
		d.Reporting = false
	}
}

// showSource cuts a result's title and sentences from the top of r.
func (s *matchScreen) showSource(u *ui.UI, r *ui.Rect, result shadows.Result) {
	r.CutTop(ui.Gap)
	title := r.CutTop(sourceHeight - ui.Gap)
	u.Text(title.CutLeft(title.W/2), locale.Plaque(result.Title), ui.Section)
	u.Text(title, result.Link, ui.Small.At(ui.Right))
	for i, sentence := range s.draft.Sentences(result.Excerpt) {
		row := r.CutTop(sentenceHeight(u, sentence))
		touch := u.Zone(ui.Sub(ui.Sub("quote", result.Source), i), row, true)
		if touch.Hovered {
			u.Fill(row, 6, ui.Ink.Fade(0.12))
		}
		row = row.Inset(ui.Gap, sentencePadding/2)
		u.Paragraph(&row, locale.Plaque(sentence), ui.Body)
		if touch.Clicked {
			s.team.Quote(result, sentence)
			s.followSelection()
		}
	}
}
