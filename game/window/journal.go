package window

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/game/ui"
)

// journal is the panel of events, radio and diaries. What the engine confirmed
// is upright, behind a gold bar; what a character claims is in italics.
type journal struct {
	// only is the source that the open tab shows, or empty for all but diaries.
	only engine.Source
	// told is what lines were made from.
	told  telling
	lines []story.Line
	// message and diary are being typed.
	message, diary string
}

type telling struct {
	viewer           engine.SeatID
	team             engine.Team
	played, memories int
	language         engine.Language
}

// pad names the tab of what is said, and has a hint if the viewer can write.
type pad struct {
	talk, hint                 locale.ID
	messageLength, diaryLength int
}

func (j *journal) show(u *ui.UI, column ui.Rect, n story.Narrator, p pad) {
	if told := (telling{n.Viewer, n.Team, n.Played, len(n.Memories), locale.Current()}); told != j.told {
		j.told, j.lines = told, n.Lines()
	}
	r, diary := u.Panel("journal", column), locale.Text("journal.diary")
	if n.Spectating() {
		diary = locale.Text("journal.diaries")
	}
	tabs := []engine.Source{"", engine.Told, engine.Own}
	if i := u.Buttons(r.CutTop(28),
		ui.Button{ID: "tab.all", Label: locale.Text("journal.all"), Chosen: j.only == tabs[0]},
		ui.Button{ID: "tab.radio", Label: locale.Text(p.talk), Chosen: j.only == tabs[1]},
		ui.Button{ID: "tab.diary", Label: diary, Chosen: j.only == tabs[2]}); i >= 0 {
		j.only = tabs[i]
	}
	r.CutTop(ui.Gap)
	if p.hint != "" {
		diary, message := r.CutBottom(30), r.CutBottom(36)
		message.CutBottom(6)
		if u.Pressed(ebiten.KeyT) {
			u.Focus("message")
		}
		u.Field(message, ui.Field{ID: "message", Hint: locale.Text(p.hint), Limit: p.messageLength}, &j.message)
		u.Field(diary, ui.Field{ID: "diary", Hint: locale.Text("journal.diary_hint"), Limit: p.diaryLength}, &j.diary)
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
		if i == 0 || shown[i-1].When != l.When {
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
				showLine(u, room, l, i == 0 || shown[i-1].When != l.When)
			}
		}
	})
}

func showLine(u *ui.UI, r ui.Rect, l story.Line, opensTurn bool) {
	if opensTurn {
		heading, text := r.CutTop(turnHeading), l.When
		u.Text(heading.CutLeft(u.Width(text, ui.Small)+ui.Gap), text, ui.Small.In(ui.Dim))
		u.Fill(heading.Centre(heading.W, 1), 0, ui.Line)
	}
	r.CutBottom(lineGap)
	bar := r.CutLeft(lineIndent)
	switch l.Source {
	case engine.Told, engine.Own:
		u.Text(r.CutTop(ui.Small.Leading()), l.Heading, ui.Small.In(ui.Color(stage.TeamColor(l.Speaker.Team))))
		u.Paragraph(&r, l.Text, ui.Quote)
	default:
		u.Fill(bar.CutLeft(2.5).Inset(0, 2), 1, cmp.Or(map[engine.Source]ui.Color{engine.Confirmed: ui.Accent, story.Disproved: ui.Color(stage.Red)}[l.Source], ui.Color(stage.Violet)))
		u.Paragraph(&r, l.Text, ui.Body)
	}
}

// showBanner announces the last turn's headlines over the map, for a while.
func (m *matchScreen) showBanner(u *ui.UI, open ui.Rect) {
	if m.playback.sinceSettled > 4*time.Second {
		return
	}
	for _, l := range m.journal.lines {
		if l.Headline && l.Turn == m.journal.told.played {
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
