package match

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

// bannerTime is how long a turn's headlines stay over the scene.
const bannerTime = 4 * time.Second

// allButDiaries stands for the first tab, where a source is expected.
const allButDiaries engine.Source = ""

// journalTabs are the sources that the tabs show, in their order.
var journalTabs = []engine.Source{allButDiaries, engine.Told, engine.Own}

// journal is the panel of events, talk and diaries.
type journal struct {
	tab engine.Source
	// lines are kept for as long as they would be made from the same.
	lines    []story.Line
	madeFrom journalKey
}

type journalKey struct {
	viewer           engine.SeatID
	team             engine.Team
	played, memories int
	language         engine.Language
}

// Pad is how a game's journal is written in.
type Pad struct {
	// TalkTab names the tab of what is said.
	TalkTab string
	// MessageHint stands in the empty field. It is empty if the viewer cannot write.
	MessageHint string
	// The lengths are in characters.
	MessageLength, DiaryLength int
}

// ShowJournal fills a column with what a narrator tells, and the fields of the next message and diary entry.
func (m *Match) ShowJournal(u *ui.UI, column ui.Rect, narrator story.Narrator, pad Pad) {
	j := &m.journal
	j.follow(narrator)
	r := u.Panel("journal", column)
	j.showTabs(u, r.CutTop(28), pad, narrator.Spectating())
	r.CutTop(ui.Gap)
	if pad.MessageHint != "" {
		m.showPad(u, &r, pad)
	}
	showLines(u, ui.Sub("feed", j.tab), r, j.linesOfTab())
}

func (j *journal) follow(n story.Narrator) {
	key := journalKey{viewer: n.Viewer, team: n.Team, played: n.Played, memories: len(n.Memories), language: locale.Current()}
	if key != j.madeFrom {
		j.madeFrom = key
		j.lines = n.Lines()
	}
}

func (j *journal) showTabs(u *ui.UI, r ui.Rect, pad Pad, spectating bool) {
	diary := locale.Text("journal.diary")
	if spectating {
		diary = locale.Text("journal.diaries")
	}
	clicked := u.Buttons(r,
		ui.Button{ID: "tab.all", Label: locale.Text("journal.all"), Chosen: j.tab == allButDiaries},
		ui.Button{ID: "tab.radio", Label: pad.TalkTab, Chosen: j.tab == engine.Told},
		ui.Button{ID: "tab.diary", Label: diary, Chosen: j.tab == engine.Own},
	)
	if clicked >= 0 {
		j.tab = journalTabs[clicked]
	}
}

func (j *journal) linesOfTab() []story.Line {
	lines := make([]story.Line, 0, len(j.lines))
	for _, line := range j.lines {
		if line.Source == j.tab || j.tab == allButDiaries && line.Source != engine.Own {
			lines = append(lines, line)
		}
	}
	return lines
}

// showPad cuts the two fields from the bottom of r.
func (m *Match) showPad(u *ui.UI, r *ui.Rect, pad Pad) {
	diary := r.CutBottom(30)
	r.CutBottom(6)
	message := r.CutBottom(30)
	r.CutBottom(ui.Gap)
	if u.Pressed(ebiten.KeyT) {
		u.Focus("message")
	}
	u.Field(message, ui.Field{ID: "message", Hint: pad.MessageHint, Limit: pad.MessageLength}, &m.Message)
	u.Field(diary, ui.Field{ID: "diary", Hint: locale.Text("journal.diary_hint"), Limit: pad.DiaryLength}, &m.Diary)
}

// ShowBanner announces the headlines of the journal's last turn over the scene, for a while.
func (m *Match) ShowBanner(u *ui.UI, open ui.Rect) {
	if m.Playback.Rested() > bannerTime {
		return
	}
	for _, line := range m.journal.lines {
		if !line.Headline || line.Turn != m.journal.madeFrom.played {
			continue
		}
		width := min(u.Width(line.Text, ui.Strong)+2, open.W-32)
		height := u.Height(line.Text, width, ui.Strong) + 12
		box := open.CutTop(height+4).Centre(width+30, height)
		u.Fill(box, 15, ui.Glass)
		u.Outline(box, 15, ui.Accent)
		inside := box.Inset(15, 6)
		u.Paragraph(&inside, line.Text, ui.Strong.At(ui.Middle))
	}
}
