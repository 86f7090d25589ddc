package match

import (
	"slices"

	"stiny/engine"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

const (
	// fieldHeight is that of the message's and the diary's, and padHeight that of both.
	fieldHeight = 26
	padHeight   = 2*fieldHeight + 6
	// tabsHeight is that of the row above the lines.
	tabsHeight = 26
	// leastFeedHeight is that of the tabs and one line.
	leastFeedHeight = 70
	// mostJournalLines is more than a match has under the usual rules. Each line is measured in every tick.
	mostJournalLines = 2000
)

// allButDiaries stands for the first tab, where a source is expected.
const allButDiaries engine.Source = ""

// journalTabs are the sources that the tabs show, in their order.
var journalTabs = []engine.Source{allButDiaries, engine.Told, engine.Own}

// journal is the panel of events, talk and diaries.
type journal struct {
	tab      engine.Source
	unfolded bool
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
	// Small shows only the last lines until more are asked for, and only the fields while there are none.
	Small bool
	// FoldedHeight is the most that a small journal takes until then.
	FoldedHeight float32
	// NoTabs is for a viewer who has no talk and no diary to sort.
	NoTabs bool
}

// ShowJournal fills a column with what a narrator tells, and the fields of the next message and diary entry.
func (m *Match) ShowJournal(u *ui.UI, column ui.Rect, narrator story.Narrator, pad Pad) {
	j := &m.journal
	j.follow(narrator)
	if pad.NoTabs {
		j.tab = allButDiaries
	}
	lines := j.linesOfTab()
	folded := pad.Small && !j.unfolded
	// A folded journal gives the diary's field to the lines, until the diary is turned to.
	hasDiary := !folded || len(j.lines) == 0 || j.tab == engine.Own || m.Diary != ""
	var height float32 = 2 * ui.Margin
	if pad.MessageHint != "" {
		height += fieldsHeight(hasDiary)
	}
	hasFeed := !pad.Small || len(j.lines) > 0 && column.H >= height+leastFeedHeight
	feed := usualFeed
	if folded {
		feed = compactFeed
	}
	heights := feed.lineHeights(u, lines, column.W-2*ui.Margin)
	switch {
	case !hasFeed && (pad.MessageHint == "" || column.H < height):
		return
	case !hasFeed:
		column.H = height
	case folded:
		height += tabsHeight + 2*ui.Gap
		column.H = min(column.H, height+wholeLines(heights, min(column.H, pad.FoldedHeight)-height))
	}
	r := u.Panel("journal", column)
	if pad.MessageHint != "" {
		m.showPad(u, &r, pad, hasDiary)
	}
	if !hasFeed {
		return
	}
	tabs := r.CutTop(tabsHeight)
	if pad.Small {
		j.showFold(u, &tabs)
	}
	if pad.NoTabs {
		u.Text(tabs, locale.Text("journal.title"), ui.Body.In(ui.Muted))
	} else {
		j.showTabs(u, tabs, pad, narrator.Spectating())
	}
	r.CutTop(ui.Gap)
	if pad.Small {
		r.H = min(r.H, wholeLines(heights, r.H+1))
	}
	feed.show(u, ui.Sub("feed", j.tab), r, lines)
}

// wholeLines is the height of as many of the last lines as fit in some room. The last one counts even if it does not fit.
func wholeLines(heights []float32, room float32) float32 {
	var total float32
	for _, height := range slices.Backward(heights) {
		if total > 0 && total+height > room {
			break
		}
		total += height
	}
	return max(total, usualFeed.headingHeight)
}

func fieldsHeight(hasDiary bool) float32 {
	if hasDiary {
		return padHeight
	}
	return fieldHeight
}

// showFold cuts the button that makes the journal tall or short from the right of r.
func (j *journal) showFold(u *ui.UI, r *ui.Rect) {
	button := ui.Button{ID: "journal.fold", Label: "↓", Tip: locale.Text("journal.fold"), Shortcuts: []controls.Action{controls.Journal}}
	if j.unfolded {
		button.Label = "↑"
	}
	if u.Button(r.CutRight(24), button) {
		j.unfolded = !j.unfolded
	}
	r.CutRight(4)
}

func (j *journal) follow(n story.Narrator) {
	key := journalKey{viewer: n.Viewer, team: n.Team, played: n.Played, memories: len(n.Memories), language: locale.Current()}
	if key != j.madeFrom {
		j.madeFrom = key
		j.lines = n.LastLines(mostJournalLines)
	}
}

func (j *journal) showTabs(u *ui.UI, r ui.Rect, pad Pad, spectating bool) {
	diary := locale.Text("journal.diary")
	if spectating {
		diary = locale.Text("journal.diaries")
	}
	clicked := u.Toolbar(r,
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

// showPad cuts the fields from the bottom of r.
func (m *Match) showPad(u *ui.UI, r *ui.Rect, pad Pad, hasDiary bool) {
	fields := r.CutBottom(fieldsHeight(hasDiary))
	message := fields.CutTop(fieldHeight)
	r.CutBottom(ui.Gap)
	if u.Pressed(controls.Talk) {
		u.Focus("message")
	}
	u.Field(message, ui.Field{ID: "message", Hint: pad.MessageHint, Limit: pad.MessageLength}, &m.Message)
	if hasDiary {
		diary := ui.Field{ID: "diary", Hint: locale.Text("journal.diary_hint"), Limit: pad.DiaryLength}
		u.Field(fields.CutBottom(fieldHeight), diary, &m.Diary)
	}
}
