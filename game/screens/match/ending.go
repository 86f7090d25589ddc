package match

import (
	"slices"
	"strconv"
	"weak"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/secrecy"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/game/ui"
)

// endPage is one of the tabs of the end screen.
type endPage int

const (
	finalePage endPage = iota
	recapPage
	measuresPage
)

var endPageIDs = [...]ui.ID{finalePage: "ending.finale", recapPage: "ending.recap", measuresPage: "ending.measures"}

// endScreen is the state of the screen at the end. What nobody could know in the match is read from its run.
type endScreen struct {
	// cleared is what the viewport has until the first frame of the people arrives.
	cleared weak.Pointer[stage.Picture]
	// hidden lets the scene be seen after the match has stopped.
	hidden bool
	page   endPage
	// wasShown is true if the result was up in the last tick.
	wasShown bool
	// typedCap is nil until a cap has paused the match.
	typedCap *string

	readingBegun bool
	// record is nil until the run has been read.
	record        *session.Replay
	turningPoints []story.Line
	whoPlayed     string
	album         album
}

// Epilogue adds to the end screen what lies beyond one match, such as a case's stars. Either part may be nil.
type Epilogue struct {
	// Show cuts its room from the top of r, under the verdict.
	Show func(u *ui.UI, r *ui.Rect)
	// NextSteps replace the button that plays again, unless there are none.
	NextSteps func() []Option
}

// Option is a button, and what a click on it does.
type Option struct {
	ui.Button
	Click func()
}

// Record is the whole of a finished match, as a spectator would have seen it. It is nil until the end screen has read it.
func (m *Match) Record() *session.Replay { return m.ending.record }

// ShowsResult is true while the end screen is up. A game then leaves out its panels, and asks for a scene with its people in
// [EndLayout.People].
func (m *Match) ShowsResult() bool {
	ending := m.Stopped()
	return ending != nil && !m.ending.hidden && secrecy.MayShowResult(*ending, m.Playback.Settled().Standpoint)
}

// clearAroundResult keeps the match's picture from showing behind the end screen, and the end screen's behind the match.
func (m *Match) clearAroundResult() {
	if isShown := m.ShowsResult(); isShown != m.ending.wasShown {
		m.ending.wasShown = isShown
		m.Viewport.Clear()
		m.ending.cleared = weak.Make(m.Viewport.Shown())
	}
}

// showEnding says who won, or why the match stopped, if it has.
func (m *Match) showEnding(u *ui.UI) {
	switch ending := m.Stopped(); {
	case m.ShowsResult():
		m.showResult(u, ending.Summary)
	case ending != nil && !m.ending.hidden:
		m.showStop(u, *ending)
	}
}

// Recapper is a [Game] that has more to say at the end than its headlines.
type Recapper interface {
	// Why says what decided the match. It may be empty until the run has been read.
	Why() string
	// RecapName labels the second tab, and ShowRecap fills it.
	RecapName() locale.ID
	ShowRecap(u *ui.UI, r ui.Rect)
}

// headlines is the recap of a game that has none of its own.
type headlines struct {
	match *Match
}

func (headlines) Why() string                     { return "" }
func (headlines) RecapName() locale.ID            { return "ending.turning_points" }
func (h headlines) ShowRecap(u *ui.UI, r ui.Rect) { h.match.ShowTurningPoints(u, r) }

func (m *Match) recapper() Recapper {
	if own, hasOwn := m.game.(Recapper); hasOwn {
		return own
	}
	return headlines{m}
}

func (m *Match) showResult(u *ui.UI, summary record.Summary) {
	m.readRecord()
	layout := LayOutEnd(u)
	viewer := m.Playback.Settled().Standpoint
	u.Veil()
	if m.ending.page == finalePage {
		m.showFinale(u, layout, viewer)
	} else {
		u.Fill(u.Screen, 0, ui.Night.Fade(0.6))
		m.showDetails(u, u.Panel("details", layout.Page).Inset(ui.Margin, 4), summary)
	}
	verdict, style := m.verdict(viewer)
	u.Text(layout.Title, verdict, style)
	m.showTabs(u, layout.Tabs)
	m.showButtons(u, layout.Buttons, viewer)
	m.showFoot(u, layout.Foot, summary)
}

// showFinale is the first page. It tells how the match ended, beside the game's picture of its people.
func (m *Match) showFinale(u *ui.UI, layout EndLayout, viewer engine.Standpoint) {
	u.ShadeLeft(layout.Story.X + layout.Story.W)
	u.ShadeBottom(u.Screen.H - layout.Buttons.Y)
	picture := m.Viewport.Shown()
	if picture == m.ending.cleared.Value() {
		u.Text(layout.People, locale.Text("ending.gathering"), ui.Heading.In(ui.Muted).At(ui.Middle))
	}
	for i, box := range ArrangeLabels(u, picture, layout.People) {
		ShowLabel(u, box, picture.Labels[i], false)
	}
	m.showPhotos(u, layout.Photos)

	_, how := story.Ending(viewer)
	if m.SetPiece == nil && !viewer.Spectating() {
		how = screens.WonOrLost(viewer.Team == viewer.Outcome.Winner) + " " + how
	}
	column := layout.Story
	u.Paragraph(&column, how+" "+m.recapper().Why(), ui.Style{Font: ui.Serif, Size: 18, Color: ui.Ink})
	m.showWhoPlayed(u, &column)
	if m.Epilogue.Show != nil {
		m.Epilogue.Show(u, &column)
	}
	m.showChancesAtEnd(u, column)
}

