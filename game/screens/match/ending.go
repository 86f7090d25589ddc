package match

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/secrecy"
	"stiny/game/session"
	"stiny/game/story"
	"stiny/game/ui"
)

// endScreen is the state of the dialog at the end. What nobody could know in the match is read from its run.
type endScreen struct {
	// hidden lets the scene be seen after the match has stopped.
	hidden bool
	// onMeasures is true on the tab of the measures, and false on that of the turning points.
	onMeasures bool
	// typedCap is nil until a cap has paused the match.
	typedCap *string

	readingBegun bool
	// record is nil until the run has been read.
	record        *session.Replay
	turningPoints []story.Line
	album         album
}

// Epilogue adds to the end screen what lies beyond one match, such as a case's stars. Either part may be nil.
type Epilogue struct {
	// Show cuts its room from the top of r, under the verdict.
	Show func(u *ui.UI, r *ui.Rect)
	// WaysOn replace the button that plays again, unless there are none.
	WaysOn func() []WayOn
}

// WayOn is a button of the end screen, and what it does.
type WayOn struct {
	ui.Button
	Follow func()
}

// Record is the whole of a finished match, as a spectator would have seen it. It is nil until the end screen has read it.
func (m *Match) Record() *session.Replay { return m.ending.record }

// showEnding says who won, or why the match stopped, if it has.
func (m *Match) showEnding(u *ui.UI) {
	ending := m.Stopped()
	if ending == nil || m.ending.hidden {
		return
	}
	if secrecy.MayShowResult(*ending, m.Playback.Settled().Standpoint) {
		m.showResult(u, ending.Summary)
	} else {
		m.showStop(u, *ending)
	}
}

// Recapper is a [Game] that has more to say at the end than its headlines. It gets a larger end screen, with the match's photos.
type Recapper interface {
	// Why says what decided the match. It may be empty until the run has been read.
	Why() string
	// RecapName labels the first tab, and ShowRecap fills it.
	RecapName() locale.ID
	ShowRecap(u *ui.UI, r ui.Rect)
}

func (m *Match) showResult(u *ui.UI, summary record.Summary) {
	m.readRecord()
	viewer := m.Playback.Settled().Standpoint
	recapper, hasRecap := m.game.(Recapper)
	size := ui.Rect{W: 940, H: 560}
	var why string
	if hasRecap {
		size = ui.Rect{W: min(1220, u.Screen.W-2*ui.Margin), H: min(680, u.Screen.H-2*ui.Margin)}
		why = recapper.Why()
	}
	r := u.Dialog(size.W, size.H)
	m.showWaysOut(u, r.CutBottom(38), viewer)
	r.CutBottom(ui.Margin)
	m.game.ShowSummary(u, &r, summary)
	r.CutRight(24)
	head := r
	m.showVerdict(u, &r, viewer, why)
	if m.Epilogue.Show != nil {
		m.Epilogue.Show(u, &r)
	}
	if hasRecap {
		m.showRecap(u, head.CutTop(verdictHeight), r, summary, recapper)
	} else {
		m.showHeadlines(u, r, summary)
	}
}

// showRecap puts its tabs beside the verdict, in head.
func (m *Match) showRecap(u *ui.UI, head, r ui.Rect, summary record.Summary, recapper Recapper) {
	tabName := locale.Switch(recapper.RecapName(), "ending.measures")
	ui.Choose(u, head.CutRight(220).Inset(0, 10), "measures", &m.ending.onMeasures, tabName, false, true)
	r.CutTop(ui.Gap)
	if m.ending.onMeasures {
		m.showRunDetails(u, &r, summary)
		m.showMeasures(u, r, summary.Measures)
		return
	}
	foot := describeSeed(summary)
	if summary.Cost > 0 {
		foot += screens.Separator + m.describeCost(summary.Cost)
	}
	u.Text(r.CutBottom(22), foot, ui.Small)
	m.showPhotos(u, &r)
	recapper.ShowRecap(u, r)
}

func (m *Match) showHeadlines(u *ui.UI, r ui.Rect, summary record.Summary) {
	m.showRunDetails(u, &r, summary)
	tabName := locale.Switch("ending.turning_points", "ending.measures")
	ui.Choose(u, r.CutTop(44).Inset(0, ui.Gap), "measures", &m.ending.onMeasures, tabName, false, true)
	if m.ending.onMeasures {
		m.showMeasures(u, r, summary.Measures)
	} else {
		m.ShowTurningPoints(u, r)
	}
}

// ShowTurningPoints lists the headlines of a finished match.
func (m *Match) ShowTurningPoints(u *ui.UI, r ui.Rect) {
	showLines(u, "turning_points", r, m.ending.turningPoints)
}

const verdictHeight = 48

