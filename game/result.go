package game

import (
	"image"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/chart"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/stage/streets"
	"stiny/game/story"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

// result is the end screen. What nobody could know in the match is read from its run.
type result struct {
	// hidden lets the city be seen after the match has stopped.
	hidden, asked bool
	replay        *session.Replay
	routes        *image.RGBA
	turningPoints []story.Line
}

// showResult says who won, or why the match stopped. Only a finished match
// shows its seed.
func (m *matchScreen) showResult(a *app) {
	ending, view := m.stopped(), m.playback.settled()
	if ending == nil || m.result.hidden {
		return
	}
	outcome := view.Outcome
	if outcome == nil || ending.Err != nil {
		m.showStop(a, ending, view)
		return
	}
	m.result.read(a, m)
	u := a.ui
	r := dialog(u, 900, 540)
	m.offerWaysOut(a, r.CutBottom(38), view)
	r.CutBottom(ui.Margin)
	m.result.showRoutes(u, r.CutRight(r.H-24), view)
	r.CutRight(24)
	u.Text(r.CutTop(48), locale.Text(locale.Of("ending", outcome.Winner)), ui.Title.In(ui.Color(streets.TeamColor(outcome.Winner))))
	text := locale.Fill(locale.Of("ending", outcome.Reason), locale.Args{Turn: view.Played})
	if !spectating(view) {
		text += " " + locale.Text(map[bool]locale.ID{true: "ending.won", false: "ending.lost"}[view.Team == outcome.Winner])
	}
	u.Paragraph(&r, text, ui.Body)
	details := locale.Fill("ending.seed", locale.Args{Text: strconv.FormatUint(uint64(ending.Summary.Seed), 10)}) + "\n" + locale.Fill("ending.saved", locale.Args{Text: ending.Summary.Run})
	if cost := ending.Summary.Cost; cost > 0 {
		details += "\n" + locale.Fill("hud.cost", locale.Args{Text: a.Match.Purse.Both(cost)})
	}
	foot := r.CutBottom(u.Height(details, r.W, ui.Small))
	u.Paragraph(&foot, details, ui.Small)
	r.CutTop(ui.Gap)
	u.Text(r.CutTop(26), locale.Text("ending.turning_points"), ui.Strong.In(ui.Accent))
	r.CutBottom(ui.Gap)
	showLines(u, "turning_points", r, m.result.turningPoints)
}

func (m *matchScreen) offerWaysOut(a *app, r ui.Rect, view *shadows.View) {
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
			a.openMenu()
			a.open(newSetup(a, !spectating(view)))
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
		routes := routesOf(d, replay.History)
		lines := story.Narrate(d, replay.History[len(replay.History)-1].View)
		return func() {
			e.replay, e.routes, e.turningPoints = replay, routes, slices.DeleteFunc(lines, func(l story.Line) bool { return !l.Headline })
		}
	})
}

// routeInks tell teammates apart by lightness.
var routeInks = []mesh.Color{mesh.RGB(0xcfe8ff), mesh.RGB(0x6cb8ff), mesh.RGB(0x3377e0), mesh.RGB(0xffd9a8), mesh.RGB(0xff8a66), mesh.RGB(0xd8452c)}

func routesOf(d *district.District, history []session.Update) *image.RGBA {
	c := chart.New(d, 880)
	for i, ink := range routeInks {
		var strokes [][2]district.Point
		// Those who share a street are drawn side by side.
		aside := district.Length(2*i-5) * 3 * district.Metre / 2
		shift := func(p *district.Point) district.Point { return district.Point{X: p.X + aside, Y: p.Y + aside} }
		for _, update := range history {
			track := update.View.Figures[i].Track
			for tick := 1; tick < len(track) && track[tick] != nil; tick++ {
				strokes = append(strokes, [2]district.Point{shift(track[tick-1]), shift(track[tick])})
			}
		}
		c.Draw(strokes, ink.Fade(0.9), 0.0055)
	}
	return c.Image
}

func (e *result) showRoutes(u *ui.UI, r ui.Rect, view *shadows.View) {
	legend := r.CutBottom(24)
	if e.routes != nil {
		u.Picture(r, e.routes)
	}
	for i, f := range view.Figures {
		entry := legend.CutLeft(r.W / float32(len(view.Figures)))
		u.Fill(entry.CutLeft(16).Centre(14, 4), 2, ui.Color(routeInks[i]))
		u.Text(entry.Inset(3, 0), f.Name, ui.Small)
	}
}