// showDetails fills the panel of the other two pages.
func (m *Match) showDetails(u *ui.UI, r ui.Rect, summary record.Summary) {
	m.game.ShowSummary(u, &r, summary)
	r.CutRight(24)
	if m.ending.page == recapPage {
		m.recapper().ShowRecap(u, r)
		return
	}
	folder := locale.Fill("ending.saved", locale.Args{Text: summary.Run})
	foot := r.CutBottom(u.Height(folder, r.W, ui.Small))
	u.Paragraph(&foot, folder, ui.Small)
	r.CutBottom(ui.Gap)
	m.showMeasures(u, r, summary.Measures)
}

func (m *Match) showTabs(u *ui.UI, r ui.Rect) {
	names := [...]locale.ID{finalePage: "ending.finale", recapPage: m.recapper().RecapName(), measuresPage: "ending.measures"}
	var tabs []ui.Button
	for page, name := range names {
		tabs = append(tabs, ui.Button{ID: endPageIDs[page], Label: locale.Text(name), Chosen: endPage(page) == m.ending.page})
	}
	u.Fill(r.Inset(-4, -4), 10, ui.Glass)
	if i := u.Toolbar(r, tabs...); i >= 0 {
		m.ending.page = endPage(i)
	}
}

// showFoot has the seed, the cost and the map's credit.
func (m *Match) showFoot(u *ui.UI, r ui.Rect, summary record.Summary) {
	text := locale.Fill("ending.seed", locale.Args{Text: strconv.FormatUint(uint64(summary.Seed), 10)})
	if summary.Cost > 0 {
		text += screens.Separator + m.describeCost(summary.Cost)
	}
	u.Text(r.CutLeft(u.Width(text, ui.Small)+ui.Gutter), text, ui.Small)
	if m.District != nil {
		u.Text(r, stage.MapNotice(m.District), ui.Small.At(ui.Right))
	}
}

// ShowTurningPoints lists the headlines of a finished match.
func (m *Match) ShowTurningPoints(u *ui.UI, r ui.Rect) {
	usualFeed.show(u, "turning_points", r, m.ending.turningPoints)
}

// verdict says who won. A case goes by its first goal, which a win alone may not meet.
func (m *Match) verdict(viewer engine.Standpoint) (string, ui.Style) {
	style := ui.Title.Sized(46)
	switch {
	case m.SetPiece != nil && m.solvesCase(viewer):
		return locale.Text("ending.case_closed"), style.In(ui.Accent)
	case m.SetPiece != nil:
		return locale.Text("ending.case_open"), style
	}
	verdict, _ := story.Ending(viewer)
	return verdict, style.In(screens.TeamColor(viewer.Outcome.Winner))
}

func (m *Match) solvesCase(viewer engine.Standpoint) bool {
	return m.SetPiece.Standings(viewer).Stars() > 0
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

func (m *Match) showButtons(u *ui.UI, r ui.Rect, viewer engine.Standpoint) {
	look := ui.Button{ID: "look", Label: locale.Text("ending.look"), Shortcuts: []controls.Action{controls.Cancel}}
	replay := ui.Button{ID: "replay", Label: locale.Text("library.replay"), Disabled: m.ending.record == nil}
	options := []Option{
		{Button: look, Click: func() { m.ending.hidden = true }},
		{Button: replay, Click: m.showReplay},
	}
	if m.SaveFilm != nil {
		film := ui.Button{ID: "film", Label: locale.Text("film.save"), Tip: locale.Text("film.save_tip"), Disabled: m.ending.record == nil}
		options = append(options, Option{Button: film, Click: m.saveFilm})
	}
	options = append(options, Option{Button: ui.Button{ID: "leave", Label: locale.Text("hud.leave")}, Click: m.Navigator.OpenMenu})
	// The next steps may change once the match has been counted, and the others must not move under the pointer then.
	const mostNextSteps, widestNextStep = 3, 240
	share := float32(len(options)) / float32(len(options)+mostNextSteps)
	showOptions(u, r.CutLeft((r.W+ui.Gap)*share-ui.Gap), options)
	r.CutLeft(ui.Gap)
	nextSteps := m.nextSteps(viewer)
	showOptions(u, r.CutRight(min(r.W, widestNextStep*float32(len(nextSteps)))), nextSteps)
}

func showOptions(u *ui.UI, r ui.Rect, options []Option) {
	var buttons []ui.Button
	for _, option := range options {
		buttons = append(buttons, option.Button)
	}
	// The people would show through them.
	u.Fill(r.Inset(-4, -4), 10, ui.Glass)
	if i := u.Buttons(r, buttons...); i >= 0 {
		options[i].Click()
	}
}

func (m *Match) nextSteps(viewer engine.Standpoint) []Option {
	var options []Option
	if m.Epilogue.NextSteps != nil {
		options = m.Epilogue.NextSteps()
	}
	if len(options) > 0 {
		return options
	}
	again := ui.Button{ID: "again", Label: locale.Text("ending.again"), Primary: true}
	return []Option{{Button: again, Click: func() { m.Navigator.PlayAgain(m.Rules.Game(), !viewer.Spectating()) }}}
}

func (m *Match) showReplay() {
	// The record has a copy of the district, which would be built again.
	m.ending.record.District = m.District
	m.Navigator.ShowReplay(m.ending.record)
}

func (m *Match) saveFilm() {
	// With the match's own district, the film uses the town that is already built.
	replay := *m.ending.record
	replay.District = m.District
	m.SaveFilm(&replay)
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
		turningPoints := slices.DeleteFunc(lines, func(line story.Line) bool { return !line.Headline })
		whoPlayed, err := whoPlayedIn(replay)
		return func() {
			m.Toasts.Complain(err)
			m.ending.whoPlayed = whoPlayed
			m.ending.record = replay
			m.ending.turningPoints = turningPoints
		}
	})
}
