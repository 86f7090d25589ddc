package window

import (
	"image"
	"slices"
	"strconv"

	"stiny/engine/castle"

	"github.com/hajimehoshi/ebiten/v2"

	enginegames "stiny/engine/games"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/game/ui"
)

// result is the end screen. What nobody could know in the match is read from its run.
type result struct {
	// hidden lets the scene be seen after the match has stopped.
	hidden, asked bool
	measuring     bool
	replay        *session.Replay
	routes        *image.RGBA
	turningPoints []story.Line
}

// showResult says who won, or why the match stopped. Only a finished match
// shows its seed.
func (m *matchScreen) showResult(a *app) {
	ending, update := m.stopped(), m.playback.settled()
	if ending == nil || m.result.hidden {
		return
	}
	outcome := update.Outcome
	if outcome == nil || ending.Err != nil {
		m.showStop(a, ending, update)
		return
	}
	m.result.read(a, m)
	u := a.ui
	r := dialog(u, 940, 560)
	m.offerWaysOut(a, r.CutBottom(38), update)
	r.CutBottom(ui.Margin)
	if view, inCastle := update.Own.(*castle.View); inCastle {
		showRoles(a, r.CutRight(340), view, ending.Summary.Players)
	} else {
		m.result.showRoutes(u, r.CutRight(r.H-24), update.Cast)
	}
	r.CutRight(24)
	verdict, text := story.Ending(update.Standpoint)
	u.Text(r.CutTop(48), verdict, ui.Title.In(ui.Color(stage.TeamColor(outcome.Winner))))
	if !update.Spectating() {
		text += " " + locale.Text(map[bool]locale.ID{true: "ending.won", false: "ending.lost"}[update.Team == outcome.Winner])
	}
	u.Paragraph(&r, text, ui.Body)
	details := locale.Fill("ending.seed", locale.Args{Text: strconv.FormatUint(uint64(ending.Summary.Seed), 10)}) + "\n" + locale.Fill("ending.saved", locale.Args{Text: ending.Summary.Run})
	if cost := ending.Summary.Cost; cost > 0 {
		details += "\n" + locale.Fill("hud.cost", locale.Args{Text: a.Match.Profile.Both(cost)})
	}
	foot := r.CutBottom(u.Height(details, r.W, ui.Small))
	u.Paragraph(&foot, details, ui.Small)
	choose(u, r.CutTop(44).Inset(0, ui.Gap), "measures", &m.result.measuring, func(on bool) string {
		return locale.Text(map[bool]locale.ID{true: "ending.measures", false: "ending.turning_points"}[on])
	}, false, true)
	if r.CutBottom(ui.Gap); !m.result.measuring {
		showLines(u, "turning_points", r, m.result.turningPoints)
		return
	}
	teams, measures := enginegames.MustFind(ending.Summary.Game).Teams, ending.Summary.Measures
	head := story.Row{Values: []string{locale.Text(locale.Of("team", teams[0])), locale.Text(locale.Of("team", teams[1]))}}
	showTable(u, "measured", r, append([]story.Row{head}, story.Table(games.MustFind(ending.Summary.Game).MeasureFormats, measures[teams[0]], measures[teams[1]])...))
}

// showTable has the first row as its head.
func showTable(u *ui.UI, id ui.ID, r ui.Rect, rows []story.Row) {
	const height = 21
	u.Page(id, r, height*float32(len(rows)), func(page ui.Rect) {
		for i, row := range rows {
			line, style := page.CutTop(height), map[bool]ui.Style{true: ui.Small, false: ui.Body}[i == 0]
			for _, value := range slices.Backward(row.Values) {
				u.Text(line.CutRight(116), value, style.At(ui.Right))
			}
			u.Text(line, row.Name, ui.Body.In(ui.Muted))
		}
	})
}

func (m *matchScreen) offerWaysOut(a *app, r ui.Rect, update *session.Update) {
	switch a.ui.Buttons(r,
		ui.Button{ID: "look", Label: locale.Text("ending.look"), Keys: []ui.Key{ebiten.KeyEscape}},
		ui.Button{ID: "replay", Label: locale.Text("library.replay"), Disabled: m.result.replay == nil},
		ui.Button{ID: "leave", Label: locale.Text("hud.leave")},
		ui.Button{ID: "again", Label: locale.Text("ending.again"), Primary: true}) {
	case 0:
		m.result.hidden = true
	case 1:
		a.showReplay(m.result.replay)
	case 2:
		a.openMenu()
	case 3:
		if m.dealt {
			a.start(a.again)
		} else {
			a.chooseGame(m.Rules.Game())
			a.openMenu()
			a.open(newSetup(a, !update.Spectating()))
		}
	}
}

func (e *result) read(a *app, m *matchScreen) {
	if e.asked {
		return
	}
	e.asked = true
	replay, d, dir := m.replay, m.District, m.Dir
	a.later(func() func() {
		var err error
		if replay == nil {
			if replay, err = session.OpenReplay(dir); err != nil {
				return func() { a.complain(err) }
			}
		}
		var routes *image.RGBA
		if d != nil {
			routes = routesOf(d, replay.History)
		}
		last := replay.History[len(replay.History)-1]
		lines := games.MustFind(replay.Rules.Game()).Narrator(d, last.View).Lines()
		return func() {
			e.replay, e.routes, e.turningPoints = replay, routes, slices.DeleteFunc(lines, func(l story.Line) bool { return !l.Headline })
		}
	})
}