// showVerdict cuts who won, how and why from the top of r. A case goes by its first goal, which a win alone may not meet.
func (m *Match) showVerdict(u *ui.UI, r *ui.Rect, viewer engine.Standpoint, why string) {
	winner := viewer.Outcome.Winner
	verdict, how := story.Ending(viewer)
	color := screens.TeamColor(winner)
	switch {
	case m.SetPiece != nil && m.solvesCase(viewer):
		verdict = locale.Text("ending.case_closed")
		color = ui.Accent
	case m.SetPiece != nil:
		verdict = locale.Text("ending.case_open")
		color = ui.Ink
	case !viewer.Spectating():
		how = screens.WonOrLost(viewer.Team == winner) + " " + how
	}
	u.Text(r.CutTop(verdictHeight), verdict, ui.Title.In(color))
	u.Paragraph(r, how+" "+why, ui.Body.Sized(15))
}

func (m *Match) solvesCase(viewer engine.Standpoint) bool {
	return m.SetPiece.Standings(viewer).Stars() > 0
}

// showRunDetails cuts the seed, the folder and the cost from the bottom of r.
func (m *Match) showRunDetails(u *ui.UI, r *ui.Rect, summary record.Summary) {
	details := m.describeRun(summary)
	foot := r.CutBottom(u.Height(details, r.W, ui.Small))
	u.Paragraph(&foot, details, ui.Small)
	r.CutBottom(ui.Gap)
}

func describeSeed(summary record.Summary) string {
	return locale.Fill("ending.seed", locale.Args{Text: strconv.FormatUint(uint64(summary.Seed), 10)})
}

func (m *Match) describeRun(summary record.Summary) string {
	text := describeSeed(summary) + "\n" + locale.Fill("ending.saved", locale.Args{Text: summary.Run})
	if summary.Cost > 0 {
		text += "\n" + m.describeCost(summary.Cost)
	}
	return text
}

func (m *Match) showMeasures(u *ui.UI, r ui.Rect, measures map[engine.Team]engine.Measures) {
	const rowHeight = 21
	teams := m.descriptor().Teams
	head := story.Row{Values: []string{locale.Name("team", teams[0]), locale.Name("team", teams[1])}}
	rows := story.Table(m.measureFormats, measures[teams[0]], measures[teams[1]])
	u.Page("measured", r, rowHeight*float32(1+len(rows)), func(page ui.Rect) {
		showMeasure(u, page.CutTop(rowHeight), head, ui.Small)
		for _, row := range rows {
			showMeasure(u, page.CutTop(rowHeight), row, ui.Body)
		}
	})
}

func showMeasure(u *ui.UI, r ui.Rect, row story.Row, valueStyle ui.Style) {
	for _, value := range slices.Backward(row.Values) {
		u.Text(r.CutRight(116), value, valueStyle.At(ui.Right))
	}
	u.Text(r, row.Name, ui.Body.In(ui.Muted))
}

func (m *Match) showWaysOut(u *ui.UI, r ui.Rect, viewer engine.Standpoint) {
	look := ui.Button{ID: "look", Label: locale.Text("ending.look"), Keys: []ui.Key{ebiten.KeyEscape}}
	replay := ui.Button{ID: "replay", Label: locale.Text("library.replay"), Disabled: m.ending.record == nil}
	ways := []WayOn{
		{Button: look, Follow: func() { m.ending.hidden = true }},
		{Button: replay, Follow: m.showReplay},
		{Button: ui.Button{ID: "leave", Label: locale.Text("hud.leave")}, Follow: m.Navigator.OpenMenu},
	}
	ways = append(ways, m.waysOn(viewer)...)
	var buttons []ui.Button
	for _, way := range ways {
		buttons = append(buttons, way.Button)
	}
	if i := u.Buttons(r, buttons...); i >= 0 {
		ways[i].Follow()
	}
}

func (m *Match) waysOn(viewer engine.Standpoint) []WayOn {
	var ways []WayOn
	if m.Epilogue.WaysOn != nil {
		ways = m.Epilogue.WaysOn()
	}
	if len(ways) > 0 {
		return ways
	}
	again := ui.Button{ID: "again", Label: locale.Text("ending.again"), Primary: true}
	return []WayOn{{Button: again, Follow: func() { m.Navigator.PlayAgain(m.Rules.Game(), !viewer.Spectating()) }}}
}

func (m *Match) showReplay() {
	// The record has a copy of the district, which would be built again.
	m.ending.record.District = m.District
	m.Navigator.ShowReplay(m.ending.record)
}

// readRecord reads the run in the background, once. It touches only fields that never change.
func (m *Match) readRecord() {
	if m.ending.readingBegun {
		return
	}
	m.ending.readingBegun = true
	m.Jobs.Start(func() func() {
		replay := m.replay
		if replay == nil {
			var err error
			if replay, err = session.OpenReplay(m.Dir); err != nil {
				return func() { m.Toasts.Complain(err) }
			}
		}
		last := replay.History[len(replay.History)-1]
		lines := m.narratorOf(last.View).Lines()
		headlines := slices.DeleteFunc(lines, func(line story.Line) bool { return !line.Headline })
		return func() {
			m.ending.record = replay
			m.ending.turningPoints = headlines
		}
	})
}
