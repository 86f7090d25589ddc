package game

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/stage/streets"
	"stiny/game/story"
	"stiny/game/ui"
)

// journal is the panel of events, radio and diaries. What the engine confirmed
// is upright, behind a gold bar; what a character claims is in italics.
type journal struct {
	// only is the source that the open tab shows, or empty for all but diaries.
	only     engine.Source
	view     *shadows.View
	language engine.Language
	lines    []story.Line
}

func (j *journal) show(u *ui.UI, column ui.Rect, m *matchScreen, view *shadows.View) {
	if language := locale.Current(); view != j.view || language != j.language {
		j.view, j.language, j.lines = view, language, story.Narrate(m.District, view)
	}
	r, diary := u.Panel("journal", column), locale.Text("journal.diary")
	if spectating(view) {
		diary = locale.Text("journal.diaries")
	}
	tabs := []engine.Source{"", engine.Told, engine.Own}
	if i := u.Buttons(r.CutTop(28),
		ui.Button{ID: "tab.all", Label: locale.Text("journal.all"), Chosen: j.only == tabs[0]},
		ui.Button{ID: "tab.radio", Label: locale.Text("journal.radio"), Chosen: j.only == tabs[1]},
		ui.Button{ID: "tab.diary", Label: diary, Chosen: j.only == tabs[2]}); i >= 0 {
		j.only = tabs[i]
	}
	r.CutTop(ui.Gap)
	if !spectating(view) && view.Outcome == nil && view.Figure(view.Viewer).Custody == nil {
		diary, message := r.CutBottom(30), r.CutBottom(36)
		message.CutBottom(6)
		if u.Pressed(ebiten.KeyT) {
			u.Focus("message")
		}
		u.Field(message, ui.Field{ID: "message", Hint: locale.Text("journal.message_hint"), Limit: m.Rules.MessageLength}, &m.planner.message)
		u.Field(diary, ui.Field{ID: "diary", Hint: locale.Text("journal.diary_hint"), Limit: m.Rules.DiaryLength}, &m.planner.diary)
		r.CutBottom(ui.Gap)
	}
	showLines(u, "feed."+ui.ID(j.only), r, slices.DeleteFunc(slices.Clone(j.lines), func(l story.Line) bool {
		return l.Source != j.only && (j.only != "" || l.Source == engine.Own)
	}))
}

const (
	lineIndent  = 10
	lineGap     = 7
	turnHeading = 22
)

func showLines(u *ui.UI, id ui.ID, r ui.Rect, shown []story.Line) {
	var heights []float32
	var total float32
	for i, l := range shown {
		height := u.Height(l.Text, r.W-lineIndent, ui.Body) + lineGap
		if l.Speaker != nil {
			height = u.Height(l.Text, r.W-lineIndent, ui.Quote) + ui.Small.Leading() + lineGap
		}
		if i == 0 || shown[i-1].Turn != l.Turn {
			height += turnHeading
		}
		heights, total = append(heights, height), total+height
	}
	if len(shown) == 0 {
		u.Text(r.CutTop(turnHeading), locale.Text("journal.empty"), ui.Small)
		return
	}
	u.Feed(id, r, total, func(feed ui.Rect) {
		for i, l := range shown {
			if room := feed.CutTop(heights[i]); u.Pixels(room).Overlaps(u.Pixels(r)) {
				showLine(u, room, l, i == 0 || shown[i-1].Turn != l.Turn)
			}
		}
	})
}

func showLine(u *ui.UI, r ui.Rect, l story.Line, opensTurn bool) {
	if opensTurn {
		heading, text := r.CutTop(turnHeading), locale.Fill("journal.turn", locale.Args{Turn: l.Turn})
		u.Text(heading.CutLeft(u.Width(text, ui.Small)+ui.Gap), text, ui.Small.In(ui.Dim))
		u.Fill(heading.Centre(heading.W, 1), 0, ui.Line)
	}
	r.CutBottom(lineGap)
	bar := r.CutLeft(lineIndent)
	switch l.Source {
	case engine.Told, engine.Own:
		u.Text(r.CutTop(ui.Small.Leading()), l.Heading(), ui.Small.In(ui.Color(streets.TeamColor(l.Speaker.Team))))
		u.Paragraph(&r, l.Text, ui.Quote)
	case engine.Confirmed:
		u.Fill(bar.CutLeft(2.5).Inset(0, 2), 1, ui.Accent)
		u.Paragraph(&r, l.Text, ui.Body)
	default:
		u.Fill(bar.CutLeft(2.5).Inset(0, 2), 1, ui.Color(stage.Violet))
		u.Paragraph(&r, l.Text, ui.Body)
	}
}

// showBanner announces the last turn's headlines over the map, for a while.
func (m *matchScreen) showBanner(u *ui.UI, open ui.Rect) {
	if m.playback.sinceSettled > 4*time.Second || m.journal.view == nil {
		return
	}
	for _, l := range m.journal.lines {
		if l.Headline && l.Turn == m.journal.view.Played {
			width := min(u.Width(l.Text, ui.Strong)+2, open.W-32)
			height := u.Height(l.Text, width, ui.Strong) + 12
			box := open.CutTop(height+4).Centre(width+30, height)
			u.Fill(box, 15, ui.Glass)
			u.Outline(box, 15, ui.Accent)
			inside := box.Inset(15, 6)
			u.Paragraph(&inside, l.Text, ui.Strong.At(ui.Middle))
		}
	}
}
