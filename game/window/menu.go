package window

import (
	"image"
	"slices"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/castle/halls"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/shadows/streets"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/ui"
)

// menuScreen is the first screen, over a street of the chosen district.
type menuScreen struct {
	// street is a staged walk through district, once it is ready.
	district *district.District
	street   []stage.Scene
	clock    float64

	// table is the castle's scene, once it has been asked for.
	table *halls.Beat
	// library is nil until the runs have been read.
	library *session.Library
}

func (*menuScreen) leave(*app) {}

// openMenu shows the menu, and reads the runs for it.
func (a *app) openMenu() {
	m, home := &menuScreen{}, a.Match.Home
	a.show(m)
	a.tracer.count(a.viewport)
	a.later(func() func() {
		library := session.OpenLibrary(home)
		return func() { m.library = &library }
	})
}

func (m *menuScreen) update(a *app) {
	u := a.ui
	game := a.Match.Rules.Game()
	if game == castle.ID {
		m.showCastle(a)
	} else {
		m.showStreet(a)
		showNotice(a, a.Match.District, u.Screen)
	}
	if len(a.overlays) > 0 {
		return
	}
	buttons := []ui.Button{{ID: "play"}, {ID: "watch"}, {ID: "continue"}, {ID: "replays"}, {ID: "arena"}, {ID: "atelier"}, {ID: "settings"}, {ID: "credits"}, {ID: "quit"}}
	for i := range buttons {
		buttons[i].Label = locale.Text(locale.Of("menu", buttons[i].ID))
	}
	unfinished := m.unfinished()
	buttons[0].Primary, buttons[2].Disabled, buttons[2].Tip, buttons[3].Disabled = true, unfinished == nil, locale.Text("menu.nothing_to_continue"), m.library == nil
	if unfinished != nil {
		buttons[2].Tip = describeRun(*unfinished) + "\n" + a.spendingNote(unfinished.Protocol, unfinished.Budget)
	}
	screen := u.Screen.Inset(40, 0)
	r := u.Panel("menu", screen.CutLeft(368).Centre(368, 486)).Inset(18, 18)
	title := ui.Title
	title.Size = 50
	u.Text(r.CutTop(64), locale.Text(locale.Of("game", game)), title)
	u.Text(r.CutTop(22), locale.Text(locale.Of("tagline", game)), ui.Body.In(ui.Accent))
	r.CutTop(20)
	if choose(u, r.CutTop(32), "game", &game, named[engine.GameID]("game"), shadows.ID, castle.ID) {
		a.chooseGame(game)
	}
	r.CutTop(20)
	deeds := []func(){
		func() { a.open(newSetup(a, true)) },
		func() { a.open(newSetup(a, false)) },
		func() { a.resume(*unfinished) },
		func() { a.open(&libraryPage{Library: *m.library}) },
		func() { a.open(newArenaPage(a)) },
		func() { a.show(newAtelierScreen()) },
		func() { a.open(newSettingsPage(a)) },
		func() { a.open(credits{}) },
		func() { a.quitting = true },
	}
	if i := u.Grid(&r, 1, 38, buttons[:3]...); i >= 0 {
		deeds[i]()
	}
	if i := u.Grid(&r, 2, 38, buttons[3:]...); i >= 0 {
		deeds[3+i]()
	}
	a.download.offer(a, u.Screen.Inset(24, 32))
	showLhotkaProblem(a, u.Screen.Inset(24, 32))
}

// showLhotkaProblem stays for as long as the practice district stands in, where a toast could be missed.
func showLhotkaProblem(a *app, corner ui.Rect) {
	const width, inside, headingHeight = 330, 330 - 2*ui.Margin, 24
	problem := a.download.lhotkaProblem
	if problem == nil || a.Match.District.Name != builtin.PracticeName {
		return
	}
	u := a.ui
	text := locale.Fill("menu.lhotka_problem", locale.Args{Text: problem.Error()})
	column := corner.CutRight(width)
	r := u.Panel("lhotka_problem", column.CutTop(2*ui.Margin+headingHeight+u.Height(text, inside, ui.Small)))
	u.Text(r.CutTop(headingHeight), locale.Text("menu.lhotka_problem_title"), ui.Strong.In(ui.Color(stage.Red)))
	u.Paragraph(&r, text, ui.Small)
}

// unfinished is the match that was left last.
func (m *menuScreen) unfinished() *record.Glance {
	if m.library == nil {
		return nil
	}
	if i := slices.IndexFunc(m.library.Runs, func(g record.Glance) bool { return g.Outcome == nil }); i >= 0 {
		return &m.library.Runs[i]
	}
	return nil
}

func (m *menuScreen) showCastle(a *app) {
	if m.table == nil {
		m.table = halls.RoundTable(0)
	}
	if a.awake() && a.viewport.quick.Load() && !a.preferences.ReducedMotion {
		m.clock += a.elapsed.Seconds()
	}
	camera := m.table.Camera()
	camera.Target = camera.Target.Sub(camera.Right().Mul(1.3))
	a.viewport.ask(halls.Moment{Beat: m.table, Clock: m.clock, Camera: camera, Size: a.window, Scale: a.ui.Scale})
}

// showStreet lets the people walk where frames are cheap, and else holds one sharp picture.
func (m *menuScreen) showStreet(a *app) {
	const frames, first = 11 * shot.FrameRate, shot.FrameRate
	if d := a.Match.District; d != m.district {
		m.district, m.street = d, nil
		a.onStage(func(s *stage.Stage) func() {
			street, err := streets.ScriptStreet(engine.Setup{District: d, Rules: shadows.Classic()}, image.Pt(1280, 720), frames)
			if err != nil {
				return func() { a.report(err, "") }
			}
			for _, scene := range street[:first] {
				_, _ = scene.Compose(s)
			}
			return func() {
				if m.district == d {
					m.street = street[first:]
				}
			}
		})
	}
	if m.street == nil {
		return
	}
	if a.awake() && a.viewport.quick.Load() && !a.preferences.ReducedMotion {
		m.clock += a.elapsed.Seconds()
	}
	moment := m.street[int(m.clock*shot.FrameRate)%len(m.street)].(streets.Moment)
	moment.Size, moment.Scale = a.window, a.ui.Scale
	a.viewport.ask(moment)
}
